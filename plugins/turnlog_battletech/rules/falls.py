"""Falling, and the rolls that a phase's damage calls for."""

from collections.abc import Iterable

from turnlog import Modifier, Step, View
from turnlog.geometry.hexes import turn
from turnlog_battletech.model.events import (
    DamageSettled,
    RamSpoiled,
    RollOwed,
    UnitDamaged,
    UnitDestroyed,
    UnitFell,
)
from turnlog_battletech.model.hooks import piloting_modifiers
from turnlog_battletech.model.mech import CALM, Mech, OwedRoll
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import FALL_SIDES, divide_up
from turnlog_battletech.plugin import SEAT_BELT, battletech
from turnlog_battletech.rules import left_out
from turnlog_battletech.rules.bogging import sink_in
from turnlog_battletech.rules.damage import damage_in_groups
from turnlog_battletech.rules.harm import (
    check_crippled,
    flood,
    hurt_pilot,
    remove_wreck,
    stay_conscious,
)
from turnlog_battletech.rules.piloting import piloting_roll, roll_against

STAGGERING_DAMAGE = 20
_ON_ITS_REAR = 4  # the die that gives it


@battletech.rule("fall-damage")
def fall_damage(game: View, mech: Mech, levels: int) -> list[int]:
    """A fall does a tenth of the tonnage, rounded up, times the levels fallen plus one. Water
    halves it, and a drop from above the shore counts twice: to the surface, and to the bottom."""
    base, depth = divide_up(mech.tons, 10), game[Battle].terrain(mech.hex).depth
    if not depth:
        return [base * (levels + 1)]
    drops = [levels] if levels <= depth else [levels - depth, depth]
    return [base * (drop + 1) // 2 for drop in drops]


@battletech.rule("fall")
def fall(
    game: Step,
    unit: str,
    levels: int = 0,
    modifiers: Iterable[Modifier] = (),
    *,
    on_rear: bool = False,
    staggers: bool = True,
) -> None:
    """A 'Mech that falls lies prone. 1D6 turns it clockwise by one hexside less than the roll, and
    gives the side that is struck. A 'Mech in a death from above misses, and falls only then.

    `modifiers` are those of the event that caused the fall, which count for the seat belt too.
    """
    mech = game[Battle].units[unit]
    if mech.airborne:
        game.emit(RamSpoiled(unit))
        return
    needs = (*piloting_modifiers(game, mech, "seat-belt", mech.hex), *modifiers)
    die = _ON_ITS_REAR
    if not on_rear:
        die = game.roll("facing", 1, by=mech.side, about=unit, prompt="which way it falls").total
    side, impacts = FALL_SIDES[die - 1], fall_damage(game, mech, levels)
    game.emit(UnitFell(unit, mech.hex, turn(mech.facing, die - 1), levels, side, sum(impacts)))
    left_out.in_fall(game, mech)
    for impact in impacts:
        damage_in_groups(game, unit, impact, side, staggers=staggers)
    flood(game, unit)
    if not game[Battle].units[unit].doom:
        seat_belt(game, unit, needs, levels)
        sink_in(game, unit, from_jump=False)


@battletech.rule("seat-belt", rulings=[SEAT_BELT])
def seat_belt(game: Step, unit: str, needs: tuple[Modifier, ...], levels: int) -> None:
    """After a fall the pilot takes a hit, unless a second piloting roll is made, with the same
    modifiers and more for the height."""
    height = levels if game.ruling(SEAT_BELT) == "per-level" else levels - 1
    if height > 0:
        needs = (*needs, Modifier(height, f"fall of {levels}", "battletech.seat-belt"))
    if not roll_against(game, unit, "seat-belt", needs, "seat-belt"):
        hurt_pilot(game, unit, 1, "fall")


def roll_or_fall(game: Step, unit: str, kind: str, modifiers: Iterable[Modifier] = ()) -> bool:
    """A piloting roll on the spot, which a prone 'Mech is spared. True if it is still standing."""
    mech, modifiers = game[Battle].units[unit], tuple(modifiers)
    if mech.prone or mech.doom:
        return False
    if piloting_roll(game, unit, kind, modifiers):
        return True
    fall(game, unit, 0, modifiers)
    return False


@battletech.rule("staggering-damage")
def staggering(game: View, mech: Mech) -> OwedRoll | None:
    """20 or more damage in one phase calls for one piloting roll, at +1."""
    return OwedRoll("heavy damage", 1) if mech.strain.damage >= STAGGERING_DAMAGE else None


@battletech.rule("phase-rolls")
def phase_rolls(game: Step, unit: str) -> None:
    """When a phase ends, a standing 'Mech makes each piloting roll that the phase called for, each
    with the modifiers of them all, and falls at the first failure."""
    mech = game[Battle].units[unit]
    owed = [roll for roll in (staggering(game, mech), *mech.strain.rolls) if roll]
    if not owed or mech.prone or mech.doom:
        return
    items = [Modifier(r.modifier, r.reason, "battletech.phase-rolls") for r in owed if r.modifier]
    if certain := next((roll for roll in owed if roll.automatic), None):
        game.because(RollOwed, unit=unit, roll=certain)
        fall(game, unit, 0, items)
        return
    for roll in owed:
        game.because(UnitDamaged, unit=unit)
        if roll in mech.strain.rolls:
            game.because(RollOwed, unit=unit, roll=roll)
        if not roll_or_fall(game, unit, "damage", items):
            return


@battletech.rule("settling")
def settle(game: Step) -> None:
    """After a phase, or at once after a move, come consciousness rolls, then piloting rolls and
    falls, and then wrecks are removed."""
    strained = [mech for mech in game[Battle].on_map() if mech.strain != CALM]
    for mech in strained:
        stay_conscious(game, mech.id, mech.strain.pilot_hits)
        phase_rolls(game, mech.id)
        stay_conscious(game, mech.id, game[Battle].units[mech.id].pilot_hits - mech.pilot_hits)
    for mech in game[Battle].on_map():
        if mech.doom:
            game.because(UnitDestroyed, unit=mech.id)
            remove_wreck(game, mech.id)
        elif strained or mech.fired or mech.systems.breached or game[Battle].phase == "end":
            check_crippled(game, mech.id)
    if strained:
        game.emit(DamageSettled())
