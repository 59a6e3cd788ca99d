"""Where a hit lands, and what it takes with it."""

from turnlog import Step, View, evolve, frozen
from turnlog_battletech.model.design import INWARD, TORSOS, Bin, Location
from turnlog_battletech.model.events import (
    AmmoExploded,
    CoverStruck,
    EquipmentExploded,
    HeatAdded,
    SlotHit,
    UnitDamaged,
)
from turnlog_battletech.model.hooks import contains_blast, explodes
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import (
    LOCATIONS_HIT,
    QUAD_LOCATIONS_HIT,
    Side,
    Table,
    groups_of,
)
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules.criticals import (
    critical_check,
    critical_location,
    critical_slot,
    hit_slot,
)
from turnlog_battletech.rules.harm import LETHAL_HITS, check_breach, hurt_pilot, lose_location
from turnlog_battletech.rules.hiding import disturb

MOST_INFERNO_HEAT = 30


@frozen
class Hit:
    """`rear` if it comes from behind; `critical` if it earns a check even through armour."""

    location: Location
    rear: bool = False
    critical: bool = False


@battletech.rule("hit-location")
def hit_location(game: Step, unit: str, side: Side, table: Table) -> Hit:
    """2D6 on the column for the side struck gives the location, and a 2 earns a critical check
    even through armour. The punch and kick tables take 1D6, and a quad has its own."""
    battle = game[Battle]
    column = LOCATIONS_HIT[table, "front" if side == "rear" else side]
    if battle.units[unit].design.quad:
        column = QUAD_LOCATIONS_HIT.get((table, side), column)
    if len(column) == 1:
        return Hit(column[0])
    dice = 2 if table == "full" else 1
    by, prompt = battle.opponent(battle.units[unit].side), f"{table} table, {side} side"
    roll = game.roll("location", dice, by=by, about=unit, prompt=prompt)
    return Hit(column[roll.total - dice], side == "rear", table == "full" and roll.total == 2)


@battletech.rule("cover")
def stopped_by_cover(game: Step, unit: str, hit: Hit) -> bool:
    """A hit on the leg of a 'Mech in partial cover does nothing."""
    stopped = hit.location in game[Battle].units[unit].design.legs
    if stopped:
        game.emit(CoverStruck(unit, hit.location))
    return stopped


def wrecked(game: Step, unit: str) -> bool:
    """Whether there is nothing left of a unit for further damage to strike."""
    mech = game[Battle].units[unit]
    return not mech.on_map or not mech.structure["CT"]


@battletech.rule("damage-groups")
def damage_in_groups(
    game: Step,
    unit: str,
    amount: int,
    side: Side = "front",
    table: Table = "full",
    staggers: bool = True,
) -> None:
    """Damage that is spread out lands in groups of 5, each with its own location."""
    for group in game.each(groups_of(5, amount)):
        if not wrecked(game, unit):
            damage(game, unit, group, hit_location(game, unit, side, table), staggers=staggers)


@battletech.rule("damage")
def damage(
    game: Step, unit: str, amount: int, hit: Hit, *, inside: bool = False, staggers: bool = True
) -> None:
    """Damage removes armour and then structure, and what is left over passes inward. Damage to
    structure earns a critical check, and any hit on the head hurts the pilot.

    Damage from `inside`, such as an explosion's, skips the armour of every location that it reaches
    and is no head hit. If it `staggers`, it counts toward the roll for 20 damage.
    """
    disturb(game, unit)
    location: Location | None = hit.location
    through_armour = hit.critical
    while location and amount:
        mech = game[Battle].units[unit]
        if mech.structure[location]:
            rear = hit.rear and location in TORSOS
            plate = 0 if inside else (mech.rear_armour if rear else mech.armour)[location]
            armour = min(amount, plate)
            structure = min(amount - armour, mech.structure[location])
            amount -= armour + structure
            game.emit(UnitDamaged(unit, location, rear, armour, structure, staggers))
            if location == "HD" and not inside:
                hurt_pilot(game, unit, 1, "head hit")
            for _ in game.each(range(bool(structure) + through_armour)):
                _criticals(game, unit, location, staggers)
            if not game[Battle].units[unit].structure[location]:
                lose_location(game, unit, location)
            check_breach(game, unit, location, rear)
            through_armour = False
        spreads = inside and amount and location in INWARD
        if spreads and any(contains_blast(game, unit, location, amount)):
            return
        location = INWARD.get(location)


