"""Straight lines between two points, which include their ends. Every answer is exact."""

from turnlog.geometry.tabletop.lengths import Point, root_up, rounded, squared


def side(point: Point, start: Point, end: Point) -> int:
    """Positive to the left of the line through a segment, negative to its right, and 0 on it."""
    return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x)


def lies_on(point: Point, start: Point, end: Point) -> bool:
    between = (point.x - start.x) * (point.x - end.x) + (point.y - start.y) * (point.y - end.y) <= 0
    return between and not side(point, start, end)


def cut(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether `ab` and `cd` each pass from one side of the other to its other side."""
    return side(c, a, b) * side(d, a, b) < 0 and side(a, c, d) * side(b, c, d) < 0


def meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether `ab` and `cd` have any point in common."""
    return cut(a, b, c, d) or (
        lies_on(a, c, d) or lies_on(b, c, d) or lies_on(c, a, b) or lies_on(d, a, b)
    )


def gap(point: Point, start: Point, end: Point) -> tuple[int, int]:
    """The square of the distance from a point to a segment, as numerator and denominator."""
    dx, dy, px, py = end.x - start.x, end.y - start.y, point.x - start.x, point.y - start.y
    along, length = px * dx + py * dy, dx * dx + dy * dy
    if along <= 0:
        return px * px + py * py, 1
    if along >= length:
        return squared(point, end), 1
    return (px * dy - py * dx) ** 2, length


def reach(point: Point, start: Point, end: Point) -> int:
    """The distance from a point to a segment, rounded up."""
    numerator, denominator = gap(point, start, end)
    return root_up(-(-numerator // denominator))


def foot(point: Point, start: Point, end: Point) -> Point:
    """The point of a segment that is nearest to `point`, to the hundredth."""
    dx, dy, length = end.x - start.x, end.y - start.y, squared(start, end) or 1
    along = min(max((point.x - start.x) * dx + (point.y - start.y) * dy, 0), length)
    return Point(start.x + rounded(dx * along, length), start.y + rounded(dy * along, length))
