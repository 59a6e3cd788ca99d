"""When each unit went out of the game, and who put it out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from turnlog import Reason, frozen
from turnlog.scene import Sheet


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
        self._sheets: Mapping[str, Sheet] = {}

    def follow(
        self, reason: Reason, named: Sequence[str], sheets: Mapping[str, Sheet]
    ) -> list[Loss]:
        """The losses that this event brings. Of the units that it names, the first is its actor."""
        actor = named[0] if named else ""
        link = _Link(reason.seq, reason.cause, actor, reason.text.startswith(actor))
        self._links[reason.seq] = link
        if sheets is self._sheets:
            return []
        self._sheets = sheets
        gone = [sheet for sheet in sheets.values() if sheet.out or sheet.destroyed]
        new = [self._loss(sheet, link, sheets) for sheet in gone if sheet.id not in self._gone]
        if sheets:  # a scene that fails has none, and brings nobody back
            self._gone = {sheet.id for sheet in gone}
        return new

    def _loss(self, lost: Sheet, last: _Link, sheets: Mapping[str, Sheet]) -> Loss:
        others = [link for link in self._chain(last) if link.actor in sheets.keys() - {lost.id}]
        enemies = [link for link in others if sheets[link.actor].side != lost.side]
        if not (lost.destroyed and others):
            return Loss(lost.id, lost.destroyed)
        nearest = (enemies or others)[0]
        deeds = (link for link in others if link.actor == nearest.actor and link.opens_with_actor)
        return Loss(lost.id, True, nearest.actor, next(deeds, nearest).seq)

    def _chain(self, link: _Link | None) -> Iterator[_Link]:
        while link:
            yield link
            link = self._links.get(link.cause)
