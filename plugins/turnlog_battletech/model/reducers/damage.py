"""How damage changes the battle."""

from turnlog import evolve
from turnlog_battletech.model import events as e
from turnlog_battletech.model.mech import CALM
from turnlog_battletech.model.reducers.changes import changed, gone, less, stripped, with_mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech


@battletech.reducer
def _damaged(battle: Battle, event: e.UnitDamaged) -> Battle:
    mech, at = battle.units[event.unit], event.location
    armour, rear, strain = mech.armour, mech.rear_armour, mech.strain
    if event.rear:
        rear = less(rear, at, event.armour)
    else:
        armour = less(armour, at, event.armour)
    if event.staggers:
        strain = evolve(strain, damage=strain.damage + event.armour + event.structure)
    structure = less(mech.structure, at, event.structure)
    mech = evolve(mech, armour=armour, rear_armour=rear, structure=structure, strain=strain)
    return evolve(battle, units=with_mech(battle, mech))


@battletech.reducer
def _lost(battle: Battle, event: e.LocationLost) -> Battle:
    mech, at = battle.units[event.unit], event.location
    return changed(
        evolve(battle, limbs=(*battle.limbs, mech.hex)) if event.severed else battle,
        event.unit,
        armour=stripped(mech.armour, at),
        rear_armour=stripped(mech.rear_armour, at),
        structure=stripped(mech.structure, at),
        systems=evolve(mech.systems, lost=(*mech.systems.lost, at)),
    )


@battletech.reducer
def _breached(battle: Battle, event: e.LocationBreached) -> Battle:
    systems = battle.units[event.unit].systems
    breached = (*systems.breached, event.location)
    return changed(battle, event.unit, systems=evolve(systems, breached=breached))


@battletech.reducer
def _seized(battle: Battle, event: e.LegSeized) -> Battle:
    systems = battle.units[event.unit].systems
    seized = (*systems.seized, event.location)
    return changed(battle, event.unit, systems=evolve(systems, seized=seized))


@battletech.reducer
def _slot(battle: Battle, event: e.SlotHit) -> Battle:
    mech, at = battle.units[event.unit], event.location
    systems = evolve(mech.systems, hit=(*mech.systems.hit, (at, event.slot - 1)))
    strain = evolve(mech.strain, criticals=(*mech.strain.criticals, at))
    return changed(battle, event.unit, systems=systems, strain=strain)


@battletech.reducer
def _exploded(battle: Battle, event: e.AmmoExploded) -> Battle:
    return changed(battle, event.unit, shots={**battle.units[event.unit].shots, event.bin: 0})


@battletech.reducer
def _hurt(battle: Battle, event: e.PilotHurt) -> Battle:
    mech = battle.units[event.unit]
    strain = evolve(mech.strain, pilot_hits=mech.strain.pilot_hits + event.hits)
    return changed(battle, event.unit, pilot_hits=mech.pilot_hits + event.hits, strain=strain)


@battletech.reducer
def _knocked_out(battle: Battle, event: e.PilotKnockedOut) -> Battle:
    return changed(battle, event.unit, knocked_out=event.turn)


@battletech.reducer
def _woke(battle: Battle, event: e.PilotWoke) -> Battle:
    return changed(battle, event.unit, knocked_out=None)


@battletech.reducer
def _crippled(battle: Battle, event: e.UnitCrippled) -> Battle:
    return changed(battle, event.unit, crippled=event.reason or "crippled")


@battletech.reducer
def _destroyed(battle: Battle, event: e.UnitDestroyed) -> Battle:
    return changed(battle, event.unit, doom=event.reason or "destroyed")


@battletech.reducer
def _removed(battle: Battle, event: e.WreckRemoved) -> Battle:
    return gone(battle, event.unit, "destroyed")


@battletech.reducer
def _settled(battle: Battle, event: e.DamageSettled) -> Battle:
    strained = (m for m in battle.units.values() if m.strain is not CALM)
    return evolve(
        battle, units={**battle.units, **{m.id: evolve(m, strain=CALM) for m in strained}}
    )
