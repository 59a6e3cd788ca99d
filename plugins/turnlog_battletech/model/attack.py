"""An attack that is being considered, as hooks and bots see it."""

from attrs import field

from turnlog import Modifier, frozen, total
from turnlog.geometry.hexes import Hex, distance
from turnlog_battletech.model.commands import Fire, Strike
from turnlog_battletech.model.design import Location, Weapon
from turnlog_battletech.model.equipment import AmmoKind
from turnlog_battletech.model.events import AttackKind
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.sight import Sight
from turnlog_battletech.model.tables import Table


@frozen
class Salvo:
    """A shot that comes in pieces. The cluster table's column `count` says how many strike."""

    count: int
    damage: int
    """Of each piece."""
    of: str = "missiles"
    group: int = 1
    """How many strike one location together."""
    locked: bool = False
    """It counts as a roll of 11, with no dice."""


@frozen
class Attack:
    """An attack that is being considered."""

    attacker: Mech
    kind: AttackKind
    hex: Hex
    """The hex that is attacked, or that the target is in."""
    target: Mech | None = None
    """None for an attack on the hex itself."""
    weapon: Weapon | None = None
    """None for a blow."""
    ammo: AmmoKind = "standard"
    sight: Sight = field(factory=Sight)
    """What lies between the attacker and the target."""
    underwater: bool = False
    secondary: bool = False
    """Whether it is at a secondary target."""
    aim: Location | None = None
    """The location of an aimed shot."""
    limb: Location | None = None
    """The arm or leg that strikes a blow."""
    called: Table | None = None
    """The hit location table that the attacker calls for."""
    mode: str = ""
    """One of the weapon's `firing_modes`, or empty."""
    shots: int = 1
    """Each makes the weapon's heat and spends a round."""

    @property
    def range(self) -> int:
        return distance(self.attacker.hex, self.hex)

    @property
    def bands(self) -> tuple[int, ...]:
        """The last hex of the weapon's short, medium and long range, in this attack."""
        if self.weapon is None:
            return ()
        return self.weapon.type.underwater if self.underwater else self.weapon.type.ranges


@frozen
class Option:
    """A legal attack, worked out."""

    attack: Attack
    needs: tuple[Modifier, ...]
    """The parts of its target number. It is empty if there is no roll."""
    damage: int
    """The most that it can do."""
    table: Table = "full"
    """The hit location table."""
    bin: str = ""
    """The id of the bin that feeds it."""
    heats: bool = False
    """Whether a flamer is fired for heat, and not for damage."""
    more_bins: tuple[str, ...] = ()
    """The bin for each shot after the first."""
    salvo: Salvo | None = None
    """Its pieces, if the cluster table decides how many strike."""
    cluster: tuple[Modifier, ...] = ()
    """What is added to the cluster roll."""

    @property
    def target_number(self) -> int:
        return total(self.needs)

    @property
    def word(self) -> str:
        """The weapon as `Fire.weapons` names it."""
        attack = self.attack
        name = attack.weapon.id if attack.weapon else attack.kind
        ammo = "" if attack.ammo == "standard" else attack.ammo
        return ":".join(filter(None, (name, ammo, attack.mode)))

    @property
    def command(self) -> Fire | Strike:
        """The order for this attack alone or, for a punch, for this arm's."""
        attack = self.attack
        unit, target = attack.attacker.id, attack.target.id if attack.target else attack.hex
        if attack.kind in ("weapon", "charge", "dfa"):
            return Fire(unit, target, (self.word,))
        if attack.limb is None:
            return Strike(attack.kind, unit, target)
        return Strike(attack.kind, unit, target, "left" if attack.limb[0] == "L" else "right")
