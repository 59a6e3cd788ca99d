"""Turns a scene's parts into SVG, drawing again only what differs from the scene before."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any, Literal, get_args

from attrs import define

from turnlog import evolve
from turnlog.scene import board, chips, tokens
from turnlog.scene.ink import Livery
from turnlog.scene.shapes import (
    Hexes,
    Label,
    Layer,
    Marker,
    Needs,
    Note,
    Notice,
    Once,
    Panel,
    Part,
    Patch,
    Region,
    Rim,
    Shape,
    Sheet,
    Tally,
    Token,
    Trail,
)
from turnlog.scene.surfaces import Surface, located

LAYERS: tuple[Layer, ...] = get_args(Layer)
# A layer has pieces of SVG, and arrows. These have pairs of a name or a place, and what it has.
Index = Literal["legend", "sheets", "spots", "tokens", "figures", "regions"]
Channel = Layer | Index | Literal["panels", "notices", "rims"]
Drawing = Mapping[Channel, tuple[Any, ...]]

_GENERATION = 1_000  # shapes; one that a whole generation has not wanted is forgotten
_sheet_fields = attrgetter("id", "status", "side", "title", "out", "destroyed", "sections")


@define(eq=False)
class Drawn:
    """A part with its drawing, and the parts that a `Once` gave. Nobody changes one."""

    part: Part | None
    drawing: Drawing
    inner: Sequence["Drawn"] = ()


BLANK = Drawn(None, {})


def differences(old: Drawing, new: Drawing) -> list[Channel]:
    changed: list[Channel] = []
    if old is not new:
        for channel in {**old, **new}:
            if old.get(channel) is not new.get(channel):
                changed.append(channel)
    return changed


class Pen:
    """Draws on one surface."""

    def __init__(self, surface: Surface | None, liveries: Mapping[str, Livery]) -> None:
        self.surface, self._liveries = surface, liveries
        self._young: dict[Hashable, Drawn] = {}
        self._old: dict[Hashable, Drawn] = {}

    def draw(self, parts: Iterable[Part], before: Drawn = BLANK) -> Drawn:
        """Whatever is as it was `before` is the very same object, down to each channel."""
        return self._group(None, list(parts), before)

    def _group(self, once: Once | None, parts: list[Part], before: Drawn) -> Drawn:
        inner, dropped = _lined_up(before.inner, parts)
        stale = [*compress(count(), map(_differs, inner, parts))]
        spare = _by_inputs([*dropped, *map(inner.__getitem__, stale)])
        changed: set[Channel] = set()
        for drawn in dropped:
            changed.update(drawn.drawing)
        for at in stale:
            old, part = inner[at], parts[at]
            new = self._once(part, old, spare) if type(part) is Once else self._part(part, old)
            inner[at] = new
            changed.update(differences(old.drawing, new.drawing))
        if not changed:
            return Drawn(once, before.drawing, inner)
        # What changes together is one piece, so that a page has fewer to keep track of.
        whole = once is not None and Once not in map(type, parts)
        return Drawn(once, _gathered(inner, changed, before.drawing, whole), inner)

    def _once(self, once: Once, old: Drawn, spare: Mapping[Hashable, Drawn]) -> Drawn:
        """`old` was in its place."""
        if kept := spare.get(_inputs(once)):
            return kept
        if type(old.part) is not Once or old.part.draw != once.draw:
            old = spare.get(once.draw, BLANK)
        return self._group(once, list(once.draw(*once.inputs)), old)

    def _part(self, part: Part, old: Drawn) -> Drawn:
        if isinstance(part, Sheet):
            return Drawn(part, {"sheets": ((part.id, part),)})
        if (key := _key(part)) is None:
            return Drawn(part, self._leaf(part, old.drawing))
        return self._young.get(key) or self._keep(key, part, old.drawing)

    def _keep(self, key: Hashable, part: Part, before: Drawing) -> Drawn:
        kept = self._old.get(key) or Drawn(part, self._leaf(part, before))
        if len(self._young) >= _GENERATION:
            self._old, self._young = self._young, {}
        self._young[key] = kept
        return kept

    def _leaf(self, part: Part, before: Drawing) -> Drawing:
        drawing: dict[Channel, tuple[Any, ...]] = {}
        for channel, item in self._items(part):
            drawing[channel] = *drawing.get(channel, ()), item
        return {c: before[c] if items == before.get(c) else items for c, items in drawing.items()}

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


def _lined_up(before: Sequence[Drawn], parts: Sequence[Part]) -> tuple[list[Drawn], list[Drawn]]:
    """What was in each part's place, and what has none. Parts mostly come and go in one run."""
    inner, more = list(before), len(parts) - len(before)
    if not more:
        return inner, []
    at = 0
    for drawn, part in zip(before, parts, strict=False):
        if not (type(part) is type(drawn.part) is Once) and _differs(drawn, part):
            break
        at += 1
    run = slice(at, at + max(-more, 0))
    dropped, inner[run] = inner[run], [BLANK] * more
    return inner, dropped


