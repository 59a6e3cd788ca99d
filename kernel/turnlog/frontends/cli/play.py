"""`play`: a game at a prompt, or from lines piped in."""

import sys
import time
from collections.abc import Callable, Iterator
from typing import Annotated, get_args, get_type_hints

from cyclopts import Parameter

import turnlog
from turnlog import (
    BadInput,
    Choices,
    Game,
    Offer,
    Range,
    Refusal,
    Route,
    Seen,
    Spelling,
    Spot,
    Zone,
    pick,
)
from turnlog.frontends import wire
from turnlog.frontends.cli.arguments import Keys, Log, Seat, resumed
from turnlog.frontends.cli.output import BAD_INPUT, FINE, complain, say, say_table, warn, working
from turnlog.frontends.cli.telling import (
    is_agreement,
    tell_awaiting,
    tell_explanation,
    tell_preview,
    tell_report,
    tell_sketch,
)
from turnlog.frontends.seats import discreetly, seat_at_the_screen, seat_named

_ANSWERS = {
    "roll 7, roll 3 4, roll ?": "Table dice: the total, the faces, or nobody remembers.",
    "roll 7 PURPOSE [UNIT] [WEAPON]": "A roll out of order. It is held until it comes up.",
    "unroll [NAME]": "Drop the held rolls of that name, or all of them.",
    "skip PURPOSE [UNIT]": "Record that a roll was forgotten, and play went on.",
    "allow LINE because REASON": "Record a move that broke a rule, as it was played.",
    "draw ITEM": "What came out of a real deck or bag.",
    "choose OPTION": "An answer to a question.",
    "claim WORDS": "Put on record what you say happened, for `turnlog judge`.",
    "take-back [EVENT]": "Undo your last line, or the one that led to an event.",
    "mend [EVENT] LINE": "Replace that line, and play what followed it again.",
    "overrule ROLL passes|fails because REASON": "Record what was played instead.",
    "agree, object": "Answer what the other side proposes.",
    "SEAT: LINE": "Say who speaks, when several seats may.",
}
_SHOWN = 12  # of an offer's choices
_POLL_SECONDS = 0.05
_RECAP = 12  # lines of the report, on sitting down


def play(
    log: Log,
    /,
    *,
    bot: Annotated[
        list[str] | None, Parameter(help="A seat or side for a bot to play. May be repeated.")
    ] = None,
    seat: Seat = None,
    keys: Keys = None,
    follow: Annotated[
        bool, Parameter(help="Watch the file: release links, and prompt only on your turn.")
    ] = False,
    keep_going: Annotated[
        bool, Parameter(help="Try every piped line, however many are refused.")
    ] = False,
) -> int:
    """Go on with a game at a prompt. Every line is saved as soon as it is accepted.

    With piped lines, a refused one is reported and the rest go on; the exit status is then 2.
    With table dice, they stop unless the very next line can be played.
    """
    game = resumed(log, keys)
    bots = bot_seats(game, bot or [])
    viewer = seat_at_the_screen(game, bots) if seat is None else seat_named(game, seat)
    table = Table(game, viewer, bots, follow)
    table.sit_down()
    status = FINE
    if not table.is_over and sys.stdin.isatty() and sys.stdout.isatty():
        _take_typed(table)
    elif not table.is_over:
        status = _take_piped(table, keep_going or game.dice != "table")
    say(f"Saved in {log}. Keep its head as a receipt: {game.head}")
    return status


def bot_seats(game: Game, typed: list[str]) -> list[str]:
    seats = game.view.seats
    names = [pick(name, dict.fromkeys([*seats, *seats.values()]), "seat") for name in typed]
    sides = [name for name in names if name not in seats]
    return [seat for seat, side in seats.items() if seat in names or side in sides]


def _take_typed(table: "Table") -> None:
    """Lines that are pasted together are taken up to the first that is refused."""
    from turnlog.frontends.cli.prompt import typed_lines

    for text in typed_lines(table.game, table.manual, list(table.asides)):
        lines = [line.strip() for line in text.strip().splitlines()]
        for line in lines:
            try:
                if not table.take(line):
                    return
            except (BadInput, Refusal) as error:
                where = f"nothing is played from `{line}` on: " if len(lines) > 1 else ""
                complain(f"{where}{error}{table.advice(line)}")
                break


