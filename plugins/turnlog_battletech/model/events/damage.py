"""Damage to a 'Mech and to its pilot."""

from turnlog import Prose, frozen
from turnlog_battletech.model.design import Location
from turnlog_battletech.plugin import battletech


@battletech.event
@frozen
class UnitDamaged:
    """Points taken from one location. If it `staggers`, it counts toward the roll for 20 damage."""

    unit: str
    location: Location
    rear: bool
    armour: int
    structure: int
    staggers: bool = True

    @property
    def damage(self) -> int:
        return self.armour + self.structure


@battletech.event
@frozen
class LocationLost:
    """A limb that is `severed` lies in the hex, and can be used as a club."""

    unit: str
    location: Location
    severed: bool = False


@battletech.event
@frozen
class LocationBreached:
    unit: str
    location: Location


@battletech.event
@frozen
class LegSeized:
    """A breached leg still bears weight, with every actuator out of action."""

    unit: str
    location: Location


@battletech.event
@frozen
class SlotHit:
    """`slot` counts from 1, as on a record sheet."""

    unit: str
    location: Location
    slot: int
    item: str


@battletech.event
@frozen
class AmmoExploded:
    unit: str
    bin: str
    damage: int


@battletech.event
@frozen
class EquipmentExploded:
    """`item` is the id of a weapon or a device."""

    unit: str
    item: str
    damage: int


@battletech.event
@frozen
class PilotHurt:
    unit: str
    hits: int
    reason: Prose


@battletech.event
@frozen
class PilotKnockedOut:
    unit: str
    turn: int


@battletech.event
@frozen
class PilotWoke:
    unit: str


@battletech.event
@frozen
class UnitCrippled:
    unit: str
    reason: Prose


@battletech.event
@frozen
class UnitDestroyed:
    """Its declared attacks are still made. `WreckRemoved` follows, by the end of the phase."""

    unit: str
    reason: Prose


@battletech.event
@frozen
class WreckRemoved:
    unit: str


@battletech.event
@frozen
class DamageSettled:
    """Every roll that damage called for has been made."""