def _criticals(game: Step, unit: str, location: Location, staggers: bool) -> None:
    """In a location that the hit has destroyed, only what can explode matters."""
    mech = game[Battle].units[unit]
    destroyed = not mech.structure[location]
    if destroyed and not any(_volatile(game, mech, item) for item in mech.design.slots[location]):
        return
    wasted: list[tuple[Location, int]] = []  # go unrecorded, but cannot be struck again
    for _ in game.each(range(critical_check(game, unit, location))):
        mech = game[Battle].units[unit]
        rest = evolve(mech, systems=evolve(mech.systems, hit=(*mech.systems.hit, *wasted)))
        at = critical_location(game, rest, location)
        if at is None or (destroyed and at != location):
            return
        slot = critical_slot(game, rest, at)
        if destroyed and not _volatile(game, mech, mech.design.slots[at][slot]):
            wasted.append((at, slot))
        else:
            _strike_slot(game, unit, at, slot, staggers)


def critical_hit(game: Step, unit: str, location: Location) -> None:
    """Strike one slot of a location, with no check, if it has any left to strike."""
    mech = game[Battle].units[unit]
    if mech.systems.open_slots(location):
        _strike_slot(game, unit, location, critical_slot(game, mech, location), True)


def _volatile(game: View, mech: Mech, item: str) -> bool:
    if bin := mech.design.bins_by_id.get(item):
        return bool(bin.explosion) and bin in mech.bins
    return any(explodes(game, mech, item))


def _strike_slot(game: Step, unit: str, location: Location, slot: int, staggers: bool) -> None:
    mech = game[Battle].units[unit]
    item = mech.design.slots[location][slot]
    hit_slot(game, unit, location, slot)
    if not _volatile(game, mech, item):
        return
    game.because(SlotHit, unit=unit)
    if bin := mech.design.bins_by_id.get(item):
        explode(game, unit, bin, staggers)
    else:
        explode_equipment(game, mech, item, location, staggers)


@battletech.rule("equipment-explosion")
def explode_equipment(game: Step, mech: Mech, item: str, at: Location, staggers: bool) -> None:
    """Equipment explodes as ammunition does: into the structure, with two hits on the pilot.

    `mech` is as it was before the critical hit.
    """
    amount = sum(explodes(game, mech, item))
    game.emit(EquipmentExploded(mech.id, item, amount))
    hurt_pilot(game, mech.id, 2, "explosion")
    blast(game, mech.id, amount, at, staggers)


@battletech.rule("explosion-damage")
def explosion_damage(game: View, mech: Mech, bin: Bin) -> int:
    """A bin explodes for the full damage of every shot left in it."""
    return mech.shots[bin.id] * bin.explosion


@battletech.rule("ammunition-explosion")
def explode(game: Step, unit: str, bin: Bin, staggers: bool = True) -> None:
    """An explosion goes straight into the structure, and the pilot takes two hits. Infernos also
    add as much heat as they do damage, up to 30."""
    amount = explosion_damage(game, game[Battle].units[unit], bin)
    game.emit(AmmoExploded(unit, bin.id, amount))
    hurt_pilot(game, unit, 2, "ammunition explosion")
    if bin.kind == "inferno":
        game.emit(HeatAdded(unit, min(amount, MOST_INFERNO_HEAT), outside=False))
    blast(game, unit, amount, bin.location, staggers)


@battletech.rule("explosion-kills")
def blast(game: Step, unit: str, amount: int, location: Location, staggers: bool) -> None:
    """An explosion that destroys the centre torso kills the pilot."""
    had_torso = game[Battle].units[unit].structure["CT"] > 0
    damage(game, unit, amount, Hit(location), inside=True, staggers=staggers)
    if had_torso and not game[Battle].units[unit].structure["CT"]:
        hurt_pilot(game, unit, LETHAL_HITS, "killed as the centre torso explodes")
