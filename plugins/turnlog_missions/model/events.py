"""What can happen in a mission. Objectives are numbered from 1, in the order that they are set."""

from turnlog import Modifier, Prose, frozen, total
from turnlog.geometry.hexes import Edge
from turnlog_missions.model.setup import Arrival, Objective
from turnlog_missions.plugin import missions


@missions.event
@frozen
class MissionNamed:
    title: Prose


@missions.event
@frozen
class ObjectiveSet:
    objective: Objective


@missions.event
@frozen
class DeploymentSet:
    side: str
    zone: str


@missions.event
@frozen
class ForceCounted:
    side: str
    value: tuple[Modifier, ...]
    cap: int


@missions.event
@frozen
class ArrivalPlanned:
    """Its units take no part until they are due."""

    arrival: Arrival


@missions.event
@frozen
class UnitsDue:
    units: tuple[str, ...]


@missions.event
@frozen
class ExitNoted:
    unit: str
    edge: Edge


@missions.event
@frozen
class ZoneChecked:
    """`sides` have a unit in it. It is held if they are just one."""

    zone: str
    sides: tuple[str, ...]

    @property
    def holder(self) -> str | None:
        return self.sides[0] if len(self.sides) == 1 else None


@missions.event
@frozen
class PointsAwarded:
    """For these `units`, if the objective counts any. The number 0 is for a starting score."""

    side: str
    objective: int
    points: tuple[Modifier, ...]
    units: tuple[str, ...] = ()

    @property
    def amount(self) -> int:
        return total(self.points)


@missions.event
@frozen
class MissionWon:
    """The side has met an objective that wins. Another may do so at the same moment."""

    side: str
    objective: int


@missions.event
@frozen
class PlayWentOn:
    """The fighting is over after this turn, but these sides could still change the result."""

    turn: int
    sides: tuple[str, ...]


@missions.event
@frozen
class ScoreTotalled:
    side: str
    points: tuple[Modifier, ...]
