"""What a plugin may put in a scene.

A place is a hex's label or a tabletop `Point`, and a heading is in tenths of a degree, clockwise
from north.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Literal, TypeVarTuple

import attrs
from attrs import define

from turnlog import frozen
from turnlog.geometry.hexes import Edge, Hex
from turnlog.geometry.tabletop import Area, Point
from turnlog.scene.surfaces import Place, Surface

Ts = TypeVarTuple("Ts")

# From the bottom up. Within a layer, later parts and later plugins lie on top.
Layer = Literal["ground", "terrain", "grid", "weather", "marks", "units", "labels"]
Texture = Literal[
    "hatch", "cross", "dots", "furrows", "bricks", "waves", "swirls", "rain", "mist", "flakes",
    "trees", "forest", "rocks", "grass", "swell",
]  # fmt: skip


@attrs.frozen(cache_hash=True)
class Look:
    """How an area or a line is drawn. With a `name` it is listed in the legend."""

    name: str = ""
    fill: str = ""
    texture: Texture | None = None
    line: str = ""
    width: float = 1.5
    dashed: bool = False
    opacity: float = 1


# On the board


@frozen
class Relief:
    """Each hex's level, shaded from `low` to `high`, with contours and figures."""

    levels: Mapping[Hex, int]
    low: str = "#d5dbae"
    high: str = "#c29a62"


@frozen
class Hexes:
    """Some hexes as one area, with a line round the outside only."""

    hexes: Collection[Hex]
    look: Look
    layer: Layer = "terrain"


@frozen
class Region:
    """A circle or a polygon on a tabletop. A click on it picks an offer's choice of its `id`."""

    area: Area
    look: Look
    label: str = ""
    layer: Layer = "terrain"
    id: str = ""


@frozen
class Patch:
    """An area of any shape on a tabletop. Its holes' rings run the other way round."""

    rings: Sequence[Sequence[Point]]
    look: Look
    layer: Layer = "terrain"


@frozen
class Trail:
    """A line through places: a move, a shot, a road."""

    places: Sequence[Place]
    look: Look
    arrow: bool = True
    layer: Layer = "marks"


@frozen
class Label:
    """Words at a place. A `call-out` stands above any token there, and a `figure` steps aside
    for one. `small` lies at a hex's foot."""

    at: Place
    text: str
    style: Literal["name", "small", "figure", "call-out"] = "name"


@frozen
class Marker:
    at: Place
    icon: Literal["flag", "burst", "target", "smoke"]
    text: str = ""
    side: str = ""


@frozen
class Rim:
    """A band along one edge, such as a side's home. Several on one edge share its length."""

    edge: Edge
    text: str
    side: str = ""


@frozen
class Token:
    """A unit, lettered with its id or the start of it. A `die` shows a few letters beside it.

    `turret` is the heading of its guns, if they are turned. `radius` is for a tabletop.
    `strength` runs from 0 to 1. A token that is `out` is a wreck. A click on it also opens
    the offers that are about its `group`.
    """

    id: str
    side: str
    at: Place
    group: str = ""
    caption: str = ""
    die: str = ""
    form: Literal["disc", "box", "hull", "wing"] = "disc"
    heading: int | None = None
    turret: int | None = None
    radius: int = 0
    badges: Sequence[str] = ()
    strength: float | None = None
    faded: bool = False
    out: bool = False


# Beside the board


@frozen
class Note:
    title: str
    text: str


@frozen
class Dial:
    """A note with an arrow, for the wind."""

    title: str
    text: str
    heading: int | None


@frozen
class Tally:
    """A number for each side, for scores or the dice in a bag."""

    title: str
    counts: Mapping[str, int | str]


@frozen
class Cards:
    """Playing cards by rank and suit, such as `10S`. `RJ` and `BJ` are the jokers."""

    title: str
    cards: Sequence[str]


@frozen
class Notice:
    """What is in force, in as many lines as it takes. A page shows it; a picture does not."""

    text: str


@frozen
class Needs:
    """What `shown.order` would need to hit, in place of what its preview says."""

    text: str


# Record sheets


@frozen
class Row:
    name: str
    text: str = ""
    struck: bool = False


@frozen
class Gauge:
    name: str
    value: int
    full: int


@frozen
class Chart:
    """Gauges laid out in a grid, such as a body's armour. None leaves a cell empty."""

    rows: Sequence[Sequence[Gauge | None]]


@frozen
class Section:
    title: str
    rows: Sequence[Row | Gauge | Chart]


@attrs.frozen(eq=False)
class Sheet:
    """A unit's record. A later sheet with the same `id` adds its sections and its status.

    A unit is `out` once it takes no more part, and `destroyed` from the blow that dooms it.
    """

    id: str
    sections: Sequence[Section]
    side: str = ""
    title: str = ""
    status: str = ""
    out: bool = False
    destroyed: bool = False


@define  # a scene makes many at every event, and a frozen one takes twice as long
class Once:
    draw: Callable[..., Iterable["Part"]]
    inputs: tuple[object, ...]


def once(draw: Callable[[*Ts], Iterable["Part"]], *inputs: *Ts) -> Once:
    """The parts of `draw(*inputs)`, drawn afresh only when an input is a different object."""
    return Once(draw, inputs)


@define
class Each:
    draw: Callable[..., Iterable["Part"]]
    rows: Sequence[tuple[object, ...]]

    def __iter__(self) -> Iterator[Once]:
        return (Once(self.draw, row) for row in self.rows)


def each(draw: Callable[..., Iterable["Part"]], *columns: Iterable[object]) -> Iterable[Once]:
    """A `once` for each row of inputs, as `map` would take them. Quick when few rows change."""
    return Each(draw, list(zip(*columns, strict=False)))


Shape = Relief | Hexes | Region | Patch | Trail | Label | Marker | Rim | Token
Panel = Note | Dial | Tally | Cards
Part = Surface | Shape | Panel | Notice | Needs | Sheet | Once
