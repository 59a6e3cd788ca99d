"""What one part adds to a scene: pieces of SVG in its layers, and entries in its indexes."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, get_args

from turnlog.scene import board, chips, tokens
from turnlog.scene.ink import Livery
from turnlog.scene.shapes import (
    Hexes,
    Label,
    Layer,
    Look,
    Marker,
    Needs,
    Note,
    Notice,
    Panel,
    Part,
    Patch,
    Region,
    Rim,
    Shape,
    Sheet,
    Token,
    Trail,
)
from turnlog.scene.surfaces import Place, Surface, located

LAYERS: tuple[Layer, ...] = get_args(Layer)
# A layer has pieces of SVG, and arrows. These have pairs of a name or a place, and what it has.
Index = Literal["legend", "roster", "spots", "tokens", "figures", "regions"]
Channel = Layer | Index | Literal["panels", "notices", "rims", "sheets"]
Drawing = Mapping[Channel, tuple[Any, ...]]

_HASHABLE = frozenset({Label, Marker, Note, Rim})


class Pen:
    """Draws on one surface. It remembers the small parts, which come and go all through a game."""

    def __init__(self, surface: Surface | None, liveries: Mapping[str, Livery]) -> None:
        self.surface, self._liveries = surface, liveries
        self._known = lru_cache(1024)(self._afresh)
        self._known_trail = lru_cache(1024)(self._trail)

    def draw(self, part: Any) -> Drawing:
        if isinstance(part, Sheet):
            standing = part.side, part.out or part.destroyed, part.destroyed
            return {"sheets": (part,), "roster": ((part.id, standing),)}
        if type(part) is Trail:
            return self._known_trail(part.look, part.arrow, part.layer, *part.places)
        return self._known(part) if type(part) in _HASHABLE else self._afresh(part)

    def _trail(self, look: Look, arrow: bool, layer: Layer, *places: Place) -> Drawing:
        return self._afresh(Trail(places, look, arrow, layer))

    def _afresh(self, part: Any) -> Drawing:
        drawing: dict[Channel, tuple[Any, ...]] = {}
        for channel, item in self._items(part):
            drawing[channel] = *drawing.get(channel, ()), item
        return drawing

    def _items(self, part: Part) -> Iterator[tuple[Channel, object]]:
        if isinstance(part, Shape):
            yield from self._shape(part)
        elif isinstance(part, Notice):
            yield "notices", part.text
        elif isinstance(part, Panel):
            yield "panels", chips.panel(part, self._liveries)
        elif not isinstance(part, Surface | Needs):
            raise TypeError(f"a {type(part).__name__} is no part of a scene")

    def _shape(self, shape: Shape) -> Iterator[tuple[Channel, object]]:
        if (surface := self.surface) is None:
            raise TypeError(f"a {type(shape).__name__} needs a HexMap or a Tabletop to lie on")
        drawn = board.strokes(shape, surface, self._liveries)
        strokes = [(layer, svg) for layer, svg in drawn if svg]
        yield from strokes
        match shape:
            case Token(out=False):
                yield "spots", (shape.id, (located(surface, shape.at), tokens.reach(shape)))
                yield "tokens", (shape.id, shape.at)
            case Rim():
                yield "rims", shape
            case Region() if shape.id:
                yield "regions", (shape.id, shape.area)
            case Label(style="figure"):
                yield "figures", (located(surface, shape.at), shape.text)
        if not (strokes and isinstance(shape, Hexes | Region | Patch | Trail) and shape.look.name):
            return
        if isinstance(shape, Trail):
            key = chips.line_key(shape.look, surface.colour, shape.arrow)
        else:
            key = chips.area_key(shape.look, surface.colour)
        yield "legend", (shape.look.name, key)
