"""Building frozen instances quickly, because replay spends most of its time on that."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from turnlog.values.freezing import deep_frozen
from turnlog.values.source import Source

T = TypeVar("T")


def built(source: Source, name: str, cls: type, values: Mapping[str, str]) -> list[str]:
    """Lines that set `name` to a `cls`, given an expression for each field that was stored."""
    absent = [f for f in attrs.fields(cls) if f.init and f.name not in values]
    constant = all(f.default in (None, 0, "", ()) for f in absent)  # another may hold a dict
    if not (constant and _is_plain(cls)):
        made = f"{source.name_for(restorer(cls, frozenset(values)))}({_keywords(cls, values)})"
        return [f"{name} = {made if constant else f'{source.name_for(deep_frozen)}({made})'}"]
    values = {**values, **{f.name: source.name_for(f.default) for f in absent}}
    # A frozen class sets each field by a call. A thawed twin with the same slots just assigns.
    return [
        f"{name} = {source.name_for(_thawed(cls))}()",
        *(f"{name}.{source.attribute(field)} = {value}" for field, value in values.items()),
        f"{name}.__class__ = {source.name_for(cls)}",
    ]


def builder(cls: type[T]) -> Callable[..., T]:
    """Stands in for a class that is made for every event. It takes all the fields, in order."""
    source, values = Source(), {f.name: f.name for f in attrs.fields(cls)}  # type: ignore[arg-type]
    lines = [*built(source, "new", cls, values), "return new"]
    return source.function(f"build({', '.join(values)})", lines)


def _keywords(cls: type, values: Mapping[str, str]) -> str:
    return ", ".join(f"{f.alias}={values[f.name]}" for f in attrs.fields(cls) if f.name in values)


@cache
def restorer(cls: Any, stored: frozenset[str]) -> Any:
    """Stands in for the class where the `stored` fields have been through their converters."""
    if not any(f.converter and f.name in stored for f in attrs.fields(cls)):
        return cls

    def unconverted(_: type, fields: list[Any]) -> list[Any]:
        return [f.evolve(converter=None) if f.name in stored else f for f in fields]

    caches_hash = attrs.inspect(cls).hashability.name == "HASHABLE_CACHED"
    declare = attrs.frozen(field_transformer=unconverted, cache_hash=caches_hash)
    twin: Any = declare(type(cls.__name__, (cls,), {}))

    def restore(**values: Any) -> Any:
        new = object.__new__(cls)
        twin.__init__(new, **values)
        return new

    return restore


def _is_plain(cls: type) -> bool:
    """Whether its `__init__` does nothing but store its arguments."""
    fields = attrs.fields(cls)
    extras = ("__attrs_pre_init__", "__attrs_post_init__", "__attrs_init__", "_attrs_cached_hash")
    return (
        "__slots__" in vars(cls)
        and cls.__bases__ == (object,)
        and not any(hasattr(cls, extra) for extra in extras)
        and all(f.init and f.validator is None and f.converter is None for f in fields)
    )


@cache
def _thawed(cls: type) -> type:
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(cls.__name__, (cls,), {"__slots__": (), **plain})


def _by_attrs(old: Any, changes: Mapping[str, Any]) -> Any:
    return attrs.evolve(old, **changes)


def _evolver(cls: type) -> Callable[..., Any]:
    """Copying every field and then setting a few is quicker than asking after each."""
    if not _is_plain(cls):
        return _by_attrs
    source, names = Source(), {f.alias: f.name for f in attrs.fields(cls)}
    *copying, sealing = built(source, "new", cls, {name: f"old.{name}" for name in names.values()})
    lines = [
        *copying,
        "try:",
        f" for alias in changes: setattr(new, {source.name_for(names)}[alias], changes[alias])",
        f"except KeyError: return {source.name_for(_by_attrs)}(old, changes)",
        sealing,
        "return new",
    ]
    return source.function("evolve(old, changes)", lines)


_EVOLVERS: dict[type, Callable[..., Any]] = {}

if TYPE_CHECKING:
    from attrs import evolve as evolve  # type checkers know its keywords by this name
else:

    def evolve(old, /, **changes):
        """`attrs.evolve`, in a fraction of the time."""
        try:
            evolver = _EVOLVERS[type(old)]
        except KeyError:
            evolver = _EVOLVERS[type(old)] = _evolver(type(old))
        return evolver(old, changes)
