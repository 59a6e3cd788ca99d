"""A `[[units]]` table of a game file."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from attrs import evolve, field

from turnlog import BadInput, Spelling, frozen, pick
from turnlog.geometry.hexes import Edge, TypedFacing, TypedHex
from turnlog_battletech.model.design import ARMS, INWARD, LOCATIONS, QUAD_CODES, Design, Location
from turnlog_battletech.model.equipment import AmmoKind
from turnlog_battletech.model.mech import Mode, Move, Torso, weapons_named
from turnlog_battletech.model.names import squeezed
from turnlog_battletech.model.setup import Condition
from turnlog_battletech.model.systems import Systems

MOST_HEAT = 200
MOST_HEXES = 60
MOST_RANDOM_DAMAGE = 500
_GAITS: Mapping[str, Mode] = {
    "walk": "walk", "walked": "walk", "run": "run", "ran": "run", "jump": "jump", "jumped": "jump",
}  # fmt: skip


def _location(typed: str) -> Location:
    """A quad's legs may be given as its record sheet has them."""
    word = next((at for at, code in QUAD_CODES.items() if code == typed.strip().upper()), typed)
    return LOCATIONS[LOCATIONS.index(pick(word, LOCATIONS, "location"))]


TypedLocation = Annotated[Location, Spelling(_location)]
Points = Mapping[TypedLocation, int]


@frozen
class UnitKeys:
    """docs/battletech.md says what each key means."""

    design: str
    side: str = "attacker"
    id: str = ""
    gunnery: int = 4
    piloting: int = 5
    ammo: Mapping[str, AmmoKind] = field(factory=dict)
    enters: Edge | None = None

    armour: Points = field(factory=dict)
    rear_armour: Points = field(factory=dict)
    structure: Points = field(factory=dict)
    lost: tuple[TypedLocation, ...] = ()
    breached: tuple[TypedLocation, ...] = ()
    criticals: tuple[str, ...] = ()
    shots: Mapping[str, int] = field(factory=dict)
    pilot_hits: int = 0

    hex: TypedHex | None = None
    facing: TypedFacing | None = None
    heat: int = 0
    prone: bool = False
    stuck: bool = False
    shut_down: bool = False
    unconscious: bool = False
    club: bool = False

    moved: Literal[Mode, "walked", "ran", "jumped"] = "still"
    hexes_moved: int = 0
    mp_spent: int | None = None
    skidded: bool = False
    ramming: str = ""
    torso: Torso = "front"
    fired: tuple[str, ...] = ()
    outside_heat: int = 0

    pilot: str = ""
    deployed: bool = False
    random_damage: int = 0
    hidden: bool = False

    def check_start(self, position: bool) -> None:
        if (self.hex is None) != (self.facing is None):
            raise BadInput("give both a hex and a facing, or neither")
        if self.deployed and not self.hex:
            raise BadInput("a unit that is deployed needs a hex and a facing")
        if self.hex and not (position or self.deployed):
            raise BadInput(
                "a hex and a facing need a [position], or `deployed = true` to start a game there"
            )
        if self.random_damage and position:
            raise BadInput("random-damage is for the start of a game, not for a [position]")
        if self.hidden and (self.enters or (position and not self.hex)):
            raise BadInput("a hidden unit starts on the map: give it a hex, or let it deploy")
        acted = self.moved != "still" or self.fired or self.torso != "front"
        if self.hidden and (acted or self.heat or self.outside_heat or self.stuck):
            raise BadInput("a hidden unit cannot have moved, twisted or fired, or be hot or stuck")

    def loaded(self, design: Design) -> Design:
        kinds = {id: _kind(kind) for name, kind in self.ammo.items() for id in _bins(design, name)}
        return design.loaded(kinds) if kinds else design

    def condition(self, design: Design) -> Condition:
        self._check_ranges()
        shots = {id: left for name, left in self.shots.items() for id in _bins(design, name)}
        _at_most("shots", shots, {bin.id: bin.shots for bin in design.bins})
        _at_most("armour", self.armour, design.armour)
        _at_most("rear-armour", self.rear_armour, design.rear_armour)
        _at_most("structure", self.structure, design.structure)
        gone = [*self.lost, *(at for at, left in self.structure.items() if not left)]
        spent = self.hexes_moved if self.mp_spent is None else self.mp_spent
        gait = _GAITS.get(self.moved, "still")
        return Condition(
            armour=_by_name(self.armour),
            rear_armour=_by_name(self.rear_armour),
            structure=_by_name(self.structure),
            shots=shots,
            hit_slots=_hit_slots(design, self.criticals),
            lost=_with_arms(gone),
            breached=_with_arms(self.breached),
            pilot_hits=self.pilot_hits,
            heat=self.heat,
            prone=self.prone,
            stuck=self.stuck,
            shut_down=self.shut_down,
            unconscious=self.unconscious,
            club=self.club,
            move=Move(gait, self.hexes_moved, spent, self.hexes_moved, skidded=self.skidded),
            torso=self.torso,
            fired=_fired(design, self.fired),
            outside_heat=self.outside_heat,
        )

    def _check_ranges(self) -> None:
        for key, value, most in (
            ("gunnery", self.gunnery, 8),
            ("piloting", self.piloting, 8),
            ("pilot-hits", self.pilot_hits, 5),
            ("random-damage", self.random_damage, MOST_RANDOM_DAMAGE),
            ("heat", self.heat, MOST_HEAT),
            ("outside-heat", self.outside_heat, MOST_HEAT),
            ("hexes-moved", self.hexes_moved, MOST_HEXES),
            ("mp-spent", self.mp_spent or 0, MOST_HEXES),
        ):
            if not 0 <= value <= most:
                raise BadInput(f"{key} must be from 0 to {most}, not {value}")
        if self.moved == "still" and (self.hexes_moved or self.skidded or self.ramming):
            raise BadInput("say how it moved: moved = walk, run or jump")
        if self.unconscious and not self.pilot_hits:
            raise BadInput("an unconscious pilot needs pilot-hits, which set the roll to wake")


