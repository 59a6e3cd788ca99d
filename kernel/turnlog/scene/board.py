"""The surface and the shapes on it, as SVG."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product, starmap
from math import atan2, ceil, degrees, dist, sqrt

from turnlog.geometry import hexes
from turnlog.geometry.hexes import Hex
from turnlog.geometry.tabletop import INCH, Circle
from turnlog.scene import ink
from turnlog.scene.ink import INK, MUTED, PAPER, Livery, number, tag, text
from turnlog.scene.shapes import (
    Hexes,
    Label,
    Layer,
    Look,
    Marker,
    Patch,
    Region,
    Relief,
    Rim,
    Shape,
    Token,
    Trail,
)
from turnlog.scene.surfaces import CORNERS, ROW, XY, HexMap, Surface, centre, located, scaled
from turnlog.scene.tokens import marker, token

MARGIN = 44
Spot = tuple[XY, float]
Strokes = Iterator[tuple[Layer, str]]

_FOOT = 12 * INCH
_MOST_NAMES = 10_000  # on a larger map, only every so many hexes have their names written
# From a hex's centre to its neighbours', in the order of `CORNERS`.
_NEIGHBOURS = ((0, -52), (45, -26), (45, 26), (0, 52), (-45, 26), (-45, -26))


class Arrow:
    """An arrow's SVG depends on the token at its head, which may be drawn later or elsewhere."""

    def __init__(self, points: list[XY], look: Look) -> None:
        self._points, self._look = points, look
        self._svg: dict[float | None, str] = {}

    def among(self, radii: Mapping[XY, float]) -> str:
        """`radii` are those of the tokens, by their centres."""
        radius = radii.get(self._points[-1])
        if radius not in self._svg:
            self._svg[radius] = arrow(self._points, self._look, radius + 2 if radius else 0)
        return self._svg[radius]


def surface_strokes(surface: Surface) -> Strokes:
    if isinstance(surface, HexMap):
        edge = _edge(surface)
        yield "ground", tag("path", d=edge, fill=surface.colour)
        yield "grid", tag("path", d=edge, fill="url(#hexsides)", stroke=INK, stroke_opacity=0.2)
        yield "grid", _hex_names(surface)
        return
    wide, high = surface.size
    yield "ground", tag("rect", width=wide, height=high, fill=surface.colour)
    yield "ground", tag("rect", width=wide, height=high, fill=f"url(#{surface.cloth})")
    east, north = range(0, surface.length + 1, _FOOT), range(0, surface.width + 1, _FOOT)
    lines = [f"M{number(scaled(x))} 0V{number(high)}" for x in east]
    lines += (f"M0 {number(high - scaled(y))}H{number(wide)}" for y in north)
    yield "grid", tag("path", d="".join(lines), stroke=INK, stroke_opacity=0.14, fill="none")
    for x in east:
        yield "grid", text(f'{x // INCH}"', scaled(x), high + 32, 14, MUTED)
    for y in north[1:]:
        yield "grid", text(f"{y // INCH}", -34, high - scaled(y), 13, MUTED)


@lru_cache(maxsize=4)
def _edge(surface: HexMap) -> str:
    """The outer loop of its outermost hexes."""
    columns, rows = range(1, surface.columns + 1), range(1, surface.rows + 1)
    ring = *product(columns, (1, surface.rows)), *product((1, surface.columns), rows)
    return "".join(outline(starmap(hexes.label, ring)).partition("Z")[:2])


def _around(area: Collection[Hex], surface: Surface) -> str:
    """Level ground and weather often cover a whole map."""
    if isinstance(surface, HexMap) and len(set(area)) == surface.columns * surface.rows:
        return _edge(surface)
    return outline(area)


def _hex_names(surface: HexMap) -> str:
    every = ceil(sqrt(surface.columns * surface.rows / _MOST_NAMES)) or 1
    columns, rows = range(1, surface.columns + 1, every), range(1, surface.rows + 1, every)
    names = []
    for column in columns:
        x, y = centre(hexes.label(column, 1))
        # The one thing that is written for every hex, so not by `tag`.
        texts = [f'<text y="{ROW * (row - 1)}">{hexes.label(column, row)}</text>' for row in rows]
        names.append(tag("g", *texts, transform=ink.moved(x, y - 17)))
    return tag("g", *names, font_size=8, text_anchor="middle", fill=INK, fill_opacity=0.66)


def outline(area: Iterable[Hex]) -> str:
    """The path round some hexes, and round any holes among them."""
    inside = dict.fromkeys(map(centre, area))
    onward: dict[XY, XY] = {}
    for x, y in inside:
        for side, (east, south) in enumerate(_NEIGHBOURS):
            if (x + east, y + south) not in inside:
                (ax, ay), (bx, by) = CORNERS[side], CORNERS[(side + 1) % 6]
                onward[x + ax, y + ay] = x + bx, y + by
    loops = []
    while onward:
        corner, loop = next(iter(onward)), []
        while corner in onward:
            loop.append(corner)
            corner = onward.pop(corner)
        loops.append(ink.polyline(loop) + "Z")
    return "".join(loops)


def strokes(
    shape: Shape, surface: Surface, liveries: Mapping[str, Livery]
) -> Iterator[tuple[Layer, str | Arrow]]:
    livery = liveries.get(getattr(shape, "side", ""), ink.NEUTRAL)
    match shape:
        case Relief():
            yield from _relief(shape, surface)
        case Hexes() if shape.hexes:
            yield shape.layer, ink.painted(_around(shape.hexes, surface), shape.look)
        case Region():
            yield from _region(shape, surface)
        case Patch() if shape.rings:
            rings = (ink.polyline(located(surface, p) for p in ring) for ring in shape.rings)
            yield shape.layer, ink.painted("Z".join(rings) + "Z", shape.look)
        case Trail():
            yield shape.layer, _trail(shape, surface)
        case Label():
            yield _label(shape, *located(surface, shape.at))
        case Marker():
            yield from marker(shape, located(surface, shape.at), livery)
        case Token():
            yield from token(shape, located(surface, shape.at), livery)


