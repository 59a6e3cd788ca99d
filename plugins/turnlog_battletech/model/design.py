"""A 'Mech as it leaves the factory: the printed part of a record sheet."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Literal

from attrs import evolve

from turnlog import BadInput, frozen
from turnlog_battletech.model.equipment import INTRODUCTORY, AmmoKind, DeviceType, WeaponType

Location = Literal["HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL"]

LOCATIONS: tuple[Location, ...] = ("HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL")
TORSOS: tuple[Location, ...] = ("CT", "LT", "RT")
ARMS: tuple[Location, ...] = ("LA", "RA")
LEGS: tuple[Location, ...] = ("LL", "RL")

INWARD: Mapping[str, Location] = {
    "LA": "LT", "LL": "LT", "RA": "RT", "RL": "RT", "LT": "CT", "RT": "CT",
}  # fmt: skip
LOCATION_NAMES: Mapping[str, str] = {
    "HD": "head", "CT": "centre torso", "LT": "left torso", "RT": "right torso",
    "LA": "left arm", "RA": "right arm", "LL": "left leg", "RL": "right leg",
}  # fmt: skip
# A quad's front legs take the arms' places, as they do on the hit location tables.
QUAD_CODES: Mapping[str, str] = {"LA": "FLL", "RA": "FRL", "LL": "RLL", "RL": "RRL"}
QUAD_NAMES: Mapping[str, str] = {
    "LA": "front left leg", "RA": "front right leg", "LL": "rear left leg", "RL": "rear right leg",
}  # fmt: skip

_ARM = ("shoulder", "upper-arm")
_LEG = ("hip", "upper-leg", "lower-leg", "foot")
_FIXED_SLOTS: Mapping[str, tuple[str, ...]] = {
    "HD": ("life-support", "sensors", "cockpit", "", "sensors", "life-support"),
    "CT": ("engine",) * 3 + ("gyro",) * 4 + ("engine",) * 3,
    "LT": (), "RT": (), "LA": _ARM, "RA": _ARM, "LL": _LEG, "RL": _LEG,
}  # fmt: skip
OPTIONAL_ACTUATORS = ("lower-arm", "hand")
SYSTEMS = tuple(dict.fromkeys(filter(None, sum(_FIXED_SLOTS.values(), OPTIONAL_ACTUATORS))))
FITTINGS = ("heat-sink", "jump-jet", "hatchet", "communications")

# Internal structure by tonnage: centre torso, side torso, arm, leg.
STRUCTURE: Mapping[int, tuple[int, int, int, int]] = {
    20: (6, 5, 3, 4), 25: (8, 6, 4, 6), 30: (10, 7, 5, 7), 35: (11, 8, 6, 8),
    40: (12, 10, 6, 10), 45: (14, 11, 7, 11), 50: (16, 12, 8, 12), 55: (18, 13, 9, 13),
    60: (20, 14, 10, 14), 65: (21, 15, 10, 15), 70: (22, 15, 11, 15), 75: (23, 16, 12, 16),
    80: (25, 17, 13, 17), 85: (27, 18, 14, 18), 90: (29, 19, 15, 19), 95: (30, 20, 16, 20),
    100: (31, 21, 17, 21),
}  # fmt: skip

MAX_NAME = 80
MAX_MP = 20
MAX_SINKS = 60
MAX_ARMOUR = 99
_ID, _KIND = re.compile(r"[\w-]{1,12}"), re.compile(r"[\w-]{1,20}")


def fixed_slots(at: Location, quad: bool) -> tuple[str, ...]:
    """The systems at the top of a location, with "" where equipment may go between them."""
    return _LEG if quad and at in ARMS else _FIXED_SLOTS[at]


def slot_count(at: Location, quad: bool) -> int:
    return 6 if at == "HD" or fixed_slots(at, quad) == _LEG else 12


def location_name(at: str, quad: bool) -> str:
    return QUAD_NAMES[at] if quad and at in QUAD_NAMES else LOCATION_NAMES[at]


def hatchet_slots(tons: int) -> int:
    return -(-tons // 15)


@frozen
class Weapon:
    """A mounted weapon. Its `id` is what players type, and its `code` is that of its `type`."""

    id: str
    code: str
    location: Location
    """Gives the firing arc: for a split weapon, the location with the narrower one."""
    rear: bool = False
    split: Location | None = None
    """The other location that holds some of its slots."""
    record: WeaponType | None = None
    """Its type, unless it is introductory."""

    @property
    def type(self) -> WeaponType:
        return self.record or INTRODUCTORY[self.code]

    @property
    def locations(self) -> tuple[Location, ...]:
        return (self.location, self.split) if self.split else (self.location,)


@frozen
class Bin:
    """One slot of ammunition, for every weapon with the same `code`. `shots` is a full load."""

    id: str
    code: str
    location: Location
    shots: int
    kind: AmmoKind = "standard"
    record: WeaponType | None = None
    launcher: str = ""
    """The one-shot launcher that holds it, in which case it fills no slot."""

    @property
    def type(self) -> WeaponType:
        return self.record or INTRODUCTORY[self.code]

    @property
    def explosion(self) -> int:
        """The damage that each shot does if the bin explodes; 0 if it never does."""
        return 0 if self.launcher else self.type.shot_explosion

    def feeds(self, weapon: Weapon) -> bool:
        return self.code == weapon.code and self.launcher in ("", weapon.id)


@frozen
class Device:
    """Mounted equipment that is not fired. `serves` is the weapon that it is linked to."""

    id: str
    type: DeviceType
    locations: tuple[Location, ...]
    serves: str = ""

    def guides(self, weapon: Weapon) -> bool:
        suits = any(trait in weapon.type.traits for trait in self.type.guides)
        return suits and self.serves in ("", weapon.id)


@frozen
class Design:
    """Armour and slots are keyed by location. `sinks` counts those in the engine too.

    A slot holds the id of a weapon, a bin or a device, a name from `SYSTEMS` or `FITTINGS`, or ""
    if it is empty. Only its shape is checked here, so that a log loads whatever today's tables
    say: `design_faults` judges whether it could be built.
    """

    chassis: str
    model: str
    tons: int
    walk: int
    sinks: int
    armour: Mapping[str, int]
    rear_armour: Mapping[str, int]
    slots: Mapping[str, tuple[str, ...]]
    weapons: tuple[Weapon, ...] = ()
    bins: tuple[Bin, ...] = ()
    devices: tuple[Device, ...] = ()
    sink_rating: int = 1
    """The heat that each sink sheds."""
    quad: bool = False
    clan: bool = False

    def __attrs_post_init__(self) -> None:
        if not self.chassis or len(self.name) > MAX_NAME or not self.name.isprintable():
            raise BadInput(f"a design needs a name of 1 to {MAX_NAME} printable characters")
        for check in (_frame_faults, _shape_faults):
            for fault in check(self):
                raise BadInput(f"{self.name}: {fault}")

    @property
    def name(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    @property
    def run(self) -> int:
        return (3 * self.walk + 1) // 2

    @cached_property
    def jump(self) -> int:
        return self.count("jump-jet")

    @property
    def arms(self) -> tuple[Location, ...]:
        return () if self.quad else ARMS

    @property
    def legs(self) -> tuple[Location, ...]:
        return (*ARMS, *LEGS) if self.quad else LEGS

    @cached_property
    def features(self) -> tuple[str, ...]:
        """How its frame differs from an introductory 'Mech's."""
        present = {
            "Clan technology": self.clan,
            "four legs": self.quad,
            "XL engine": self.count("engine", "LT", "RT") > 0,
            "double heat sinks": self.sink_rating == 2,
        }
        return tuple(feature for feature, has in present.items() if has)

    @cached_property
    def structure(self) -> Mapping[str, int]:
        """Internal structure, by location."""
        centre, side, arm, leg = STRUCTURE[self.tons]
        front = leg if self.quad else arm
        return dict(zip(LOCATIONS, (3, centre, side, side, front, front, leg, leg), strict=True))

    @cached_property
    def hatchets(self) -> tuple[Location, ...]:
        """The arms that hold a hatchet."""
        return tuple(arm for arm in ARMS if "hatchet" in self.slots[arm])

    @cached_property
    def can_flip_arms(self) -> bool:
        return not self.quad and not any(self.count(actuator) for actuator in OPTIONAL_ACTUATORS)

    @cached_property
    def weapons_by_id(self) -> Mapping[str, Weapon]:
        return {weapon.id: weapon for weapon in self.weapons}

    @cached_property
    def bins_by_id(self) -> Mapping[str, Bin]:
        return {bin.id: bin for bin in self.bins}

    @cached_property
    def devices_by_id(self) -> Mapping[str, Device]:
        return {device.id: device for device in self.devices}

    def fitted(self, trait: str, *locations: Location) -> tuple[Device, ...]:
        """Its devices with this trait, in those locations or else anywhere."""
        return tuple(
            device
            for device in self.devices
            if trait in device.type.traits
            and (not locations or any(at in locations for at in device.locations))
        )

    def count(self, item: str, *locations: Location) -> int:
        """How many slots hold `item`, in those locations or else in the whole 'Mech."""
        return sum(self.slots[at].count(item) for at in locations or LOCATIONS)

    def location_name(self, at: str) -> str:
        """In words: "left arm", or on a quad "front left leg"."""
        return location_name(at, self.quad)

    def location_code(self, at: str) -> str:
        """As its record sheet has it: LA, or on a quad FLL."""
        return QUAD_CODES.get(at, at) if self.quad else at

    def find_weapon(self, typed: str) -> Weapon | None:
        """The weapon that a player means by ml1 or AC/20. A lone ML answers to ML1 too."""
        return self._weapons_by_word.get(_squeezed(typed))

    @cached_property
    def _weapons_by_word(self) -> Mapping[str, Weapon]:
        named: dict[str, Weapon] = {}
        for weapon in self.weapons:
            word = _squeezed(weapon.id)
            named.setdefault(word, weapon)
            if weapon.id == weapon.type.label:
                named.setdefault(f"{word}1", weapon)
        return named

    def describe(self, item: str) -> str:
        """What a slot holds, in words: "medium laser", "AC/20 ammunition", "upper arm"."""
        if mounted := self.weapons_by_id.get(item) or self.devices_by_id.get(item):
            return mounted.type.name
        if bin := self.bins_by_id.get(item):
            kind = "" if bin.kind == "standard" else f"{bin.kind} "
            return f"{bin.type.name} {kind}ammunition"
        return item.replace("-", " ")

    def loaded(self, kinds: Mapping[str, AmmoKind]) -> "Design":
        """The same design with other ammunition in some bins, given by their ids."""
        if unknown := sorted(set(kinds) - set(self.bins_by_id)):
            known = ", ".join(f"{bin.id} ({bin.type.name})" for bin in self.bins) or "none"
            raise BadInput(f"{self.name} has no bin {unknown[0]!r}; it has {known}")
        return evolve(self, bins=tuple(evolve(b, kind=kinds.get(b.id, b.kind)) for b in self.bins))


