"""How the setup and the sequence of play change the battle."""

from turnlog import TurnStarted, View, evolve
from turnlog_battletech.model import events as e
from turnlog_battletech.model.mech import STILL, Mech
from turnlog_battletech.model.reducers.changes import changed, gone, stripped, without
from turnlog_battletech.model.setup import Setup, Unit
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.systems import Systems
from turnlog_battletech.plugin import battletech


@battletech.state
def first_state(game: View) -> Battle:
    setup = game[Setup]
    units = {unit.id: _new(unit) for unit in setup.units}
    return Battle(setup.board, setup.sides, units, allied=setup.teams)


def _new(unit: Unit) -> Mech:
    design = unit.design
    points = (design.armour, design.rear_armour, design.structure)
    shots = {bin.id: bin.shots for bin in design.bins}
    skills = (unit.gunnery, unit.piloting)
    mech = Mech(unit.id, unit.side, *skills, Systems(design), *points, shots, pilot=unit.pilot)
    return evolve(mech, hidden=unit.hidden)


@battletech.reducer
def _laid(battle: Battle, event: e.MapLaid) -> Battle:
    return evolve(battle, board=event.board)


@battletech.reducer
def _cropped(battle: Battle, event: e.MapCropped) -> Battle:
    return evolve(battle, board=battle.board.cropped(event.width))


@battletech.reducer
def _condition(battle: Battle, event: e.ConditionSet) -> Battle:
    mech, c = battle.units[event.unit], event.condition
    stuck = "from-jump" if c.move.mode == "jump" else "on-foot"
    return changed(
        battle,
        event.unit,
        systems=evolve(mech.systems, hit=c.hit_slots, lost=c.lost, breached=c.breached),
        armour=stripped({**mech.armour, **c.armour}, *c.lost),
        rear_armour=stripped({**mech.rear_armour, **c.rear_armour}, *c.lost),
        structure=stripped({**mech.structure, **c.structure}, *c.lost),
        shots={**mech.shots, **c.shots},
        pilot_hits=c.pilot_hits,
        heat=c.heat,
        prone=c.prone,
        stuck=stuck if c.stuck else None,
        shut_down="by-heat" if c.shut_down else None,
        knocked_out=battle.turn - 1 if c.unconscious else None,
        club=c.club,
        move=c.move,
        torso=c.torso,
        fired=c.fired,
        outside_heat=c.outside_heat,
    )


@battletech.reducer
def _placed(battle: Battle, event: e.UnitPlaced) -> Battle:
    return changed(battle, event.unit, status="active", hex=event.hex, facing=event.facing)


@battletech.reducer
def _entry(battle: Battle, event: e.EntryFixed) -> Battle:
    battle = changed(battle, event.unit, entry=event.edge)
    return evolve(battle, acting=event.unit) if event.named else battle


@battletech.reducer
def _turn(battle: Battle, event: TurnStarted) -> Battle:
    units = {
        id: evolve(mech, move=STILL, torso="front", fired=(), withheld=(), power_order=None)
        for id, mech in battle.units.items()
    }
    return evolve(battle, units=units, turn=event.turn, initiative="")


@battletech.reducer
def _reached(battle: Battle, event: e.PhaseReached) -> Battle:
    return evolve(battle, phase=event.phase, begun=False)


@battletech.reducer
def _phase(battle: Battle, event: e.PhaseStarted) -> Battle:
    return evolve(battle, phase=event.phase, begun=True, waiting=event.units, slots=(), choices=())


@battletech.reducer
def _initiative(battle: Battle, event: e.InitiativeWon) -> Battle:
    return evolve(battle, initiative=event.side, order=event.order)


@battletech.reducer
def _slots(battle: Battle, event: e.SlotsDealt) -> Battle:
    return evolve(battle, slots=event.slots)


@battletech.reducer
def _activated(battle: Battle, event: e.UnitActivated) -> Battle:
    return evolve(battle, acting=event.unit)


@battletech.reducer
def _acted(battle: Battle, event: e.UnitActed) -> Battle:
    slots = without(battle.slots, battle.team(battle.units[event.unit].side))
    return evolve(battle, waiting=without(battle.waiting, event.unit), slots=slots, acting="")


@battletech.reducer
def _conceded(battle: Battle, event: e.SideConceded) -> Battle:
    def plays_on(unit: str) -> bool:
        return battle.hostile(battle.units[unit].side, event.side)

    conceded = (*battle.conceded, event.side)
    if len(battle.teams) - len(conceded) < 2:  # the game ends as it stands
        return evolve(battle, conceded=conceded)
    acting = battle.acting if battle.acting and plays_on(battle.acting) else ""
    waiting = tuple(filter(plays_on, battle.waiting))
    return evolve(battle, conceded=conceded, waiting=waiting, acting=acting)


@battletech.reducer
def _retired(battle: Battle, event: e.UnitRetired) -> Battle:
    return gone(battle, event.unit, "left")
