"""What can happen in a battle."""

from typing import Literal

from turnlog import Prose, frozen
from turnlog.geometry.tabletop import Degrees, Edge, Inches, Point
from turnlog_bolt_action.model.tables import Cover, Face, Order
from turnlog_bolt_action.plugin import bolt_action, mass_activation

Phase = Literal["deployment", "orders", "end"]
AirAnswer = Literal["rookie", "delayed", "coming"]
Penetration = Literal["none", "superficial", "full", "massive"]
Damage = Literal["stunned", "immobilised", "on-fire", "knocked-out"]
Manner = Literal["advance", "run", "reverse", "back-off", "flight", "charge", "regroup", "bail-out"]


@bolt_action.event
@frozen
class PhaseStarted:
    phase: Phase


@bolt_action.event
@frozen
class UnitPlaced:
    """A unit is put on the table, at no known point if `at` is None; or it waits off it."""

    unit: str
    at: Point | None
    facing: Degrees
    waiting: bool = False


@bolt_action.event
@frozen
class PlayerReady:
    """A player has finished deploying, or has said which orders to keep."""

    player: str


@bolt_action.event
@frozen
class DiceBagged:
    """`colour` is a side, or the name of a scenario's special die."""

    colour: str
    dice: int


@mass_activation.event
@frozen
class BagFilled:
    """A side has an army die for each of its `units`, and `dice` activation dice in the bag."""

    side: str
    units: int
    players: int
    dice: int


@bolt_action.event
@frozen
class DieRemoved:
    """A die leaves the bag: drawn blind, or taken out for a unit."""

    colour: str
    unit: str = ""


@bolt_action.event
@frozen
class ActivationBegan:
    """A side may give this many orders. With none, its draw is passed over."""

    side: str
    orders: int


@bolt_action.event
@frozen
class OrderGiven:
    """A unit's one order of the turn: from a drawn die, taken out of turn, or kept."""

    unit: str
    order: Order
    how: Literal["drawn", "taken", "kept"] = "drawn"


@bolt_action.event
@frozen
class OrderChanged:
    unit: str
    order: Order


@bolt_action.event
@frozen
class OrderKept:
    unit: str
    order: Order


@bolt_action.event
@frozen
class MoraleTested:
    unit: str
    test: Literal["order", "morale", "assault"]
    passed: bool


@bolt_action.event
@frozen
class FubarRolled:
    unit: str
    result: Literal["friendly-fire", "panic"]


@bolt_action.event
@frozen
class PinsChanged:
    unit: str
    change: int
    pins: int

    @property
    def gained(self) -> bool:
        return self.change > 0


@bolt_action.event
@frozen
class UnitMoved:
    """`path` starts where the unit stood, and is empty if the move was only declared."""

    unit: str
    manner: Manner
    path: tuple[Point, ...]
    length: Inches | None
    facing: Degrees


@bolt_action.event
@frozen
class UnitPivoted:
    unit: str
    facing: Degrees


@bolt_action.event
@frozen
class UnitMounted:
    unit: str
    transport: str


@bolt_action.event
@frozen
class BuildingEntered:
    unit: str
    building: str
    floor: int
    at: Point | None


@bolt_action.event
@frozen
class BuildingCollapsed:
    building: str


@bolt_action.event
@frozen
class UnitLeftTable:
    unit: str
    edge: Edge


@bolt_action.event
@frozen
class DistanceAgreed:
    """The players' own measurement, which stands until either unit moves."""

    unit: str
    other: str
    distance: Inches


@bolt_action.event
@frozen
class PlaceAgreed:
    """The players say that a unit is inside a feature or, with no name, outside them all."""

    unit: str
    feature: str


@bolt_action.event
@frozen
class TargetDeclared:
    unit: str
    target: str
    range: Inches
    cover: Cover
    face: Face


@bolt_action.event
@frozen
class WeaponFired:
    """`needs` is the score to hit, from 2 up: for 7 or more, a 6 and then another 6."""

    unit: str
    target: str
    weapon: str
    shots: int
    needs: int
    hits: int

    @property
    def hit(self) -> bool:
        return self.hits > 0


@bolt_action.event
@frozen
class OneShotSpent:
    unit: str
    weapon: str


@bolt_action.event
@frozen
class RangeFound:
    """What the unit's next indirect shot at this target needs, unless either moves."""

    unit: str
    target: str
    needs: int


@bolt_action.event
@frozen
class ShellBurst:
    target: str
    hits: int
    halved: bool


@bolt_action.event
@frozen
class MenLost:
    """`men` names the weapon of each man who fell; `leader` is whether the unit lost its own."""

    unit: str
    men: tuple[str, ...]
    leader: bool = False

    @property
    def count(self) -> int:
        return len(self.men)


@bolt_action.event
@frozen
class MenSaved:
    unit: str
    medic: str
    men: int


@bolt_action.event
@frozen
class LeaderReplaced:
    unit: str


@bolt_action.event
@frozen
class ArmourTested:
    unit: str
    outcome: Penetration


@bolt_action.event
@frozen
class VehicleDamaged:
    unit: str
    damage: Damage


@bolt_action.event
@frozen
class UnitDestroyed:
    unit: str
    reason: Prose


@bolt_action.event
@frozen
class AssaultLaunched:
    unit: str
    target: str


@bolt_action.event
@frozen
class RoundFought:
    """`losses` and `target_losses` are the men that each side lost in the round."""

    unit: str
    target: str
    losses: int
    target_losses: int


@bolt_action.event
@frozen
class BarrageFell:
    unit: str
    roll: int


@bolt_action.event
@frozen
class AirStrikeCalled:
    unit: str
    target: str


@bolt_action.event
@frozen
class AirStrikeAnswered:
    """`unit` is the observer who called, if one did."""

    unit: str
    answer: AirAnswer


@bolt_action.event
@frozen
class FlakFired:
    unit: str
    hits: int


@bolt_action.event
@frozen
class AircraftAttacked:
    """With no `aircraft`, flak drove it off."""

    target: str
    aircraft: str | None


@bolt_action.event
@frozen
class PointsScored:
    side: str
    points: int
    reason: Prose


@bolt_action.event
@frozen
class SideConceded:
    side: str
