"""A draft's position: its picture, and what a click on the board makes of it."""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_uppercase
from typing import Literal

import attrs
from attrs import evolve, field

from turnlog import BadInput, Game, frozen
from turnlog.frontends.web.home.boards import board, frame_at
from turnlog.frontends.web.home.catalogue import defaults, editor_of
from turnlog.frontends.web.home.drafts import Draft
from turnlog.frontends.wire import Json
from turnlog.scene import Chart, Editor, Frame, Gauge, Painter, Place, Sheet, written


@frozen
class Click:
    """Points of the picture, and what they are for.

    To `drop` adds an `entry` to the units, to `move` is for the unit with that `number`, and to
    `paint` is with the brush of that `number`. To `ask` only names the place.
    """

    action: Literal["drop", "move", "paint", "ask"]
    points: tuple[tuple[int, int], ...]
    number: int = 0
    entry: Json = field(factory=dict)


class Position:
    """Making one refuses a setup that no game can start from."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._game = draft.file.start(dice="table", seed=0, moves=False)
        self._editor = editor_of(self._game)
        self._seq = _laid(self._game, self._editor) if "position" in draft.keys else self._game.seq
        self._frame = frame_at(self._game, self._seq)

    def shown(self) -> Json:
        game, frame = self._game, self._frame
        return {
            "board": board(frame),
            "seats": game.view.seats,
            "liveries": Painter(game).liveries,
            "warnings": game.warnings,
            "choices": self._editor.choices(game.at(self._seq)) if self._editor else {},
            "units": [self._unit(sheet) for sheet in frame.sheets],
        }

    def after(self, click: Click) -> Json:
        """The keys after a click, with their picture. One that spoils the position is refused."""
        places = [_place(self._frame, x, y) for x, y in click.points]
        if not places:
            raise BadInput("a click needs a point")
        if click.action == "ask":
            return {"place": written(places[0])}
        changed = self._draft.keys | self._changes(click, places)
        draft = evolve(self._draft, keys={k: v for k, v in changed.items() if v is not None})
        with draft.explained():
            return {"keys": draft.keys} | Position(draft).shown()

    def _changes(self, click: Click, places: Sequence[Place]) -> Json:
        editor, keys = self._editor, defaults(self._draft) | self._draft.keys
        if editor is None:
            raise BadInput("this game is set up with forms alone")
        pieces, view = editor.pieces, self._game.at(self._seq)
        entries, at = list(keys.get(pieces.key, ())), {pieces.place: written(places[0])}
        brush = dict(enumerate(editor.brushes)).get(click.number)
        if click.action == "paint" and brush and brush.clicks == len(places):
            return dict(brush.paint(view, keys, places))
        if click.action == "move" and 0 <= click.number < len(entries):
            entries[click.number] = {**click.entry, **entries[click.number], **at}
        elif click.action == "drop":
            taken = {sheet.id.upper() for sheet in self._frame.sheets}
            taken |= {str(entry.get("id", "")).upper() for entry in entries}
            name = next(name for name in _letters() if name not in taken)
            entries.append({"id": name, **click.entry, **at})
        else:
            raise BadInput("there is no such unit or brush")
        return {pieces.key: entries}

    def _unit(self, sheet: Sheet) -> Json:
        pieces = self._editor.pieces if self._editor else None
        sections = ((section.title, list(_gauge_rows(section.rows))) for section in sheet.sections)
        return {
            "id": sheet.id,
            "gauges": [(title, rows) for title, rows in sections if rows],
            "choices": pieces.choices(self._game.at(self._seq), sheet.id) if pieces else {},
        }


def _laid(game: Game, editor: Editor | None) -> int:
    laid = editor.laid if editor else None
    return next((e.seq for e in game.entries() if type(e.event) is laid), game.seq)


def _place(frame: Frame, x: int, y: int) -> Place:
    left, top, wide, high = frame.box
    if frame.surface and left <= x <= left + wide and top <= y <= top + high:
        place = frame.surface.place_at(x, y)
        if frame.surface.holds(place):
            return place
    raise BadInput("that is off the board")


def _letters() -> Iterator[str]:
    return ("".join(word) for n in (1, 2, 3) for word in product(ascii_uppercase, repeat=n))


def _gauge_rows(rows: Sequence[object]) -> Iterator[list[Json | None]]:
    for row in rows:
        if isinstance(row, Gauge):
            yield [attrs.asdict(row)]
        elif isinstance(row, Chart):
            for cells in row.rows:
                yield [attrs.asdict(cell) if cell else None for cell in cells]
