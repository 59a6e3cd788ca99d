"""A game that pages are playing. It knows nothing of HTTP."""

import secrets
from base64 import b64encode
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property

from attrs import field

import turnlog
from turnlog import (
    Audit,
    BadInput,
    Draw,
    Forgotten,
    Game,
    Manual,
    Refusal,
    Roll,
    Seen,
    Skip,
    frozen,
)
from turnlog.frontends import wire
from turnlog.frontends.seats import UMPIRE, discreetly, seat_at_the_screen
from turnlog.frontends.web import corrections, keepsakes
from turnlog.frontends.web.answers import answers
from turnlog.frontends.web.claims import claimable
from turnlog.frontends.web.forecast import NO_ODDS, Forecast
from turnlog.frontends.web.moments import Moments
from turnlog.frontends.web.order_form import Edit, OrderForm
from turnlog.frontends.web.pages import written
from turnlog.frontends.wire import Json

_LATER = {
    "text": "The claim is on record, and can be judged when the game is over.",
    "evidence": [],
}

Seats = Sequence[str]


@frozen
class Call:
    """`head`, `damage`, `moments` and `pool` say what the page already has."""

    head: str = ""
    damage: str = ""
    moments: int = 0
    pool: int = 0
    line: str = ""
    by: str | None = None
    edit: Edit = field(factory=Edit)


