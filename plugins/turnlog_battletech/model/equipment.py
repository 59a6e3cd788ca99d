"""What a 'Mech can carry, as records, and the weapons of the introductory rules.

A plugin adds equipment by handing such records to `Plugin.supply`.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

import attrs

from turnlog import BadInput, frozen

AmmoKind = str
"""Either "standard", or the `kind` of a `Munition`."""

FAMILIES = ("energy", "ballistic", "missile")
_LONGEST_NAME = 40
_LARGEST = 9_999


@attrs.frozen(cache_hash=True)
class WeaponType:
    """One row of a weapon table. Heat and damage are those of one shot."""

    code: str
    """No two types share one. A Clan weapon's starts with CL."""
    name: str
    family: str
    """Energy, ballistic or missile."""
    heat: int
    damage: int
    """Of one hit, or of each missile."""
    minimum: int
    ranges: tuple[int, ...]
    """The last hex of short, medium and long range. A defence that attacks nothing has none."""
    slots: int
    battle_value: int
    shots: int = 0
    """In a ton of ammunition; 0 if it needs none."""
    ammo_value: int = 0
    missiles: int = 0
    underwater: tuple[int, ...] = ()
    """Like `ranges`. A small laser has no long range there, and most weapons have none at all."""
    traits: tuple[str, ...] = ()
    """What rules know it by, such as "lrm" or "streak"."""
    to_hit: int = 0
    group: int = 1
    """How many missiles strike one location together."""
    explosion: int = 0
    """The damage that it does to its own 'Mech when a critical hit wrecks it."""
    ammo_explosion: int | None = None
    """What each shot does when a bin explodes, if that is not `full_damage`."""
    clan: bool = False
    spellings: tuple[str, ...] = ()
    """What files call it, besides its label and its name."""

    def __attrs_post_init__(self) -> None:
        numbers = [self.heat, self.damage, self.minimum, self.slots, self.battle_value]
        numbers += (self.shots, self.ammo_value, self.missiles, self.explosion, abs(self.to_hit))
        numbers += (self.ammo_explosion or 0, self.group - 1, *self.ranges, *self.underwater)
        _check_record(self.code, self.name, numbers)
        if self.family not in FAMILIES:
            raise BadInput(f"{self.name}: a weapon's family is one of {', '.join(FAMILIES)}")
        if len(self.ranges) > 3 or len(self.underwater) > 3:
            raise BadInput(f"{self.name}: a weapon has short, medium and long range, and no more")

    @property
    def label(self) -> str:
        """What its mounts are called: ML, for ML1 and ML2."""
        return self.code.removeprefix("CL") if self.clan else self.code

    @property
    def full_damage(self) -> int:
        """Of one shot, if every missile strikes."""
        return self.damage * (self.missiles or 1)

    @property
    def shot_explosion(self) -> int:
        return self.full_damage if self.ammo_explosion is None else self.ammo_explosion

    @property
    def is_lrm(self) -> bool:
        return "lrm" in self.traits

    @property
    def is_srm(self) -> bool:
        return "srm" in self.traits

    @property
    def is_flamer(self) -> bool:
        return "flamer" in self.traits


@frozen
class DeviceType:
    """Equipment that is not fired, such as an ECM suite or a double heat sink."""

    code: str
    name: str
    traits: tuple[str, ...]
    """What rules know it by. No critical hit can strike a "filler"."""
    slots: int = 1
    """0 if that depends on the 'Mech: all the slots with its name are then one device."""
    battle_value: int = 0
    """Added to the defensive rating."""
    reach: int = 0
    explosion: int = 0
    guides: tuple[str, ...] = ()
    """The traits of the weapons that it improves: all of them or, if it is "linked", just one."""
    bonus: int = 0
    """The percentage that it adds to their Battle Value."""
    clan: bool = False
    spellings: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        numbers = (self.slots, self.battle_value, self.reach, self.explosion, self.bonus)
        _check_record(self.code, self.name, numbers)

    @property
    def label(self) -> str:
        return self.code.removeprefix("CL") if self.clan else self.code


@frozen
class Munition:
    """Special ammunition, for every weapon that has one of these `traits`."""

    kind: AmmoKind
    traits: tuple[str, ...]
    spellings: tuple[str, ...] = ()


