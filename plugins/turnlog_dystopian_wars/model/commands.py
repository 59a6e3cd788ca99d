"""What a player can order. A `unit` is a model, or a squadron for each of its models."""

from typing import Literal

from turnlog import frozen
from turnlog.geometry.tabletop import Degrees, Inches, Point
from turnlog_dystopian_wars.model.designs import Arc, Level
from turnlog_missions import Concede as Concede

Sight = Literal["clear", "partly-blocked", "blocked"]


@frozen
class Deploy:
    unit: str
    at: Point
    heading: Degrees | None = None
    level: Level | None = None


@frozen
class DeployRest:
    pass


@frozen
class Activate:
    unit: str


@frozen
class ChangeLevel:
    way: Literal["climb", "rise", "descend", "dive"]
    unit: str


@frozen
class Move:
    """`course` is in words, such as `4 left 30 2`."""

    unit: str
    course: tuple[str, ...] = ()
    ram: str | None = None
    slow: bool = False


@frozen
class Steer:
    """A move whose course is worked out, towards a point or else a model."""

    unit: str
    to: Point | None = None
    towards: str | None = None
    ram: str | None = None
    slow: bool = False


@frozen
class Fire:
    """A declared `range`, with any `arc` and `sight`, stands in for measuring."""

    units: tuple[str, ...]
    target: str
    weapons: tuple[str, ...] = ()
    separately: bool = False
    range: Inches | None = None
    arc: Arc | None = None
    sight: Sight | None = None


@frozen
class Done:
    pass


@frozen
class NextTurn:
    pass


@frozen
class Finish:
    winner: str | None = None
