"""Small positions on clear, level ground, written as game files.

A is a Hunchback in 0510 facing north: 50 tons, 4/6/0, with ML1 (LA), ML2 (RA), AC20 (RT), SL (HD).
B is an Awesome in 0509 facing south: 80 tons, 3/5/0, no ammunition. Both pilots are 4/5.
Clockwise from north, 0510 touches 0509, 0609, 0610, 0511, 0410 and 0409.
"""

import json
import re

import turnlog
from turnlog.testing import given
from turnlog_battletech import AttackDeclared, Battle, PilotingRolled, UnitDamaged, UnitMoved

# Unless a test loads other dice, the attacker acts first, attacks hit, and nothing else goes wrong.
CALM = {
    "initiative attacker": 2,
    "initiative defender": 12,
    "location": 7,
    "cluster": 7,
    "critical": 2,
    "breach": 2,
    "facing": 1,
    **dict.fromkeys(("to-hit", "piloting", "seat-belt", "bog", "consciousness", "wake"), 12),
    **dict.fromkeys(("shutdown", "restart", "ammunition", "inferno"), 12),
}


def toml(value):
    if isinstance(value, dict):
        pairs = (f'"{key}" = {toml(v)}' for key, v in value.items() if v is not None)
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value)


def game_file(**keys):
    keys = {"scenario": "battletech", **keys}
    return "\n".join(f"{key} = {toml(value)}" for key, value in keys.items() if value is not None)


def mech(hex="0510", facing="N", design="hunchback", id="A", **keys):
    return {"id": id, "side": "attacker", "design": design, "hex": hex, "facing": facing, **keys}


def foe(hex="0509", facing="S", design="awesome", id="B", **keys):
    return mech(hex, facing, design, id, side="defender", **keys)


FAR_FOE = foe("1601")


def loaded(dice):
    """`to_hit=7` loads the to-hit rolls, and `piloting_B=[3]` B's next piloting roll."""
    named = {re.sub(r"_(?=[A-Z])", " ", key).replace("_", "-"): v for key, v in dice.items()}
    return CALM | named


def battle(phase, *units, hexes=None, dice=None, plugins=(), folder=None, position=None, **keys):
    start = {"phase": phase, "initiative": None if phase == "initiative" else "defender"}
    keys["with"] = [plugin.name for plugin in plugins]
    text = game_file(hexes=hexes or {}, position=start | (position or {}), units=units, **keys)
    return given(text, dice=loaded(dice or {}), plugins=plugins, folder=folder)


def play(trial, *lines, **dice):
    return trial.when(*lines, dice=loaded(dice))


def moving(hexes=None, *others, **keys):
    """A, about to move, with B far away."""
    return battle("movement", mech(**keys), FAR_FOE, *others, hexes=hexes)


def volley(weapons, a=None, b=None, hexes=None, setup=None, **dice):
    """A fires at B, who holds its fire if it has the choice."""
    trial = battle("weapon", a or mech(), b or foe(), hexes=hexes, **setup or {})
    holds = ["hold B"] * ("B" in trial[Battle].waiting)
    return play(trial, f"fire A at B with {weapons}", *holds, **dice)


def melee(line, a=None, b=None, hexes=None, others=(), setup=None, **dice):
    """A makes a physical attack, and the others make none."""
    trial = battle("physical", a or mech(), b or foe(), *others, hexes=hexes, **setup or {})
    rest = [id for id in trial[Battle].waiting if id != "A"]
    return play(trial, line, *(f"hold {id}" for id in rest), **dice)


def rig(folder, **equipment):
    """A 100-ton 'Mech with this equipment, as a design file in `folder`."""
    armour = {"HD": 9, **dict.fromkeys(("CT", "LT", "RT"), (30, 10))}
    armour |= dict.fromkeys(("LA", "RA", "LL", "RL"), 30)
    keys = {"chassis": "Rig", "tons": 100, "walk": 3, "armour": armour, "equipment": equipment}
    (folder / "rig.toml").write_text(game_file(scenario=None, **keys))
    return "rig.toml"


def unit(trial, id="A"):
    return trial[Battle].units[id]


def total(items):
    return sum(item.value for item in items)


def number(trial, index=0):
    """The target number of a declared attack."""
    return total(trial.events(AttackDeclared)[index].needs)


def spent(trial):
    return sum(step.mp for move in trial.events(UnitMoved) for step in move.steps)


def wounds(trial, id="B"):
    return [(hit.location, hit.damage) for hit in trial.events(UnitDamaged, unit=id)]


def footing(trial, id="A"):
    """Each piloting roll's kind and target number."""
    return [(roll.kind, total(roll.needs)) for roll in trial.events(PilotingRolled, unit=id)]


def targets(trial, purpose):
    return [roll.target for roll in trial.rolls(purpose)]


def story(trial):
    return [line.text for line in turnlog.report(trial.game)]
