"""Each public method of `Methods` is a JSON-RPC method, and its parameters are the params."""

from base64 import b64encode
from collections.abc import Callable
from copy import copy

import turnlog
from turnlog import (
    Branch,
    DiceMode,
    Key,
    Refusal,
    hooks,
)
from turnlog.frontends import wire
from turnlog.frontends.rpc.looking_ahead import LookingAhead
from turnlog.frontends.rpc.opened import game_file, one_of
from turnlog.frontends.rpc.refereeing import Refereeing
from turnlog.frontends.wire import Json


class Stale(Refusal):
    """A command that was meant for an earlier state of the game."""

    def __init__(self, head: str) -> None:
        super().__init__("the game has moved on since that head", "turnlog.sequence")
        self.head = head


class Methods(Refereeing, LookingAhead):
    def __init__(self, notify: Callable[[Json], None]) -> None:
        super().__init__()
        self._notify = notify
        self._subscriptions: dict[int, Callable[[], None]] = {}

    # What is installed

    def scenarios(self) -> list[Json]:
        return wire.plugins()

    def rules(self, scenario: str, add_ons: tuple[str, ...] = ()) -> Json:
        return wire.rules(turnlog.manual(scenario, add_ons))

    def schema(self, scenario: str, add_ons: tuple[str, ...] = ()) -> Json:
        return turnlog.schema(scenario, add_ons)

    # Opening and closing games

    def start(
        self,
        scenario: str | None = None,
        setup: Json | None = None,
        text: str | None = None,
        dice: DiceMode | None = None,
        seed: int | None = None,
        rulings: dict[str, str] | None = None,
        add_ons: tuple[str, ...] = (),
        folder: str | None = None,
        signed: bool = False,
        umpire: bool = False,
        path: str | None = None,
        name: str = "the game file",
        leave_out: bool = False,
    ) -> Json:
        file = game_file(scenario, setup, text, path, folder, name, leave_out)
        game = file.start(
            dice=dice, seed=seed, rulings=rulings, add_ons=add_ons, signed=signed, umpire=umpire
        )
        return self._opened(game)

    def load(
        self, path: str | None = None, log: bytes | None = None, salvage: bool = False
    ) -> Json:
        return self._opened(turnlog.load(one_of(path=path, log=log), salvage=salvage))

    def resume(self, path: str) -> Json:
        return self._opened(turnlog.resume(path))

    def fork(self, game: int, at: int | None = None) -> Json:
        return self._opened(turnlog.fork(self._game(game), at))

    def seen_by(self, game: int, seat: str | None = None) -> Json:
        return self._opened(self._game(game).seen_by(seat))

    def save(self, game: int, path: str, force: bool = False) -> None:
        self._game(game).save(path, force=force)

    def dump(self, game: int) -> str:
        return b64encode(bytes(self._game(game))).decode()

    def copy(self, game: int) -> Json:
        return self._opened(copy(self._either(game)))

    def game_file_of(self, game: int) -> str:
        return turnlog.game_file_of(self._game(game))

    def export_log(self, log: bytes) -> list[str]:
        return list(turnlog.export_log(log))

    def import_log(self, lines: tuple[str, ...]) -> str:
        return b64encode(turnlog.import_log(lines)).decode()

    def close(self, game: int) -> None:
        self.unsubscribe(game)
        del self._games[game]

    # Reading

    def status(self, game: int) -> Json:
        return self._status(game)

    def offers(self, game: int, seat: str | None = None) -> list[Json]:
        opened = self._either(game)
        return [wire.offer(opened, offer) for offer in opened.offers(self._seat(game, seat))]

    def events(self, game: int, since: int = 0) -> list[Json]:
        return wire.events(self._either(game), max(since, 0))

    def report(self, game: int, since: int = 0) -> object:
        return list(turnlog.report(self._game(game), max(since, 0)))

    def state(self, game: int, at: int | None = None) -> Json:
        return wire.state(self._either(game), at)

    def sketch(self, game: int) -> str:
        return "\n".join(hooks.sketch(self._either(game).view))

    def mendable(self, game: int) -> list[Json]:
        opened = self._game(game)
        return [
            wire.command(opened, move.given) | {"by": move.by, "seq": move.events.start}
            for move in turnlog.mendable(opened)
        ]

    # Playing

    def parse(self, game: int, line: str) -> Json:
        return wire.command(self._either(game), self._either(game).parse(line))

    def words(self, game: int, command: str, fields: Json | None = None) -> str:
        return self._either(game).words(self._given(game, None, command, fields))

    def preview(
        self,
        game: int,
        line: str | None = None,
        command: str | None = None,
        fields: Json | None = None,
        by: str | None = None,
    ) -> Json:
        given = self._given(game, line, command, fields)
        return wire.preview(self._game(game).preview(given, self._seat(game, by)))

    def submit(
        self,
        game: int,
        line: str | None = None,
        command: str | None = None,
        fields: Json | None = None,
        by: str | None = None,
        head: str | None = None,
    ) -> Json:
        opened, given = self._either(game), self._given(game, line, command, fields)
        if isinstance(opened, Branch):
            added = opened.do(given, by) if isinstance(given, str) else opened.submit(given, by)
            return self._news(game, opened.seq - len(added))
        warned = len(opened.warnings)
        try:
            if isinstance(given, str):
                added = opened.do(given, by, head=head)
            else:
                added = opened.submit(given, by, head=head)
        except Refusal as refusal:
            if head not in (None, opened.head):
                raise Stale(opened.head) from refusal
            raise
        return self._news(game, opened.seq - len(added)) | {"warnings": opened.warnings[warned:]}

    def bot(self, game: int, seat: str | None = None) -> Json:
        opened = self._either(game)
        seat = self._seat(game, seat) or next(iter(opened.awaited), "")
        return wire.command(opened, turnlog.bot_move(opened, seat)) | {"by": seat}

    def play_bots(self, game: int, seats: tuple[str, ...] | None = None) -> Json:
        since = self._either(game).seq
        turnlog.play_bots(self._either(game), seats)
        return self._news(game, since)

    def refresh(self, game: int) -> Json:
        since = self._game(game).seq
        self._game(game).refresh()
        return self._news(game, since)

    def subscribe(self, game: int) -> None:
        opened = self._game(game)

        def notify(entry: turnlog.Entry) -> None:
            text = turnlog.narrate(entry, opened.at(entry.seq))
            self._notify({"game": game, **wire.event(entry), "text": text})

        self.unsubscribe(game)
        self._subscriptions[game] = opened.subscribe(notify)

    def unsubscribe(self, game: int) -> None:
        self._either(game)
        if end := self._subscriptions.pop(game, None):
            end()

    # Signed games and sealed dice

    def create_key(self, path: str, force: bool = False) -> str:
        return Key.create(path, force=force).public

    def join(self, game: int, seats: tuple[str, ...], key: str | None = None) -> Json:
        opened, secret = self._game(game), Key() if key is None else Key.open(key)
        added = opened.join(secret, *seats)
        return self._news(game, opened.seq - len(added)) | {
            "public": secret.public,
            "terms": turnlog.terms(opened),
        }

    def sign_with(self, game: int, key: str) -> tuple[str, ...]:
        self._game(game).sign_with(Key.open(key))
        return self._game(game).own_seats

    def release(self, game: int) -> Json:
        since = self._game(game).seq
        self._game(game).release()
        return self._news(game, since)
