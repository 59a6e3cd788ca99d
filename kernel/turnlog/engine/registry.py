"""The plugins that are installed, found through the `turnlog` entry-point group."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from importlib.metadata import EntryPoint, entry_points

from turnlog.engine.failures import described
from turnlog.engine.plugin import Plugin
from turnlog.engine.rulebook import in_order
from turnlog.values.errors import PluginMissing, Refusal
from turnlog.values.names import pick


def installed() -> dict[str, Plugin | PluginMissing]:
    """Every installed plugin by name, or why it does not load."""
    plugins: dict[str, Plugin | PluginMissing] = {}
    for name, points in sorted(_points().items()):
        try:
            plugins[name] = _loaded(points)
        except PluginMissing as error:
            plugins[name] = error
    return plugins


def finder(plugins: Iterable[Plugin] = ()) -> Callable[[str], Plugin]:
    """Looks among `plugins` and what they require, then loads the one entry point of that name."""
    known = in_order(plugins)
    known = in_order([*known, *(add_on for plugin in known for add_on in plugin._on_demand)])
    given = {plugin.name: plugin for plugin in known}
    points: dict[str, list[EntryPoint]] = {}

    def find(name: str) -> Plugin:
        if name not in given:
            points.update(points or _points())
        try:
            name = pick(name, dict.fromkeys([*given, *sorted(points)]), "installed plugin")
        except Refusal as refusal:
            raise PluginMissing(refusal.reason) from None
        return given.get(name) or _loaded(points[name])

    return find


def _points() -> Mapping[str, list[EntryPoint]]:
    # The search takes longer than a short game's replay. Installing anything changes its folder.
    return _search(tuple(map(_stamp, sys.path)))


def _stamp(folder: str) -> tuple[int, int] | None:
    try:
        status = os.stat(folder or ".")  # noqa: PTH116  # a Path takes four times as long
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


@lru_cache(maxsize=1)
def _search(folders: object) -> Mapping[str, list[EntryPoint]]:
    points: dict[str, list[EntryPoint]] = {}
    for point in entry_points(group="turnlog"):
        points.setdefault(point.name, []).append(point)
    return points


def _loaded(points: list[EntryPoint]) -> Plugin:
    point = points[0]
    if any(other.value != point.value for other in points):
        rivals = " and ".join(sorted(p.dist.name if p.dist else p.value for p in points))
        raise PluginMissing(f"{rivals} each install a plugin called {point.name}: keep only one")
    try:
        plugin = point.load()
    except (Exception, SystemExit) as error:
        raise PluginMissing(f"the plugin {point.name} does not load: {described(error)}") from error
    if not isinstance(plugin, Plugin) or plugin.name != point.name:
        raise PluginMissing(f"{point.value} is not a Plugin called {point.name}")
    return plugin
