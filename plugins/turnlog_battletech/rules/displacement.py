"""Being moved against one's will: shoves, dominoes, falls from above and the map's edge."""

from turnlog import Modifier, Step, View
from turnlog.geometry.hexes import Edge, Facing, Hex, neighbour, turn
from turnlog_battletech.model.events import FellFromAbove, UnitDisplaced, UnitLeft, UnitStuck
from turnlog_battletech.model.hooks import step_hazards, unit_left
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import divide_up
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules import left_out
from turnlog_battletech.rules.bogging import boggy, keeps_free
from turnlog_battletech.rules.damage import damage_in_groups
from turnlog_battletech.rules.falls import fall, roll_or_fall
from turnlog_battletech.rules.harm import destroy, flood, owe_roll, remove_wreck
from turnlog_battletech.rules.hiding import disturb
from turnlog_battletech.rules.piloting import piloting_roll
from turnlog_battletech.rules.plotting import movement_points
from turnlog_battletech.rules.terrain import MOST_LEVELS_IN_A_STEP, Ground, edges_beyond
from turnlog_battletech.rules.to_hit import moving_target, roll_to_hit, standing_in

_NEAREST_FIRST = ((0,), (-1, 1), (-2, 2), (3,))


def relocate(game: Step, unit: str, hex: Hex, how: str = "") -> None:
    """Put a unit in another hex, with no roll and no fall. If it was stuck, it comes free."""
    disturb(game, unit)
    game.emit(UnitDisplaced(unit, game[Battle].units[unit].hex, hex, how))
    left_out.in_hexes(game, [hex])
    flood(game, unit)


@battletech.rule("leaving")
def leave(game: Step, unit: str, edge: Edge, forced: bool) -> None:
    """A unit that leaves the map is gone for good. One that is forced off counts as destroyed."""
    game.emit(UnitLeft(unit, edge, forced))
    unit_left(game, game[Battle].units[unit], edge, forced)


@battletech.rule("displacement-limit")
def can_displace(game: View, origin: Hex, way: Facing) -> bool:
    """Nothing is displaced three or more levels up, into a building, or into a 'Mech that cannot
    itself give way."""
    battle, hex = game[Battle], neighbour(origin, way)
    if hex not in battle.board:
        return True
    climb = battle.terrain(hex).floor - battle.terrain(origin).floor
    if battle.terrain(hex).impassable or climb > MOST_LEVELS_IN_A_STEP:
        return False
    return climb <= -2 or not battle.unit_at(hex) or can_displace(game, hex, way)


@battletech.rule("displacement")
def displace(game: Step, unit: str, way: Facing, how: str, falls: bool = False) -> None:
    """A displaced 'Mech moves one hex. It falls if it drops two levels or more, or was stuck, and
    otherwise makes the rolls for entering that hex."""
    battle = game[Battle]
    mech = battle.units[unit]
    hex = neighbour(mech.hex, way)
    if hex not in battle.board:
        leave(game, unit, edges_beyond(battle.board, hex)[0], forced=True)
        return
    drop = battle.terrain(mech.hex).floor - battle.terrain(hex).floor
    if occupant := battle.unit_at(hex):
        if drop >= 2:
            fall_from_above(game, unit, occupant.id, way, drop)
            return
        domino(game, occupant.id, way)
    relocate(game, unit, hex, how)
    if drop >= 2 or ((falls or mech.stuck) and not mech.prone):
        fall(game, unit, max(drop, 0))
    else:
        arrive(game, unit, -drop)
        if boggy(game, hex) and not game[Battle].units[unit].stuck:
            _bog_check(game, unit, hex)


def _bog_check(game: Step, unit: str, hex: Hex) -> None:
    if not keeps_free(game, unit, hex):
        game.emit(UnitStuck(unit, from_jump=False))


def arrive(game: Step, unit: str, climb: int = 0) -> None:
    """The rolls for a hex that a unit has landed in or been forced into."""
    mech = game[Battle].units[unit]
    terrain = game[Battle].terrain(mech.hex)
    for hazard in step_hazards(game, mech, mech.hex, terrain, climb, False, False, False):
        roll_or_fall(game, unit, hazard.kind, hazard.modifiers)


@battletech.rule("making-way")
def make_way(game: Step, unit: str, way: Facing, how: str) -> None:
    """A 'Mech that must leave its hex goes straight on, or else in the nearest direction that it
    can. If there is none, it is destroyed."""
    if found := _nearest_way(game, unit, way):
        displace(game, unit, found, how)


