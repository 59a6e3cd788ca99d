"""Values that cannot be changed at any depth, so that every moment of a game can share them."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import cache
from operator import attrgetter, is_
from types import NoneType, UnionType
from typing import Any, Literal, NoReturn, Union, get_args, get_origin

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
        known = self.young
        if id(value) in self._old:
            pass
        elif cls is tuple or cls is list:
            items = self._each(value)
            if cls is list or not all(map(is_, items, value)):
                value = tuple(items)
        elif fields := _field_freezer(cls):
            fields(value, known, self._frozen)
        elif cls is dict or issubclass(cls, Mapping):
            pairs = dict(zip(value, self._each(value.values()), strict=True))
            value = _FrozenCounter(pairs) if cls is Counter else FrozenMap(pairs)
        elif cls is set:
            value = frozenset(value)
        known[id(value)] = value
        return value

    def _each(self, items: Collection[Any]) -> Collection[Any]:
        if _FROZEN.issuperset(map(type, items)):
            return items
        known, frozen = self.young, self._frozen
        return [i if id(i) in known or type(i) in _FROZEN else frozen(i) for i in items]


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
