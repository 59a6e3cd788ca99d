"""A unit as it stands."""

from typing import Any, Literal

from turnlog import frozen
from turnlog.geometry.tabletop import Circle, Degrees, Point
from turnlog_bolt_action.model.profiles import Profile, Trait
from turnlog_bolt_action.model.setup import Nation
from turnlog_bolt_action.model.tables import ARMOURED, MORALE, Order, Quality

Status = Literal["undeployed", "awaited", "waiting", "in-play", "destroyed", "left"]

# What a unit leaves behind when it moves.
UNPLACED: dict[str, Any] = {
    "at": None,
    "aboard": "",
    "building": "",
    "floor": 0,
    "agreed_in": None,
    "ranged_on": "",
}


@frozen
class Unit:
    """A round base or, for a vehicle, a hull."""

    id: str
    side: str
    player: str
    force: str
    nation: Nation
    quality: Quality
    kind: str
    """The name of its profile."""
    profile: Profile
    men: tuple[str, ...]
    """Each man's weapon, the leader's first."""
    one_shots: tuple[str, ...]
    """The one-shot weapons that it has left."""
    led: bool
    """Whether it has its leader."""
    facing: Degrees
    status: Status = "undeployed"
    at: Point | None = None
    """None unless it stands on the table at a known point."""
    aboard: str = ""
    """Its transport's id."""
    building: str = ""
    """The building that it holds a floor of."""
    floor: int = 0
    agreed_in: str | None = None
    """The feature that it is said to be in: empty for none, or None if nobody has said."""
    pins: int = 0
    order: Order | None = None
    """This turn's order."""
    keeps: Order | None = None
    """The order that it keeps for the next turn."""
    immobilised: bool = False
    moved: Order | None = None
    """Its pace this turn, which outlasts a change of order."""
    boarded: bool = False
    """Whether it has boarded a transport this turn."""
    ranged_on: str = ""
    """The unit that its indirect fire is ranging in on."""
    ranged_in: int = 6
    """What that fire needs to hit."""

    @property
    def alive(self) -> bool:
        """Whether it takes part: one that is `awaited` does not, until a mission has it due."""
        return self.status not in ("awaited", "destroyed", "left")

    @property
    def on_table(self) -> bool:
        """Whether it can be seen and shot at: a passenger cannot."""
        return self.status == "in-play" and not self.aboard

    @property
    def vehicle(self) -> bool:
        return self.profile.armour > 0

    @property
    def armoured(self) -> bool:
        return self.profile.armour >= ARMOURED

    @property
    def infantry(self) -> bool:
        return self.profile.gait == "infantry"

    @property
    def team(self) -> bool:
        return not (self.vehicle or self.has("squad"))

    @property
    def ran(self) -> bool:
        return "run" in (self.order, self.moved)

    @property
    def advanced(self) -> bool:
        return "advance" in (self.order, self.moved)

    @property
    def morale(self) -> int:
        return MORALE[self.quality]

    @property
    def base(self) -> Circle | None:
        return Circle(self.at, self.profile.radius) if self.at else None

    def has(self, trait: Trait) -> bool:
        return trait in self.profile.traits