def lasting(condition: Condition) -> Condition:
    """A condition without what it has done in this turn."""
    return evolve(condition, move=Move(), torso="front", fired=(), outside_heat=0)


def _kind(typed: str) -> AmmoKind:
    return "standard" if squeezed(typed) == "slug" else typed.strip().lower()


def _by_name(points: Points) -> dict[str, int]:
    return {str(at): left for at, left in points.items()}


def _at_most(key: str, given: Points | Mapping[str, int], full: Mapping[str, int]) -> None:
    for name, left in given.items():
        if name not in full:
            raise BadInput(f"{name} has no {key}")
        if not 0 <= left <= full[name]:
            raise BadInput(f"{key} left in {name} must be from 0 to {full[name]}, not {left}")


def _bins(design: Design, typed: str) -> list[str]:
    """One bin by its id, or all that feed a type of weapon."""
    word = squeezed(typed)
    found = [b.id for b in design.bins if word in map(squeezed, (b.id, b.code, b.type.label))]
    if not found:
        known = ", ".join(f"{bin.id} ({bin.type.label})" for bin in design.bins) or "none"
        raise BadInput(f"{design.name} has no bin {typed[:40]!r}; it has {known}")
    return found


def _with_arms(locations: Sequence[Location]) -> tuple[Location, ...]:
    """These, and the arm of each side torso among them."""
    arms = [arm for arm in ARMS if INWARD[arm] in locations]
    return tuple(at for at in LOCATIONS if at in locations or at in arms)


def _hit_slots(design: Design, typed: tuple[str, ...]) -> tuple[tuple[Location, int], ...]:
    """Each is a location and then a slot's number or what it holds: "LL hip", "RT 3"."""
    hit: list[tuple[Location, int]] = []
    for words in typed:
        place, _, what = words.strip().partition(" ")
        at = _location(place)
        names = {
            index: (str(index + 1), squeezed(item), squeezed(design.describe(item)))
            for index, item in enumerate(design.slots[at])
            if index in Systems(design, tuple(hit)).open_slots(at)
        }
        index = next((i for i, known in names.items() if squeezed(what) in known), None)
        if index is None:
            held = ", ".join(dict.fromkeys(design.slots[at][i] for i in names))
            raise BadInput(
                f"cannot place the critical hit {words[:40]!r}: {at} has {held or 'none'}"
            )
        hit.append((at, index))
    return tuple(hit)


def _fired(design: Design, typed: tuple[str, ...]) -> tuple[str, ...]:
    fired: list[str] = []
    for word in typed:
        named = [w for w in weapons_named(design, word) if w.id not in fired]
        if not named:
            known = ", ".join(w.id for w in design.weapons if w.id not in fired)
            raise BadInput(f"there is no {word[:40]!r} to have fired; choose from {known}")
        fired.append(named[0].id)
    return tuple(fired)
