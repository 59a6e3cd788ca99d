"""How attacks change the battle."""

from turnlog import evolve
from turnlog_battletech.model import events as e
from turnlog_battletech.model.reducers.changes import changed, less, with_mech, without
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech


@battletech.reducer
def _torso(battle: Battle, event: e.TorsoTurned) -> Battle:
    return evolve(changed(battle, event.unit, torso=event.torso), acting=event.unit)


@battletech.reducer
def _club(battle: Battle, event: e.ClubFound) -> Battle:
    if event.limb:
        battle = evolve(battle, limbs=without(battle.limbs, battle.units[event.unit].hex))
    return changed(battle, event.unit, club=True)


@battletech.reducer
def _choice(battle: Battle, event: e.ChoiceFixed) -> Battle:
    return evolve(battle, choices=(*battle.choices, event))


@battletech.reducer
def _ram(battle: Battle, event: e.RamDeclared) -> Battle:
    return changed(battle, event.unit, ram=event.ram)


@battletech.reducer
def _ram_spoiled(battle: Battle, event: e.RamSpoiled) -> Battle:
    ram = battle.units[event.unit].ram
    return changed(battle, event.unit, ram=ram and evolve(ram, spoiled=True))


@battletech.reducer
def _ram_off(battle: Battle, event: e.RamAbandoned) -> Battle:
    attacks = tuple(attack for attack in battle.attacks if attack.unit != event.unit)
    return evolve(changed(battle, event.unit, ram=None), attacks=attacks)


@battletech.reducer
def _declared(battle: Battle, event: e.AttackDeclared) -> Battle:
    attacks = (*battle.attacks, event)
    if event.kind != "weapon":
        return evolve(battle, attacks=attacks)
    mech = battle.units[event.unit]
    shots = less(mech.shots, event.bin, 1) if event.bin else mech.shots
    mech = evolve(mech, fired=(*mech.fired, event.means), shots=shots)
    return evolve(battle, units=with_mech(battle, mech), attacks=attacks)


@battletech.reducer
def _spent(battle: Battle, event: e.ShotSpent) -> Battle:
    mech = battle.units[event.unit]
    shots = less(mech.shots, event.bin, min(1, mech.shots.get(event.bin, 0)))
    return changed(battle, event.unit, fired=(*mech.fired, event.weapon), shots=shots)


@battletech.reducer
def _withheld(battle: Battle, event: e.ShotWithheld) -> Battle:
    mech = battle.units[event.unit]
    intact = event.bin and not mech.systems.broken(event.bin)
    shots = less(mech.shots, event.bin, -1 if intact else 0)
    return changed(battle, event.unit, withheld=(*mech.withheld, event.weapon), shots=shots)


@battletech.reducer
def _jammed(battle: Battle, event: e.WeaponJammed) -> Battle:
    return changed(battle, event.unit, jammed=(*battle.units[event.unit].jammed, event.weapon))


@battletech.reducer
def _made(battle: Battle, event: e.AttackMade) -> Battle:
    if event.kind in ("charge", "dfa"):
        battle = changed(battle, event.unit, ram=None)
    unit, means = event.unit, event.means
    attacks = tuple([a for a in battle.attacks if a.unit != unit or a.means != means])
    return evolve(battle, attacks=attacks, striker=battle.units[event.unit].side)


@battletech.reducer
def _woods(battle: Battle, event: e.WoodsDamaged) -> Battle:
    terrain = battle.terrain(event.hex)
    terrain = evolve(terrain, woods=event.woods, rough=terrain.rough or not event.woods)
    left = {**battle.woods_left, event.hex: event.left}
    return evolve(battle, changed={**battle.changed, event.hex: terrain}, woods_left=left)
