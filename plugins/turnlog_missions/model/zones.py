"""Named places. A game takes `HexZones` or `TableZones` as a setup, to get the key `zones`."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import product
from typing import Annotated

from attrs import asdict, field

from turnlog import BadInput, Refusal, Spelling, frozen
from turnlog.geometry.hexes import Edge, Hex, coordinates, label, read_hex
from turnlog.geometry.tabletop import Area, Circle, Inches, Point, Polygon, Table
from turnlog_missions.model.setup import LONGEST_NAME, MOST_ITEMS, is_name

Zone = tuple[Hex, ...] | Area
"""Some hexes, in order, or a circle or polygon on a tabletop."""

MOST_CORNERS = 200
MOST_HEXES = 20_000
_BAND = re.compile(r"(north|east|south|west)\s*(?:edge\s*)?([1-9][0-9]{0,2})?")


def contains(zone: Zone, at: Hex | Point) -> bool:
    if isinstance(zone, tuple):
        return at in zone
    return isinstance(at, Point) and zone.contains(at)


def _check_names(names: Collection[str]) -> None:
    if len(names) > MOST_ITEMS:
        raise Refusal(f"zones: a mission has at most {MOST_ITEMS}")
    folded = {name.strip().casefold() for name in names if name.strip() and is_name(name)}
    if len(folded) < len(names):
        raise Refusal(f"zones: each needs a name of its own, of 1 to {LONGEST_NAME} characters")


def _read_span(typed: str) -> str:
    if strip := _BAND.fullmatch(typed.strip().lower()):
        return f"{strip[1]} {strip[2] or 1}"
    return "-".join(read_hex(corner) for corner in re.split("[-–]", typed, maxsplit=1))


Span = Annotated[str, Spelling(_read_span)]
"""A hex, `0101-0304` for the block between two corners, or `north 3` for rows along an edge."""


@frozen
class HexZones:
    zones: Mapping[str, tuple[Span, ...]] = field(factory=dict)

    def on_map(self, width: int, height: int) -> dict[str, tuple[Hex, ...]]:
        """Each zone's hexes. Refuses a zone that is empty, or goes off the map."""
        _check_names(self.zones)
        return {name: _hexes(name, spans, width, height) for name, spans in self.zones.items()}


@lru_cache(maxsize=2 * MOST_ITEMS)
def _hexes(name: str, spans: tuple[str, ...], width: int, height: int) -> tuple[Hex, ...]:
    places: set[tuple[int, int]] = set()
    listed = 0
    for span in spans:
        west, north, east, south = _block(span, width, height)
        if not (1 <= west <= east <= width and 1 <= north <= south <= height):
            raise Refusal(f"zones.{name}: {span} is off the map, which is {width} by {height}")
        listed += (east - west + 1) * (south - north + 1)
        if listed > MOST_HEXES:
            raise Refusal(f"zones.{name}: it lists over {MOST_HEXES} hexes")
        places.update(product(range(west, east + 1), range(north, south + 1)))
    if not places:
        raise Refusal(f"zones.{name}: it has no hexes")
    return tuple(label(*place) for place in sorted(places))


def _block(span: str, width: int, height: int) -> tuple[int, int, int, int]:
    """Its first column and row, and its last."""
    if strip := _BAND.fullmatch(span):
        depth = int(strip[2] or 1)
        return {
            "north": (1, 1, width, depth),
            "south": (1, height + 1 - depth, width, height),
            "west": (1, 1, depth, height),
            "east": (width + 1 - depth, 1, width, height),
        }[strip[1]]
    columns, rows = zip(*map(coordinates, span.split("-")), strict=True)
    return min(columns), min(rows), max(columns), max(rows)


@frozen
class Shape:
    """A circle `at` a point, a polygon (two `corners` make a rectangle), or a band by an `edge`."""

    at: Point | None = None
    radius: Inches = 0
    corners: tuple[Point, ...] = ()
    edge: Edge | None = None
    depth: Inches = 0

    def check(self) -> None:
        given = [key for key, value in asdict(self, recurse=False).items() if value]
        if given not in (["at", "radius"], ["corners"], ["edge", "depth"]):
            raise BadInput("give a zone `at` and `radius`, or `corners`, or `edge` and `depth`")
        if min(self.radius, self.depth) < 0:
            raise BadInput("a zone's radius or depth cannot be negative")
        if len(self.corners) > MOST_CORNERS:
            raise BadInput(f"a zone has at most {MOST_CORNERS} corners")

    def on_table(self, table: Table) -> Area:
        if self.at:
            return Circle(self.at, self.radius)
        if self.edge:
            return band(table, self.edge, self.depth)
        return Polygon.box(*self.corners) if len(self.corners) == 2 else Polygon(self.corners)


def band(table: Table, edge: Edge, depth: int) -> Polygon:
    """The strip of a table along one edge."""
    far_corner = Point(table.width, table.depth)
    return Polygon.box(table.on_edge(edge, Point(0, 0)), table.on_edge(edge, far_corner, -depth))


@frozen
class TableZones:
    zones: Mapping[str, Shape] = field(factory=dict)

    def on_table(self, table: Table) -> dict[str, Area]:
        """Each zone's area. Refuses one that has none, or goes off the table."""
        _check_names(self.zones)
        size = Table(table.width, table.depth)
        return {name: _area(name, shape, size) for name, shape in self.zones.items()}


@lru_cache(maxsize=2 * MOST_ITEMS)
def _area(name: str, shape: Shape, table: Table) -> Area:
    try:
        shape.check()
        area = shape.on_table(table)
        if isinstance(area, Polygon):
            area.check()
    except BadInput as error:
        raise Refusal(f"zones.{name}: {error}") from None
    for point in area.corners if isinstance(area, Polygon) else (area.centre,):
        if not table.holds(point):
            raise Refusal(f"zones.{name}: {point} is off the table")
    return area
