"""Asks the plugins for each moment's scene."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, get_args

import attrs

import turnlog
from turnlog import Entry, Game, Mended, Overruled, Preview, TakenBack, TurnStarted, View, hooks
from turnlog.geometry.tabletop import Area
from turnlog.scene import board, ink, tokens
from turnlog.scene.binders import bound
from turnlog.scene.chips import Chip
from turnlog.scene.drawing import Group
from turnlog.scene.finishing import Finished, Finisher, Fitted
from turnlog.scene.pen import LAYERS, Drawing, Pen
from turnlog.scene.shapes import Needs, Part, Sheet
from turnlog.scene.shown import Shown
from turnlog.scene.surfaces import XY, Place, Surface, located
from turnlog.values.freezing import reader

Box = tuple[float, float, float, float]

_MOST_LINES, _MOST_COLUMNS = 120, 160
_SURFACES = frozenset(get_args(Surface))
_UNDOINGS = TakenBack, Mended, Overruled


class Frame(NamedTuple):
    """One moment. `box` is x, y, width and height, and `fault` says why a scene is missing.

    `named` are the units with a sheet that the event names, in the order of its fields. `halos`
    ring its tokens. They are kept out of the `drawing`, which many moments share.
    """

    box: Box
    drawing: Finished
    surface: Surface | None = None
    focus: XY | None = None
    named: tuple[str, ...] = ()
    halos: tuple[str, ...] = ()
    fault: str = ""

    @property
    def layers(self) -> list[Sequence[str]]:
        """The board's pieces of SVG, in layers from the bottom up."""
        drawing = {**self.drawing, "marks": self.drawing["marks"] + self.halos}
        return [list(drawing[layer]) for layer in LAYERS]

    @property
    def panels(self) -> Sequence[Chip]:
        """Each as its width, its SVG and the same in words."""
        return list(self.drawing["panels"])

    @property
    def legend(self) -> Sequence[Chip]:
        return list(self.drawing["legend"])

    @property
    def notices(self) -> Sequence[str]:
        return list(self.drawing["notices"])

    @property
    def sheets(self) -> Sequence[Sheet]:
        return bound(self.drawing["sheets"])

    @property
    def tokens(self) -> Mapping[str, Place]:
        """Where each unit stands, wrecks aside."""
        return dict(self.drawing["tokens"])

    @property
    def regions(self) -> Mapping[str, Area]:
        """The regions that have an id."""
        return dict(self.drawing["regions"])


