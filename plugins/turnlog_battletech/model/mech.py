"""One 'Mech's record sheet, as it stands."""

from collections.abc import Mapping
from typing import Literal

from turnlog import Modifier, Prose, evolve, frozen, total
from turnlog.geometry.hexes import Edge, Facing, Hex, turn
from turnlog_battletech.model.design import Bin, Design, Location, Weapon
from turnlog_battletech.model.names import squeezed
from turnlog_battletech.model.systems import Systems
from turnlog_battletech.model.tables import HEAT_SLOWS, divide_up, on_scale

Mode = Literal["still", "walk", "run", "jump"]
Status = Literal["reserve", "active", "destroyed", "left"]
Torso = Literal["front", "left", "right", "flipped"]
"""Twisted to one side, or straight with both arms flipped to the rear."""
Action = Literal[
    "forward", "backward", "left", "right", "stand", "drop", "jump", "fail-to-stand", "attempt"
]
"""An `attempt` pays for a hex that the unit does not get into: it fell short, or it rams."""

_ONWARD = ("forward", "backward", "jump")
_TWISTS = {"left": -1, "right": 1}


@frozen
class Move:
    """This turn's movement so far.

    `hexes` is the count for to-hit numbers, which starts again at a change of direction, and
    `entered` is every hex.
    """

    mode: Mode = "still"
    hexes: int = 0
    mp: int = 0
    entered: int = 0
    reckless: bool = False
    backward: bool = False
    stands: int = 0
    skidded: bool = False

    def after(self, *steps: "MoveStep") -> "Move":
        """With these steps on the end."""
        mp, hexes, entered = self.mp, self.hexes, self.entered
        backward, stands = self.backward, self.stands
        for step in steps:
            mp, action = mp + total(step.cost), step.action
            if action in _ONWARD or (action == "attempt" and self.mode == "jump"):
                was_backward, backward = backward, action == "backward"
                hexes, entered = hexes + 1 if backward == was_backward else 1, entered + 1
            stands += action in ("stand", "fail-to-stand")
        return evolve(self, mp=mp, hexes=hexes, entered=entered, backward=backward, stands=stands)


@frozen
class MoveStep:
    """`hex` and `facing` are those after the step, and `cost` is in MP."""

    action: Action
    hex: Hex
    facing: Facing
    cost: tuple[Modifier, ...]

    @property
    def mp(self) -> int:
        return total(self.cost)


@frozen
class Ram:
    """A charge or a death from above: `target` was in `hex`, and the attacker waits in `origin`."""

    kind: Literal["charge", "dfa"]
    target: str
    hex: Hex
    origin: Hex
    spoiled: bool = False
    """A death from above that will miss, because the attacker fell in the air."""


@frozen
class OwedRoll:
    """A piloting roll that waits for the end of the phase. With `automatic`, it is a fall."""

    reason: Prose
    modifier: int = 0
    automatic: bool = False


@frozen
class Strain:
    """What a 'Mech has suffered in this phase, and must answer for when it ends."""

    damage: int = 0
    pilot_hits: int = 0
    rolls: tuple[OwedRoll, ...] = ()
    criticals: tuple[Location, ...] = ()


STILL, CALM = Move(), Strain()


