"""What can be done now: for bots, prompts and frontends."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from attrs import field

from turnlog.engine.events import Entry
from turnlog.engine.questions import Question
from turnlog.values.declaring import frozen
from turnlog.values.errors import Refusal

if TYPE_CHECKING:
    from turnlog.engine.view import View
    from turnlog.geometry.tabletop import Area


@frozen
class Choices:
    """One of these values or, with `many`, any number of them, but one at most of any `rivals`."""

    values: tuple[str, ...]
    many: bool = False
    rivals: tuple[tuple[str, ...], ...] = ()


@frozen
class Range:
    """A whole number, both ends included."""

    low: int
    high: int


@frozen
class Spot:
    """A point within `radius` of (x, y), in the game's own units."""

    x: int
    y: int
    radius: int


@frozen
class Zone:
    """A point in any of these circles and polygons."""

    areas: "tuple[Area, ...]"


@frozen
class Route:
    """A path to one of these places, each with what it costs to get there."""

    ends: Mapping[str, int]


Domain = Choices | Range | Spot | Zone | Route


@frozen
class Offer:
    """A command that `by` may give, `about` a unit if it concerns one.

    The domains say what is worth trying. The examples are always accepted, but not exhaustive.
    A `label` tells it from other offers with the same verb, and a `note` says what it is for.
    `every` may list all that it stands for, each sure to be accepted, to save trying them.
    """

    command: type
    by: str
    examples: tuple[object, ...]
    parameters: Mapping[str, Domain] = field(factory=dict)
    about: str = ""
    label: str = ""
    note: str = ""
    every: Callable[[], Iterable[object]] | None = field(default=None, eq=False, repr=False)


@frozen
class Preview:
    """What a command would do up to its first roll or question, or why it would be refused."""

    entries: tuple[Entry, ...] = ()
    question: Question | None = None
    refusal: Refusal | None = None
    view: "View | None" = field(default=None, eq=False, repr=False)  # after the entries
