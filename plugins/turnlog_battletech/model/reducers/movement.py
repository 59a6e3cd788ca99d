"""How movement changes the battle."""

from turnlog import evolve
from turnlog_battletech.model import events as e
from turnlog_battletech.model.reducers.changes import changed, gone, with_mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech

_PRONE_AFTER = {"stand": False, "drop": True}


@battletech.reducer
def _moved(battle: Battle, event: e.UnitMoved) -> Battle:
    mech = battle.units[event.unit]
    move = evolve(mech.move, mode=event.mode, reckless=event.reckless).after(*event.steps)
    hex, facing, prone, on_map = mech.hex, mech.facing, mech.prone, battle.board.hexes
    for step in event.steps:
        if step.action != "attempt" and step.hex in on_map:
            hex = step.hex
        facing = step.facing
        prone = _PRONE_AFTER.get(step.action, prone)
    status = "active" if hex else mech.status
    stuck = None if event.mode == "jump" else mech.stuck
    mech = evolve(mech, hex=hex, facing=facing, prone=prone, move=move, status=status, stuck=stuck)
    return evolve(battle, units=with_mech(battle, mech), acting=event.unit)


@battletech.reducer
def _skidded(battle: Battle, event: e.UnitSkidded) -> Battle:
    mech = battle.units[event.unit]
    hex, stuck = (event.hexes[-1], None) if event.hexes else (mech.hex, mech.stuck)
    return changed(battle, event.unit, hex=hex, stuck=stuck, move=evolve(mech.move, skidded=True))


@battletech.reducer
def _displaced(battle: Battle, event: e.UnitDisplaced) -> Battle:
    return changed(battle, event.unit, hex=event.hex, stuck=None)


@battletech.reducer
def _left(battle: Battle, event: e.UnitLeft) -> Battle:
    return gone(battle, event.unit, "destroyed" if event.forced else "left")


@battletech.reducer
def _stuck(battle: Battle, event: e.UnitStuck) -> Battle:
    return changed(battle, event.unit, stuck="from-jump" if event.from_jump else "on-foot")


@battletech.reducer
def _freed(battle: Battle, event: e.UnitFreed) -> Battle:
    return changed(battle, event.unit, stuck=None)


@battletech.reducer
def _fell(battle: Battle, event: e.UnitFell) -> Battle:
    return changed(battle, event.unit, prone=True, facing=event.facing, torso="front", ram=None)


@battletech.reducer
def _owed(battle: Battle, event: e.RollOwed) -> Battle:
    strain = battle.units[event.unit].strain
    return changed(battle, event.unit, strain=evolve(strain, rolls=(*strain.rolls, event.roll)))
