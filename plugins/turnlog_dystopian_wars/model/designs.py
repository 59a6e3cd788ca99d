"""A model's profile: its stats and its weapons."""

from collections.abc import Mapping
from typing import Literal, get_args

from turnlog import BadInput, frozen
from turnlog.geometry.tabletop import INCH, Inches

Size = Literal["tiny", "small", "medium", "large", "massive"]
Kind = Literal["naval", "skimmer", "diving", "aerial", "sas"]
Level = Literal["deep-diving", "submerged", "surface", "flying", "obscured", "stratospheric"]
Arc = Literal["fore", "starboard", "aft", "port"]
Mount = Literal["fore", "starboard", "aft", "port", "270-fore", "270-aft", "all-round"]
Grade = Literal["primary", "secondary", "tertiary", "auxiliary"]
WeaponKind = Literal[
    "turret", "broadside", "tesla", "torpedoes", "rockets", "bombs", "ack-ack", "concussion"
]
Template = Literal["large", "medium", "small", "45", "360"]
Special = Literal["small-target", "deep-diving", "stratospheric", "momentum"]

SIZES: tuple[Size, ...] = get_args(Size)
LEVELS: tuple[Level, ...] = get_args(Level)
ARCS: tuple[Arc, ...] = get_args(Arc)
ALOFT: tuple[Level, ...] = ("flying", "obscured", "stratospheric")
UNDER_WATER: tuple[Level, ...] = ("deep-diving", "submerged")

_MOST = 30  # of any stat, which keeps the largest linked attack within one roll
_MOST_WEAPONS = 12
_ARCS_OF: Mapping[Mount, tuple[Arc, ...]] = {
    "fore": ("fore",),
    "starboard": ("starboard",),
    "aft": ("aft",),
    "port": ("port",),
    "270-fore": ("fore", "starboard", "port"),
    "270-aft": ("starboard", "aft", "port"),
    "all-round": ARCS,
}
_LEVELS_OF: Mapping[Kind, tuple[Level, ...]] = {
    "naval": ("surface",),
    "skimmer": ("surface",),
    "diving": ("surface", "submerged"),
    "aerial": ("flying", "obscured"),
    "sas": ("flying", "obscured"),
}


@frozen
class Weapon:
    """`dice` are by range band, with 0 for none. A weapon with a `reach` has one number."""

    name: str
    kind: WeaponKind
    grade: Grade
    dice: tuple[int, ...]
    arc: Mount = "all-round"
    reach: Inches | None = None

    def check(self) -> None:
        if not 1 <= len(self.dice) <= 4 or not all(0 <= n <= _MOST for n in self.dice):
            raise BadInput(f"{self.name} needs 0 to {_MOST} dice in each of 1 to 4 range bands")

    @property
    def arcs(self) -> tuple[Arc, ...]:
        return _ARCS_OF[self.arc]


@frozen
class Design:
    """For an SAS, `hp` is its number of wings, and its dice are those of one wing."""

    kind: Kind
    size: Size
    points: int
    dr: int
    cr: int
    hp: int
    move: Inches
    minimum: Inches
    template: Template
    turn_limit: Inches = 0
    capital: bool = False
    ap: int = 0
    aa: int = 0
    cc: int = 0
    ir: int = 0
    strategic_value: int = 0
    special: tuple[Special, ...] = ()
    weapons: tuple[Weapon, ...] = ()

    def check(self) -> None:
        if not (1 <= self.dr <= self.cr <= _MOST and 1 <= self.hp <= _MOST):
            raise BadInput(f"dr, cr and hp must be 1 to {_MOST}, with cr no less than dr")
        if not all(0 <= stat <= _MOST for stat in (self.ap, self.aa, self.cc, self.ir)):
            raise BadInput(f"ap, aa, cc and ir must be 0 to {_MOST}")
        if not 0 <= self.minimum <= self.move <= _MOST * INCH:
            raise BadInput(f'move must be 0 to {_MOST}", and no less than the minimum')
        if min(self.turn_limit, self.points, self.strategic_value) < 0:
            raise BadInput("turn-limit, points and strategic-value cannot be negative")
        names = {weapon.name.casefold() for weapon in self.weapons}
        if not len(names) == len(self.weapons) <= _MOST_WEAPONS:
            raise BadInput(f"a design has at most {_MOST_WEAPONS} weapons, each with its own name")

    @property
    def levels(self) -> tuple[Level, ...]:
        """Where it can be, its usual level first."""
        if self.kind == "diving" and "deep-diving" in self.special:
            return (*_LEVELS_OF[self.kind], "deep-diving")
        if self.kind == "aerial" and "stratospheric" in self.special:
            return (*_LEVELS_OF[self.kind], "stratospheric")
        return _LEVELS_OF[self.kind]
