"""Every moment of a game as the page reads it.

Moments share most of what they show, so they hold numbers that index one pool of values.
"""

from collections.abc import Hashable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from turnlog import Aside, Game, Heading, Reason, View, reasons
from turnlog.frontends.web.losses import Loss, Losses
from turnlog.frontends.wire import Json
from turnlog.scene import LAYERS, Chart, Frame, Gauge, Painter, Row, Section, Sheet

_LISTS: tuple[Any, ...] = (*LAYERS, "panels", "legend", "notices", "sheets")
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


class Moments:
    """`each[n]` is the game after event n, and `frame` the last. Both lists only ever grow."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.painter = Painter(game)
        self.pool: list[object] = []
        self.each: list[Moment] = []
        self._numbers: dict[Hashable, int] = {}
        self._drawing: Mapping[Any, Any] = {}
        self._scene, self._lists = 0, dict.fromkeys(_LISTS, 0)
        self._sheets: dict[Sheet, int] = {}
        self._sections: dict[str, dict[int, tuple[Section, int]]] = {}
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
        frame, text = self.frame, reason.text
        if frame.drawing is not self._drawing:
            self._take_scene(frame)
        sums = [(s.name, s.figures, *map(_modifier, s.modifiers)) for s in reason.sums]
        moment = Moment(
            self._scene,
            self._listed(frame.halos),
            frame.focus,
            view.turn,
            text,
            not isinstance(text, Aside),
            isinstance(text, Heading),
            reason.rule,
            reason.cause,
            undoes,
            reason.typed,
            self._number(frame.named),
            self._number(tuple(sums)),
            self._number(tuple(map(_ruling, reason.rulings))),
            reason.grounds,
            self._losses.follow(reason, frame.named, frame.drawing["sheets"]),
        )
        self.each.append(moment)

    def _take_scene(self, frame: Frame) -> None:
        old, self._drawing = self._drawing, frame.drawing
        for name in _LISTS:
            if (items := self._drawing[name]) is not old.get(name):
                listed = self._sheets_listed if name == "sheets" else self._listed
                self._lists[name] = listed(items)
        self._scene = self._number((self._number(frame.box), frame.fault, *self._lists.values()))

    def _sheets_listed(self, sheets: Mapping[str, Sheet]) -> int:
        known = self._sheets
        self._sheets = {s: known[s] if s in known else self._sheet(s) for s in sheets.values()}
        return self._number(tuple(self._sheets.values()))

    def _sheet(self, sheet: Sheet) -> int:
        """Most of its sections are the very ones that the unit's last sheet had."""
        known = self._sections.get(sheet.id, {})
        sections = [known.get(id(s)) or self._section(s) for s in sheet.sections if s.rows]
        self._sections[sheet.id] = {id(pair[0]): pair for pair in sections}
        heading = sheet.id, sheet.side, sheet.title, sheet.status, sheet.out or sheet.destroyed
        return self._number((*heading, self._number(tuple([n for _, n in sections]))))

    def _section(self, section: Section) -> tuple[Section, int]:
        return section, self._number((section.title, tuple(map(_flat, section.rows))))

    def _listed(self, values: Sequence[Hashable]) -> int:
        numbers = tuple(map(self._numbers.get, values))  # nearly all are known
        return self._number(tuple(map(self._number, values)) if None in numbers else numbers)

    def _number(self, value: Hashable) -> int:
        number = self._numbers.get(value)
        if number is None:
            number = self._numbers[value] = len(self.pool)
            self.pool.append(value)
        return number


def _flat(row: Row | Gauge | Chart) -> tuple[Any, ...]:
    if isinstance(row, Row):
        return "row", row.name, row.text, row.struck
    if isinstance(row, Gauge):
        return "gauge", *_gauge(row)
    return "chart", *[tuple([cell and _gauge(cell) for cell in cells]) for cells in row.rows]