def _relief(relief: Relief, surface: Surface) -> Strokes:
    levels = sorted(set(relief.levels.values()))
    span = max(levels[-1] - levels[0], 3) if levels else 1
    for level in levels:
        path = _around([hex for hex, height in relief.levels.items() if height >= level], surface)
        fill = ink.mixed(relief.low, relief.high, (level - levels[0]) / span)
        if level == levels[0]:
            yield "ground", tag("path", d=path, fill=fill)
            continue
        yield "ground", tag("path", d=path, fill=INK, opacity=0.25, transform=ink.moved(2, 3))
        yield "ground", tag("path", d=path, fill=fill)
        # This shade lies over any snow, so that a hill still looks like one.
        yield "terrain", tag("path", d=path, fill=INK, opacity=0.22 / span)
        yield "grid", tag("path", d=path, fill="none", stroke="#3d3a35", stroke_width=1.2)
    heights = [(centre(hex), level) for hex, level in relief.levels.items() if level]
    figures = (tag("text", f"L{level}", x=x, y=y + 23) for (x, y), level in heights)
    yield (
        "grid",
        tag("g", *figures, font_size=10, font_weight="bold", text_anchor="middle", fill=INK),
    )


def _region(region: Region, surface: Surface) -> Strokes:
    area = region.area
    x, y = located(surface, area.centre)
    if isinstance(area, Circle):
        radius = scaled(area.radius)
        half = f"a{number(radius)} {number(radius)} 0 1 0"
        path = f"M{number(x - radius)} {number(y)}"
        path += f"{half} {number(2 * radius)} 0{half} {number(-2 * radius)} 0Z"
    else:
        path = ink.polyline(located(surface, corner) for corner in area.corners) + "Z"
    wide, high = surface.size
    # An inner <svg> cuts off whatever overhangs the table.
    yield region.layer, tag("svg", ink.painted(path, region.look), width=wide, height=high)
    if region.label:
        # Above the centre, where arrows end.
        x, y = min(max(x, 20), wide - 20), min(max(y - 16, 12), high - 12)
        yield "marks", ink.haloed(ink.clipped(region.label, 30), x, y, 13, font_style="italic")


def _trail(trail: Trail, surface: Surface) -> str | Arrow:
    points = [located(surface, place) for place in trail.places]
    points = [p for p, before in zip(points, [None, *points], strict=False) if p != before]
    if len(points) < 2:
        return ""
    if trail.arrow:
        return Arrow(points, trail.look)
    return ink.stroked(ink.polyline(points), trail.look)


def arrow(points: list[XY], look: Look, short: float = 0) -> str:
    """A line with a head, cased in white, that stops `short` of its last point."""
    (ax, ay), (bx, by) = points[-2:]
    length, size = dist(points[-2], points[-1]), 5 + look.width * 2

    def back(by_length: float) -> XY:
        share = min(by_length / length, 1)
        return bx + (ax - bx) * share, by + (ay - by) * share

    path = ink.polyline([*points[:-1], back(short + size - 1)])
    casing = tag("path", d=path, fill="none", stroke=PAPER, stroke_opacity=0.7,
                 stroke_width=look.width + 2.5, stroke_linejoin="round")  # fmt: skip
    head = tag("path", d=ink.polyline([(0, 0), (-size, size / 2), (-size, -size / 2)]) + "Z",
               fill=look.line or INK, stroke=PAPER, stroke_width=0.8,
               transform=ink.moved(*back(short), degrees(atan2(by - ay, bx - ax))))  # fmt: skip
    return casing + ink.stroked(path, look) + head


def _label(label: Label, x: float, y: float) -> tuple[Layer, str]:
    words = ink.clipped(label.text, 60)
    match label.style:
        case "small":
            return "grid", text(words, x, y + 11, 9, font_weight="bold")
        case "figure":
            return "marks", ink.haloed(words, x, y, 14)
        case "call-out":
            return "labels", ink.pill(words, x, y - 36, 13, Livery(ink.ACCENT, INK))
        case "name":
            return "marks", ink.haloed(words, x, y, 13, font_style="italic")


def rims(bands: Iterable[Rim], surface: Surface, liveries: Mapping[str, Livery]) -> Iterator[str]:
    distinct = dict.fromkeys(bands)
    for rim in distinct:
        sharing = [other for other in distinct if other.edge == rim.edge]
        livery = liveries.get(rim.side, ink.NEUTRAL)
        yield _rim(rim, surface, livery, sharing.index(rim), len(sharing))


@lru_cache(maxsize=64)
def _rim(rim: Rim, surface: Surface, livery: Livery, place: int, places: int) -> str:
    wide, high = surface.size
    x, y, turned, length = {
        "north": (wide / 2, -13, 0, wide),
        "south": (wide / 2, high + 13, 0, wide),
        "west": (-13, high / 2, -90, high),
        "east": (wide + 13, high / 2, 90, high),
    }[rim.edge]
    share = length / places
    start = place * share - length / 2
    band = tag("rect", x=start, y=-10, width=share, height=20, rx=4, fill=livery.fill)
    caption = ink.clipped(rim.text, 60)
    words = text(caption, start + share / 2, 0, 14, livery.text, font_weight="bold")
    return tag("g", band, words, transform=ink.moved(x, y, turned))
