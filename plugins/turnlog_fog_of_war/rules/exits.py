"""Leaving the map, and what it scores."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from turnlog import Step, View
from turnlog.geometry.hexes import Edge
from turnlog_battletech import Mech, battle_value, crippling, destroy, may_leave, unit_left
from turnlog_fog_of_war.events import UnitExited
from turnlog_fog_of_war.plugin import BATTLE_VALUE, HALF_POINTS, fog_of_war
from turnlog_fog_of_war.rules.fog import foggy
from turnlog_fog_of_war.state import Withdrawal

_ROUNDING = {"up": ROUND_CEILING, "down": ROUND_FLOOR}


@fog_of_war.on(may_leave)
@fog_of_war.rule("open-edges")
def open_edges(game: View) -> bool:
    """A unit may step off any edge of the map, at any time."""
    return True


def is_crippled(game: View, mech: Mech) -> bool:
    return bool(mech.crippled or crippling(game, mech))


def worth(game: View, mech: Mech) -> Decimal:
    """What a unit would score by getting home as it is."""
    if game.ruling(BATTLE_VALUE) == "base":
        value = battle_value(mech.design)
    else:
        value = battle_value(mech.design, mech.gunnery, mech.piloting)
    full = Decimal(-(-value // 100))
    if not is_crippled(game, mech):
        return full
    rounding = _ROUNDING.get(game.ruling(HALF_POINTS))
    return (full / 2).to_integral_value(rounding) if rounding else full / 2


@fog_of_war.on(unit_left)
@fog_of_war.rule("points", rulings=[BATTLE_VALUE, HALF_POINTS])
def score_exit(game: Step, mech: Mech, edge: Edge, forced: bool) -> None:
    """A unit that moves off its home edge after the fog scores its Battle Value divided by 100,
    rounded up, or half of that if it is crippled. Any other way off the map scores nothing."""
    safe = edge == game[Withdrawal].home[mech.side] and not (forced or foggy(game))
    points = str(worth(game, mech)) if safe else "0"
    game.emit(UnitExited(mech.id, mech.side, edge, forced, is_crippled(game, mech), points))


@fog_of_war.on(unit_left)
@fog_of_war.rule("lost-in-fog")
def lost_in_fog(game: Step, mech: Mech, forced: bool) -> None:
    """A unit that moves off the map in the fog counts as destroyed, even by its home edge."""
    if foggy(game) and not forced:
        destroy(game, mech.id, "lost in the fog")
