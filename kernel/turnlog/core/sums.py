"""Finding the arithmetic in an event."""

from collections.abc import Callable, Iterator, Mapping

import attrs
from attrs import frozen

from turnlog.core.events import Modifier
from turnlog.core.shapes import Spelled, record_of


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
        total = sum(modifier.value for modifier in value)
        items = (f"{'-' if m.value < 0 else '+'}{write(abs(m.value))}" for m in value)
        yield Sum(name, total, value, (*items, write(total)))
    elif isinstance(value, tuple):
        for number, item in enumerate(value, 1):
            yield from sums_in(item, f"{name} {number}")
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from sums_in(item, f"{name} {key}")
    elif attrs.has(cls := type(value)):
        for field, shape in record_of(cls).fields.items():
            write = shape.spelling.write if isinstance(shape, Spelled) else str
            yield from sums_in(getattr(value, field), f"{name} {field}".strip(), write)
