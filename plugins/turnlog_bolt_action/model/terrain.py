"""The table, and what each kind of feature on it does."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from turnlog import frozen
from turnlog.geometry.tabletop import Edge, Point, Polygon
from turnlog.geometry.tabletop import Table as Surface
from turnlog_bolt_action.model.tables import Cover, Ground

Kind = Literal[
    "area",
    "hill",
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
    "hill": Effect(blocks_sight=True),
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


@frozen
class Rectangle(Polygon):
    """Made by `Rectangle.box`. Most terrain is one, and needs only a few comparisons."""

    def contains(self, point: Point) -> bool:
        west, south, east, north = self.bounds
        return west <= point.x <= east and south <= point.y <= north

    def covers_line(self, start: Point, end: Point) -> bool:
        return self.contains(start) and self.contains(end)

    def crossed_by(self, start: Point, end: Point, radius: int = 0) -> bool:
        if radius:
            return super().crossed_by(start, end, radius)
        west, south, east, north = self.bounds
        x, y, dx, dy = start.x, start.y, end.x - start.x, end.y - start.y
        if x + max(dx, 0) < west or x + min(dx, 0) > east:
            return False
        if y + max(dy, 0) < south or y + min(dy, 0) > north:
            return False
        sides = [(corner.x - x) * dy - (corner.y - y) * dx for corner in self.corners]
        return min(sides) <= 0 <= max(sides)


@frozen
class Feature:
    """A piece of terrain: two `corners` make a rectangle. A building has `floors`, each with
    `openings` on every face.
    """

    name: str
    kind: Kind
    corners: tuple[Point, ...]
    floors: int = 1
    openings: int = 2

    @cached_property
    def area(self) -> Polygon:
        corners = self.corners
        return Rectangle.box(*corners) if len(corners) == 2 else Polygon(corners)

    @cached_property
    def effect(self) -> Effect:
        return EFFECTS[self.kind]

    @property
    def is_landmark(self) -> bool:
        """Whether a picture gives its name."""
        return self.kind in ("area", "building", "ruin")


@frozen
class Table(Surface):
    """The playing surface, with its terrain."""

    terrain: tuple[Feature, ...]

    @cached_property
    def features(self) -> Mapping[str, Feature]:
        return {feature.name: feature for feature in self.terrain}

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
