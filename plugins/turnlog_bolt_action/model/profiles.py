"""What each kind of unit is made of."""

from collections.abc import Mapping
from typing import Literal

from turnlog import frozen
from turnlog.geometry.tabletop import Inches
from turnlog_bolt_action.model.tables import Gait

Trait = Literal[
    "squad",  # led by an NCO; any other body of men is a team
    "medic",
    "air-observer",
    "tank-hunters",  # carry anti-tank grenades
    "gun-shield",
    "needs-tow",
    "tank",
    "command",
    "open-top",
    "thin-sides",
    "catches-fire",
]
Station = Literal["turret", "casemate", "coax", "hull", "pintle"]

CREW = "crew"  # a man with no weapon of his own


@frozen
class Mount:
    """A vehicle's weapon. A turret or casemate holds the main gun."""

    station: Station
    weapon: str

    @property
    def main_gun(self) -> bool:
        return self.station in ("turret", "casemate")

    @property
    def forward(self) -> bool:
        return self.station in ("casemate", "hull")


@frozen
class Profile:
    """A unit at full strength. `men` gives each man's weapon: the leader first, the last
    to fall.
    """

    gait: Gait = "infantry"
    men: tuple[str, ...] = ()
    one_shots: tuple[str, ...] = ()
    officer: int = 0
    armour: int = 0
    mounts: tuple[Mount, ...] = ()
    seats: int = 0
    traits: tuple[Trait, ...] = ()
    radius: Inches = 100


def _squad(size: int, *special: str, panzerfausts: int = 0) -> Profile:
    men = (*special, *["rifle"] * (size - len(special)))
    return Profile(
        men=men, one_shots=("panzerfaust",) * panzerfausts, traits=("squad",), radius=200
    )


def _team(weapon: str, size: int) -> Profile:
    return Profile(men=(weapon, *[CREW] * (size - 1)))


def _officer(bonus: int) -> Profile:
    return Profile(men=("smg", "smg"), officer=bonus)


def _gun(weapon: str, size: int, *traits: Trait) -> Profile:
    return Profile("gun", _team(weapon, size).men, traits=("gun-shield", *traits), radius=125)


def _tank(mounts: tuple[Mount, ...], *traits: Trait) -> Profile:
    return Profile("tracked", armour=9, mounts=mounts, traits=("tank", *traits), radius=125)


def _carrier(gait: Gait, mount: Mount, seats: int) -> Profile:
    return Profile(gait, armour=7, mounts=(mount,), seats=seats, traits=("open-top",), radius=125)


_COAX, _HULL = Mount("coax", "mmg"), Mount("hull", "mmg")
_SHERMAN = (Mount("turret", "75mm-gun"), _COAX, _HULL)

PROFILES: Mapping[str, Profile] = {
    "second-lieutenant": _officer(1),
    "first-lieutenant": _officer(2),
    "captain": _officer(3),
    "major": _officer(4),
    "medic": Profile(men=(CREW,), traits=("medic",), radius=50),
    "air-observer": Profile(men=("pistol",), traits=("air-observer",), radius=50),
    "british-section": _squad(10, "smg", "lmg"),
    "airborne-squad": _squad(10, "smg", "lmg", "smg"),
    "heer-squad": _squad(8, "smg", "lmg", panzerfausts=1),
    "fallschirmjager-squad": _squad(8, "smg", "lmg", "smg", panzerfausts=2),
    "ss-squad": _squad(8, "assault-rifle", "lmg", "assault-rifle", panzerfausts=2),
    "mmg-team": _team("mmg", 3),
    "piat-team": _team("piat", 2),
    "bazooka-team": _team("bazooka", 2),
    "panzerschreck-team": _team("panzerschreck", 2),
    "light-mortar": _team("light-mortar", 2),
    "medium-mortar": _team("medium-mortar", 3),
    "heavy-mortar": _team("heavy-mortar", 4),
    "pak-40": _gun("heavy-at-gun", 4, "needs-tow"),
    "flak-38": _gun("flak-autocannon", 3),
    "sherman": _tank(_SHERMAN, "thin-sides", "catches-fire"),
    "command-sherman": _tank(_SHERMAN, "thin-sides", "catches-fire", "command"),
    "firefly": _tank((Mount("turret", "super-heavy-at-gun"), _COAX), "catches-fire"),
    "panzer-iv": _tank((Mount("turret", "heavy-at-gun"), _COAX, _HULL)),
    "stug-iii": _tank((Mount("casemate", "heavy-at-gun"),)),
    "m5": _carrier("half-track", Mount("pintle", "hmg"), 12),
    "sdkfz-251": _carrier("half-track", _HULL, 12),
    "bren-carrier": _carrier("tracked", Mount("hull", "lmg"), 5),
    "truck": Profile("wheeled", armour=6, seats=12, radius=125),
}