def _squeezed(word: str) -> str:
    return re.sub(r"[\s/-]", "", word).upper()


def _frame_faults(design: Design) -> Iterator[str]:
    if design.tons not in STRUCTURE:
        yield f"a 'Mech weighs 20 to 100 tons, in steps of 5, not {design.tons}"
    if not 1 <= design.walk <= MAX_MP:
        yield f"walking MP must be 1 to {MAX_MP}, not {design.walk}"
    if not 0 <= design.sinks <= MAX_SINKS:
        yield f"heat sinks must number 0 to {MAX_SINKS}, not {design.sinks}"
    if design.sink_rating not in (1, 2):
        yield "heat sinks are single or double"
    for what, points, places in (
        ("armour", design.armour, LOCATIONS),
        ("rear armour", design.rear_armour, TORSOS),
    ):
        if set(points) != set(places):
            yield f"{what} must be given for exactly {', '.join(places)}"
        for at in places:
            if not 0 <= points[at] <= MAX_ARMOUR:
                yield f"{at} {what} must be 0 to {MAX_ARMOUR}, not {points[at]}"


def _shape_faults(design: Design) -> Iterator[str]:
    counts = {at: slot_count(at, design.quad) for at in LOCATIONS}
    if {at: len(slots) for at, slots in design.slots.items()} != counts:
        yield "the head and legs must have 6 slots each, and the arms and torsos 12"
    mounts: tuple[Weapon | Bin, ...] = (*design.weapons, *design.bins)
    ids = [*(mount.id for mount in mounts), *(device.id for device in design.devices)]
    if len(set(ids)) < len(ids) or not all(map(_ID.fullmatch, ids)):
        yield "each weapon, bin and device needs a short id of its own"
    if len(ids) > 2 * sum(counts.values()):
        yield "it lists more equipment than a 'Mech has room for"
    for mount in mounts:
        if mount.record is None and mount.code not in INTRODUCTORY:
            yield f"{mount.code[:40]!r} is not an introductory weapon, and has no record"
    known = {"", *SYSTEMS, *FITTINGS, *ids}
    for at in LOCATIONS:
        for index, item in enumerate(design.slots[at]):
            if item not in known:
                yield f"{at} slot {index + 1} cannot hold {item[:40]!r}"
    if not all(_KIND.fullmatch(bin.kind) for bin in design.bins):
        yield "a kind of ammunition is one short word"
