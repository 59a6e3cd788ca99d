"""Circles and polygons. An area includes its edge, so touching counts.

Shapely answers only yes-or-no questions about whole-number coordinates; every length is worked out
in integers. It is imported when a polygon first needs it, because it is slow to load.
"""

from bisect import bisect_left
from functools import cached_property
from typing import TYPE_CHECKING

from turnlog.geometry.tabletop.lengths import (
    Inches,
    Point,
    distance,
    root_up,
    rounded,
    squared,
    towards,
    within,
)
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput

if TYPE_CHECKING:
    import shapely


def _gap(point: Point, start: Point, end: Point) -> tuple[int, int]:
    """The square of the distance from a point to a segment, as numerator and denominator."""
    dx, dy, px, py = end.x - start.x, end.y - start.y, point.x - start.x, point.y - start.y
    along, length = px * dx + py * dy, dx * dx + dy * dy
    if along <= 0:
        return px * px + py * py, 1
    if along >= length:
        return squared(point, end), 1
    return (px * dy - py * dx) ** 2, length


def _reach(point: Point, start: Point, end: Point) -> int:
    numerator, denominator = _gap(point, start, end)
    return root_up(-(-numerator // denominator))


def _foot(point: Point, start: Point, end: Point) -> Point:
    dx, dy, length = end.x - start.x, end.y - start.y, squared(start, end) or 1
    along = min(max((point.x - start.x) * dx + (point.y - start.y) * dy, 0), length)
    return Point(start.x + rounded(dx * along, length), start.y + rounded(dy * along, length))


class _Shape:
    __slots__ = ()

    def crossed_by(self, start: Point, end: Point, radius: int = 0) -> bool:
        """Whether a line, or a round base moving along it, touches the area."""
        raise NotImplementedError

    def first_contact(self, start: Point, end: Point, radius: int = 0) -> Point | None:
        """Where a round base that moves from `start` to `end` first touches the area, if ever."""
        if not self.crossed_by(start, end, radius):
            return None
        whole = distance(start, end)
        length = bisect_left(
            range(whole), True, key=lambda n: self.crossed_by(start, towards(start, end, n), radius)
        )
        return end if length == whole else towards(start, end, length)


@frozen
class Circle(_Shape):
    """A round base or template."""

    centre: Point
    radius: Inches

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Its furthest reach to the west, south, east and north."""
        x, y, radius = self.centre.x, self.centre.y, self.radius
        return x - radius, y - radius, x + radius, y + radius

    def contains(self, point: Point) -> bool:
        return within(self.centre, point, self.radius)

    def distance_to(self, point: Point) -> int:
        """From the edge to a point, rounded up; 0 inside."""
        return max(distance(self.centre, point) - self.radius, 0)

    def nearest(self, point: Point) -> Point:
        """The point of the area that is nearest to `point`."""
        return point if self.contains(point) else towards(self.centre, point, self.radius)

    def overlaps(self, base: "Circle") -> bool:
        """Whether a base is at least partly within the area."""
        return within(self.centre, base.centre, self.radius + base.radius)

    def covers(self, base: "Circle") -> bool:
        """Whether a base is wholly within the area."""
        return within(self.centre, base.centre, self.radius - base.radius)

    def covers_line(self, start: Point, end: Point) -> bool:
        """Whether a line stays within the area."""
        return self.contains(start) and self.contains(end)

    def crossed_by(self, start: Point, end: Point, radius: int = 0) -> bool:
        numerator, denominator = _gap(self.centre, start, end)
        return numerator <= (self.radius + radius) ** 2 * denominator


@frozen
class Polygon(_Shape):
    """An area with straight edges that do not cross, given by its corners in order."""

    corners: tuple[Point, ...]

    @classmethod
    def box(cls, corner: Point, opposite: Point) -> "Polygon":
        """The rectangle, square to the table, between two opposite corners."""
        return cls((corner, Point(opposite.x, corner.y), opposite, Point(corner.x, opposite.y)))

    @cached_property
    def bounds(self) -> tuple[int, int, int, int]:
        """Its furthest reach to the west, south, east and north."""
        xs, ys = [p.x for p in self.corners], [p.y for p in self.corners]
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self) -> Point:
        """The middle of its bounds."""
        west, south, east, north = self.bounds
        return Point((west + east) // 2, (south + north) // 2)

    def check(self) -> None:
        """Raise `BadInput` unless the corners enclose an area."""
        if len(self.corners) < 3 or not self._shape.is_valid:
            corners = " ".join(map(str, self.corners))
            raise BadInput(f"the corners {corners} must go once round an area, without crossing")

    def contains(self, point: Point) -> bool:
        if self._clear_of(point, point, 0):
            return False
        import shapely

        return bool(shapely.intersects_xy(self._shape, point.x, point.y))

    def distance_to(self, point: Point) -> int:
        """From the edge to a point, rounded up; 0 inside."""
        return 0 if self.contains(point) else min(_reach(point, a, b) for a, b in self._edges)

    def nearest(self, point: Point) -> Point:
        """The point of the area that is nearest to `point`, to the hundredth."""
        if self.contains(point):
            return point
        return min((_foot(point, a, b) for a, b in self._edges), key=lambda p: squared(p, point))

    def overlaps(self, base: Circle) -> bool:
        """Whether a base is at least partly within the area."""
        if self._clear_of(base.centre, base.centre, base.radius):
            return False
        return self.contains(base.centre) or any(base.crossed_by(a, b) for a, b in self._edges)

    def covers(self, base: Circle) -> bool:
        """Whether a base is wholly within the area."""
        gaps = (_gap(base.centre, a, b) for a, b in self._edges)
        return self.contains(base.centre) and all(n >= base.radius**2 * d for n, d in gaps)

    def covers_line(self, start: Point, end: Point) -> bool:
        """Whether a line stays within the area."""
        if not (self.contains(start) and self.contains(end)):
            return False
        return start == end or self._shape.covers(_line(start, end))

    def crossed_by(self, start: Point, end: Point, radius: int = 0) -> bool:
        if self._clear_of(start, end, radius):
            return False
        if start == end:
            return self.overlaps(Circle(start, radius))
        if self._shape.intersects(_line(start, end)):
            return True
        return radius > 0 and (
            any(Circle(corner, radius).crossed_by(start, end) for corner in self.corners)
            or any(self.overlaps(Circle(point, radius)) for point in (start, end))
        )

    def _clear_of(self, a: Point, b: Point, radius: int) -> bool:
        west, south, east, north = self.bounds
        return (
            (a.x + radius < west and b.x + radius < west)
            or (a.x - radius > east and b.x - radius > east)
            or (a.y + radius < south and b.y + radius < south)
            or (a.y - radius > north and b.y - radius > north)
        )

    @cached_property
    def _edges(self) -> tuple[tuple[Point, Point], ...]:
        return tuple(zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True))

    @cached_property
    def _shape(self) -> "shapely.Polygon":
        import shapely

        shape = shapely.Polygon([(p.x, p.y) for p in self.corners])
        shapely.prepare(shape)
        return shape


def _line(start: Point, end: Point) -> "shapely.Geometry":
    import shapely

    return shapely.linestrings([(start.x, start.y), (end.x, end.y)])


Area = Circle | Polygon
