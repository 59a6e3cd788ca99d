"""Rules, and the rulings and errata that go with them."""

from collections.abc import Callable, Mapping
from typing import Any

import attrs
from attrs import field

from turnlog.values.building import builder
from turnlog.values.declaring import frozen
from turnlog.values.errors import Refusal
from turnlog.values.modifiers import Modifier

_SIGNED = Modifier, Refusal
SIGNABLE = frozenset({*_SIGNED, list, tuple})
_new_modifier = builder(Modifier)


@frozen
class Ruling:
    """A point that can be read more than one way. The first of `readings` is the default."""

    name: str
    sentence: str
    readings: Mapping[str, str]

    @property
    def default(self) -> str:
        return next(iter(self.readings))


@attrs.frozen(eq=False)
class Rule:
    id: str
    sentence: str
    rulings: tuple[Ruling, ...]
    function: Callable[..., Any]


@frozen
class Erratum:
    """What `revision` of a plugin changed, and the ids of the rules whose outcome may differ.

    `old` has, by id, those of the rules that it carries as they were.
    """

    revision: int
    rules: tuple[str, ...]
    note: str
    old: Mapping[str, Callable[..., Any]] = field(factory=dict, eq=False, repr=False)


def signed(result: Any, rule: str) -> Any:
    """A rule's result, with the rule's id on any modifiers or refusal that have none."""
    kind = type(result)
    if kind is Modifier:
        return result if result.rule else _new_modifier(result.value, result.reason, rule)
    if (kind is list or kind is tuple) and result and isinstance(result[0], _SIGNED):
        return kind([signed(item, rule) for item in result])
    if kind is Refusal and not result.rule:
        return Refusal(result.reason, rule)
    return result