@frozen
class Mech:
    """One 'Mech, as its record sheet stands."""

    id: str
    side: str
    gunnery: int
    piloting: int
    systems: Systems
    """Its design, and what critical hits have left of it."""
    armour: Mapping[str, int]
    """What is left, by location. So are `rear_armour` and `structure`."""
    rear_armour: Mapping[str, int]
    structure: Mapping[str, int]
    shots: Mapping[str, int]
    """What is left, by the id of each bin."""
    status: Status = "reserve"
    entry: Edge | None = None
    """The edge that it enters by."""
    hex: Hex = ""
    """Empty until it is on the map."""
    facing: Facing = "N"
    prone: bool = False
    stuck: Literal["on-foot", "from-jump"] | None = None
    """How it came to be bogged down."""
    heat: int = 0
    shut_down: Literal["by-heat", "by-choice"] | None = None
    power_order: Literal["shutdown", "restart"] | None = None
    """What its pilot has declared for the end of the turn."""
    pilot_hits: int = 0
    knocked_out: int | None = None
    """The turn in which the pilot lost consciousness."""
    club: bool = False
    """Whether it carries one."""
    crippled: str = ""
    """Why it is crippled, if it is."""
    doom: str = ""
    """What destroyed it. It stays active until the phase ends."""
    move: Move = STILL
    """This turn's movement: its `mode`, `hexes` and `mp`."""
    ram: Ram | None = None
    """The charge or death from above that it has declared."""
    torso: Torso = "front"
    fired: tuple[str, ...] = ()
    """A weapon's id for each shot in this turn."""
    withheld: tuple[str, ...] = ()
    """Those of the shots that were tried, but never left the weapon."""
    jammed: tuple[str, ...] = ()
    """The ids of its jammed weapons."""
    outside_heat: int = 0
    """This turn's heat from outside, such as a flamer's."""
    inside_heat: int = 0
    """This turn's heat from its own burning ammunition."""
    strain: Strain = CALM
    """What it has suffered in this phase."""
    pilot: str = ""
    """The pilot's name."""
    hidden: bool = False
    """Whether only its own team knows where it is. To the others it seems to be off the map."""

    @property
    def design(self) -> Design:
        return self.systems.design

    @property
    def tons(self) -> int:
        return self.systems.design.tons

    @property
    def on_map(self) -> bool:
        return self.status == "active"

    @property
    def in_play(self) -> bool:
        """On the map, or yet to enter it."""
        return self.status in ("active", "reserve")

    @property
    def unconscious(self) -> bool:
        return self.knocked_out is not None

    @property
    def immobile(self) -> bool:
        """Shut down, or with its pilot unconscious."""
        return self.shut_down is not None or self.knocked_out is not None

    @property
    def airborne(self) -> bool:
        """In the middle of a death from above."""
        return self.ram is not None and self.ram.kind == "dfa"

    @property
    def torso_facing(self) -> Facing:
        """Where its torso points, after any twist."""
        return turn(self.facing, _TWISTS.get(self.torso, 0))

    @property
    def walk_mp(self) -> int:
        """Like `run_mp`, without what equipment may add: see `movement_points`."""
        return max(0, self.systems.walk - on_scale(HEAT_SLOWS, self.heat))

    @property
    def run_mp(self) -> int:
        return divide_up(3 * self.walk_mp, 2) if self.systems.can_run else 0

    @property
    def jump_mp(self) -> int:
        return self.systems.jump

    @property
    def stranded(self) -> bool:
        """Whether it can never move again, however much it cools."""
        systems = self.systems
        return systems.gyro_destroyed or (not systems.walk and (self.prone or not systems.jump))

    @property
    def bins(self) -> list[Bin]:
        """The bins that still hold live ammunition."""
        return self.systems.loaded(self.shots)

    @property
    def usable_weapons(self) -> list[Weapon]:
        """The weapons that work, and have ammunition if they need it."""
        bins = self.bins
        free = (weapon for weapon in self.systems.weapons if weapon.id not in self.jammed)
        return [w for w in free if not w.type.shots or any(bin.feeds(w) for bin in bins)]

    @property
    def needs_a_prop(self) -> bool:
        """Whether it is prone and fires badly. A quad on four sound hips does not."""
        return self.prone and not (self.design.quad and not self.systems.broken("hip"))

    def fired_from(self, location: Location) -> bool:
        weapons = self.design.weapons_by_id
        return any(location in weapons[id].locations for id in self.fired)


def weapons_named(design: Design, typed: str) -> list[Weapon]:
    """The weapon with this id, or else all of this type."""
    if weapon := design.find_weapon(typed):
        return [weapon]
    word = squeezed(typed)
    return [weapon for weapon in design.weapons if word in map(squeezed, _names(weapon))]


def _names(weapon: Weapon) -> tuple[str, ...]:
    return (weapon.code, weapon.type.label, weapon.type.name, *weapon.type.spellings)
