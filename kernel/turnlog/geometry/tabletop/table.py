"""The playing surface, and its edges."""

from collections.abc import Mapping

from turnlog.geometry.hexes import Edge
from turnlog.geometry.tabletop.headings import DEGREE
from turnlog.geometry.tabletop.lengths import Inches, Point
from turnlog.values.declaring import frozen

INWARD: Mapping[Edge, int] = {
    "south": 0,
    "west": 90 * DEGREE,
    "north": 180 * DEGREE,
    "east": 270 * DEGREE,
}
"""The heading that leads from each edge straight across the table."""


@frozen
class Table:
    """`width` runs from west to east, and `depth` from south to north."""

    width: Inches
    depth: Inches

    @property
    def centre(self) -> Point:
        return Point(self.width // 2, self.depth // 2)

    def holds(self, point: Point) -> bool:
        """Whether a point is on the table, which includes its edges."""
        return 0 <= point.x <= self.width and 0 <= point.y <= self.depth

    def nearest(self, point: Point) -> Point:
        """The point of the table that is nearest to `point`."""
        return Point(min(max(point.x, 0), self.width), min(max(point.y, 0), self.depth))

    def edge_past(self, point: Point) -> Edge | None:
        """The edge beyond which a point lies, if any. Past a corner, it is west or east."""
        if not 0 <= point.x <= self.width:
            return "west" if point.x < 0 else "east"
        if not 0 <= point.y <= self.depth:
            return "south" if point.y < 0 else "north"
        return None

    def on_edge(self, edge: Edge, point: Point, beyond: int = 0) -> Point:
        """The point of an edge, or `beyond` it, that is square to `point`."""
        if edge in ("west", "east"):
            return Point(-beyond if edge == "west" else self.width + beyond, point.y)
        return Point(point.x, -beyond if edge == "south" else self.depth + beyond)
