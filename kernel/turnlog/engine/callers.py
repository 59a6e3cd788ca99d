"""Hands one game's listeners to pluggy, a hook at a time, so that a replay pays for none."""

from collections.abc import Callable, Sequence
from functools import cached_property, wraps
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from turnlog.engine import kernel
from turnlog.engine.failures import failure
from turnlog.engine.hook import Hook, as_function
from turnlog.engine.plugin import Plugin

if TYPE_CHECKING:
    from pluggy import PluginManager

Caller = Callable[..., Any]


class Callers(dict[tuple[Hook[..., Any], bool], Caller | None]):
    """By hook, and whether only the first answer is wanted. None if nobody listens."""

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        self._plugins = plugins

    def __missing__(self, key: tuple[Hook[..., Any], bool]) -> Caller | None:
        self[key] = caller = self._register(*key)
        return caller

    @cached_property
    def _manager(self) -> "PluginManager":
        from pluggy import PluginManager

        return PluginManager("turnlog")

    def _register(self, hook: Hook[..., Any], first: bool) -> Caller | None:
        from pluggy import HookimplMarker, HookspecMarker

        if hook.lazy:
            load_lazy_modules(self._plugins, drawing=hook is kernel.scene)
        listeners = [
            as_function(listener, f"{plugin.name}'s listener to {hook.id}")
            for plugin in self._plugins
            for heard, listener in plugin._listeners
            if heard is hook
        ]
        if not listeners:
            return None
        name = f"{hook.id}:{'first' if first else 'all'}"
        if first:  # a specification slows each call, and `Plugin.on` has checked the parameters
            specification = wraps(hook.declaration)(lambda: None)
            HookspecMarker("turnlog")(firstresult=True)(specification)
            self._manager.add_hookspecs(_holding(name, specification))
        # pluggy calls the last registered first.
        for number, listener in enumerate(listeners if first else reversed(listeners)):
            holder = _holding(name, HookimplMarker("turnlog")(listener))
            self._manager.register(holder, f"{name}:{number}")
        caller: Caller = getattr(self._manager.hook, name)
        return caller


def load_lazy_modules(plugins: Sequence[Plugin], *, drawing: bool = False) -> None:
    for kind in ("lazy", "drawing") if drawing else ("lazy",):
        for plugin in plugins:
            for module in plugin._lazy if kind == "lazy" else plugin._drawing:
                plugin._late = kind
                try:
                    import_module(module)
                except Exception as error:
                    raise failure(f"{plugin.name}'s import of {module}", error) from error
                finally:
                    plugin._late = ""


def _holding(name: str, function: Caller) -> ModuleType:
    holder = ModuleType(name)
    setattr(holder, name, function)
    return holder