def _nearest_way(game: Step, unit: str, way: Facing, back: bool = True) -> Facing | None:
    mech = game[Battle].units[unit]
    for turns in _NEAREST_FIRST if back else _NEAREST_FIRST[:-1]:
        ways = [w for w in (turn(way, n) for n in turns) if can_displace(game, mech.hex, w)]
        if len(ways) == 1:
            return ways[0]
        if ways:
            places = {neighbour(mech.hex, w): w for w in ways}
            return places[game.draw("direction", list(places), by=mech.side, about=unit)]
    crush(game, unit)
    return None


def crush(game: Step, unit: str) -> None:
    destroy(game, unit, "nowhere to be displaced to")
    remove_wreck(game, unit)


battletech.unnoted("domino", "no")


@battletech.rule("domino")
def domino(game: Step, unit: str, way: Facing) -> None:
    """A 'Mech whose hex another is forced into is shoved one hex onward, and falls there if it
    fails a piloting roll. If it passes, it may be able to step aside instead."""
    disturb(game, unit)
    mech = game[Battle].units[unit]
    steady = mech.prone or bool(mech.doom) or piloting_roll(game, unit, "domino")
    if steady and (escapes := sidesteps(game, mech, way)):
        prompt = f"{unit} is about to be shoved {way}: step aside?"
        choice = game.choose("domino", ["no", *escapes], by=mech.side, prompt=prompt, about=unit)
        if choice != "no":
            aside = mech.facing if choice == "forward" else turn(mech.facing, 3)
            displace(game, unit, aside, "steps aside into")
            return
    if found := _nearest_way(game, unit, way):
        displace(game, unit, found, "is shoved into", falls=not steady)


@battletech.rule("sidestep")
def sidesteps(game: View, mech: Mech, way: Facing) -> list[str]:
    """A standing, mobile 'Mech that is shoved from the side and did not jump may step forward into
    an empty hex, or back if it did not run, if it has the MP left."""
    move = mech.move
    held = mech.prone or mech.stuck or mech.immobile or mech.doom or move.mode == "jump"
    if held or way in (mech.facing, turn(mech.facing, 3)):
        return []
    ground, running = Ground(game, mech), move.mode == "run"
    left = movement_points(game, mech, "run" if running else "walk") - move.mp
    escapes = []
    for name, hexsides in (("forward", 0), ("back", 3)):
        hex = neighbour(mech.hex, turn(mech.facing, hexsides))
        if hex in ground.battle.board and hex not in ground.others:
            stride = ground.stride(mech.hex, hex)
            forbidden = ground.forbids(stride, "run" if running else "walk", name == "back")
            if stride.mp <= left and not forbidden and stride.climb > -2:
                escapes.append(name)
    return escapes


@battletech.rule("fall-from-above")
def fall_from_above(game: Step, unit: str, victim: str, way: Facing, levels: int) -> None:
    """A 'Mech that drops two levels or more onto another hits it on 7, plus the victim's movement
    and terrain. The victim takes a tenth of the tonnage for each level on the punch table, is
    displaced and rolls at +2, and the faller lands on its rear. A miss falls in the next hex."""
    disturb(game, victim)
    battle = game[Battle]
    mech, under = battle.units[unit], battle.units[victim]
    needs = (
        Modifier(7, "fall from above"),
        *moving_target(under),
        *standing_in(battle, under),
    )
    hit, roll, items = roll_to_hit(game, unit, needs, f"falling on {victim}")
    game.emit(FellFromAbove(unit, victim, items, roll, hit))
    if not hit:
        _fall_beside(game, mech, under.hex)
        return
    damage_in_groups(game, victim, divide_up(mech.tons, 10) * levels, table="punch")
    owe_roll(game, victim, "fallen on", 2)
    relocate(game, unit, under.hex, "falls into")
    # Not back up the drop: whatever shoved the faller off is about to take that hex.
    if found := _nearest_way(game, victim, way, back=False):
        displace(game, victim, found, "is knocked into")
    fall(game, unit, levels, on_rear=True)


def _fall_beside(game: Step, mech: Mech, hex: Hex) -> None:
    battle = game[Battle]
    top = battle.terrain(mech.hex).floor
    free = [
        h
        for h in battle.board.neighbours(hex)
        if not (battle.unit_at(h) or battle.terrain(h).impassable or battle.terrain(h).floor > top)
    ]
    if not free:
        crush(game, mech.id)
        return
    place = game.draw("direction", free, by=mech.side, about=mech.id)
    relocate(game, mech.id, place, "falls into")
    fall(game, mech.id, top - battle.terrain(place).floor)
