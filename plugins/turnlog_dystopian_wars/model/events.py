"""What can happen in a battle."""

from decimal import Decimal
from typing import Annotated, Literal

from turnlog import Modifier, Prose, Spelling, frozen, total
from turnlog.geometry.tabletop import Degrees, Inches, Lengths, Point
from turnlog_dystopian_wars.model.designs import Level, WeaponKind
from turnlog_dystopian_wars.model.numbers import Colour, Critical, Effect
from turnlog_dystopian_wars.plugin import dystopian_wars

Phase = Literal["deployment", "weather", "initiative", "activations", "table", "end"]
Fate = Literal["destroyed", "withdrawn"]


def _points(hundredths: int) -> str:
    return str(Decimal(hundredths) / 100)


@dystopian_wars.event
@frozen
class PhaseStarted:
    """`table` stands for all that the players do with real models."""

    phase: Phase


@dystopian_wars.event
@frozen
class ModelPlaced:
    """`at` is None in a position that gives no coordinates."""

    model: str
    at: Point | None
    heading: Degrees
    level: Level


@dystopian_wars.event
@frozen
class RecordDeclared:
    model: str
    hp: int
    ap: int
    effects: tuple[Effect, ...]
    slow: bool
    spent: bool


@dystopian_wars.event
@frozen
class InitiativeWon:
    side: str


@dystopian_wars.event
@frozen
class SquadronActivated:
    """`stragglers` are out of coherency."""

    squadron: str
    side: str
    stragglers: tuple[str, ...] = ()


@dystopian_wars.event
@frozen
class MovesDeclared:
    """In a position, these models have already moved."""

    models: tuple[str, ...]


@dystopian_wars.event
@frozen
class OrdersClosed:
    squadron: str


@dystopian_wars.event
@frozen
class ActivationEnded:
    squadron: str
    next_side: str


@dystopian_wars.event
@frozen
class LevelChanged:
    model: str
    level: Level
    forced: bool = False


@dystopian_wars.event
@frozen
class ModelPaused:
    """Part of the way through a move. `ModelMoved` follows with the whole, however it ends."""

    model: str
    path: tuple[Point, ...]
    heading: Degrees
    distance: Inches


@dystopian_wars.event
@frozen
class ModelMoved:
    """`allowed` is `move` less what was `lost` on the way. `slow` is a low-speed token."""

    model: str
    path: tuple[Point, ...]
    heading: Degrees
    distance: Inches
    slow: bool
    allowed: Inches
    move: Lengths
    minimum: Lengths
    turn_limit: Lengths
    lost: Lengths


@dystopian_wars.event
@frozen
class ModelDisplaced:
    """It was moved by something else, `towards` a heading, and kept its own."""

    model: str
    to: Point | None
    towards: Degrees
    distance: Inches
    by: Prose


@dystopian_wars.event
@frozen
class Collided:
    model: str
    other: str
    ram: bool


@dystopian_wars.event
@frozen
class RanAground:
    model: str
    island: Prose


@dystopian_wars.event
@frozen
class AttackDeclared:
    """`weapons` are pairs of model and weapon, the lead first. `dice` add up to its pool.

    In an attack `run`, the target's AA may thin the pool before it is rolled.
    """

    target: str
    kind: WeaponKind
    weapons: tuple[tuple[str, str], ...]
    range: Inches
    dice: tuple[Modifier, ...]
    needs: tuple[Modifier, ...]
    run: bool = False

    @property
    def firer(self) -> str:
        return self.weapons[0][0]

    @property
    def pool(self) -> int:
        return total(self.dice)

    @property
    def rolled(self) -> int | None:
        return None if self.run else self.pool

    @property
    def to_hit(self) -> int:
        return total(self.needs)


@dystopian_wars.event
@frozen
class AttackBegun:
    """The oldest declared attack is taken up, or `wasted` on a target that has gone."""

    firer: str
    target: str
    kind: WeaponKind
    wasted: bool


@dystopian_wars.event
@frozen
class RunPressed:
    """The `wings` that came through the target's AA attack, with `rolled` dice."""

    firer: str
    wings: int
    rolled: int


@dystopian_wars.event
@frozen
class HitsScored:
    purpose: str
    about: str
    colour: Colour
    hits: int


@dystopian_wars.event
@frozen
class HitsTaken:
    """The hits that count, and what they come to."""

    model: str
    hits: int
    criticals: int
    hp_lost: int


@dystopian_wars.event
@frozen
class CriticalSuffered:
    model: str
    critical: Critical
    hp_lost: int
    ap_lost: int
    effect: Effect | None


@dystopian_wars.event
@frozen
class ModelRemoved:
    model: str
    fate: Fate
    off_the_table: bool = False


@dystopian_wars.event
@frozen
class OrdnanceSpent:
    model: str


@dystopian_wars.event
@frozen
class RepairTried:
    model: str
    effect: Effect
    repaired: bool
    ap_lost: int = 0


@dystopian_wars.event
@frozen
class CommandTested:
    """`unit` is a model or a squadron. After a re-roll, only the second roll counts."""

    unit: str
    successes: int
    needed: tuple[Modifier, ...]
    passed: bool


@dystopian_wars.event
@frozen
class RerollUsed:
    side: str


@dystopian_wars.event
@frozen
class DisorderChanged:
    squadron: str
    disordered: bool


@dystopian_wars.event
@frozen
class PointsCounted:
    """In hundredths of a victory point."""

    side: str
    points: Annotated[tuple[Modifier, ...], Spelling(int, _points)]
