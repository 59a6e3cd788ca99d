"""Declaring attacks, and making them."""

from typing import Literal

from turnlog import Modifier, Prose, frozen
from turnlog.geometry.hexes import Hex
from turnlog_battletech.model.design import Location
from turnlog_battletech.model.equipment import AmmoKind
from turnlog_battletech.model.mech import Ram, Torso
from turnlog_battletech.model.tables import Table
from turnlog_battletech.plugin import battletech

AttackKind = Literal["weapon", "punch", "kick", "push", "club", "hatchet", "charge", "dfa"]


@battletech.event
@frozen
class TorsoTurned:
    unit: str
    torso: Torso


@battletech.event
@frozen
class ClubFound:
    unit: str
    limb: bool


@battletech.event
@frozen
class ChoiceFixed:
    """What the target's player chose for all of one unit's attacks on it in this phase."""

    unit: str
    target: str
    matter: Literal["line", "side"]
    choice: str


@battletech.event
@frozen
class RamDeclared:
    unit: str
    ram: Ram


@battletech.event
@frozen
class RamSpoiled:
    """A 'Mech in a death from above has lost its balance. It falls when the attack is due."""

    unit: str


@battletech.event
@frozen
class RamAbandoned:
    unit: str
    reason: Prose


@battletech.event
@frozen
class AttackDeclared:
    """One weapon or one blow. `target` is empty for an attack on the hex itself.

    `means` is the weapon's id, or the limb, or empty. `needs` is empty if there is no to-hit roll.
    """

    unit: str
    kind: AttackKind
    means: str
    target: str
    hex: Hex
    needs: tuple[Modifier, ...]
    damage: int
    """Of a blow or a hit, or of each missile."""
    table: Table = "full"
    bin: str = ""
    ammo: AmmoKind = "standard"
    heats: bool = False
    aim: Location | None = None
    cover: bool = False
    mode: str = ""
    cluster: tuple[Modifier, ...] = ()
    """What is added to the cluster roll."""


@battletech.event
@frozen
class ShotSpent:
    """A weapon fires, besides any shot that it declared: it makes its heat and spends a round."""

    unit: str
    weapon: str
    bin: str = ""


@battletech.event
@frozen
class ShotWithheld:
    """A declared shot is not fired after all. It makes no heat, and its round goes back, but its
    limb has still been used."""

    unit: str
    weapon: str
    bin: str = ""


@battletech.event
@frozen
class WeaponJammed:
    """It cannot fire again."""

    unit: str
    weapon: str


@battletech.event
@frozen
class AttackMade:
    unit: str
    kind: AttackKind
    means: str
    target: str
    hex: Hex
    outcome: Literal["hit", "miss", "unrolled"]
    """An attack is `unrolled` if a scenario has taken it over."""
    needs: int = 0
    roll: int | None = None


@battletech.event
@frozen
class MissilesStruck:
    unit: str
    target: str
    rack: int
    missiles: int
    roll: int
    faces: tuple[int, ...]
    """Empty if only the total was typed."""
    modifiers: tuple[Modifier, ...] = ()
    of: Prose = "missiles"
    locked: bool = False
    """No dice were rolled."""


@battletech.event
@frozen
class CoverStruck:
    unit: str
    location: Location


@battletech.event
@frozen
class WoodsDamaged:
    """`left` is what the woods can still absorb, and `woods` is what they now count as."""

    hex: Hex
    damage: int
    left: int
    woods: Literal["light", "heavy"] | None
