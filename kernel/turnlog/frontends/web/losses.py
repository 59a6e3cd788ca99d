"""When each unit went out of the game, and who put it out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from turnlog import Reason, frozen

# For each unit with a sheet: its side, whether it is gone, and whether it is destroyed.
Roster = Mapping[str, tuple[str, bool, bool]]


@frozen
class Loss:
    """`by` is the unit behind it, if one is, and `blow` the event in which that unit struck."""

    unit: str
    destroyed: bool
    by: str = ""
    blow: int | None = None


class _Link(NamedTuple):
    seq: int
    cause: int | None
    actor: str
    opens_with_actor: bool


class Losses:
    """Have it `follow` each event in order."""

    def __init__(self) -> None:
        self._links: dict[int | None, _Link] = {}
        self._gone: set[str] = set()
        self._roster: Roster = {}

    def follow(self, reason: Reason, named: Sequence[str], roster: Roster) -> Sequence[Loss]:
        """The losses that this event brings. Of the units that it names, the first is its actor."""
        seq, actor = reason.seq, named[0] if named else ""
        self._links[seq] = _Link(seq, reason.cause, actor, reason.text.startswith(actor))
        if roster is self._roster:
            return ()
        self._roster = roster
        gone = [unit for unit, (_, is_gone, _) in roster.items() if is_gone]
        new = [self._loss(unit, seq) for unit in gone if unit not in self._gone]
        if roster:  # a scene that fails has none, and brings nobody back
            self._gone = set(gone)
        return new

    def _loss(self, unit: str, seq: int) -> Loss:
        side, _, destroyed = self._roster[unit]
        others = [link for link in self._chain(seq) if link.actor in self._roster.keys() - {unit}]
        enemies = [link for link in others if self._roster[link.actor][0] != side]
        if not (destroyed and others):
            return Loss(unit, destroyed)
        nearest = (enemies or others)[0]
        deeds = (link for link in others if link.actor == nearest.actor and link.opens_with_actor)
        return Loss(unit, True, nearest.actor, next(deeds, nearest).seq)

    def _chain(self, seq: int | None) -> Iterator[_Link]:
        while link := self._links.get(seq):
            yield link
            seq = link.cause
