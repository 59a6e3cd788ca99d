"""Given only a plugin: a game that uses it, and the invariants that come with it."""

from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from inspect import getmembers, isfunction

import turnlog
from turnlog import BadInput, GameFile, Plugin
from turnlog.testing.inspection import Fault, Invariant


def loaded(name: str) -> Plugin:
    plugins = turnlog.installed()
    try:
        plugin = plugins[turnlog.pick(name, plugins, "installed plugin")]
    except turnlog.Refusal as refusal:
        raise BadInput(refusal.reason) from None
    if not isinstance(plugin, Plugin):
        raise Fault("loads", str(plugin))
    return plugin


def scenario_for(plugin: Plugin, at_hand: Iterable[Plugin] = ()) -> Plugin:
    """Itself if it is one, or else the scenario that makes the smallest game with it."""
    if plugin.scenario:
        return plugin
    sizes = {}
    for other in (*at_hand, *plugin.requires, *turnlog.installed().values()):
        if isinstance(other, Plugin) and other.scenario:
            try:
                sizes[other] = len(turnlog.manual(other, [plugin]).plugins)
            except BadInput:
                continue
    if not sizes:
        raise BadInput(f"no installed scenario can be played with {plugin.name}")
    return min(sizes, key=sizes.__getitem__)


def game_for(plugin: Plugin, game: str | GameFile | None, at_hand: Iterable[Plugin]) -> GameFile:
    if game is None:
        return GameFile(scenario_for(plugin, at_hand).name)
    return GameFile.parse(game) if isinstance(game, str) else game


def shipped_invariants(plugin: Plugin) -> list[Invariant]:
    """The public functions of the module `invariants` in an installed plugin's package."""
    for point in entry_points(group="turnlog", name=plugin.name):
        package = import_module(point.module.partition(".")[0])
        name = f"{package.__name__}.invariants"
        if hasattr(package, "__path__") and find_spec(name):
            try:
                functions = getmembers(import_module(name), isfunction)
            except Exception as error:
                raise Fault("loads", f"{name} does not load: {error}") from error
            return [f for key, f in functions if f.__module__ == name and not key.startswith("_")]
    return []
