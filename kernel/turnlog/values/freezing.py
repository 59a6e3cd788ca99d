"""Values that cannot be changed at any depth, so that every moment of a game can share them."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, Union, get_args, get_origin

import attrs

from turnlog.values.errors import PluginError
from turnlog.values.source import Source


class FrozenMap(dict[Any, Any]):
    """A read-only dict of frozen values. `|`, `copy()` and `{**it}` give ordinary ones."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a game's maps cannot be changed: make a new one, as in {**old, key: new}")

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse

    def __ior__(self, other: Any) -> Any:  # type: ignore[misc]
        return self | other

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


class _FrozenCounter(FrozenMap, Counter[Any]):
    __init__ = dict.__init__

    def copy(self) -> Any:
        return Counter(self)


_FROZEN = frozenset({int, str, bool, bytes, NoneType, FrozenMap, _FrozenCounter})
_GENERATION = 1_000  # values; one that a whole generation has not met is forgotten


class Freezer:
    """Knows by their ids the values that it has lately frozen, which new states mostly share."""

    def __init__(self) -> None:
        self.young: dict[int, object] = {}
        self._old: dict[int, object] = {}

    def freeze(self, value: Any) -> Any:
        """An equal value with read-only maps. An attrs instance is frozen in place."""
        if len(self.young) > _GENERATION:
            self._old, self.young = self.young, {}
        return value if type(value) in _FROZEN else self._frozen(value)

    def _frozen(self, value: Any) -> Any:
        cls: Any = type(value)
        if cls is dict:
            return FrozenMap(self._pairs(value))
        if id(value) in self._old:
            pass
        elif fields := _field_freezer(cls):
            fields(value, self.young, self._frozen)
        elif cls is tuple or cls is list:
            value = tuple(self._changed(value) or value)
        elif issubclass(cls, Mapping):
            return (_FrozenCounter if cls is Counter else FrozenMap)(self._pairs(value))
        elif cls is set:
            value = frozenset(value)
        self.young[id(value)] = value
        return value

    def _pairs(self, value: Mapping[Any, Any]) -> Any:
        changed = self._changed(value.values())
        return zip(value, changed, strict=True) if changed else value

    def _changed(self, items: Collection[Any]) -> list[Any] | None:
        """The items frozen, unless each is the same object as before."""
        if _FROZEN.issuperset(map(type, items)):
            return None
        known, changed = self.young, {}
        for item in items:
            if id(item) not in known and type(item) not in _FROZEN:
                frozen = self._frozen(item)
                if frozen is not item:
                    changed[id(item)] = frozen
        return [changed.get(id(item), item) for item in items] if changed else None


@cache
def _field_freezer(cls: Any) -> Callable[..., None] | None:
    """Most of a new state's fields are as they were, and this passes them quickly."""
    source, lines = Source(), []
    atoms, put = source.name_for(_FROZEN), source.name_for(object.__setattr__)
    for field in attrs.fields(cls) if frozen_fields(cls) else ():
        if _is_atom(field.type):
            continue
        name = field.name
        read = f"value.{name}" if field.init else f"getattr(value, {name!r}, None)"
        new = f"type(part := {read}) not in {atoms} and id(part) not in known"
        lines.append(f"if {new}: {put}(value, {name!r}, frozen(part))")
    return source.function("freeze(value, known, frozen)", lines) if lines else None


def _is_atom(hint: Any) -> bool:
    if get_origin(hint) in (Union, UnionType):
        return all(map(_is_atom, get_args(hint)))
    if get_origin(hint) is Annotated:
        return _is_atom(get_args(hint)[0])
    return get_origin(hint) is Literal or hint in (int, str, bool, bytes, NoneType)


def deep_frozen(value: Any) -> Any:
    return Freezer().freeze(value)


@cache
def frozen_fields(cls: Any) -> tuple[str, ...]:
    """The names of an attrs class's fields. Refuses a class whose instances can be changed."""
    if not attrs.has(cls):
        return ()
    if not attrs.inspect(cls).is_frozen:
        raise PluginError(f"{cls.__name__} can be changed in place: declare it with @frozen")
    return tuple(field.name for field in attrs.fields(cls))


def reader(names: tuple[str, ...]) -> Callable[[Any], tuple[Any, ...]]:
    """Reads these attributes at once."""
    if len(names) > 1:
        return attrgetter(*names)
    return lambda value: tuple([getattr(value, name) for name in names])
