"""Charges and death from above: declared in a move, and made in the physical phase."""

from turnlog import Refusal, Step, View
from turnlog.geometry.hexes import Facing, Hex, direction, distance, neighbour, neighbours, turn
from turnlog_battletech.model.attack import Attack, Option
from turnlog_battletech.model.commands import Charge, DeathFromAbove
from turnlog_battletech.model.events import (
    AttackDeclared,
    AttackMade,
    RamAbandoned,
    RamDeclared,
    UnitMoved,
)
from turnlog_battletech.model.hooks import to_hit
from turnlog_battletech.model.mech import Mech, MoveStep, Ram
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import Table, divide_up
from turnlog_battletech.model.typed_move import read_path
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules.blows import declare, shove_forbids, through_water
from turnlog_battletech.rules.damage import damage_in_groups
from turnlog_battletech.rules.displacement import (
    can_displace,
    crush,
    displace,
    domino,
    make_way,
    relocate,
)
from turnlog_battletech.rules.falls import fall
from turnlog_battletech.rules.flight import landing_forbids
from turnlog_battletech.rules.harm import owe_roll
from turnlog_battletech.rules.jumping import (
    JUMP_COST,
    flights_reaching,
    jump_steps,
    land,
    shove_lurker,
)
from turnlog_battletech.rules.melee import drive_back
from turnlog_battletech.rules.movement import Journey, conclude, end_move
from turnlog_battletech.rules.planning import ground_for, plan
from turnlog_battletech.rules.plotting import movement_points
from turnlog_battletech.rules.shooting import attempt, side_struck
from turnlog_battletech.rules.targeting import find_target
from turnlog_battletech.rules.turns import activate
from turnlog_battletech.rules.withdrawal import check_withdrawal


@battletech.rule("ram-target")
def ram_target(game: View, mech: Mech, typed: str, charging: bool) -> Mech:
    """A charge or a death from above needs a target that has already moved or is immobile. A
    charge also needs it standing and within one level, and an attacker that has not fallen in
    this move."""
    _, target = find_target(game, mech, typed)
    if target is None:
        raise Refusal("only a 'Mech can be rammed")
    if target.id in game[Battle].waiting and not target.immobile:
        raise Refusal(f"{target.id} has not moved yet")
    if charging and target.prone:
        raise Refusal(f"{target.id} is prone, and cannot be charged")
    if charging and mech.move.mode != "still":  # only a fall interrupts a move
        raise Refusal(f"{mech.id} has fallen in this move, and cannot charge")
    if refusal := shove_forbids(game, target):
        raise refusal
    return target


@battletech.command("charge {unit} [at] {target} [via {path}] [{running}] [{reckless}]")
@battletech.rule("declare-charge")
def charge(game: Step, command: Charge) -> None:
    """A charging 'Mech walks or runs, never backward, with the MP to enter its target's hex. It
    waits in the hex before, and fires no weapons."""
    mech = activate(game, command.unit, "movement")
    target = ram_target(game, mech, command.target, charging=True)
    ground, gait = ground_for(game, mech, command.reckless), "run" if command.running else "move"
    plot = plan(ground, gait, read_path(command.path), charging=target.hex)
    check_withdrawal(game, mech, plot.hex)
    arrived = Journey(game, plot).travel()
    if arrived:
        game.emit(RamDeclared(mech.id, Ram("charge", target.id, target.hex, plot.hex)))
    conclude(game, plot, arrived)


def _approach(game: View, mech: Mech, target: Mech, origin: Hex | None) -> tuple[Hex, ...]:
    """The hexes of the jump before the target's."""
    paths = flights_reaching(game, mech, target.hex)
    length = len(paths[target.hex])
    before = [
        hex
        for hex in neighbours(target.hex)
        if hex in paths
        and len(paths[hex]) == length - 1
        and (hex == mech.hex or not landing_forbids(game, mech, hex))
    ]
    if not before or origin not in (None, *before):
        options = f"come from {' or '.join(before)}" if before else "there is none"
        raise Refusal(f"the jump must pass through a free hex next to {target.id}: {options}")
    return paths[origin or before[0]]


