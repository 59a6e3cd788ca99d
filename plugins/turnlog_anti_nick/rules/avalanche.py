"""An avalanche, from the summit to the last 'Mech that it carries off."""

from turnlog import Modifier, Step, View
from turnlog.geometry.hexes import Hex, read_hex
from turnlog_anti_nick.events import (
    AvalancheRan,
    AvalancheStruck,
    AvalancheTriggered,
    Covered,
    UnitLodged,
    UnitSwept,
)
from turnlog_anti_nick.plugin import FALL_LINE, FOOTING, ROUNDING, SPREAD, snow
from turnlog_anti_nick.slope import SUMMIT, Slide, connected, slide
from turnlog_anti_nick.state import Snow, ground
from turnlog_battletech import (
    Battle,
    Mech,
    Phase,
    damage_in_groups,
    fall,
    phase_started,
    piloting_roll,
    relocate,
    remove_wreck,
)

BASE_MODIFIER = 3
JUMP_JETS = -2


def course(game: View, top: Hex) -> Slide:
    """The ground that an avalanche from this hex would cover."""
    board, spreads = game[Battle].board, game.ruling(SPREAD) == "connected"

    def breaks_away(hex: Hex, other: Hex) -> bool:
        high = SUMMIT <= board[other].level <= board[hex].level
        return high and ground(game, other) == "deep snow"

    count = max if game.ruling(FALL_LINE) == "steepest" else min
    if spreads:
        return slide(board, connected(board, top, breaks_away), count)
    beside = (hex for hex in board.neighbours(top) if breaks_away(top, hex))
    return slide(board, (top, *beside), count)


@snow.on(phase_started)
@snow.rule("flow", rulings=[FALL_LINE, SPREAD])
def run_avalanches(game: Step, phase: Phase) -> None:
    """In the End Phase the triggered hex breaks away, with the deep snow next to it that is at
    level 3 or more and no higher. The snow runs outward and never uphill, until it has crossed
    three hexes of level 0. It strikes the farthest 'Mech first."""
    for top in game[Snow].triggered if phase == "end" else ():
        game.because(AvalancheTriggered, hex=top)
        run = course(game, top)
        covered = (Covered(hex, run.board[hex].level, flat) for hex, flat in run.flats.items())
        game.emit(AvalancheRan(top, tuple(covered)))
        caught = [mech for mech in game[Battle].on_map() if mech.hex in run.flats]
        for mech in sorted(caught, key=lambda mech: (-run.reach(mech.hex), mech.hex)):
            _engulf(game, run, mech.id)


def _engulf(game: Step, run: Slide, unit: str) -> None:
    """Strike a 'Mech, and then each that is swept into another covered hex, the foremost first."""
    due, first = [unit], True
    while due:
        mech = game[Battle].units[due.pop()]
        if mech.hex in run.flats and not _removed_if_wrecked(game, mech.id):
            if not first:
                game.because(UnitSwept, unit=mech.id)
            due += reversed(strike(game, run, mech.id, first))
        first = False


def _removed_if_wrecked(game: Step, unit: str) -> bool:
    if wrecked := bool(game[Battle].units[unit].doom):
        remove_wreck(game, unit)
    return wrecked


@snow.rule("strike", rulings=[ROUNDING])
def strike(game: Step, run: Slide, unit: str, first: bool) -> list[str]:
    """A 'Mech in the snow's path takes a tenth of its tonnage, times the levels it is below the top
    less the level-0 hexes that the snow has crossed. The damage lands on the front in groups of 5,
    and calls for no roll for 20 damage. If the 'Mech then fails a piloting roll, it falls and is
    swept away.

    Returns the units that were moved, the foremost first.
    """
    mech = game[Battle].units[unit]
    damage = impact(game, mech.tons, run.multiplier(mech.hex))
    game.emit(AvalancheStruck(unit, mech.hex, run.multiplier(mech.hex), damage))
    damage_in_groups(game, unit, damage, staggers=False)
    if _removed_if_wrecked(game, unit):
        return []
    modifiers = footing_modifiers(game, run, game[Battle].units[unit], first)
    if piloting_roll(game, unit, "avalanche", modifiers, purpose="footing"):
        return []
    if not mech.prone:
        fall(game, unit, staggers=False)
    return [] if _removed_if_wrecked(game, unit) else sweep(game, run, unit)


def impact(game: View, tons: int, multiplier: int) -> int:
    if game.ruling(ROUNDING) == "base":
        return -(-tons // 10) * multiplier
    return -(-tons * multiplier // 10)


@snow.rule("avalanche-roll", rulings=[FALL_LINE, FOOTING])
def footing_modifiers(game: View, run: Slide, mech: Mech, first: bool) -> list[Modifier]:
    """The roll to stand against an avalanche is at +3, +1 for each level below its top, and −1 for
    each level-0 hex that it has crossed. Working jump jets give −2 on the first roll only."""
    drop, flat = run.drop(mech.hex), run.flats[mech.hex]
    items = {
        "avalanche": BASE_MODIFIER,
        f"{'level' if drop == 1 else 'levels'} below the top": drop,
        f"level-0 {'hex' if flat == 1 else 'hexes'} crossed": -flat,
        "jump jets": JUMP_JETS if first and mech.jump_mp else 0,
    }
    return [Modifier(value, reason) for reason, value in items.items() if value]


@snow.rule("sweep")
def sweep(game: Step, run: Slide, unit: str) -> list[str]:
    """A 'Mech is swept one hex along the fall line, by dice if there are several, and is struck
    again if the snow covers that hex. A 'Mech in the way is first swept one hex itself; if it
    cannot be, neither moves. Nothing is swept off the map or into a building.

    Returns the units that were moved, the foremost first.
    """
    battle = game[Battle]
    mech = battle.units[unit]
    routes = [hex for hex in run.steps(mech.hex) if not battle.terrain(hex).impassable]
    if not routes:
        game.emit(UnitLodged(unit, mech.hex))
        return []
    hex = routes[0]
    if len(routes) > 1:
        hex = game.draw("route", routes, by=mech.side, about=unit, read=read_hex)
    ahead: list[str] = []
    if (other := battle.unit_at(hex)) and not _removed_if_wrecked(game, other.id):
        ahead = sweep(game, run, other.id)
        if not ahead:
            game.emit(UnitLodged(unit, mech.hex, other.id))
            return []
    game.emit(UnitSwept(unit, mech.hex, hex))
    relocate(game, unit, hex, "tumbles into" if hex in run.flats else "comes to rest in")
    if battle.terrain(hex).depth or battle.terrain(hex).rubble:
        game.left_out(f"the piloting roll for entering {hex}, when {unit} is swept into it")
    return [*ahead, unit]
