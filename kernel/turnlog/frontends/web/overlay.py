"""What the board shows of an order that is not yet given."""

from collections.abc import Iterator, Sequence
from typing import Any

from turnlog import Choices, Offer, Preview, Route, Spot
from turnlog.frontends.web.reel import Reel
from turnlog.geometry.tabletop import Circle, Point
from turnlog.scene import Hexes, Label, Look, Marker, Part, Region, Trail
from turnlog.scene.ink import INK, tag
from turnlog.scene.painter import LAYERS
from turnlog.scene.shapes import Layer
from turnlog.scene.surfaces import Surface

_REACH = Look(fill="#ffd75e", opacity=0.35, line=INK, width=2.5, dashed=True)
_WAY = Look(line=INK, width=3, dashed=True)


def overlay(reel: Reel, orders: Sequence[tuple[Offer, object]], preview: Preview) -> str:
    """`orders` are the one being written, and then the others for the same unit."""
    surface = reel.frame.surface
    if surface is None:
        return ""
    marks, units = _gains(reel, preview)
    reaches = (
        list(_reach(offer, command if number == 0 else None, surface, bool(units)))
        for number, (offer, command) in enumerate(orders)
    )
    layers = reel.painter.draw(next(filter(None, reaches), []), surface).layers
    reach = "".join(svg for layer in LAYERS for svg in layers.get(layer, ()))
    return reach + marks + tag("g", units, opacity=0.65)


def _gains(reel: Reel, preview: Preview) -> tuple[str, str]:
    """What the scene would gain: a path or a line of fire, and the unit where it would end."""
    if preview.view is None:
        return "", ""
    old = reel.frame.drawing.layers
    new = reel.painter.frame(preview.view, [e.event for e in preview.entries]).drawing.layers

    def gained(layer: Layer) -> str:
        return "".join(svg for svg in new.get(layer, ()) if svg not in old.get(layer, ()))

    return gained("marks"), gained("units")


def _reach(offer: Offer, command: object, surface: Surface, moved: bool) -> Iterator[Part]:
    """Where a unit can go and, unless the preview has `moved` it, where it is told to."""
    for name, domain in offer.parameters.items():
        value: Any = getattr(command, name, ())
        path = [p for p in (value if isinstance(value, tuple) else [value]) if surface.holds(p)]
        match domain:
            case Spot(x, y, radius):
                yield Region(Circle(Point(x, y), radius), _REACH)
                yield Trail([] if moved else [Point(x, y), *path], _WAY)
            case Route(ends):
                costs = {hex: cost for hex, cost in ends.items() if surface.holds(hex)}
                yield Hexes(costs, _REACH)
                yield from (Label(hex, str(cost), "figure") for hex, cost in costs.items())
            case Choices(values) if hexes := [hex for hex in values if surface.holds(hex)]:
                yield Hexes(hexes, _REACH)
        yield from (Marker(place, "target") for place in path[-1:] if not moved)
