"""How a stored setup departs from what is built in, in words."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import Any, get_args, get_type_hints

import attrs

from turnlog.values.declaring import frozen
from turnlog.values.spelling import Spelling

Speller = Callable[[Any], str]
_UNSET: tuple[object, ...] = (None, "", (), {})


@frozen
class Term:
    """Something in a setup that a player should know before joining.

    It is `impossible` if no release would start such a game, whatever its tables.
    """

    message: str
    impossible: bool = False


def cited(name: str) -> str:
    """A user's name for something, in quotes unless it is one plain word."""
    if re.fullmatch(r"[\w./-]+", name):
        return name
    return json.dumps(name, ensure_ascii=not name.isprintable())


def departures(stored: object, usual: object, *, but: Collection[str] = ()) -> list[str]:
    """Each way in which one attrs value differs from another, such as `sinks is 40, not 13`.

    `but` names fields to pass over. With `usual` None, it lists all that is not a default.
    """
    return list(_fields("", stored, usual, but))


def _fields(path: str, stored: Any, usual: Any, but: Collection[str] = ()) -> Iterator[str]:
    cls: type = type(stored)
    for field in attrs.fields(cls):
        if field.name not in but:
            theirs = _default(field) if usual is None else getattr(usual, field.name)
            where = _within(path, field.name.replace("_", "-"))
            spell = _spellers(cls)[field.name]
            yield from _compared(where, getattr(stored, field.name), theirs, spell)


def _compared(path: str, stored: Any, usual: Any, spell: Speller) -> Iterator[str]:
    if stored == usual:
        return
    ours, theirs = _by_name(stored), _by_name(usual)
    if _is_record(stored) and type(usual) is type(stored):
        yield from _fields(path, stored, usual)
    elif ours is not None and theirs is not None:
        if ours == theirs:
            yield f"{path} are in another order"
        for name, item in ours.items():
            yield from _compared(_within(path, cited(name)), item, theirs.get(name), spell)
        if missing := [cited(name) for name in theirs if name not in ours]:
            yield f"left out of {path}: {', '.join(missing)}"
    elif usual in _UNSET or usual is False:
        yield f"{path} is {_shown(stored, spell)}"
    else:
        yield f"{path} is {_shown(stored, spell)}, not {_shown(usual, spell)}"


def _shown(value: Any, spell: Speller) -> str:
    if _is_record(value):
        cls: type = type(value)
        spellers = _spellers(cls)
        given = (f.name for f in attrs.fields(cls) if getattr(value, f.name) != _default(f))
        keys = (f"{n.replace('_', '-')} = {_shown(getattr(value, n), spellers[n])}" for n in given)
        return "{" + ", ".join(keys) + "}"
    match value:
        case None:
            return "none"
        case bool():
            return "true" if value else "false"
        case int():
            return spell(value)
        case Mapping():
            items = (f"{cited(key)} = {_shown(item, spell)}" for key, item in value.items())
            return "{" + ", ".join(items) + "}"
        case tuple():
            return "[" + ", ".join(_shown(item, spell) for item in value) + "]"
        case str():
            return cited(value)
    return str(value)


def _by_name(value: object) -> Mapping[str, Any] | None:
    """A mapping, or a list whose items each have an `id` or a `name` of their own."""
    if isinstance(value, Mapping):
        return value
    if not isinstance(value, tuple) or not all(map(_is_record, value)):
        return None
    named: dict[Any, Any] = {getattr(v, "id", getattr(v, "name", None)): v for v in value}
    distinct = len(named) == len(value) and all(isinstance(name, str) for name in named)
    return named if distinct else None


def _is_record(value: object) -> bool:
    """A class that prints itself, as a point does, counts as one value."""
    return attrs.has(type(value)) and type(value).__str__ is object.__str__


def _within(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _default(field: Any) -> object:
    if hasattr(field.default, "factory"):
        return None if field.default.takes_self else field.default.factory()
    return None if field.default is attrs.NOTHING else field.default


@cache
def _spellers(cls: type) -> Mapping[str, Speller]:
    hints = get_type_hints(cls, include_extras=True)
    return {name: next(_spellings(hint), str) for name, hint in hints.items()}


def _spellings(hint: object) -> Iterator[Speller]:
    if isinstance(hint, Spelling):
        yield hint.write
    for part in get_args(hint):
        yield from _spellings(part)
