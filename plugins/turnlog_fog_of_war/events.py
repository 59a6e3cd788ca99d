"""What the fog and the scenario record."""

from turnlog import frozen
from turnlog.geometry.hexes import Edge
from turnlog_fog_of_war.plugin import fog_of_war, light_fog


@light_fog.event
@frozen
class FogLifted:
    pass


@fog_of_war.event
@frozen
class AttackerDecided:
    """The other side is the Defender."""

    side: str


@fog_of_war.event
@frozen
class HomeEdgeChosen:
    side: str
    edge: Edge


@fog_of_war.event
@frozen
class EntryRolled:
    unit: str
    side: str
    roll: int
    edge: Edge


@fog_of_war.event
@frozen
class UnitExited:
    """`forced` if it was pushed off. `points` is a decimal, such as "5.5" or "0"."""

    unit: str
    side: str
    edge: Edge
    forced: bool
    crippled: bool
    points: str
