"""The order of a turn."""

from turnlog import Step, TurnStarted, View, hooks
from turnlog_battletech.model.events import (
    AttackDeclared,
    Phase,
    PhaseReached,
    PhaseStarted,
)
from turnlog_battletech.model.hooks import phase_ending, phase_started, turn_started
from turnlog_battletech.model.setup import Setup
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules.blows import possible_blows
from turnlog_battletech.rules.entry import open_zone
from turnlog_battletech.rules.falls import settle
from turnlog_battletech.rules.harm import wake
from turnlog_battletech.rules.heat import obey_power_order, resolve_heat
from turnlog_battletech.rules.melee import land_blow, push
from turnlog_battletech.rules.ramming import declare_rams, make_charge, make_dfa
from turnlog_battletech.rules.shooting import shoot
from turnlog_battletech.rules.turns import deal_slots, roll_initiative
from turnlog_battletech.rules.victory import check_victory, retire

_NEXT: dict[Phase, Phase] = {
    "deployment": "initiative", "initiative": "movement", "movement": "weapon",
    "weapon": "physical", "physical": "heat", "heat": "end", "end": "initiative",
}  # fmt: skip
# What moves a 'Mech comes after what does not, so that every blow finds its target in place.
_LAST = {"push": push, "charge": make_charge, "dfa": make_dfa}


@battletech.on(hooks.seats)
def seats(game: View) -> dict[str, str]:
    setup = game[Setup]
    return {side: setup.teams.get(side, side) for side in setup.sides}


@battletech.on(hooks.to_act)
def to_act(game: View) -> str | list[str] | None:
    battle = game[Battle]
    if not battle.allied:
        return battle.side_to_act
    return [side for side in battle.sides if battle.ready(side)]


@battletech.on(hooks.advance)
@battletech.rule("sequence")
def advance(game: Step) -> None:
    """A turn is initiative, movement, weapon attacks, physical attacks, heat and the End Phase. In
    an attack phase every unit declares before any attack is made."""
    battle = game[Battle]
    if not battle.begun:
        _begin(game, battle.phase)
    elif battle.waiting:
        deal_slots(game)
    elif battle.attacks:
        _make_attack(game, _next_attack(battle.attacks))
    else:
        phase_ending(game, battle.phase)
        settle(game)
        retire(game)
        check_victory(game, battle.phase)
        if _NEXT[battle.phase] == "initiative":
            game.emit(TurnStarted(battle.turn + 1))
        game.emit(PhaseReached(_NEXT[battle.phase]))


def _next_attack(orders: tuple[AttackDeclared, ...]) -> AttackDeclared:
    early = next((order for order in orders if order.kind not in _LAST), None)
    return early or min(orders, key=lambda order: list(_LAST).index(order.kind))


def _make_attack(game: Step, order: AttackDeclared) -> None:
    if order.kind == "weapon":
        shoot(game, order)
    else:
        _LAST.get(order.kind, land_blow)(game, order)


def _begin(game: Step, phase: Phase) -> None:
    if phase == "initiative":
        turn_started(game)
    units = actors(game, phase)
    game.emit(PhaseStarted(phase, units))
    if not game[Battle].initiative and (phase == "initiative" or (units and phase != "deployment")):
        roll_initiative(game)
    phase_started(game, phase)
    if phase == "physical":
        declare_rams(game)
    for mech in game[Battle].on_map():
        if phase == "heat":
            resolve_heat(game, mech.id)
        elif phase == "end":
            wake(game, mech)
            obey_power_order(game, game[Battle].units[mech.id])
    deal_slots(game)


@battletech.rule("actors")
def actors(game: View, phase: Phase) -> tuple[str, ...]:
    """Every unit takes a slot to move. All that are not immobile, charging or making a death from
    above take one to fire, and those of them that can reach something take one to strike."""
    battle = game[Battle]
    if phase == "deployment":
        return _deploying(game)
    if phase == "movement":
        return tuple(mech.id for mech in battle.in_play())
    able = [mech for mech in battle.on_map() if not (mech.immobile or mech.ram)]
    if phase == "physical":
        return tuple(mech.id for mech in able if any(possible_blows(game, mech)))
    return tuple(mech.id for mech in able) if phase == "weapon" else ()


def _deploying(game: View) -> tuple[str, ...]:
    """The units with a zone, so far as it is sure to have room. The others enter by an edge."""
    zones: dict[str, set[str]] = {}
    taken = {mech.hex for mech in game[Battle].on_map()}
    for mech in game[Battle].in_play():
        zone = set() if mech.on_map else set(open_zone(game, mech)) - taken
        if len(zone) > sum(not zone.isdisjoint(other) for other in zones.values()):
            zones[mech.id] = zone
    return tuple(zones)
