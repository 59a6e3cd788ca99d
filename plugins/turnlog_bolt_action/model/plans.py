"""A move or a shot, measured but not yet made: what the hooks are asked about."""

from itertools import pairwise

from turnlog import evolve, frozen
from turnlog.geometry.tabletop import Edge, Point
from turnlog_bolt_action.model.commands import Aim
from turnlog_bolt_action.model.events import Manner
from turnlog_bolt_action.model.tables import Cover, Face, Ground, Weapon
from turnlog_bolt_action.model.units import UNPLACED, Unit


@frozen
class Move:
    """`path` starts where the unit does, and is empty for a move that is only declared.

    `crosses` names the ground on the way, each with its feature. `goal` is the transport, building
    or enemy that the unit makes for.
    """

    unit: Unit
    manner: Manner
    path: tuple[Point, ...]
    length: int | None
    facing: int
    crosses: tuple[tuple[Ground, str], ...] = ()
    on_road: bool = False
    pivots: int = 0
    leaves: Edge | None = None
    goal: str = ""
    forced: bool = False

    @property
    def legs(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.path))

    @property
    def running(self) -> bool:
        return self.manner in ("run", "flight")

    @property
    def backwards(self) -> bool:
        return self.manner in ("reverse", "back-off")

    @property
    def still(self) -> bool:
        return self.length == 0 and not (self.goal or self.leaves)

    @property
    def arrived(self) -> Unit:
        """The unit as it would stand at the end."""
        if self.still:
            return evolve(self.unit, facing=self.facing)
        return placed(self.unit, self.path[-1] if self.path else None, self.facing)


def placed(unit: Unit, at: Point | None, facing: int) -> Unit:
    return evolve(evolve(unit, **UNPLACED), at=at, facing=facing, status="in-play")


@frozen
class Line:
    """From a firer to its target. `declared` says what was taken on the players' word."""

    unit: Unit
    target: Unit
    range: int
    cover: Cover
    face: Face
    seen: bool
    ahead: bool
    declared: str = ""
    masked_by: str = ""


@frozen
class Shot:
    """All of a unit's weapons of one kind, at one target. `station` is empty except on a
    vehicle. `no_loader` marks team weapons that nobody is free to load.
    """

    line: Line
    name: str
    weapon: Weapon
    station: str = ""
    count: int = 1
    he: bool = False
    indirect: bool = False
    no_loader: bool = False

    @property
    def unit(self) -> Unit:
        return self.line.unit

    @property
    def target(self) -> Unit:
        return self.line.target

    @property
    def long_range(self) -> bool:
        return 2 * self.line.range > self.weapon.range


@frozen
class Hit:
    """Hits of one kind on their way to a damage roll. `by` is the seat that rolls."""

    by: str
    count: int
    pen: int = 0
    face: Face = "front"
    he: bool = False
    shot: Shot | None = None


@frozen
class Action:
    """A Fire order or, with a `move`, an Advance. `firer` is the unit as it would stand to shoot,
    and `spent` names the stations of a vehicle that cannot fire at the `aim`.
    """

    unit: Unit
    firer: Unit
    move: Move | None
    aim: Aim | None
    spent: tuple[str, ...]
