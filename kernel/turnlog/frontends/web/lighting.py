"""Where a click gives an order that is accepted. The rules themselves are asked, by preview.

An offer's domain only says where to look. So what is lit cannot differ from what is legal, for
any plugin, and a rule that an add-on replaces needs no change to an offer.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from math import sqrt

import shapely
from shapely.geometry.polygon import orient

from turnlog import Route, Spot, Zone, frozen
from turnlog.frontends.web import fields
from turnlog.frontends.web.orders import Order
from turnlog.geometry.tabletop import Area, Circle, Point, Polygon, distance
from turnlog.scene import Hexes, Label, Look, Part, Patch, Place, Region, Tabletop

_LIT = Look(fill="#ffd75e", opacity=0.35, line="#17202b", width=2.5, dashed=True)
_FINEST = 10  # hundredths of an inch: a click is rounded to this
_COARSE, _FINE = 150, 400  # points to try, first to find the area and then to trace it
_HALVINGS = 3  # of the gap between a point that is accepted and one that is not

Accepts = Callable[[Point], bool]


@frozen
class Lit:
    """`parts` draw it. On a tabletop it is traced between `samples`, each of them accepted."""

    parts: Sequence[Part] = ()
    outline: shapely.Geometry | None = None
    samples: Sequence[Point] = ()

    def mended(self, place: Place) -> Place:
        """For a refused click in the lit area, the nearest point that is known to be accepted."""
        if self.outline is None or not isinstance(place, Point):
            return place
        if not shapely.dwithin(self.outline, shapely.Point(place.x, place.y), _FINEST):
            return place
        return min(self.samples, key=lambda sample: distance(sample, place))


def lit_regions(order: Order) -> list[Part]:
    """The regions that the order can name, such as buildings to enter."""
    regions = order.frame.regions
    names = fields.listed(order.button.offer.parameters.get(order.button.target))
    return [Region(regions[n], _LIT) for n in names if n in regions and order.aimed(n).accepted]


def lit_places(order: Order, onward: bool) -> Lit:
    name, surface = order.button.place, order.frame.surface
    if not (name and surface):
        return Lit()
    domain = order.button.offer.parameters.get(name)

    @cache
    def accepts(place: Place) -> bool:
        return order.placed(place, onward).accepted

    if isinstance(surface, Tabletop):
        example = getattr(order.button.example, name)
        seed = example[-1] if isinstance(example, tuple) and example else example
        return _traced(accepts, _searched(domain, surface), seed or Point(0, 0))
    # A route's ends have been searched for already, and a preview would search for each again.
    costs = domain.ends if isinstance(domain, Route) and not onward else {}
    hexes = [h for h in fields.listed(domain) if surface.holds(h) and (h in costs or accepts(h))]
    figures = [Label(hex, str(costs[hex]), "figure") for hex in hexes if hex in costs]
    return Lit([Hexes(hexes, _LIT), *figures])


def _searched(domain: object, table: Tabletop) -> shapely.Geometry:
    whole = Polygon.box(Point(0, 0), Point(table.length, table.width))
    areas: Sequence[Area] = [whole]
    if isinstance(domain, Spot):
        areas = [Circle(Point(domain.x, domain.y), domain.radius)]
    elif isinstance(domain, Zone):
        areas = domain.areas
    return shapely.union_all([_shape(area) for area in areas]).intersection(_shape(whole))


def _shape(area: Area) -> shapely.Geometry:
    if isinstance(area, Circle):
        return shapely.Point(area.centre.x, area.centre.y).buffer(area.radius)
    return shapely.make_valid(shapely.Polygon([(corner.x, corner.y) for corner in area.corners]))


def _pieces(shape: shapely.Geometry) -> Iterator[shapely.Polygon]:
    for part in shapely.get_parts(shapely.get_parts(shape)):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            yield part


def _traced(accepts: Accepts, searched: shapely.Geometry, seed: Point) -> Lit:
    cells = []
    for piece in _pieces(searched):
        step, xs, ys = _grid(piece.bounds, _COARSE, seed)
        found = [(x, y) for x, y in product(xs, ys) if accepts(Point(x, y))]
        near = shapely.MultiPoint(found).envelope.buffer(2 * step).intersection(piece)
        _, xs, ys = _grid(piece.bounds if near.is_empty else near.bounds, _FINE, seed)
        for (west, east), (south, north) in product(pairwise(xs), pairwise(ys)):
            square = Point(west, south), Point(east, south), Point(east, north), Point(west, north)
            cells.append(list(_accepted_part(accepts, square)))
    shapes = [shapely.MultiPoint([(p.x, p.y) for p in cell]).convex_hull for cell in cells if cell]
    outline = shapely.union_all([s for s in shapes if s.area]).intersection(searched)
    polygons = [orient(piece.simplify(1)) for piece in _pieces(outline)]  # type: ignore[arg-type]
    rings = [
        [Point(round(x), round(y)) for x, y in ring.coords]
        for polygon in polygons
        for ring in (polygon.exterior, *polygon.interiors)
    ]
    return Lit([Patch(rings, _LIT)], outline, [point for cell in cells for point in cell])


def _grid(bounds: Sequence[float], points: int, seed: Point) -> tuple[int, range, range]:
    """Its lines pass through the seed, which is accepted, so that even a narrow way is found."""
    west, south, east, north = map(round, bounds)
    step = _FINEST * max(round(sqrt((east - west) * (north - south) / points) / _FINEST), 1)

    def lines(low: int, high: int, through: int) -> range:
        return range(low - (low - through) % step, high + step, step)

    return step, lines(west, east, seed.x), lines(south, north, seed.y)


def _accepted_part(accepts: Accepts, square: Sequence[Point]) -> Iterator[Point]:
    """A square's accepted corners, and where its sides stop being accepted: marching squares."""
    for corner, following in pairwise((*square, square[0])):
        if accepts(corner):
            yield corner
        if accepts(corner) != accepts(following):
            inside, outside = (corner, following) if accepts(corner) else (following, corner)
            for _ in range(_HALVINGS):
                middle = Point((inside.x + outside.x) // 2, (inside.y + outside.y) // 2)
                inside, outside = (middle, outside) if accepts(middle) else (inside, middle)
            yield inside
