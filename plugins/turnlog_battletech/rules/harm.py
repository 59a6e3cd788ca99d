"""The worst that can happen: lost locations, flooding, a hurt pilot, the end of a 'Mech."""

from collections.abc import Sequence

from turnlog import Modifier, Step, View
from turnlog_battletech.model.design import ARMS, LEGS, LOCATIONS, TORSOS, Location, Weapon
from turnlog_battletech.model.events import (
    LegSeized,
    LocationBreached,
    LocationLost,
    PilotHurt,
    PilotKnockedOut,
    PilotWoke,
    RollOwed,
    UnitCrippled,
    UnitDamaged,
    UnitDestroyed,
    WreckRemoved,
)
from turnlog_battletech.model.hooks import location_lost
from turnlog_battletech.model.mech import Mech, OwedRoll
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.systems import LEG_ACTUATORS
from turnlog_battletech.model.tables import CONSCIOUSNESS, on_scale
from turnlog_battletech.plugin import CANNOT_MOVE, battletech

LETHAL_HITS = 6
_ARM_OF: dict[Location, Location] = {"LT": "LA", "RT": "RA"}


@battletech.rule("destruction")
def destroy(game: Step, unit: str, reason: str) -> None:
    """A destroyed 'Mech still makes the attacks it declared, and is removed when the phase ends."""
    if not game[Battle].units[unit].doom:
        game.emit(UnitDestroyed(unit, reason))
    if not game[Battle].units[unit].on_map:
        remove_wreck(game, unit)


def remove_wreck(game: Step, unit: str) -> None:
    """Take a destroyed 'Mech off the map now, rather than at the end of the phase."""
    if game[Battle].units[unit].status != "destroyed":
        game.emit(WreckRemoved(unit))


def owe_roll(game: Step, unit: str, reason: str, modifier: int = 0) -> None:
    """Call for a piloting roll at the end of the phase."""
    game.emit(RollOwed(unit, OwedRoll(reason, modifier)))


def owe_fall(game: Step, unit: str, reason: str) -> None:
    game.emit(RollOwed(unit, OwedRoll(reason, automatic=True)))


@battletech.rule("lost-location")
def lose_location(game: Step, unit: str, location: Location, blown_off: bool = False) -> None:
    """A location with no structure is gone with all it holds, and a side torso takes its arm or
    front leg. A lost leg means a fall, and a lost head or centre torso destroys the 'Mech."""
    systems = game[Battle].units[unit].systems
    if location in systems.lost:
        return
    game.emit(LocationLost(unit, location, blown_off and location != "HD"))
    arm = _ARM_OF.get(location)
    if arm and arm not in systems.lost:
        game.emit(LocationLost(unit, arm, severed=True))
        if arm not in systems.breached or arm in systems.legs:
            _put_out_of_action(game, unit, arm, "torn off")
    if location not in systems.breached or location in systems.legs:
        game.because(LocationLost, unit=unit, location=location)
        _put_out_of_action(game, unit, location, "destroyed")


@battletech.rule("breach")
def check_breach(game: Step, unit: str, location: Location, rear: bool) -> None:
    """A hit under water breaches the location on 10 or more, or at once if its armour is gone.
    Nothing in a breached location works."""
    battle = game[Battle]
    mech = battle.units[unit]
    if not battle.under_water(mech, location) or mech.systems.dead(location):
        return
    armour = (mech.rear_armour if rear else mech.armour)[location]
    needs, by = [Modifier(10, "to breach")], battle.opponent(mech.side)
    name = mech.design.location_name(location)
    if (
        not armour
        or game.check("breach", needs, by=by, about=unit, prompt=name, if_skipped=False).passed
    ):
        _breach(game, unit, location)


def leaks(battle: Battle, mech: Mech) -> list[Location]:
    """The locations that are under water with no armour, and have not flooded yet."""
    if not battle.depth(mech):
        return []
    return [
        at
        for at in LOCATIONS
        if battle.under_water(mech, at)
        and not mech.systems.dead(at)
        and not (mech.armour[at] and mech.rear_armour.get(at, 1))
    ]


@battletech.rule("flooding")
def flood(game: Step, unit: str) -> None:
    """A location that goes under water with no armour is breached."""
    for location in leaks(game[Battle], game[Battle].units[unit]):
        _breach(game, unit, location)


def _breach(game: Step, unit: str, location: Location) -> None:
    systems = game[Battle].units[unit].systems
    if systems.dead(location):
        return
    game.emit(LocationBreached(unit, location))
    if location in systems.design.legs:
        flood_leg(game, unit, location, at_start=False)
        location_lost(game, unit, location)
    else:
        _put_out_of_action(game, unit, location, "breached")
    if location in _ARM_OF:
        flood_arm(game, unit, location)


@battletech.rule("flooded-torso")
def flood_arm(game: Step, unit: str, torso: Location) -> None:
    """A breached side torso floods its arm or front leg too."""
    game.because(LocationBreached, unit=unit, location=torso)
    _breach(game, unit, _ARM_OF[torso])


