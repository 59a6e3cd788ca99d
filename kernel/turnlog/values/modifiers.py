"""The items of a target number or a cost, and finding them in an event."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from operator import attrgetter
from typing import Any

import attrs

from turnlog.values.declaring import frozen
from turnlog.values.packing import record_of
from turnlog.values.shapes import Either, Fixed, Keyed, Many, Record, Scalar, Shape, Spelled
from turnlog.values.spelling import Prose

_value = attrgetter("value")


@frozen
class Modifier:
    """One item of a target number or a cost. The kernel fills in the rule that gave it."""

    value: int
    reason: Prose
    rule: Prose = ""


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(map(_value, modifiers))


@frozen
class Sum:
    """A target number or a cost in an event, item by item.

    `figures` has each item and then the total, as players write them.
    """

    name: str
    total: int
    modifiers: tuple[Modifier, ...]
    figures: tuple[str, ...]


def sums_in(value: object, name: str = "", write: Callable[[int], str] = str) -> tuple[Sum, ...]:
    """Every list of modifiers in an event, at any depth."""
    if isinstance(value, tuple) and value and isinstance(value[0], Modifier):
        items = [f"{'-' if m.value < 0 else '+'}{write(abs(m.value))}" for m in value]
        whole = total(value)
        return (Sum(name, whole, value, (*items, write(whole))),)
    found: list[Sum] = []
    cls: Any = type(value)
    if fields := _fields_with_sums(cls):
        for field, spelling in fields:
            if part := getattr(value, field):
                found += sums_in(part, f"{name} {field}".strip(), spelling)
    elif isinstance(value, (tuple, Mapping)):
        for key, item in enumerate(value, 1) if isinstance(value, tuple) else value.items():
            found += sums_in(item, f"{name} {key}")
    return tuple(found)


@cache
def _fields_with_sums(cls: Any) -> list[tuple[str, Callable[[int], str]]]:
    """Those that may hold a modifier, each with the way to write its numbers."""
    return [
        (name, shape.spelling.write if isinstance(shape, Spelled) else str)
        for name, shape in (record_of(cls).fields.items() if attrs.has(cls) else ())
        if _may_hold_modifiers(shape)
    ]


def _may_hold_modifiers(shape: Shape) -> bool:
    match shape:
        case Spelled(inner) | Many(inner) | Keyed(item=inner):
            return _may_hold_modifiers(inner)
        case Either(members) | Fixed(members):
            return any(map(_may_hold_modifiers, members))
        case Record(cls):
            return cls is Modifier or bool(_fields_with_sums(cls))
    return not isinstance(shape, Scalar)
