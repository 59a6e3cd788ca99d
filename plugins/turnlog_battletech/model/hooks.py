"""Where scenarios and house rules have their say. A listener takes only the parameters it needs.

The base game's own rules listen to these too, so each of them can be added to or replaced.
"""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from turnlog import Modifier, Refusal, Step, View, frozen
from turnlog.geometry.hexes import Edge, Hex
from turnlog_battletech.model.attack import Attack, Salvo
from turnlog_battletech.model.board import Terrain
from turnlog_battletech.model.design import Location, Weapon
from turnlog_battletech.model.events import AttackDeclared, AttackMade, Phase
from turnlog_battletech.model.mech import Mech, Mode
from turnlog_battletech.plugin import battletech


@frozen
class Hazard:
    """A piloting roll on entering a hex, with a fall if it fails."""

    kind: str
    modifiers: tuple[Modifier, ...] = ()


@frozen
class Outcome:
    """`winner` is a side, or None for a draw."""

    winner: str | None
    scores: Mapping[str, int | str] = field(factory=dict)


@battletech.trigger
def turn_started(game: Step) -> None:
    """A turn has begun, and initiative is next. A position later in the turn skips this."""


@battletech.trigger
def phase_started(game: Step, phase: Phase) -> None:
    """A phase has begun, and nobody has acted in it."""


@battletech.trigger
def phase_ending(game: Step, phase: Phase) -> None:
    """A phase's own business is done. The rolls that its damage calls for come after this."""


@battletech.query
def deployment_zone(game: View, mech: Mech) -> tuple[Hex, ...] | None:
    """The hexes where a unit may deploy; none, if it enters on turn 1. The last plugin decides."""


@battletech.query
def entry_edge(game: View, mech: Mech) -> Edge | Literal["undecided"] | None:
    """The edge that a unit enters by, or "undecided" until it is named. The last plugin decides."""


@battletech.trigger
def unit_named(game: Step, mech: Mech) -> Edge | None:
    """A unit with an undecided edge is named to move next: roll, and return its edge."""


@battletech.query
def may_leave(game: View, mech: Mech, edge: Edge) -> bool | None:
    """Whether a unit may step off this edge. The last plugin decides."""


@battletech.trigger
def unit_left(game: Step, mech: Mech, edge: Edge, forced: bool) -> None:
    """A unit has stepped off the map, or been forced off it."""


@battletech.query
def may_be_reckless(game: View, mech: Mech) -> bool | None:
    """Whether a move may be declared reckless. One yes is enough."""


@battletech.query
def extra_mp(game: View, mech: Mech, mode: Mode) -> Modifier | None:
    """What is added to Walk MP or, after those are worked out from them, to Run MP."""


@battletech.query
def step_cost(
    game: View, mech: Mech, hex: Hex, terrain: Terrain, climb: int, by_road: bool, reckless: bool
) -> Modifier | Refusal | None:
    """MP to enter a hex on the ground, or why it cannot be entered. `climb` is negative downhill.

    For a step off the map, `hex` is not on the board, and `terrain` is clear and level.
    """


@battletech.query
def step_hazards(
    game: View,
    mech: Mech,
    hex: Hex,
    terrain: Terrain,
    climb: int,
    by_road: bool,
    reckless: bool,
    first: bool,
) -> Hazard | None:
    """The rolls for entering a hex. `first` is true of the first that a unit enters in a turn.

    Landing from a jump and being displaced count too, and are never `reckless`.
    """


@battletech.query
def bogs_down(game: View, hex: Hex) -> bool | None:
    """Whether a 'Mech can get stuck in this hex of the map. One yes is enough."""


@battletech.query
def detects(game: View, mech: Mech, hidden: Mech) -> bool | None:
    """Whether a unit's equipment finds a hidden enemy from where it is. One yes is enough."""


@battletech.query
def piloting_modifiers(game: View, mech: Mech, kind: str, hex: Hex) -> Modifier | None:
    """The items of a piloting roll's target number. `hex` may be one that the unit is entering.

    The base game's kinds are stand, water, rubble, skid, run, landing, bog, damage (for all rolls
    at the end of a phase), domino, shutdown and seat-belt.
    """


@battletech.query
def to_hit(game: View, attack: Attack) -> Modifier | None:
    """The items of the target number of a weapon or a physical attack."""


@battletech.query
def firing_modes(game: View, weapon: Weapon) -> str | None:
    """The other ways to fire a weapon. Each is a word in lower case, typed as in `UAC5:double`."""


@battletech.query
def in_mode(game: View, attack: Attack) -> Attack | Refusal | None:
    """An attack as its `mode` changes it, or why it cannot be made so. The last plugin decides."""


@battletech.query
def may_aim(game: View, attack: Attack) -> bool | Refusal | None:
    """Whether a shot can be aimed at a 'Mech that is not immobile. One yes is enough."""


@battletech.query
def salvo(game: View, attack: Attack, weapon: Weapon) -> Salvo | None:
    """The pieces that a shot comes in, if it is not one hit. The last plugin decides."""


@battletech.query
def cluster_modifiers(game: View, attack: Attack, weapon: Weapon) -> Modifier | None:
    """What is added to a salvo's cluster roll, as things stand when it is declared."""


@battletech.query
def extra_damage(game: View, attack: Attack, damage: int) -> Modifier | None:
    """What is added to the `damage` of a punch, kick, club or hatchet, before it is halved."""


@battletech.trigger
def attacks_declared(game: Step) -> None:
    """Every unit has declared, and the first of the phase's attacks is next."""


@battletech.trigger
def shot_made(game: Step, order: AttackDeclared, attack: Attack, made: AttackMade) -> None:
    """A weapon has rolled to hit, and nothing has come of it yet."""


@battletech.trigger
def weapon_hit(game: Step, order: AttackDeclared, weapon: Weapon) -> bool | None:
    """A weapon has hit a 'Mech. To replace its usual damage, do something else and answer yes."""


@battletech.trigger
def intercept(game: Step, order: AttackDeclared) -> Modifier | None:
    """A salvo has hit. Return what the target's defences add to its cluster roll."""


@battletech.query
def explodes(game: View, mech: Mech, item: str) -> int | None:
    """The damage if a critical hit now would make this weapon or device explode."""


@battletech.trigger
def contains_blast(game: Step, unit: str, location: Location, damage: int) -> bool | None:
    """An explosion has `damage` left to pass inward from a location. Answer yes to stop it."""


@battletech.trigger
def location_lost(game: Step, unit: str, location: Location) -> None:
    """A location has been destroyed or flooded, with all that it holds."""


@battletech.query
def may_attack_hex(game: View, attack: Attack) -> bool | None:
    """Whether this attack on a hex can do anything. One yes is enough."""


@battletech.query
def skips_to_hit(game: View, attack: Attack) -> bool | None:
    """Whether to take this attack on a hex over: no to-hit roll, then `hex_hit` with no damage."""


@battletech.trigger
def hex_hit(game: Step, attack: Attack, damage: int) -> None:
    """An attack on a hex has hit it, or has been taken over."""


@battletech.query
def heat_changes(game: View, mech: Mech) -> Modifier | None:
    """The items of a unit's Heat Phase: positive for heat gained, negative for heat shed."""


@battletech.query
def victory(game: View, moment: Phase | Literal["move", "concession"]) -> Outcome | None:
    """The outcome, if the game is over after a move, a concession or this phase.

    The last plugin is asked first, and the first answer stands.
    """


@battletech.trigger
def battle_ending(game: Step, outcome: Outcome) -> None:
    """The game is about to end with this outcome."""
