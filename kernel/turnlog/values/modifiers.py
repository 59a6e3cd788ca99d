"""The items of a target number or a cost, and finding them in an event."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter

import attrs
from attrs import frozen

from turnlog.values.packing import record_of
from turnlog.values.shapes import Spelled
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


def sums_in(value: object, name: str = "", write: Callable[[int], str] = str) -> Iterator[Sum]:
    """Every list of modifiers in an event, at any depth."""
    if isinstance(value, tuple) and value and isinstance(value[0], Modifier):
        items = (f"{'-' if m.value < 0 else '+'}{write(abs(m.value))}" for m in value)
        yield Sum(name, total(value), value, (*items, write(total(value))))
    elif isinstance(value, tuple):
        for number, item in enumerate(value, 1):
            yield from sums_in(item, f"{name} {number}")
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from sums_in(item, f"{name} {key}")
    elif attrs.has(cls := type(value)):
        for field, shape in record_of(cls).fields.items():
            if type(part := getattr(value, field)) in (str, int, bool):
                continue
            write = shape.spelling.write if isinstance(shape, Spelled) else str
            yield from sums_in(part, f"{name} {field}".strip(), write)
