"""Positions for the tests. Column 5 runs due south, so a slope down it is easy to work by hand."""

import json

from turnlog.testing import given
from turnlog_anti_nick import events as e

HUNCHBACK = "Hunchback HBK-4G"  # 50 tons, no jump jets
PEAK = {"0505": 3}
CALM = {"location": 7, "facing": 1, "seat-belt": 12, "critical": 2, "weather": 1}
"""Dice with no side effects: every hit is on the centre torso, and no pilot is hurt."""


def mech(id, hex, design=HUNCHBACK, side="attacker", facing="N", **keys):
    return {"id": id, "side": side, "design": design, "hex": hex, "facing": facing, **keys}


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {toml(item)}' for key, item in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def game_file(**keys):
    return "\n".join(f"{key} = {toml(value)}" for key, value in keys.items())


def at(phase, *units, hexes=PEAK, rulings=None, dice=None, turn=6, **position):
    """The attacker acts first. Z, a defender far from everything, keeps the game going."""
    position = {"weather": "light-snowfall", "initiative": "defender", **position}
    text = game_file(
        scenario="anti-nick",
        hexes=hexes,
        rulings=rulings or {},
        position={"turn": turn, "phase": phase, **{k: v for k, v in position.items() if v}},
        units=[*units, mech("Z", "1617", side="defender")],
    )
    return given(text, dice={**CALM, **(dice or {})})


def avalanche(*units, triggered=("0505",), **keys):
    return at("end", *units, triggered=list(triggered), **keys)


def flats(trial):
    return {each.hex: each.flat for each in trial.then(e.AvalancheRan).covered}


def sweeps(trial):
    return [(swept.unit, swept.destination) for swept in trial.events(e.UnitSwept)]


def from_plugin(modifiers, plugin="snow"):
    return sum(item.value for item in modifiers if item.rule.startswith(f"{plugin}."))
