"""Moving, falling, and piloting rolls."""

from turnlog import Modifier, Prose, frozen
from turnlog.geometry.hexes import Edge, Facing, Hex
from turnlog_battletech.model.mech import Mode, MoveStep, OwedRoll
from turnlog_battletech.model.tables import Side
from turnlog_battletech.plugin import battletech


@battletech.event
@frozen
class MovePlanned:
    """A move that has rolls on the way. `UnitMoved` then says how much of it was made."""

    unit: str
    mode: Mode
    reckless: bool
    steps: tuple[MoveStep, ...]


@battletech.event
@frozen
class UnitMoved:
    unit: str
    mode: Mode
    reckless: bool
    steps: tuple[MoveStep, ...]


@battletech.event
@frozen
class UnitSkidded:
    unit: str
    hexes: tuple[Hex, ...]
    damage: int


@battletech.event
@frozen
class UnitDisplaced:
    unit: str
    origin: Hex
    hex: Hex
    how: Prose
    """In words that follow the unit's name, such as "is pushed into"; empty to go untold."""


@battletech.event
@frozen
class UnitLeft:
    """A unit that is `forced` off the map counts as destroyed."""

    unit: str
    edge: Edge
    forced: bool


@battletech.event
@frozen
class UnitStuck:
    unit: str
    from_jump: bool


@battletech.event
@frozen
class UnitFreed:
    unit: str


@battletech.event
@frozen
class UnitFell:
    unit: str
    hex: Hex
    facing: Facing
    levels: int
    side: Side
    damage: int


@battletech.event
@frozen
class FellFromAbove:
    unit: str
    victim: str
    needs: tuple[Modifier, ...]
    roll: int | None
    hit: bool


@battletech.event
@frozen
class PilotingRolled:
    """`needs` is given even if no dice were rolled, because the outcome was certain."""

    unit: str
    kind: str
    needs: tuple[Modifier, ...]
    passed: bool
    roll: int | None = None
    automatic: Prose = ""
    """Why no dice were rolled."""


@battletech.event
@frozen
class RollOwed:
    unit: str
    roll: OwedRoll