@battletech.command("dfa {unit} [at|on] {target} [from {origin}]")
@battletech.rule("declare-dfa")
def death_from_above(game: Step, command: DeathFromAbove) -> None:
    """A 'Mech with the Jump MP to reach its target's hex may attack it from above. It waits in the
    hex before, and fires no weapons."""
    mech = activate(game, command.unit, "movement")
    target = ram_target(game, mech, command.target, charging=False)
    path = _approach(game, mech, target, command.origin)
    origin = path[-1] if path else mech.hex
    check_withdrawal(game, mech, target.hex)
    facing = direction(origin, target.hex)
    steps = (*jump_steps(path, facing), MoveStep("attempt", target.hex, facing, JUMP_COST))
    game.emit(UnitMoved(mech.id, "jump", False, steps))
    game.emit(RamDeclared(mech.id, Ram("dfa", target.id, target.hex, origin)))
    shove_lurker(game, mech, path)
    end_move(game, mech.id)


def rams(game: View, mech: Mech) -> list[Charge | DeathFromAbove]:
    """The charges and deaths from above that a unit can declare."""
    kinds = (Charge, DeathFromAbove)
    orders = (
        kind(mech.id, enemy.id) for enemy in game[Battle].enemies(mech.side) for kind in kinds
    )
    return [order for order in orders if can_ram(game, mech, order)]


def can_ram(game: View, mech: Mech, order: Charge | DeathFromAbove) -> bool:
    enemy = game[Battle].units[order.target]
    reach = max(movement_points(game, mech, "run"), mech.jump_mp, 1)
    if not mech.on_map or distance(mech.hex, enemy.hex) > reach:
        return False
    try:
        target = ram_target(game, mech, enemy.id, charging=isinstance(order, Charge))
        if isinstance(order, Charge):
            end = plan(ground_for(game, mech, False), "move", (), charging=enemy.hex).hex
        else:
            _approach(game, mech, target, None)
            end = enemy.hex
        check_withdrawal(game, mech, end)
    except Refusal:
        return False
    return True


@battletech.rule("ram-damage")
def ram_damage(game: View, mech: Mech, ram: Ram) -> int:
    """A charge does a tenth of the tonnage for each hex moved before the target's, and a death
    from above three tenths, each rounded up."""
    return divide_up(mech.tons * (mech.move.hexes if ram.kind == "charge" else 3), 10)


@battletech.rule("ram-called-off")
def still_on(game: Step, unit: str, begun: bool) -> bool:
    """A charge or a death from above is off if the attacker has been moved or its target has gone,
    and a jumping 'Mech then comes down. A charge is also off if either 'Mech has fallen, or the
    attacker is immobile."""
    battle = game[Battle]
    mech = battle.units[unit]
    ram = mech.ram
    target = battle.units[ram.target] if ram else mech
    reasons = {
        "it is off the map": not mech.on_map,
        "it has fallen": ram is None or (mech.prone and not mech.airborne),
        "it is immobile": mech.immobile and not mech.airborne,
        "it has been moved": ram and mech.hex != ram.origin,
        "its target has gone": ram and not (target.on_map and target.hex == ram.hex),
        "its target is prone": ram and ram.kind == "charge" and target.prone and not begun,
    }
    reason = next((reason for reason, holds in reasons.items() if holds), None)
    if reason is None:
        return True
    game.emit(RamAbandoned(unit, reason))
    if ram and ram.kind == "dfa":
        come_down(game, mech, ram)
    return False


@battletech.rule("dfa-called-off")
def come_down(game: Step, mech: Mech, ram: Ram) -> None:
    """A 'Mech whose death from above is off still lands in the target's hex, shoving on any 'Mech
    that is there now, and makes the piloting roll at +4. One that has been moved lands where it is.
    One that lost its balance in the air, or is immobile, falls two levels on its rear."""
    if mech.hex == ram.origin:
        occupant = game[Battle].unit_at(ram.hex)
        relocate(game, mech.id, ram.hex, "comes down in")
        if occupant:
            domino(game, occupant.id, direction(ram.origin, ram.hex))
    if mech.immobile or ram.spoiled:
        fall(game, mech.id, 2, on_rear=True)
    else:
        owe_roll(game, mech.id, "made a death from above", 4)
        land(game, mech)