def _take_piped(table: "Table", keep_going: bool) -> int:
    """A paper record's later lines follow from a refused one, and would be played wrongly."""
    status, refused = FINE, 0  # the line that was refused, until something else is played
    for number, line in enumerate(map(str.strip, _piped()), 1):
        seq, complaint = table.game.seq, ""
        try:
            if not table.take(line):
                break
        except (BadInput, Refusal) as error:
            status, complaint = BAD_INPUT, f"line {number}: {error}{table.advice(line)}"
        if table.is_move(line) and not keep_going:
            if refused and table.game.seq == seq and not table.game.motion:
                complain(f"play stops at line {number}, which cannot go on without line {refused}")
                break
            refused = number if complaint else 0
        if complaint:
            complain(complaint)
    return status


def _piped() -> Iterator[str]:
    sys.stdout.flush()
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", "replace")
        sys.stdout.flush()


class Table:
    """A game being played. Asides are lines that record nothing; each docstring is its help."""

    def __init__(self, game: Game, seat: str | None, bots: list[str], follow: bool) -> None:
        self._whole, self.game = game, game.seen_by(seat)
        self.manual = turnlog.manual(game)
        self._bots = bots
        self._follow = follow
        self._told = game.seq
        self._warned = 0
        self._shown = self.game.head
        verbs = {v for c in self.manual.commands for u in c.usage for v in u.split()[0].split("|")}
        asides = (self.help, self.map, self.offers, self.preview, self.hint, self.explain)
        self.asides: dict[str, Callable[[str], None]] = {
            aside.__name__: aside for aside in asides if aside.__name__ not in verbs
        }

    def sit_down(self) -> None:
        tell_report(list(turnlog.report(self.game))[-_RECAP:])
        tell_sketch(self.game.view)
        say("Type `help` for the commands, `offers` for what you can do now, or `quit`.", "dim")
        self._go_on()

    def take(self, line: str) -> bool:
        """False once the player leaves."""
        if not line or line.startswith("#"):
            return True
        verb, *rest = line.split(maxsplit=1)
        if verb.lower() == "quit":
            return False
        if verb.lower() in self.asides:
            self.asides[verb.lower()]("".join(rest))
        elif is_agreement(line):
            self._agree(line)
        else:
            line, person = turnlog.beside_bots(self.game, line, self._bots)
            (self.game if person else self._hands()).do(line, person)
            self._go_on()
        return not self.is_over

    def is_move(self, line: str) -> bool:
        return bool(line) and line[0] != "#" and line.split()[0].lower() not in self.asides

    @property
    def is_over(self) -> bool:
        """Whoever follows a game leaves at its end. Others may stay to correct it."""
        return self._follow and bool(self._whole.result)

    def advice(self, refused: str) -> str:
        """How to record a refused line as a foul, if that can be done."""
        line = f"allow {refused.partition('#')[0].strip()} because REASON"
        try:
            waived = self.game.dice == "table" and not self.game.preview(line).refusal
        except (BadInput, Refusal):
            return ""
        return f". If it was played so, type `{line}`" if waived else ""

    def _agree(self, line: str) -> None:
        """Only to what was last shown: in a shared file, another proposal may have replaced it."""
        self.game.refresh()
        if self.game.head != self._shown:
            self._go_on()
            raise BadInput("the game has moved on, so nothing was agreed: read what is new above")
        line, person = turnlog.beside_bots(self.game, line, self._bots)
        self.game.do(line, person, head=self._shown)
        self._go_on()

    def _show_what_is_awaited(self) -> None:
        tell_awaiting(self.game, "bold")
        self._shown = self.game.head

    def _hands(self) -> Game:
        """The player's own, unless they are to throw the real dice for a bot."""
        game = self.game
        chance = game.question and game.question.kind in ("roll", "draw")
        if chance and isinstance(game, Seen) and game.seat and set(game.awaited) <= set(self._bots):
            return self._whole.seen_by(game.awaited[0])
        return game

    def _go_on(self) -> None:
        self._catch_up()
        while self._follow and not self.game.result and not self._is_our_turn():
            sys.stdout.flush()
            head = self.game.head
            while self.game.head == head:
                time.sleep(_POLL_SECONDS)
                self.game.refresh()
            self._catch_up()

    def _is_our_turn(self) -> bool:
        game = self.game
        own = set(game.own_seats if game.signed else game.view.seats)
        own &= {game.seat} if isinstance(game, Seen) else own
        if game.motion and own.intersection(game.motion.awaited):
            return True
        for_dice = game.vacant or (game.question and game.question.kind == "key")
        return not for_dice and bool(own.difference(self._bots).intersection(game.awaited))

    def _catch_up(self) -> None:
        try:
            if self.game.own_seats:
                self.game.release()
            with discreetly(self.game), working("The bots are playing"):
                turnlog.play_bots(self._whole, self._bots)
        finally:
            tell_report(turnlog.report(self.game, self._told))
            warn(self.game.warnings[self._warned :])
            self._told, self._warned = self.game.seq, len(self.game.warnings)
        self._show_what_is_awaited()

    def help(self, word: str) -> None:
        """List the commands; `help WORD` gives the rules that mention a word."""
        commands = [(usage, c.sentence) for c in self.manual.commands for usage in c.usage]
        if not word:
            say_table("Commands", ((usage,) for usage, _ in commands))
            say_table("Answers", _ANSWERS.items())
            asides = [(name, aside.__doc__ or "") for name, aside in self.asides.items()]
            say_table("At this prompt", [*asides, ("quit", "Leave. The game is already saved.")])
            return
        commands = [row for row in commands if word.lower() in row[0].lower()]
        rules = [row for row in self.manual.rules.items() if word.lower() in " ".join(row).lower()]
        if not commands and not rules:
            raise BadInput(f"no command or rule mentions {word!r}")
        say_table("Commands", commands)
        say_table("Rules", rules)

    def map(self, _: str) -> None:
        """Show the table."""
        if not tell_sketch(self.game.view):
            say("This game has no map.")

    def offers(self, _: str) -> None:
        """Show what can be done now, with lines that are sure to be accepted."""
        for offer in self.game.offers():
            say_table(_title(offer), self._offered(offer))
        self._show_what_is_awaited()

    def _offered(self, offer: Offer) -> Iterator[tuple[str, str]]:
        hints = get_type_hints(offer.command, include_extras=True)
        for name, domain in offer.parameters.items():
            # A spot is in stored units, which are not what a player types: the examples show those.
            if not isinstance(domain, Spot | Zone):
                yield name.upper().replace("_", "-"), _in_words(domain, _speller(hints.get(name)))
        for number, example in enumerate(offer.examples[:_SHOWN]):
            yield "" if number else "such as", self.game.words(example)
        if offer.note:
            yield "note", offer.note

    def preview(self, line: str) -> None:
        """`preview LINE` shows a command's costs, target numbers and odds, and records nothing."""
        with working("Trying the odds"):
            odds = wire.odds(self.game, line)
        tell_preview(self.game, self.game.preview(line), odds)

    def hint(self, _: str) -> None:
        """Show what a bot would do."""
        game = self.game
        for seat in game.awaited:
            if not isinstance(game, Seen) or seat == game.seat:
                say(f"{seat}: {game.words(turnlog.bot_move(game, seat))}")

    def explain(self, number: str) -> None:
        """`explain N` shows why event N happened."""
        if not number.isdecimal() or len(number) > 18:
            raise BadInput("type `explain` and an event's number")
        tell_explanation(turnlog.explain(self.game, int(number)))


def _title(offer: Offer) -> str:
    return f"{offer.by}: {offer.command.__name__}" + (f" ({offer.about})" if offer.about else "")


def _speller(hint: object) -> Callable[[int], str]:
    """How a field's numbers are typed, such as inches for hundredths."""
    parts = [hint, *get_args(hint)]
    spellings = (extra for part in parts for extra in get_args(part) if isinstance(extra, Spelling))
    return next((spelling.write for spelling in spellings), str)


def _in_words(domain: Choices | Range | Route, spelt: Callable[[int], str]) -> str:
    match domain:
        case Range():
            return f"{spelt(domain.low)} to {spelt(domain.high)}"
        case Route():
            values = [f"{end} (costs {cost})" for end, cost in domain.ends.items()]
        case Choices():
            values = list(domain.values)
    more = f" and {len(values) - _SHOWN} more" if len(values) > _SHOWN else ""
    return ", ".join(values[:_SHOWN]) + more
