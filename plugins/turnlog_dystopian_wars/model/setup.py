"""The setup that a log keeps."""

from collections.abc import Mapping
from typing import Literal

from turnlog import BadInput, frozen
from turnlog.geometry.tabletop import Circle, Degrees, Inches, Point, Table
from turnlog_dystopian_wars.model.designs import Design, Level
from turnlog_dystopian_wars.model.numbers import Effect, Numbers
from turnlog_missions import opponent

TURNS = 6
MOST_TURNS = 100


@frozen
class Island:
    at: Point
    across: Inches
    name: str = "an island"

    def check(self) -> None:
        if self.across <= 0:
            raise BadInput("an island must be more than 0 inches across")

    @property
    def area(self) -> Circle:
        return Circle(self.at, self.across // 2)


@frozen
class Listing:
    """One entry of `[[models]]`. Those from `hp` on go with a `[position]`."""

    id: str
    side: str
    design: str
    squadron: str = ""
    commodore: bool = False
    at: Point | None = None
    heading: Degrees | None = None
    level: Level | None = None
    hp: int | None = None
    ap: int | None = None
    effects: tuple[Effect, ...] = ()
    slow: bool = False
    spent: bool = False

    @property
    def has_record(self) -> bool:
        return (self.hp, self.ap) != (None, None) or bool(self.effects) or self.slow or self.spent


@frozen
class Position:
    """`side` is the next to activate. At `firing`, the squadron `active` has just moved."""

    turn: int = 1
    phase: Literal["weather", "initiative", "activations", "movement", "firing", "end"] = "weather"
    side: str | None = None
    active: str | None = None
    activated: tuple[str, ...] = ()
    disordered: tuple[str, ...] = ()

    def check(self) -> None:
        if not 1 <= self.turn <= MOST_TURNS:
            raise BadInput(f"the turn must be from 1 to {MOST_TURNS}")
        if self.active and self.phase not in ("movement", "firing"):
            raise BadInput("a squadron is active only in the phases movement and firing")
        if self.side and self.phase != "activations":
            raise BadInput("a side is next to activate only in the phase activations")


@frozen
class Setup:
    """The first side deploys in the south. With no `models`, the battle is on a real table."""

    table: Table
    turns: int | None
    sides: tuple[str, str]
    islands: tuple[Island, ...]
    models: tuple[Listing, ...]
    designs: Mapping[str, Design]
    numbers: Numbers
    position: Position | None
    sample: bool

    def enemy_of(self, side: str) -> str:
        return opponent(self.sides, side)
