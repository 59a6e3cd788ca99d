"""What the new equipment can do. `unit` is always a unit's id."""

from turnlog import Modifier, frozen
from turnlog_battletech import Location
from turnlog_clan_invasion.plugin import clan_invasion

event = clan_invasion.event


@event
@frozen
class MascEngaged:
    """`strain` is the place of its roll on the scale of 3, 5, 7, 11 and 13, counting from 0."""

    unit: str
    turn: int
    strain: int
    needs: tuple[Modifier, ...]
    roll: int | None
    works: bool


@event
@frozen
class MascStrained:
    """A position's unit last used its MASC in `turn`, at this `strain`."""

    unit: str
    turn: int
    strain: int


@event
@frozen
class BlastContained:
    """CASE vents the `damage` that would have passed inward."""

    unit: str
    location: Location
    damage: int


@event
@frozen
class DefenceReadied:
    """An anti-missile system bears on these salvos, each an attacker's id and its launcher's."""

    unit: str
    weapon: str
    bin: str
    salvos: tuple[tuple[str, str], ...]


@event
@frozen
class MissilesEngaged:
    """The anti-missile system `weapon` fires at the salvo from `attacker`'s launcher `means`."""

    unit: str
    weapon: str
    attacker: str
    means: str


@event
@frozen
class PodShotDown:
    unit: str
    attacker: str
    roll: int


@event
@frozen
class PodAttached:
    """A Narc pod sticks to the unit. After `turn` it guides the missiles of `side` and its team."""

    unit: str
    location: Location
    side: str
    turn: int


@event
@frozen
class TargetSpotted:
    """`target` is a unit's id or a hex."""

    unit: str
    target: str


@event
@frozen
class NetworkLinked:
    """The `members` report to the C3 master `unit` or, if `improved`, share its C3i network."""

    unit: str
    members: tuple[str, ...]
    improved: bool = False