class Painter:
    """Have it `follow` each event in order, and ask for the `frame` after any of them."""

    _drawn: Group
    _finisher: Finisher

    def __init__(self, game: Game) -> None:
        sides = dict.fromkeys(game.view.seats.values())
        self.liveries = ink.liveries(sides)
        self._game = game
        self._standing: list[tuple[int, object, View | None]] = []  # each with its turn's opening
        self.shown = Shown()
        self._set_up(None)

    @staticmethod
    def definitions() -> str:
        """The SVG `defs` that a frame's textures refer to."""
        return ink.definitions()

    def follow(self, entry: Entry, after: View) -> int | None:
        """If the event cancels earlier ones, gives the number of the first of them."""
        if undone := _undoes(entry):
            standing, self._standing, self.shown = self._standing, [], Shown()
            for earlier in standing:
                if earlier[0] < undone:
                    self._note(*earlier)
        self._note(entry.seq, entry.event, after)
        return undone

    def _note(self, seq: int, event: object, after: View | None) -> None:
        if isinstance(event, TurnStarted):
            self.shown = Shown(opening=after)
        self._standing.append((seq, event, self.shown.opening))
        self.shown = self.shown._then(event)

    def frame(self, game: View, ahead: Sequence[object] = ()) -> Frame:
        """The scene of the last event followed, or of a preview's events `ahead` of it."""
        shown = self.shown._then(*ahead) if ahead else self.shown
        try:
            return self._scene(game, shown)
        except Exception as error:
            # An edited log can hold a state that no scene expects, and must still be readable.
            self._set_up(None)
            fault = f"the scene cannot be drawn: {type(error).__name__}: {error}"
            return _plain(self._outline(game), {})._replace(fault=fault)

    def svg(self, parts: Iterable[Part], surface: Surface) -> str:
        """Some shapes by themselves, to lay over a frame."""
        if surface != self._pen.surface:
            self._set_up(surface)
        (drawn := Group()).arrange(self._pen, parts)
        drawing = drawn.drawing
        fitted = Fitted(dict(drawing.get("spots", ())))
        return "".join(fitted[piece] for layer in LAYERS for piece in drawing.get(layer, ()))

    def foreseen(self, frame: Frame, preview: Preview) -> tuple[str, str]:
        """The SVG that a preview would add to a frame: paths and lines of fire, and units."""
        if preview.view is None:
            return "", ""
        ahead = self.frame(preview.view, [entry.event for entry in preview.entries])
        gained = {
            layer: "".join(svg for svg in new if svg not in old)
            for layer, old, new in zip(LAYERS, frame.layers, ahead.layers, strict=True)
        }
        return gained["marks"], gained["units"]

    def needs(self, game: View, order: object) -> str:
        """What the scene says that a command would need to hit, if it says."""
        parts = hooks.scene(game, attrs.evolve(self.shown, order=order))
        return next((part.text for part in reversed(parts) if isinstance(part, Needs)), "")

    def _scene(self, game: View, shown: Shown) -> Frame:
        parts: list[Part] = hooks.scene(game, shown)
        surfaces: list[Any] = [part for part in parts if type(part) in _SURFACES]
        surface = surfaces[-1] if surfaces else None
        if surface is not self._pen.surface and surface != self._pen.surface:
            self._set_up(surface)
        changed = self._drawn.arrange(self._pen, parts)
        event: Any = shown.event
        values = _values(event.__class__)(event)
        names = {value: None for value in values if isinstance(value, str)}
        if surface is None:
            plain = _plain(self._sketch(game), self._drawn.drawing)
            return plain._replace(named=tuple(n for n in names if n in plain.drawing["roster"]))
        drawing = self._finisher.finish(self._drawn.drawing, changed)
        spots, named = drawing["spots"], tuple(filter(drawing["roster"].__contains__, names))
        if ringed := tuple(filter(None, map(spots.get, names))):
            return Frame(self._box, drawing, surface, ringed[0][0], named, tokens.halos(*ringed))
        place = next(filter(surface.holds, values), None)
        return Frame(self._box, drawing, surface, place and located(surface, place), named)

    def _set_up(self, surface: Surface | None) -> None:
        finisher = Finisher(surface, self.liveries)
        (wide, high), margin = surface.size if surface else (0, 0), board.MARGIN
        self._box = -margin, -margin, wide + 2 * margin, high + 2 * margin
        self._pen, self._finisher = Pen(surface, self.liveries), finisher
        self._drawn = Group()

    def _sketch(self, game: View) -> str:
        return "\n\n".join(hooks.sketch(game)) or self._outline(game)

    @cached_property
    def _states(self) -> Mapping[str, type]:
        return turnlog.manual(self._game).states

    def _outline(self, game: View) -> str:
        states = {name: turnlog.to_json(game[cls]) for name, cls in self._states.items()}
        return "\n".join(line for item in states.items() for line in _indented(*item, ""))


def _undoes(entry: Entry) -> int | None:
    """The first of the events that this one cancels."""
    return entry.event.since if isinstance(entry.event, _UNDOINGS) else None


@cache
def _values(cls: Any) -> Callable[[Any], Sequence[Any]]:
    """Reads an event's own fields, among which are the units and places that it concerns."""
    return reader(tuple(attrs.fields_dict(cls)) if attrs.has(cls) else ())


def _indented(name: str, value: object, indent: str) -> Iterator[str]:
    if isinstance(value, Mapping) and value:
        yield f"{indent}{name}"
        for item in value.items():
            yield from _indented(*item, indent + "  ")
    else:
        written = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        yield f"{indent}{name}: {written}"


def _plain(words: str, beside: Drawing) -> Frame:
    """Text in place of a board, with the panels and sheets `beside` it."""
    lines = [ink.clipped(line, _MOST_COLUMNS) for line in words.splitlines()]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = ["…"]
    rows = (
        ink.text(line.replace(" ", "\xa0"), 0, 20 * row, 15, ink.LIGHT, text_anchor="start")
        for row, line in enumerate(lines)
    )
    font = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
    text = ink.tag("g", *rows, font_family=font)
    whole: Drawing = {**beside, "labels": (text,)}
    drawing = Finisher(None, {}).finish(whole, whole.keys())
    wide, high = 9.1 * max(map(len, lines), default=0), 20 * len(lines)
    return Frame((-20, -30, max(wide + 40, 480), max(high + 40, 360)), drawing)