class Table:
    """`bots` are the seats that play themselves.

    It shows what `seat` sees, and speaks for no other: None is a spectator, and the umpire sees
    and may play everything. By default it is the umpire's, or with secrets the only player's.
    Each call comes with the `seats` that its sender may speak for, which the server decides.
    """

    def __init__(self, game: Game, bots: Collection[str] = (), seat: str | None = "") -> None:
        seat = seat_at_the_screen(game, bots) if seat == "" else seat
        self._whole, self._game, self._bots = game, game.seen_by(seat), bots
        self.sitting = secrets.token_hex(8)  # a page from an earlier one must load afresh
        self._recorded: tuple[Call, Seats] | None = None
        self._audit: tuple[str, Audit] | None = None
        self._forecast: Forecast | None = None
        self._play_on()

    @cached_property
    def _moments(self) -> Moments:
        """Drawn when a page first asks, so that a server can give its address at once."""
        return Moments(self._game)

    @cached_property
    def _form(self) -> OrderForm:
        return OrderForm(self._moments)

    @cached_property
    def _manual(self) -> Manual:
        return turnlog.manual(self._game)

    @property
    def players(self) -> Seats:
        """Its own seat; or at the umpire's table, that and every seat that no bot plays."""
        if isinstance(self._game, Seen):
            return [self._game.seat] if self._game.seat else []
        return [*(seat for seat in self._game.view.seats if seat not in self._bots), UMPIRE]

    @property
    def mark(self) -> str:
        """How far the game has got. It is the same at each seat's table, and tells no secret."""
        return self._game.head + ("!" if self._game.damage else "")

    def refresh(self) -> None:
        """Take in what others have added to the file. A page that looks is told of any fault."""
        with suppress(BadInput):
            self._game.refresh()

    def page(self) -> str:
        self._play_on()
        audit = self._audited()  # first, since it finds the causes that the moments show
        self._redraw()
        return written(self._moments, audit, live=self.sitting)

    def look(self, call: Call, seats: Seats) -> Json:
        """Whatever is new since the call's head."""
        self._settle()
        game = self._game
        damage = game.damage.message if game.damage else ""
        if (call.head, call.damage) == (game.head, damage):
            return {"head": game.head, "sitting": self.sitting}
        return {
            **({"audit": self._audited()} if call.damage != damage else {}),
            **self._moments.since(call.moments, call.pool),
            "head": game.head,
            "sitting": self.sitting,
            "mark": self.mark,
            "own": isinstance(game, Seen),
            "awaited": self._awaits(seats),
            "status": wire.status(game),
            "warnings": game.warnings,
            "seats": seats,
            "answers": answers(game, game.question) if game.question and self._asked(seats) else [],
            "usage": [usage for command in self._manual.commands for usage in command.usage],
        }

    def offers(self, call: Call, seats: Seats) -> Json:
        self._settle()
        if call.head != self._game.head:
            return self.look(call, seats)
        return {"offers": self._form.menu(seats, self._manual)}

    def plan(self, call: Call, seats: Seats) -> Json:
        if not call.head == self._form.head == self._game.head:
            return self.look(call, seats)
        if verb := corrections.kernel_verb(call.edit.line):
            return {"line": call.edit.line, "story": [corrections.meaning(verb)]}
        plan = self._form.plan(call.edit, seats)
        if plan.get("refusal") and corrections.can_allow(self._game, plan.get("line", ""), seats):
            return plan | {"allowable": True}
        return plan

    def odds(self, call: Call, seats: Seats) -> Json:
        """Each call makes the figures for its line a little sharper."""
        game = self._game
        by = call.by or next((seat for seat in game.awaited if seat in seats), "")
        if by not in seats or call.head != game.head:
            return NO_ODDS
        if self._forecast is None or self._forecast.order != (game.head, call.line, by):
            self._forecast = Forecast(game, call.line, by)
        return self._forecast.refined()

    def do(self, call: Call, seats: Seats) -> Json:
        """A call that is sent again, because its answer was lost, is recorded once."""
        if (call, seats) != self._recorded:
            self._record(call, seats)
            self._recorded = call, seats
        claimed = corrections.kernel_verb(call.line) == "claim"
        judged = corrections.ruling if self._game.whole_log_open else lambda game: _LATER
        ruling = {"ruling": judged(self._game)} if claimed else {}
        return self.look(call, seats) | ruling

    def hint(self, call: Call, seats: Seats) -> Json:
        game = self._game
        if not (asked := self._asked(seats)):
            raise BadInput("it is not for you to act")
        chance = game.question and game.question.kind != "choice"  # it may be a bot's roll
        return {"line": game.words(Forgotten() if chance else turnlog.bot_move(game, asked[0]))}

    def lines(self, call: Call, seats: Seats) -> Json:
        """The latest lines that the caller may have typed, each with its first event."""
        return {"lines": corrections.to_mend(self._game, seats)}

    def claims(self, call: Call, seats: Seats) -> Json:
        self._settle()
        return claimable(self._game, self._moments.frame)

    def audit(self, call: Call, seats: Seats) -> Json:
        self._settle()
        return {"audit": self._audited()}

    def log(self, call: Call, seats: Seats) -> Json:
        self._settle()
        return self._file("replay", keepsakes.log_of(self._game))

    def receipt(self, call: Call, seats: Seats) -> Json:
        self._settle()
        return self._file(
            "receipt.txt", keepsakes.receipt_for(self._game, self._audited()).encode()
        )

    def _file(self, suffix: str, data: bytes) -> Json:
        name = f"{self._game.scenario}-{self._game.seq}.{suffix}"
        return {"file": name, "data": b64encode(data).decode()}

    def _audited(self) -> Audit:
        """It is kept until the next move, so that reloading a page costs little."""
        if self._game.damage or not self._audit or self._audit[0] != self.mark:
            self._audit = self.mark, wire.audited(self._game)
        return self._audit[1]

    def _awaits(self, seats: Seats) -> bool:
        motion = self._game.motion
        return bool(set(motion.awaited) & set(seats) if motion else self._asked(seats))

    def _asked(self, seats: Seats) -> list[str]:
        """The awaited seats that the caller can answer for. A bot has no hands for real dice."""
        game = self._game
        chance = game.question is not None and game.question.kind in ("roll", "draw")
        bots = self._bots if chance and self.players else ()
        return [seat for seat in game.awaited if seat in seats or seat in bots]

    def _record(self, call: Call, seats: Seats) -> str:
        """Gives the seat that the line was recorded for."""
        refusals = []
        line, _ = turnlog.beside_bots(self._game, call.line, self._bots)
        for seat in self._speakers(call, seats):
            try:
                by = None if self._needs_no_seat(call, seats) else seat
                self._hands_of(seat).do(line, by, head=call.head)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return seat
        raise refusals[0] if refusals else Refusal("that is not yours to say")

    def _needs_no_seat(self, call: Call, seats: Seats) -> bool:
        """Whoever speaks for every player may type anyone's dice early, or leave them out."""
        game = self._game
        if call.by or game is not self._whole or game.signed or set(self.players) - set(seats):
            return False
        if self._is_chance(call.line):
            return True
        return bool(game.question) and not (self._bots or corrections.kernel_verb(call.line))

    def _hands_of(self, seat: str) -> Game:
        """A player throws the real dice for a bot."""
        for_a_bot = seat in self._bots and seat in self._asked(()) and self._game is not self._whole
        return self._whole.seen_by(seat) if for_a_bot else self._game

    def _speakers(self, call: Call, seats: Seats) -> list[str]:
        """The seats to try a line in, the likeliest first."""
        game, start = self._game, call.line.partition(":")[0].strip(' "').lower()
        if named := call.by or next((s for s in seats if s.lower() == start), None):
            return [seat for seat in seats if seat == named]
        own = [seat for seat in game.own_seats or game.view.seats if seat in seats] or list(seats)
        if game.motion:
            return [seat for seat in game.motion.awaited if seat in seats] or own
        if corrections.kernel_verb(call.line) in ("take-back", "mend"):
            likely = [move.by for move in turnlog.mendable(game) if move.by in own][:1]
            return likely or own
        if self._is_chance(call.line):
            return self._asked(seats) or own
        return sorted(own, key=lambda seat: seat not in game.awaited)

    def _is_chance(self, line: str) -> bool:
        with suppress(BadInput):
            return isinstance(self._game.parse(line), Roll | Draw | Forgotten | Skip)
        return False

    def _settle(self) -> None:
        try:
            self._play_on()
        finally:
            self._redraw()

    def _redraw(self) -> None:
        if self._form.head != self._game.head:
            self._moments.catch_up()
            self._form = OrderForm(self._moments)

    def _play_on(self) -> None:
        try:
            self._game.refresh()
            if self._whole.own_seats:
                self._game.release()
            with discreetly(self._game):
                turnlog.play_bots(self._whole, self._bots)
        except BadInput:
            # The page stays up to show the file's verdict, and each order is refused.
            if not self._game.damage or self._game.damage.torn:
                raise
