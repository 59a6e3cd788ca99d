"""The same inputs under another reading of the rules."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice, zip_longest

from attrs import evolve, field

from turnlog.engine.events import DiceRolled, Drawn, Entry, GameEnded, Overruled
from turnlog.referee.plays import plays_of
from turnlog.referee.report import Line, line_for, narrate
from turnlog.referee.rerun import Rerun, Stop, rerun, unplayed
from turnlog.session.branch import Branch
from turnlog.session.game import Game
from turnlog.text.narration import plainly
from turnlog.values.declaring import frozen


@frozen
class Sequel:
    """From the first difference to the next command, and how that game stands at its end."""

    story: tuple[Line, ...]
    result: GameEnded | None
    turn: int


@frozen
class WhatIf:
    """`seq` is the first event that differs. `drawn` counts the rolls that had to be made up."""

    rulings: Mapping[str, str]
    seq: int | None
    played: Sequel
    otherwise: Sequel
    drawn: int
    stop: Stop | None
    _again: Rerun = field(repr=False, eq=False)

    @cached_property
    def game(self) -> Game:
        """The other game. Its log is written only when it is asked for."""
        return self._again.written()


def whatif(game: Game, rulings: Mapping[str, str]) -> WhatIf:
    again = rerun(game, start=unplayed(game, rulings))
    other, readings = again.branch, again.branch._book.readings
    ours = [play.entries for play in plays_of(game)]
    before, after = _from_first_difference(ours, _by_play(again))
    stopped_at = again.stop.seq if again.stop else None
    seq = before[0].seq if before else stopped_at
    return WhatIf(
        {name: value for name, value in readings.items() if game.rulings[name] != value},
        seq if seq or not after else game.seq + 1,
        _sequel(game, before),
        _sequel(other, after),
        sum(e.event.unproved for e in other.entries() if isinstance(e.event, DiceRolled | Drawn)),
        again.stop,
        again,
    )


def _by_play(again: Rerun) -> list[list[Entry]]:
    plays: list[list[Entry]] = [[] for _ in again.starts]
    for entry in again.branch.entries():
        if type(entry.event) is not Overruled:
            plays[bisect_left(again.starts, entry.seq) - 1].append(entry)
    return plays


def _from_first_difference(
    ours: Sequence[list[Entry]], theirs: Sequence[list[Entry]]
) -> tuple[list[Entry], list[Entry]]:
    for mine, yours in zip_longest(ours, theirs, fillvalue=list[Entry]()):
        for count, pair in enumerate(zip_longest(map(_gist, mine), map(_gist, yours))):
            if pair[0] != pair[1]:
                return mine[count:], yours[count:]
    return [], []


def _gist(entry: Entry) -> object:
    event = entry.event
    return evolve(event, unproved=False) if isinstance(event, DiceRolled | Drawn) else event


def _sequel(game: Game | Branch, entries: Sequence[Entry]) -> Sequel:
    story: list[Line] = []
    wanted = {entry.seq for entry in entries}
    walk = game.walk(entries[0].seq - 1) if entries else ()
    for entry, view in islice((step for step in walk if step[0].seq in wanted), len(wanted)):
        if text := narrate(entry, view) or (not story and plainly(entry.event)):
            story.append(line_for(entry, view, text))
    return Sequel(tuple(story), game.result, game.view.turn)
