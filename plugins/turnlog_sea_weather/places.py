"""Where on the table the starting weather goes."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import isqrt

from turnlog.geometry.tabletop import (
    Circle,
    Point,
    Table,
    clock,
    closer_than,
    distance,
    project,
    towards,
)

_SLACK = 3  # hundredths, so that rounding never leaves a template on the land's edge


def wholly_off(table: Table, area: Circle) -> bool:
    return not closer_than(area.centre, table.nearest(area.centre), area.radius)


def edge_point(table: Table, hour: int) -> Point:
    """Where a line from the centre towards that hour meets the edge."""
    centre, ray = table.centre, project(Point(0, 0), clock(hour), 10**6)
    if abs(ray.x) * table.depth > abs(ray.y) * table.width:
        y = centre.y + _share(ray.y * centre.x, abs(ray.x))
        return Point(table.width if ray.x > 0 else 0, y)
    return Point(centre.x + _share(ray.x * centre.y, abs(ray.y)), table.depth if ray.y > 0 else 0)


def along_edge(table: Table, start: Point, length: int) -> Point:
    """The point that far anticlockwise along the table's edge, round a corner if need be."""
    width, depth = table.width, table.depth
    outward = start.y == 0 or start.x == width
    round_trip = 2 * (width + depth)
    way = (start.x + start.y if outward else round_trip - start.x - start.y) + length
    way %= round_trip
    if way <= width + depth:
        return Point(min(way, width), max(way - width, 0))
    way = round_trip - way
    return Point(max(way - depth, 0), min(way, depth))


def open_water(table: Table, land: Sequence[Circle], radius: int) -> Point | None:
    """The centre nearest to the table's own, for a template that must not overlap land."""
    keep_out = [Circle(island.centre, island.radius + radius) for island in land]
    spots = sorted(_spots(table.centre, keep_out), key=lambda spot: distance(spot, table.centre))
    for spot in filter(table.holds, spots):
        if not any(closer_than(spot, zone.centre, zone.radius) for zone in keep_out):
            return spot
    return None


def _spots(centre: Point, keep_out: Sequence[Circle]) -> Iterator[Point]:
    """The best place is the centre, or touches one island, or touches two."""
    yield centre
    for zone in keep_out:
        away = centre if centre != zone.centre else Point(centre.x, centre.y + 1)
        yield from (towards(zone.centre, away, zone.radius + slack) for slack in (0, _SLACK))
    for a, b in combinations(keep_out, 2):
        dx, dy = b.centre.x - a.centre.x, b.centre.y - a.centre.y
        apart, near, far = dx * dx + dy * dy, (a.radius + _SLACK) ** 2, (b.radius + _SLACK) ** 2
        along = near - far + apart
        if apart and (square := 4 * apart * near - along * along) >= 0:
            for across in (isqrt(square), -isqrt(square)):
                x, y = dx * along - dy * across, dy * along + dx * across
                yield Point(a.centre.x + _share(x, 2 * apart), a.centre.y + _share(y, 2 * apart))


def _share(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
