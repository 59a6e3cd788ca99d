"""How a scenario steers the bot. Every worth is in hundredths of a point of damage."""

from collections.abc import Callable, Iterable, Mapping

from attrs import field

from turnlog import View, frozen
from turnlog.geometry.hexes import Edge, Hex
from turnlog_battletech.model.attack import Option
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.plugin import battletech


def _hexes(given: Hex | Iterable[Hex]) -> tuple[Hex, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


@frozen
class Tactic:
    """What a unit is after, besides hurting the enemy."""

    goal: tuple[Hex, ...] = field(default=(), converter=_hexes)
    """It heads for the nearest of these hexes, or for the one given, and not for the enemy."""
    pull: int = 100
    """The worth of each MP nearer to the goal."""
    caution: int = 50
    """On the way there, what damage taken counts for, as a percentage of damage done."""
    exit: Edge | None = None
    """It leaves the map by this edge as soon as it can, and never by another."""
    ground: Mapping[Hex, int] = field(factory=dict)
    """The worth of deploying or ending a move in a hex: negative for danger."""
    targets: Mapping[Hex, Callable[[Option], int]] = field(factory=dict)
    """Hexes to attack, each with the worth of a hit by one weapon or blow."""
    shots: tuple[Callable[[Option], int], ...] = ()
    """Each gives what a weapon's hit is worth besides its damage."""


@battletech.query
def bot_tactic(game: View, mech: Mech) -> Tactic | None:
    """What the bot should have a unit do now. All plugins' `ground`, `targets` and `shots` count;
    the rest comes from the last that gives a goal or an exit."""
