"""The table, and what each kind of feature on it does."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from attrs import frozen

from turnlog.geometry.tabletop import DEGREE, Inches, Point, Polygon
from turnlog_bolt_action.tables import Cover, Edge, Ground

Kind = Literal[
    "area",
    "road",
    "field",
    "rough",
    "wood",
    "ruin",
    "trench",
    "hedge",
    "wall",
    "tank-trap",
    "building",
    "river",
]

INWARD: Mapping[Edge, int] = {
    "south": 0,
    "west": 90 * DEGREE,
    "north": 180 * DEGREE,
    "east": 270 * DEGREE,
}
OPPOSITE: Mapping[Edge, Edge] = {"north": "south", "east": "west", "south": "north", "west": "east"}


@frozen
class Effect:
    """How a kind of feature is crossed, the cover in it and behind it, and whether it hides."""

    ground: Ground = "open"
    inside: Cover = "none"
    behind: Cover = "none"
    blocks_sight: bool = False


EFFECTS: Mapping[Kind, Effect] = {
    "area": Effect(),
    "road": Effect("road"),
    "field": Effect("open", "soft"),
    "rough": Effect("rough", "soft"),
    "wood": Effect("rough", "soft", blocks_sight=True),
    "ruin": Effect("rough", "hard", "hard"),
    "trench": Effect("open", "hard"),
    "hedge": Effect("obstacle", "soft", "soft"),
    "wall": Effect("obstacle", "hard", "hard"),
    "tank-trap": Effect("tank-trap"),
    "building": Effect("building", "hard", blocks_sight=True),
    "river": Effect("impassable"),
}


def outline(corners: tuple[Point, ...]) -> Polygon:
    """The area that a setup means by some corners: two are the opposite corners of a rectangle."""
    return Polygon.box(*corners) if len(corners) == 2 else Polygon(corners)


@frozen
class Feature:
    """A piece of terrain. A building has `floors`, each with `openings` on every face."""

    name: str
    kind: Kind
    corners: tuple[Point, ...]
    floors: int = 1
    openings: int = 2

    @cached_property
    def area(self) -> Polygon:
        return outline(self.corners)

    @cached_property
    def effect(self) -> Effect:
        return EFFECTS[self.kind]


@frozen
class Table:
    """The playing surface: `length` from west to east, `width` from south to north."""

    length: Inches
    width: Inches
    terrain: tuple[Feature, ...]

    @cached_property
    def features(self) -> Mapping[str, Feature]:
        return {feature.name: feature for feature in self.terrain}

    def holds(self, point: Point) -> bool:
        return 0 <= point.x <= self.length and 0 <= point.y <= self.width

    def edge_past(self, point: Point) -> Edge | None:
        """The edge beyond which a point lies, if it is off the table."""
        if not 0 <= point.x <= self.length:
            return "west" if point.x < 0 else "east"
        if not 0 <= point.y <= self.width:
            return "south" if point.y < 0 else "north"
        return None

    def on_edge(self, edge: Edge, point: Point, beyond: int = 0) -> Point:
        """The point of an edge, or `beyond` it, that is square to `point`."""
        if edge in ("west", "east"):
            return Point(-beyond if edge == "west" else self.length + beyond, point.y)
        return Point(point.x, -beyond if edge == "south" else self.width + beyond)

    def along(self, start: Point, end: Point) -> list[Feature]:
        """The features that a line touches."""
        x1, x2 = sorted((start.x, end.x))
        y1, y2 = sorted((start.y, end.y))
        return [
            feature
            for west, south, east, north, feature in self._bounds
            if west <= x2 and x1 <= east and south <= y2 and y1 <= north
            if feature.area.crossed_by(start, end)
        ]

    def under(self, point: Point) -> list[Feature]:
        return self.along(point, point)

    @cached_property
    def _bounds(self) -> list[tuple[int, int, int, int, Feature]]:
        return [(*feature.area.bounds, feature) for feature in self.terrain]