@frozen
class Feature:
    """One of `Design.features`. The plugin that supplies it has the rules for it."""

    name: str


@frozen
class DesignFolder:
    """Built-in designs: TOML files, each named as its design is, with _ for a space."""

    path: Path


def _check_record(code: str, name: str, numbers: Iterable[int]) -> None:
    if not all(0 < len(word) <= _LONGEST_NAME and word.isprintable() for word in (code, name)):
        raise BadInput(f"equipment needs a code and a name of 1 to {_LONGEST_NAME} characters")
    if not all(0 <= number <= _LARGEST for number in numbers):
        raise BadInput(f"{name}: a number is negative, or over {_LARGEST}")


DIRECT = ("direct-fire",)
_LRM_RANGES = (7, 14, 21)

# fmt: off
_TABLE = (
    # code, name, family, heat, damage, minimum, ranges, slots, BV, shots, ammo BV, missiles
    WeaponType("SL", "small laser", "energy", 1, 3, 0, (1, 2, 3), 1, 9,
               underwater=(1, 2), traits=DIRECT),
    WeaponType("ML", "medium laser", "energy", 3, 5, 0, (3, 6, 9), 1, 46,
               underwater=(2, 4, 6), traits=DIRECT),
    WeaponType("LL", "large laser", "energy", 8, 8, 0, (5, 10, 15), 2, 123,
               underwater=(3, 6, 9), traits=DIRECT),
    WeaponType("PPC", "PPC", "energy", 10, 10, 3, (6, 12, 18), 3, 176,
               underwater=(4, 7, 10), traits=DIRECT, spellings=("particle cannon",)),
    WeaponType("FL", "flamer", "energy", 3, 2, 0, (1, 2, 3), 1, 6, traits=("flamer",)),
    WeaponType("MG", "machine gun", "ballistic", 0, 2, 0, (1, 2, 3), 1, 5, 200, 1,
               traits=("machine-gun",)),
    WeaponType("AC2", "AC/2", "ballistic", 1, 2, 4, (8, 16, 24), 1, 37, 45, 5,
               traits=DIRECT, spellings=("autocannon/2",)),
    WeaponType("AC5", "AC/5", "ballistic", 1, 5, 3, (6, 12, 18), 4, 70, 20, 9,
               traits=DIRECT, spellings=("autocannon/5",)),
    WeaponType("AC10", "AC/10", "ballistic", 3, 10, 0, (5, 10, 15), 7, 123, 10, 15,
               traits=DIRECT, spellings=("autocannon/10",)),
    WeaponType("AC20", "AC/20", "ballistic", 7, 20, 0, (3, 6, 9), 10, 178, 5, 22,
               traits=(*DIRECT, "splittable"), spellings=("autocannon/20",)),
    WeaponType("LRM5", "LRM 5", "missile", 2, 1, 6, _LRM_RANGES, 1, 45, 24, 6, 5,
               traits=("lrm",), group=5),
    WeaponType("LRM10", "LRM 10", "missile", 4, 1, 6, _LRM_RANGES, 2, 90, 12, 11, 10,
               traits=("lrm",), group=5),
    WeaponType("LRM15", "LRM 15", "missile", 5, 1, 6, _LRM_RANGES, 3, 136, 8, 17, 15,
               traits=("lrm",), group=5),
    WeaponType("LRM20", "LRM 20", "missile", 6, 1, 6, _LRM_RANGES, 5, 181, 6, 23, 20,
               traits=("lrm",), group=5),
    WeaponType("SRM2", "SRM 2", "missile", 2, 2, 0, (3, 6, 9), 1, 21, 50, 3, 2, traits=("srm",)),
    WeaponType("SRM4", "SRM 4", "missile", 3, 2, 0, (3, 6, 9), 1, 39, 25, 5, 4, traits=("srm",)),
    WeaponType("SRM6", "SRM 6", "missile", 4, 2, 0, (3, 6, 9), 2, 59, 15, 7, 6, traits=("srm",)),
)
# fmt: on

INTRODUCTORY: Mapping[str, WeaponType] = {row.code: row for row in _TABLE}
"""A log names these by their codes alone. It holds the whole record of any other weapon."""

MUNITIONS = (
    Munition("inferno", ("srm",)),
    Munition("incendiary", ("lrm",), ("with incendiary", "w/ incendiary")),
)
