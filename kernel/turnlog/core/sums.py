"""Finding the arithmetic in an event."""

from collections.abc import Iterator, Mapping

import attrs
from attrs import frozen

from turnlog.core.events import Modifier


@frozen
class Sum:
    """A target number or a cost in an event, item by item."""

    name: str
    total: int
    modifiers: tuple[Modifier, ...]


def sums_in(value: object, name: str = "") -> Iterator[Sum]:
    """Every list of modifiers in an event, at any depth."""
    if isinstance(value, tuple) and value and isinstance(value[0], Modifier):
        yield Sum(name, sum(modifier.value for modifier in value), value)
    elif isinstance(value, tuple):
        for number, item in enumerate(value, 1):
            yield from sums_in(item, f"{name} {number}")
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from sums_in(item, f"{name} {key}")
    elif attrs.has(cls := type(value)):
        for field in attrs.fields(cls):
            yield from sums_in(getattr(value, field.name), f"{name} {field.name}".strip())
