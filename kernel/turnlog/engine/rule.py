"""Rules, and the rulings and errata that go with them."""

from collections.abc import Callable, Mapping
from typing import Any

import attrs
from attrs import field

from turnlog.engine.failures import failure
from turnlog.values.building import builder
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, PluginError, Refusal
from turnlog.values.modifiers import Modifier

_SIGNED = Modifier, Refusal
_SIGNABLE = frozenset({*_SIGNED, list, tuple})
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


def applier(own: Rule, *, replaceable: bool = False) -> Callable[..., Any]:
    """What applies a rule to a game or, if it is `replaceable`, the one in force in its place."""
    own_id = own.id if replaceable else None

    def apply(*args: Any, **kwargs: Any) -> Any:
        game = args[0] if args else kwargs["game"]
        rule, calls, cause = game._book.in_force.get(own_id, own), game._calls, game._cause
        calls.append(rule)
        try:
            result = rule.function(*args, **kwargs) if kwargs else rule.function(*args)
            if result is None:
                # What a caller does next follows from a rule's events only if it got a result.
                game._cause = cause
                return None
            return signed(result, rule.id) if type(result) in _SIGNABLE else result
        except Refusal as refusal:
            refusal.rule = refusal.rule or rule.id
            raise
        except BadInput as error:
            raise Refusal(str(error), rule.id) from error
        except PluginError:
            raise
        except Exception as error:
            raise failure(rule.id, error) from error
        finally:
            calls.pop()

    return apply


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
