"""Hands one game's listeners to pluggy, a hook at a time, so that a replay pays for none."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from types import ModuleType
from typing import Any

from turnlog.engine import kernel
from turnlog.engine.failures import failure
from turnlog.engine.hook import Hook, parameters_of
from turnlog.engine.plugin import Plugin
from turnlog.values.errors import TurnlogError
from turnlog.values.source import Source

Caller = Callable[..., Any]


class Callers(dict[tuple[Hook[..., Any], bool], Caller | None]):
    """By hook, and whether only the first answer is wanted. None if nobody listens."""

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        self._plugins = plugins

    def __missing__(self, key: tuple[Hook[..., Any], bool]) -> Caller | None:
        hook, first = key
        if hook.lazy:
            load_lazy_modules(self._plugins, drawing=hook is kernel.scene)
        listeners = [
            _as_one(own, f"{plugin.name}'s listener to {hook.id}", first)
            for plugin in self._plugins
            if (own := [listener for heard, listener in plugin._listeners if heard is hook])
        ]
        self[key] = caller = _registered(hook, listeners, first) if listeners else None
        return caller


def _as_one(listeners: Sequence[Caller], who: str, first: bool) -> Caller:
    """A plugin's listeners as the one plain function that pluggy takes. A failure names `who`.

    It gives a tuple of their answers or, if only the `first` is wanted, that of the last to answer.
    """
    source, calls, names = Source(), [], dict[str, object]()
    for listener in listeners:
        names |= (own := parameters_of(listener))
        given = (f"{n}={n}" if p.kind is p.KEYWORD_ONLY else n for n, p in own.items())
        calls.append(f"{source.name_for(listener)}({', '.join(given)})")
    until_one = [f" if (_answer := {call}) is not None: return _answer" for call in calls[::-1]]
    lines = [
        "try:",
        *(until_one if first else [f" return {', '.join(calls)},"]),
        f"except {source.name_for(TurnlogError)}: raise",
        "except Exception as _error:",
        f" raise {source.name_for(partial(failure, who))}(_error) from _error",
    ]
    return source.function(f"listener({', '.join(names)})", lines)


def _registered(hook: Hook[..., Any], listeners: Sequence[Caller], first: bool) -> Caller:
    from pluggy import HookimplMarker, HookspecMarker, PluginManager

    manager = PluginManager("turnlog")
    if first:  # a specification slows each call, and `Plugin.on` has checked the parameters
        specification = wraps(hook.declaration)(lambda: None)
        manager.add_hookspecs(_holding(HookspecMarker("turnlog")(firstresult=True)(specification)))
    # pluggy calls the last registered first.
    for number, listener in enumerate(listeners if first else reversed(listeners)):
        manager.register(_holding(HookimplMarker("turnlog")(listener)), str(number))
    caller: Caller = manager.hook.heard
    return caller


def _holding(function: Caller) -> ModuleType:
    holder = ModuleType("holder")
    vars(holder)["heard"] = function
    return holder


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
