"""Positions on the default table."""

from tests.plugins.bolt_action.table import IDLE, game_file
from turnlog.testing import given


def highway(*units, drawn="allies", position=None, idle=IDLE, dice=None, **keys):
    start = {"drawn": drawn, **(position or {})}
    text = game_file(scenario="hells-highway", **keys, position=start, units=[*units, *idle])
    return given(text, dice=dice)


def fresh(dice=None, **keys):
    """The default game, at deployment."""
    return given(game_file(scenario="hells-highway", **keys), dice=dice)
