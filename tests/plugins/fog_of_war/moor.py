"""Positions on a flat 31 by 17 map. `us` has the south edge and moves first; `them` the north."""

from tests.plugins.bolt_action.table import game_file
from turnlog.testing import given
from turnlog_battletech import UnitMoved

CRIPPLED = {"lost": ["LT"]}


def mech(id, hex=None, facing="N", design="Hunchback", side="us", **keys):
    placed = {"hex": hex, "facing": facing} if hex else {}
    return {"id": id, "side": side, "design": design, **placed, **keys}


def foe(id="Z", hex="3009", facing="S", **keys):
    return mech(id, hex, facing, side="them", **keys)


def moor(*units, turn=3, phase="movement", hexes=None, position=None, dice=None, **keys):
    """With no enemy among the units, a Hunchback of theirs stands far off."""
    if all(unit["side"] == "us" for unit in units):
        units = (*units, foe())
    start = {"turn": turn, "phase": phase, "initiative": "them", **(position or {})}
    keys = {"scenario": "fog-of-war", "home": {"us": "south"}, "size": [31, 17], **keys}
    return given(game_file(**keys, hexes=hexes, position=start, units=units), dice=dice)


def fresh(dice=None, folder=None, **keys):
    """A game from its start, with one Hunchback a side."""
    keys = {"units": [mech("A"), mech("Z", side="them")], **keys}
    return given(game_file(scenario="fog-of-war", **keys), dice=dice, folder=folder)


def steps(trial):
    return [step for move in trial.events(UnitMoved) for step in move.steps]
