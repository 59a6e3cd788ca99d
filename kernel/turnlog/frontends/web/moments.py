"""Every moment of a game as the page reads it.

Moments share most of what they show, so they hold numbers that index one pool of values.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from turnlog import Aside, Game, Heading, Reason, View, reasons
from turnlog.frontends.web.losses import Loss, Losses
from turnlog.frontends.wire import Json
from turnlog.scene import LAYERS, Binder, Chart, Frame, Gauge, Painter, Row, Sheet

_LISTS: tuple[Any, ...] = (*LAYERS, "panels", "legend", "notices", "sheets")
_SCENES_FILED = 4
_modifier = attrgetter("reason", "rule")
_ruling = attrgetter("name", "sentence", "reading", "meaning")
_gauge = attrgetter("name", "value", "full")


class Moment(NamedTuple):
    """The game after one event. `static/game.js` reads these fields by their order."""

    scene: int
    halos: int
    focus: tuple[float, float] | None
    turn: int
    text: str
    told: bool
    heading: bool
    rule: str
    cause: int | None
    undoes: int | None
    typed: str
    units: int
    sums: int
    rulings: int
    grounds: Sequence[str]
    losses: Sequence[Loss]


class _Pool(dict[Hashable, int]):
    """The number of each value, which is its place in `listed`. The first is the empty list."""

    def __init__(self) -> None:
        self.listed: list[object] = [()]
        self[()] = 0

    def __missing__(self, value: Hashable) -> int:
        number = self[value] = len(self.listed)
        self.listed.append(value)
        return number

    def of_each(self, values: Iterable[Hashable]) -> int:
        """The number of the list of their numbers."""
        return self[tuple(map(self.__getitem__, values))]


class _Files(dict[Sheet | Binder, int]):
    """The same for sheets. They stay in their pieces, of which an event changes few."""

    def __init__(self, pool: _Pool) -> None:
        self._pool, self._most = pool, 0

    def __missing__(self, item: Sheet | Binder) -> int:
        self[item] = self._listed(item.contents) if isinstance(item, Binder) else self._sheet(item)
        return self[item]

    def of_each(self, sheets: Iterable[Sheet | Binder]) -> int:
        """For all of a scene's sheets. Now and then, it forgets those of earlier scenes."""
        if len(self) < self._most:
            return self._listed(sheets)
        self.clear()
        number = self._listed(sheets)
        self._most = _SCENES_FILED * len(self)
        return number

    def _listed(self, contents: Iterable[Sheet | Binder]) -> int:
        return self._pool[tuple(map(self.__getitem__, contents))]

    def _sheet(self, sheet: Sheet) -> int:
        pool, gone = self._pool, sheet.out or sheet.destroyed
        sections = [(s.title, pool.of_each(map(_flat, s.rows))) for s in sheet.sections if s.rows]
        return pool[sheet.id, sheet.side, sheet.title, sheet.status, gone, *sections]


class Moments:
    """`each[n]` is the game after event n, and `frame` the last. Both lists only ever grow."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.painter = Painter(game)
        self.each: list[Moment] = []
        self._pool = _Pool()
        self.pool = self._pool.listed
        self._drawing: Mapping[Any, Any] = {}
        self._scene, self._lists = 0, dict.fromkeys(_LISTS, 0)
        self._files = _Files(self._pool)
        self._losses = Losses()
        self._add(game.at(0), Reason(0, "", Aside("Before the game"), "", "", (), (), ""), None)
        self.catch_up()

    def catch_up(self) -> None:
        for entry, view, reason in reasons(self.game, len(self.each) - 1):
            self._add(view, reason, self.painter.follow(entry, view))

    def since(self, moments: int = 0, pool: int = 0) -> Json:
        return {"moments": self.each[moments:], "pool": self.pool[pool:]}

    def _add(self, view: View, reason: Reason, undoes: int | None) -> None:
        self.frame: Frame = self.painter.frame(view)
        frame, text, pool = self.frame, reason.text, self._pool
        if frame.drawing is not self._drawing:
            self._take_scene(frame)
        sums = [(s.name, s.figures, *map(_modifier, s.modifiers)) for s in reason.sums]
        moment = Moment(
            self._scene,
            pool.of_each(frame.halos),
            frame.focus,
            view.turn,
            text,
            not isinstance(text, Aside),
            isinstance(text, Heading),
            reason.rule,
            reason.cause,
            undoes,
            reason.typed,
            pool[frame.named],
            pool[tuple(sums)],
            pool[tuple(map(_ruling, reason.rulings))],
            reason.grounds,
            self._losses.follow(reason, frame.named, frame.drawing["roster"]),
        )
        self.each.append(moment)

    def _take_scene(self, frame: Frame) -> None:
        old, new, pool, lists = self._drawing, frame.drawing, self._pool, self._lists
        for name in _LISTS:
            if new[name] is not old.get(name):
                items = new[name]
                lists[name] = (self._files if name == "sheets" else pool).of_each(items)
        self._drawing, self._scene = new, pool[pool[frame.box], frame.fault, *lists.values()]


def _flat(row: Row | Gauge | Chart) -> tuple[Any, ...]:
    if isinstance(row, Row):
        return "row", row.name, row.text, row.struck
    if isinstance(row, Gauge):
        return "gauge", *_gauge(row)
    return "chart", *[tuple([cell and _gauge(cell) for cell in cells]) for cells in row.rows]