@battletech.rule("flooded-leg")
def flood_leg(game: Step, unit: str, leg: Location, at_start: bool) -> None:
    """A breached leg counts as one with its hip hit. Each actuator that still worked calls for a
    piloting roll, and each of those but the hip adds 1 to them all.

    `at_start` if the game begins with the leg breached, so that the rolls are in the past.
    """
    systems = game[Battle].units[unit].systems
    game.emit(LegSeized(unit, leg))
    for slot, item in enumerate(() if at_start else systems.design.slots[leg]):
        if item in ("hip", *LEG_ACTUATORS) and (leg, slot) not in systems.hit:
            owe_roll(game, unit, f"{systems.design.describe(item)} flooded", int(item != "hip"))


def _put_out_of_action(game: Step, unit: str, location: Location, how: str) -> None:
    design = game[Battle].units[unit].design
    reason = f"{design.location_name(location)} {how}"
    if location in ("HD", "CT"):
        destroy(game, unit, reason)
    elif location in design.legs:
        owe_fall(game, unit, reason)
    location_lost(game, unit, location)


@battletech.rule("pilot-hits")
def hurt_pilot(game: Step, unit: str, hits: int, reason: str) -> None:
    """A pilot dies at the sixth hit."""
    hits = min(hits, LETHAL_HITS - game[Battle].units[unit].pilot_hits)
    if hits > 0:
        game.emit(PilotHurt(unit, hits, reason))
        if game[Battle].units[unit].pilot_hits == LETHAL_HITS:
            destroy(game, unit, "pilot killed")


@battletech.rule("consciousness")
def stay_conscious(game: Step, unit: str, new_hits: int) -> None:
    """For each new hit in turn, a pilot needs 3, 5, 7, 10 or 11 to stay conscious."""
    mech = game[Battle].units[unit]
    if mech.unconscious or mech.doom:
        return
    for hits in range(mech.pilot_hits - new_hits + 1, mech.pilot_hits + 1):
        game.because(PilotHurt, unit=unit)
        if not game.check("consciousness", _alertness(hits), by=mech.side, about=unit).passed:
            game.emit(PilotKnockedOut(unit, game.turn))
            return


@battletech.rule("waking")
def wake(game: Step, mech: Mech) -> None:
    """From the turn after a knockout, a pilot rolls to wake in each End Phase."""
    if mech.knocked_out is None or mech.knocked_out >= game.turn:
        return
    needs = _alertness(mech.pilot_hits)
    if game.check("wake", needs, by=mech.side, about=mech.id, if_skipped=False).passed:
        game.emit(PilotWoke(mech.id))


def _alertness(hits: int) -> list[Modifier]:
    return [Modifier(on_scale(CONSCIOUSNESS, hits), f"for pilot hit {hits}")]


def check_crippled(game: Step, unit: str) -> None:
    mech = game[Battle].units[unit]
    if not mech.crippled and (why := crippling(game, mech)):
        game.because(UnitDamaged, unit=unit)
        game.emit(UnitCrippled(unit, why))


@battletech.rule("crippled", rulings=[CANNOT_MOVE])
def crippling(game: View, mech: Mech) -> str | None:
    """A 'Mech is crippled by a lost side torso; two engine hits, or one and a gyro hit; both
    sensors; structure damage in three limbs, or in two torsos with no front armour; four pilot
    hits; or having no usable weapon, or only feeble ones."""
    broken, lost = mech.systems.broken, mech.systems.lost
    holed = [at for at in LOCATIONS if mech.structure[at] < mech.design.structure[at]]
    criteria = {
        "side torso destroyed": "LT" in lost or "RT" in lost,
        "two engine hits": broken("engine") >= 2,
        "engine and gyro hit": broken("engine") and broken("gyro"),
        "both sensors hit": broken("sensors") >= 2,
        "three limbs damaged inside": sum(at in holed for at in ARMS + LEGS) >= 3,
        "two torsos damaged inside": sum(at in holed and not mech.armour[at] for at in TORSOS) >= 2,
        "four pilot hits": mech.pilot_hits >= 4,
        "no usable weapons": not mech.usable_weapons,
        "only feeble weapons left": disarmed(game, mech),
        "cannot move": mech.stranded and game.ruling(CANNOT_MOVE) == "crippled",
    }
    return next((reason for reason, holds in criteria.items() if holds), None)


@battletech.rule("feeble-weapons")
def disarmed(game: View, mech: Mech) -> bool:
    """A 'Mech's weapons are feeble if none reaches 6 hexes and together they do less than 5 damage.
    That cripples it, unless it was built so."""
    return _feeble(mech.usable_weapons) and not _feeble(mech.design.weapons)


def _feeble(weapons: Sequence[Weapon]) -> bool:
    if any(hexes >= 6 for weapon in weapons for hexes in weapon.type.ranges):
        return False
    return sum(weapon.type.full_damage for weapon in weapons) < 5
