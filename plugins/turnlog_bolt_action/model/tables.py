"""The rule book's tables. Lengths are in hundredths of an inch."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from turnlog import BadInput, Spelling, frozen
from turnlog.geometry.tabletop import INCH, Inches

Order = Literal["fire", "advance", "run", "ambush", "rally", "down"]
Quality = Literal["inexperienced", "regular", "veteran"]
Gait = Literal["infantry", "gun", "tracked", "half-track", "wheeled"]
Cover = Literal["none", "soft", "hard"]
Face = Literal["front", "side", "rear", "top"]
Blast = Literal["D2", "D3", "D6", "2D6", "3D6"]
WeaponRule = Literal["assault", "team", "fixed", "shaped-charge", "one-shot", "indirect", "flak"]

_DICE = re.compile(r"[0-9]{1,2}|[1-9]?D[236](?:[-+][0-9])?")


def _read_dice(word: str) -> str:
    dice = "".join(word.upper().split())
    if not _DICE.fullmatch(dice):
        raise BadInput(f"{word!r} is not an amount: give one such as 2, D6, 3D6 or D3-1")
    return dice


Amount = Annotated[str, Spelling(_read_dice)]
"""A number that may be rolled: `2`, `D6`, `3D6`, `D3-1`."""

MORALE: Mapping[Quality, int] = {"inexperienced": 8, "regular": 9, "veteran": 10}
DAMAGED_ON: Mapping[Quality, int] = {"inexperienced": 3, "regular": 4, "veteran": 5}
HOLDS_FIRE_ON: Mapping[Quality, int] = {"inexperienced": 4, "regular": 3, "veteran": 2}
ARMOURED = 7  # the lowest damage value that small arms cannot hurt


@frozen
class Pace:
    """How far a type of unit Advances (a Run is double), and its pivots on each order."""

    advance: Inches
    advance_pivots: int | None = None
    run_pivots: int | None = None


PACES: Mapping[Gait, Pace] = {
    "infantry": Pace(6 * INCH),
    "gun": Pace(3 * INCH),  # it only rotates on an Advance, and Runs 6"
    "tracked": Pace(9 * INCH, 1, 0),
    "half-track": Pace(9 * INCH, 2, 1),
    "wheeled": Pace(12 * INCH, 2, 1),
}

Going = Literal["yes", "no-run", "no"]
Ground = Literal["open", "road", "rough", "obstacle", "tank-trap", "building", "impassable"]

# Ground that is not listed for a type of unit is closed to it.
GOING: Mapping[Gait, Mapping[Ground, Going]] = {
    "infantry": {"rough": "no-run", "obstacle": "no-run", "tank-trap": "no-run"},
    "gun": {},
    "tracked": {"rough": "no-run", "obstacle": "yes"},
    "half-track": {"rough": "no-run", "obstacle": "yes"},
    "wheeled": {},
}


@frozen
class Explosive:
    """What one size of HE shell does. Its name is the number of hits."""

    pen: int
    pins: Amount


HE: Mapping[Blast, Explosive] = {
    "D2": Explosive(1, "1"),
    "D3": Explosive(1, "1"),
    "D6": Explosive(2, "D2"),
    "2D6": Explosive(3, "D3"),
    "3D6": Explosive(4, "D6"),
}


@frozen
class Weapon:
    """A line of the weapons chart. With neither `pen` nor `he` it is a small arm.

    `indirect_from` is its least range when it fires indirectly; the `indirect` rule means that it
    can fire in no other way.
    """

    range: Inches = 0
    shots: int = 1
    pen: int | None = None
    he: Blast | None = None
    rules: tuple[WeaponRule, ...] = ()
    indirect_from: Inches | None = None

    @property
    def small_arm(self) -> bool:
        return self.pen is None and self.he is None


_CREWED: tuple[WeaponRule, ...] = ("team", "fixed")
_ROCKET: tuple[WeaponRule, ...] = ("team", "shaped-charge")
_MORTAR: tuple[WeaponRule, ...] = ("team", "fixed", "indirect")

WEAPONS: Mapping[str, Weapon] = {
    "rifle": Weapon(24 * INCH),
    "bar": Weapon(30 * INCH, 2),
    "pistol": Weapon(6 * INCH, rules=("assault",)),
    "smg": Weapon(12 * INCH, 2, rules=("assault",)),
    "assault-rifle": Weapon(24 * INCH, 2, rules=("assault",)),
    "lmg": Weapon(30 * INCH, 3, rules=("team",)),
    "mmg": Weapon(36 * INCH, 4, rules=_CREWED),
    "hmg": Weapon(36 * INCH, 3, 1, rules=_CREWED),
    "light-autocannon": Weapon(48 * INCH, 2, 2, "D2", _CREWED),
    "heavy-autocannon": Weapon(72 * INCH, 2, 3, "D2", _CREWED),
    "flak-autocannon": Weapon(48 * INCH, 2, 2, "D2", (*_CREWED, "flak")),
    "piat": Weapon(12 * INCH, 1, 5, rules=_ROCKET),
    "bazooka": Weapon(24 * INCH, 1, 5, rules=_ROCKET),
    "panzerschreck": Weapon(24 * INCH, 1, 6, rules=_ROCKET),
    "panzerfaust": Weapon(12 * INCH, 1, 6, rules=("one-shot", "shaped-charge")),
    "light-at-gun": Weapon(48 * INCH, 1, 4, "D2", _CREWED),
    "medium-at-gun": Weapon(60 * INCH, 1, 5, "D2", _CREWED),
    "75mm-gun": Weapon(60 * INCH, 1, 5, "D6", _CREWED),  # the Sherman's medium AT gun
    "heavy-at-gun": Weapon(72 * INCH, 1, 6, "D3", _CREWED),
    "super-heavy-at-gun": Weapon(84 * INCH, 1, 7, "D3", _CREWED),
    "light-mortar": Weapon(24 * INCH, 1, None, "D3", ("team", "indirect"), 12 * INCH),
    "medium-mortar": Weapon(60 * INCH, 1, None, "D6", _MORTAR, 18 * INCH),
    "heavy-mortar": Weapon(72 * INCH, 1, None, "2D6", _MORTAR, 18 * INCH),
    "light-howitzer": Weapon(48 * INCH, 1, None, "D6", _CREWED, 24 * INCH),
    "medium-howitzer": Weapon(60 * INCH, 1, None, "2D6", _CREWED, 24 * INCH),
    "heavy-howitzer": Weapon(72 * INCH, 1, None, "3D6", _CREWED, 24 * INCH),
}


@frozen
class Aircraft:
    """A row of the aircraft table, which a roll of `up_to` or less selects."""

    name: str
    up_to: int
    pins: int
    hits: Amount
    pen: int


@frozen
class Numbers:
    """Figures that rest on memory alone or are the project's own. A setup may change any."""

    assault_on_dismount: bool = False
    bail_out: Amount = "D6"
    damage_destroys_soft_skins: bool = True
    collapse_hits: int = 12
    barrage_pins: tuple[int, int, int, int, int, int] = (0, 1, 1, 2, 2, 2)
    barrage_hits_on: int = 6
    barrage_pen: int = 3
    barrage_face: Face = "top"
    aircraft: tuple[Aircraft, ...] = (
        Aircraft("strafing fighter", 1, 2, "3D6", 2),
        Aircraft("fighter-bomber", 3, 2, "2D6", 3),
        Aircraft("ground-attack aircraft", 6, 3, "3D6", 4),
    )
    aircraft_distance: Inches = 18 * INCH
    air_pins_within: Inches = 6 * INCH
    air_pins: Amount = "D3-1"
    air_hits_are_he: bool = True
    free_turn_degrees: int = 5
