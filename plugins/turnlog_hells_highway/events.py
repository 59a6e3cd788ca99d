"""What can happen only on Hell's Highway."""

from turnlog import frozen
from turnlog.geometry.tabletop import Edge, Point
from turnlog_hells_highway.plugin import hells_highway


@hells_highway.event
@frozen
class SmokeFired:
    unit: str
    hit: bool
    aim: Point


@hells_highway.event
@frozen
class SmokeLanded:
    """A marker in the `far` half waits for a die of its own. Its strike is due from `turn` on."""

    at: Point
    far: bool
    turn: int


@hells_highway.event
@frozen
class AirStrikeDelayed:
    """The strike is due again in `turn`."""

    at: Point
    turn: int


@hells_highway.event
@frozen
class AirStrikeArrived:
    """With no `target`, nothing was close enough to the marker, and the strike is spent."""

    at: Point
    far: bool
    target: str | None


@hells_highway.event
@frozen
class ObjectiveChanged:
    """With no `holder`, both sides are inside. `opening` marks who holds it as a game starts."""

    objective: str
    holder: str | None
    opening: bool = False


@hells_highway.event
@frozen
class UnitExited:
    unit: str
    side: str
    edge: Edge
    points: int


@hells_highway.event
@frozen
class SmokeCounted:
    """A position says that this many rounds were fired, and their strikes are over."""

    rounds: int
