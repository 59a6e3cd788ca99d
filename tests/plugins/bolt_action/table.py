"""Small positions, written as game files. The allies are regular British and face east.

A squad's base has a radius of 2", a team's 1", and a vehicle's or a gun's 1.25".
"""

import json

from turnlog.testing import given
from turnlog_bolt_action import Battle


def toml(value):
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f'"{k}" = {toml(v)}' for k, v in value.items() if v is not None) + "}"
        )
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value)


def game_file(**keys):
    return "\n".join(f"{key} = {toml(value)}" for key, value in keys.items() if value is not None)


def ally(name, profile, at=None, **keys):
    return {"id": name, "side": "allies", "profile": profile, "at": at, **keys}


def enemy(name, profile, at=None, **keys):
    """A German unit that has had its order, and so cannot react, unless `order=None`."""
    return {"id": name, "side": "germans", "profile": profile, "at": at, "order": "fire", **keys}


def feature(name, kind, corner, opposite, **keys):
    return {"name": name, "kind": kind, "corners": [corner, opposite], **keys}


# Units that wait off the table keep the turn going, and get in nobody's way.
IDLE = (
    ally("idle-ally", "mmg-team", waiting=True),
    enemy("idle-enemy", "mmg-team", waiting=True, order=None),
)


def battle(*units, drawn="allies", position=None, idle=IDLE, dice=None, plugins=(), **keys):
    keys = {"scenario": "bolt-action", "table": {"width": 200, "depth": 100}, "terrain": [], **keys}
    start = {"drawn": drawn, **(position or {})}
    text = game_file(**keys, position=start, units=[*units, *idle])
    return given(text, dice=dice, plugins=plugins)


def unit(trial, name):
    return trial[Battle].units[name]


def needs(trial, purpose, index=0):
    """A roll's target number, item by item."""
    return {item.reason: item.value for item in trial.rolls(purpose)[index].needs}