def _differs(drawn: Drawn, part: Any) -> bool:
    """Whether the part may look other than it is drawn. It is asked of each, at every event."""
    old: Any = drawn.part
    kind = type(part)
    if kind is not type(old) or drawn is BLANK:
        return True
    if kind is Once:
        if old.draw is not part.draw or len(old.inputs) != len(part.inputs):
            return True
        return any(map(is_not, old.inputs, part.inputs))
    if kind is Sheet:
        return bool(_sheet_fields(old) != _sheet_fields(part))
    return old != part or (kind is Tally and list(old.counts) != list(part.counts))


def _by_inputs(displaced: list[Drawn]) -> dict[Hashable, Drawn]:
    """For a `Once` that has only moved. One whose inputs are new can start from any of its kind."""
    spare: dict[Hashable, Drawn] = {}
    for drawn in displaced:
        if type(once := drawn.part) is Once:
            spare[_inputs(once)] = spare[once.draw] = drawn
    return spare


def _inputs(once: Once) -> Hashable:
    return once.draw, *map(id, once.inputs)


def _key(part: Part) -> Hashable | None:
    """What is the same whenever the part would be drawn the same, if that is quick to tell."""
    if type(part) is Trail:
        return part.look, part.arrow, part.layer, *part.places
    if type(part) is Token:
        return evolve(part, badges=tuple(part.badges))
    if isinstance(part, (Label, Marker, Rim, Note)):
        return part
    return repr(part) if isinstance(part, Panel) else None


def _gathered(
    inner: Sequence[Drawn], changed: Iterable[Channel], before: Drawing, whole: bool
) -> Drawing:
    """The drawing `before`, with the channels that have changed put together again."""
    drawing = dict(before)
    for channel in changed:
        items: list[Any] = []
        for drawn in inner:
            if channel in drawn.drawing:
                items += drawn.drawing[channel]
        if channel == "sheets":
            items = _one_for_each_unit(items)
        elif whole and channel in LAYERS and items and board.Arrow not in map(type, items):
            items = ["".join(items)]
        if (gathered := tuple(items)) != before.get(channel, ()):
            drawing[channel] = gathered
    return drawing


def _one_for_each_unit(pairs: list[tuple[str, Sheet]]) -> list[tuple[str, Sheet]]:
    units = dict(pairs)
    if len(units) == len(pairs):
        return pairs
    alike: dict[str, list[Sheet]] = {unit: [] for unit in units}
    for unit, sheet in pairs:
        alike[unit].append(sheet)
    return [(unit, _bound(*sheets)) for unit, sheets in alike.items()]


def _bound(first: Sheet, *later: Sheet) -> Sheet:
    if not later:
        return first
    sections, status = [*first.sections], [first.status]
    for sheet in later:
        sections += sheet.sections
        status.append(sheet.status)
    return evolve(first, sections=tuple(sections), status=", ".join(filter(None, status)))
