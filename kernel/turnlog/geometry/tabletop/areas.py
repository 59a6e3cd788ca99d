"""Circles and polygons. An area includes its edge, so touching counts."""

from bisect import bisect_left
from functools import cached_property
from itertools import pairwise

from turnlog.geometry.tabletop.lengths import Inches, Point, distance, squared, towards, within
from turnlog.geometry.tabletop.segments import cut, foot, gap, lies_on, meet, reach, side
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput

_MOST_CORNERS = 500  # checking that no edges cross may compare each pair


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
        numerator, denominator = gap(self.centre, start, end)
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
        if len(self.corners) > _MOST_CORNERS:
            raise BadInput(f"an area has at most {_MOST_CORNERS} corners")
        if len(set(self.corners)) < 3 or self._meets_itself():
            corners = " ".join(map(str, self.corners))
            raise BadInput(f"the corners {corners} must go once round an area, without crossing")

    def contains(self, point: Point) -> bool:
        return not self._clear_of(point, point, 0) and self._holds_middle(point, point)

    def distance_to(self, point: Point) -> int:
        """From the edge to a point, rounded up; 0 inside."""
        return 0 if self.contains(point) else min(reach(point, a, b) for a, b in self._edges)

    def nearest(self, point: Point) -> Point:
        """The point of the area that is nearest to `point`, to the hundredth."""
        if self.contains(point):
            return point
        return min((foot(point, a, b) for a, b in self._edges), key=lambda p: squared(p, point))

    def overlaps(self, base: Circle) -> bool:
        """Whether a base is at least partly within the area."""
        if self._clear_of(base.centre, base.centre, base.radius):
            return False
        return self.contains(base.centre) or any(base.crossed_by(a, b) for a, b in self._edges)

    def covers(self, base: Circle) -> bool:
        """Whether a base is wholly within the area."""
        gaps = (gap(base.centre, a, b) for a, b in self._edges)
        return self.contains(base.centre) and all(n >= base.radius**2 * d for n, d in gaps)

    def covers_line(self, start: Point, end: Point) -> bool:
        """Whether a line stays within the area."""
        if not (self.contains(start) and self.contains(end)):
            return False
        if any(cut(start, end, a, b) for a, b in self._edges):
            return False
        # It can still slip out at a corner. From one such to the next it is all in or all out.
        stops = [start, *(c for c in self.corners if lies_on(c, start, end)), end]
        stops.sort(key=lambda stop: squared(start, stop))
        return all(self._holds_middle(a, b) for a, b in pairwise(stops))

    def crossed_by(self, start: Point, end: Point, radius: int = 0) -> bool:
        if self._clear_of(start, end, radius):
            return False
        if start == end:
            return self.overlaps(Circle(start, radius))
        if self._edge_meets(start, end) or self.contains(start):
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

    def _edge_meets(self, start: Point, end: Point) -> bool:
        before = side(self.corners[0], start, end)
        for a, b in self._edges:
            after = side(b, start, end)
            if before * after <= 0 and meet(a, b, start, end):
                return True
            before = after
        return False

    def _holds_middle(self, one: Point, other: Point) -> bool:
        """Whether the point half way between two is on an edge, or has an odd number due east."""
        inside, twice_y = False, one.y + other.y
        for a, b in self._edges:
            rise_a, rise_b = 2 * a.y - twice_y, 2 * b.y - twice_y
            if rise_a * rise_b > 0:
                continue
            left = side(one, a, b) + side(other, a, b)
            if not left and 2 * min(a.x, b.x) <= one.x + other.x <= 2 * max(a.x, b.x):
                return True
            if (rise_a > 0) != (rise_b > 0) and (left > 0) == (rise_b > 0):
                inside = not inside
        return inside

    def _meets_itself(self) -> bool:
        """Whether two edges share more than a corner that joins them. A corner may be repeated."""
        edges = [(a, b) for a, b in self._edges if a != b]
        for (a, b), (_, c) in pairwise([*edges, edges[0]]):
            if lies_on(c, a, b) or lies_on(a, b, c):
                return True
        spans = sorted((min(a.x, b.x), max(a.x, b.x), n) for n, (a, b) in enumerate(edges))
        abreast: list[tuple[int, int]] = []
        for west, east, n in spans:
            abreast = [(far, m) for far, m in abreast if far >= west]
            apart = (edges[m] for _, m in abreast if abs(n - m) not in (1, len(edges) - 1))
            if any(meet(*edges[n], *edge) for edge in apart):
                return True
            abreast.append((east, n))
        return False

    @cached_property
    def _edges(self) -> tuple[tuple[Point, Point], ...]:
        return tuple(pairwise((*self.corners, self.corners[0])))


Area = Circle | Polygon
