"""What players say. A `range`, `cover`, `face` or `over` is their word, and is not checked."""

from typing import Literal

from turnlog import frozen
from turnlog.geometry.tabletop import Degrees, Inches, Point
from turnlog_bolt_action.model.tables import Cover

Over = Literal["open", "road", "rough", "obstacle"]
Aspect = Literal["front", "side", "rear"]


@frozen
class Deploy:
    unit: str
    at: Point | None = None
    facing: Degrees | None = None
    inside: str = ""
    floor: int | None = None
    waiting: bool = False


@frozen
class Ready:
    pass


@frozen
class Split:
    """One weapon that takes a target of its own."""

    weapon: str
    target: str


@frozen
class Aim:
    """What a unit shoots at, and with what. With no `weapons`, it fires all that can do harm."""

    target: str = ""
    weapons: tuple[str, ...] = ()
    also: tuple[Split, ...] = ()
    range: Inches | None = None
    cover: Cover | None = None
    face: Aspect | None = None


@frozen
class Way:
    """Where a unit goes: through the points of `path`, or `by` a length straight ahead."""

    path: tuple[Point, ...] = ()
    by: Inches | None = None
    facing: Degrees | None = None
    over: Over | None = None
    off: bool = False


@frozen
class Fire:
    unit: str
    target: str = ""
    weapons: tuple[str, ...] = ()
    also: tuple[Split, ...] = ()
    range: Inches | None = None
    cover: Cover | None = None
    face: Aspect | None = None

    @property
    def aim(self) -> Aim:
        return Aim(self.target, self.weapons, self.also, self.range, self.cover, self.face)


@frozen
class Advance(Fire):
    path: tuple[Point, ...] = ()
    by: Inches | None = None
    facing: Degrees | None = None
    over: Over | None = None
    off: bool = False

    @property
    def way(self) -> Way:
        return Way(self.path, self.by, self.facing, self.over, self.off)


@frozen
class Run:
    unit: str
    path: tuple[Point, ...] = ()
    by: Inches | None = None
    facing: Degrees | None = None
    over: Over | None = None
    off: bool = False
    into: str = ""
    floor: int | None = None

    @property
    def way(self) -> Way:
        return Way(self.path, self.by, self.facing, self.over, self.off)


@frozen
class Assault:
    unit: str
    target: str
    path: tuple[Point, ...] = ()
    range: Inches | None = None
    over: Over | None = None


@frozen
class Ambush:
    unit: str


@frozen
class Rally:
    unit: str


@frozen
class Down:
    unit: str


@frozen
class Observe:
    unit: str
    target: str


@frozen
class Keep:
    units: tuple[str, ...] = ()


@frozen
class Measure:
    unit: str
    other: str
    distance: Inches


@frozen
class Inside:
    unit: str
    feature: str


@frozen
class Outside:
    unit: str
