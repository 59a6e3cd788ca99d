"""The setup that a log keeps."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from attrs import field

from turnlog import frozen
from turnlog.geometry.tabletop import Degrees, Edge, Point
from turnlog_bolt_action.model.profiles import Profile
from turnlog_bolt_action.model.tables import Numbers, Order, Quality, Weapon
from turnlog_bolt_action.model.terrain import Table
from turnlog_missions import opponent

Nation = Literal["british", "us", "german", "other"]


@frozen
class Side:
    id: str
    edge: Edge


@frozen
class Force:
    """A body of units with one owner."""

    id: str
    side: str
    nation: Nation = "other"
    quality: Quality = "regular"
    player: str = ""


@frozen
class Recruit:
    """A unit as a setup lists it. What it leaves out comes from its force."""

    id: str
    profile: str
    force: str = ""
    side: str = ""
    player: str = ""
    nation: Nation | None = None
    quality: Quality | None = None
    troop: str = ""
    spotter: str = ""
    at: Point | None = None
    facing: Degrees | None = None
    inside: str = ""
    floor: int | None = None
    waiting: bool = False
    reserve: bool = False
    men: int | None = None
    leader_lost: bool = False
    one_shots: int | None = None
    pins: int = 0
    order: Order | None = None
    immobilised: bool = False
    ranged_on: str = ""
    ranged_in: int = 5
    points: int | None = None


@frozen
class Position:
    """Where a game starts, if not at deployment. `drawn` is a side whose die is already out."""

    turn: int = 1
    phase: Literal["orders", "end"] = "orders"
    drawn: str = ""
    scores: Mapping[str, int] = field(factory=dict)


@frozen
class Setup:
    """The terms of a battle, with every profile and weapon that it uses."""

    sides: tuple[Side, ...]
    players: Mapping[str, tuple[str, ...]]
    units: tuple[Recruit, ...]
    table: Table
    measured: bool
    turns: int
    extra_turn_on: int
    bombardment: str
    profiles: Mapping[str, Profile]
    weapons: Mapping[str, Weapon]
    numbers: Numbers
    position: Position | None

    @cached_property
    def seats(self) -> Mapping[str, str]:
        return {player: side.id for side in self.sides for player in self.players[side.id]}

    @cached_property
    def edges(self) -> Mapping[str, Edge]:
        return {side.id: side.edge for side in self.sides}

    @cached_property
    def recruits(self) -> Mapping[str, Recruit]:
        return {recruit.id: recruit for recruit in self.units}

    @property
    def last_turn(self) -> int:
        """The last that there can be."""
        return self.turns + (self.extra_turn_on > 0)

    def opponent(self, side: str) -> str:
        return opponent(self.edges, side)