def declare_rams(game: Step) -> None:
    """Fix the target number of each that is still on when the physical phase begins."""
    for mech in game[Battle].on_map():
        if mech.ram and still_on(game, mech.id, begun=False):
            target = game[Battle].units[mech.ram.target]
            attack = Attack(mech, mech.ram.kind, target.hex, target)
            table: Table = "punch" if mech.airborne and not target.prone else "full"
            game.because(RamDeclared, unit=mech.id)
            amount = through_water(game, attack, ram_damage(game, mech, mech.ram))
            declare(game, Option(attack, tuple(to_hit(game, attack)), amount, table))


@battletech.rule("charge")
def make_charge(game: Step, order: AttackDeclared) -> None:
    """A charge that hits costs the attacker a tenth of the target's tonnage, displaces the target
    and takes its hex, and both roll at +2. One that misses ends ahead and to one side."""
    if not still_on(game, order.unit, begun=True):
        return
    mech, target = game[Battle].units[order.unit], game[Battle].units[order.target]
    if not attempt(game, order):
        way = direction(mech.hex, order.hex)
        if aside := _pick_way(game, mech, [turn(way, -1), turn(way, 1)], "misses its charge"):
            displace(game, mech.id, aside, "runs on into")
        return
    damage_in_groups(game, target.id, order.damage, side_struck(game, mech.id, target.id))
    attack = Attack(mech, "charge", target.hex, target)
    damage_in_groups(game, mech.id, through_water(game, attack, divide_up(target.tons, 10)))
    owe_roll(game, target.id, "charged", 2)
    owe_roll(game, mech.id, "made a charge", 2)
    drive_back(game, order, "is driven into")


@battletech.rule("dfa")
def make_dfa(game: Step, order: AttackDeclared) -> None:
    """A death from above that hits costs the attacker a fifth of its own tonnage in the legs, and
    displaces the target, which rolls at +2 and the attacker at +4. If it misses, the target steps
    to a next hex, and the attacker falls two levels on its rear. It misses with no roll if the
    attacker lost its balance in the air, or is immobile."""
    if not still_on(game, order.unit, begun=True):
        return
    mech, target = game[Battle].units[order.unit], game[Battle].units[order.target]
    helpless = mech.immobile or (mech.ram and mech.ram.spoiled)
    if helpless:
        game.emit(AttackMade(mech.id, "dfa", "", target.id, order.hex, "miss"))
    if helpless or not attempt(game, order):
        relocate(game, mech.id, order.hex, "comes down in")
        if aside := _pick_way(game, target, [turn("N", n) for n in range(6)], "dodges"):
            displace(game, target.id, aside, "dodges into")
        else:
            crush(game, target.id)
        fall(game, mech.id, 2, on_rear=True)
        return
    side = "rear" if order.table == "full" else side_struck(game, mech.id, target.id)
    damage_in_groups(game, target.id, order.damage, side, order.table)
    relocate(game, mech.id, order.hex, "lands in")
    damage_in_groups(game, mech.id, mech.tons // 5, table="kick")
    owe_roll(game, target.id, "hit by a death from above", 2)
    owe_roll(game, mech.id, "made a death from above", 4)
    make_way(game, target.id, direction(mech.hex, order.hex), "is driven into")
    land(game, mech)


def _pick_way(game: Step, mech: Mech, ways: list[Facing], doing: str) -> Facing | None:
    """The unit's player picks among the hexes that it can be displaced to, on the map if any is."""
    board = game[Battle].board
    places = {neighbour(mech.hex, way): way for way in ways if can_displace(game, mech.hex, way)}
    hexes = [hex for hex in places if hex in board] or list(places)[:1]
    if not hexes:
        return None
    prompt = f"{mech.id} {doing}: into which hex?"
    return places[game.choose("hex", hexes, by=mech.side, prompt=prompt, about=mech.id)]
