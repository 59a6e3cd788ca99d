"""Values that cannot be changed at any depth, so that every moment of a game can share them."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter, is_
from typing import Any, NoReturn

import attrs

from turnlog.values.errors import PluginError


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


_FROZEN = frozenset({int, str, bool, bytes, type(None), FrozenMap, _FrozenCounter})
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
        return self._frozen(value)

    def _frozen(self, value: Any) -> Any:
        if type(value) in _FROZEN or id(value) in self.young:
            return value
        if id(value) not in self._old:
            value = self._afresh(value)
        self.young[id(value)] = value
        return value

    def _afresh(self, value: Any) -> Any:
        cls: type = type(value)
        known, frozen = self.young, self._frozen
        if cls is tuple or cls is list:
            items = [item if id(item) in known else frozen(item) for item in value]
            return value if cls is tuple and all(map(is_, items, value)) else tuple(items)
        for name in frozen_fields(cls):
            part = getattr(value, name, None)
            if type(part) not in _FROZEN and id(part) not in known:
                object.__setattr__(value, name, frozen(part))
        if _is_map(cls):
            pairs = {k: item if id(item) in known else frozen(item) for k, item in value.items()}
            return _FrozenCounter(pairs) if cls is Counter else FrozenMap(pairs)
        return frozenset(value) if cls is set else value


def deep_frozen(value: Any) -> Any:
    return Freezer().freeze(value)


@cache
def _is_map(cls: Any) -> bool:
    return issubclass(cls, Mapping)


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
