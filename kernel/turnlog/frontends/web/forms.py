"""An offer as things to click: each control sets one field of a command."""

from collections.abc import Collection, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from attrs import evolve, frozen

from turnlog import Choices, Offer, Range, Route, Spot
from turnlog.geometry.hexes import FACINGS
from turnlog.geometry.tabletop import DEGREE, Degrees, Point, within
from turnlog.scene import HexMap
from turnlog.scene.surfaces import Place, Surface

_COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


@frozen
class Option:
    """`value` is what the field becomes when this is picked."""

    label: str
    value: object
    on: bool


@frozen
class Control:
    """Options to pick from, or a range. One that the offer does not name is `minor`."""

    field: str
    title: str
    options: tuple[Option, ...] = ()
    range: Range | None = None
    many: bool = False
    minor: bool = False


@cache
def _types(cls: type) -> dict[str, Any]:
    """Each field's type, without any `| None`."""
    types = get_type_hints(cls, include_extras=True)
    for name, hint in types.items():
        if get_origin(hint) in (Union, UnionType):
            types[name] = [member for member in get_args(hint) if member is not NoneType][-1]
    return types


def _is_list(cls: type, name: str) -> bool:
    return get_origin(_types(cls)[name]) is tuple


def unrouted(offer: Offer) -> object | None:
    """The first example without its path, which is the player's to click. None if it has none."""
    routes = (name for name, domain in offer.parameters.items() if isinstance(domain, Route))
    emptied = {name: () for name in routes if _is_list(offer.command, name)}
    example: Any = offer.examples[0]
    return evolve(example, **emptied) if emptied else None


def controls(offer: Offer, command: Any, surface: Surface | None) -> Iterator[Control]:
    def on_board(value: str) -> bool:
        return bool(surface and surface.holds(value))

    for name, hint in _types(offer.command).items():
        value, domain = getattr(command, name), offer.parameters.get(name)
        title, listed = name.replace("_", " "), _is_list(offer.command, name)
        match domain:
            case Range():
                yield Control(name, title, range=domain)
            case Choices(values, True) if listed:
                yield Control(
                    name, title, tuple(_toggle(item, value) for item in values), many=True
                )
            case Choices(values) if not any(map(on_board, values)):
                yield _one_of(name, {v: (v,) if listed else v for v in values}, value)
            case Route(ends):
                words = {e: tuple(e.split()) if listed else e for e in ends if not on_board(e)}
                yield _one_of(name, words, value)
                if listed and isinstance(surface, HexMap):
                    way = value[:-1] if value and value[-1] in FACINGS else value
                    facings = _one_of(name, {facing: (*way, facing) for facing in FACINGS}, value)
                    yield evolve(facings, title="end facing")
            case None if known := _known_values(hint):
                yield evolve(_one_of(name, known, value), minor=True)


def _toggle(item: str, chosen: tuple[str, ...]) -> Option:
    without = tuple(other for other in chosen if other != item)
    return Option(item, without if item in chosen else (*chosen, item), item in chosen)


def _one_of(name: str, values: dict[str, Any], now: object) -> Control:
    options = tuple(Option(label, value, value == now) for label, value in values.items())
    return Control(name, name.replace("_", " "), options)


def _known_values(hint: Any) -> dict[str, Any]:
    if hint == Degrees:
        return {name: 45 * DEGREE * number for number, name in enumerate(_COMPASS)}
    if get_origin(hint) is Annotated:
        return _known_values(get_args(hint)[0])
    if get_origin(hint) is Literal:
        return {word: word for word in get_args(hint)}
    return {"yes": True, "no": False} if hint is bool else {}


def place_fields(offer: Offer, surface: Surface) -> list[str]:
    """The fields that a click on the board could set, the likeliest first."""
    if isinstance(surface, HexMap):
        return [n for n, d in offer.parameters.items() if any(map(surface.holds, _listed(d)))]
    spots = [name for name, domain in offer.parameters.items() if isinstance(domain, Spot)]
    return spots + [n for n, t in _types(offer.command).items() if t in (Point, tuple[Point, ...])]


def _listed(domain: object) -> Collection[str]:
    return domain.ends if isinstance(domain, Route) else getattr(domain, "values", ())


def reaches(offer: Offer, name: str, place: Place) -> bool:
    domain = offer.parameters.get(name)
    if isinstance(domain, Spot) and isinstance(place, Point):
        return within(Point(domain.x, domain.y), place, domain.radius)
    return domain is None or place in _listed(domain)


def placed(command: Any, name: str, place: Place, onward: bool) -> object:
    """What a field becomes. Going `onward`, a path gains the place, and does not start anew."""
    if not _is_list(type(command), name):
        return place
    return (*getattr(command, name), place) if onward else (place,)


def takes_waypoints(offer: Offer) -> bool:
    spatial = (name for name, d in offer.parameters.items() if isinstance(d, Route | Spot))
    return any(_is_list(offer.command, name) for name in spatial)


def distinctions(offer: Offer, namesakes: Collection[Offer]) -> Iterator[str]:
    """What tells an offer from others with its verb: its one target, or a flag that it sets."""
    for name in _types(offer.command):
        value = getattr(offer.examples[0], name)
        fixed = all(getattr(example, name) == value for example in offer.examples)
        shared = all(getattr(other.examples[0], name, None) == value for other in namesakes)
        if fixed and not shared and value and isinstance(value, bool | str):
            yield name if value is True else str(value)
