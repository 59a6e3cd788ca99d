"""Whether two events have the same outcome, however each is worded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from turnlog.engine.corrections import OVERRULE
from turnlog.text.narration import inline
from turnlog.values.layouts import named
from turnlog.values.modifiers import Modifier, total
from turnlog.values.packing import record_of
from turnlog.values.shapes import Either, Fixed, Keyed, Many, Record, Scalar, Shape

_MODIFIERS = Many(record_of(Modifier))
_LONGEST = 200


def contrasts(logged: object, due: object) -> list[str]:
    """Each item in which two events of one type differ, in words."""
    return list(_contrasts(record_of(type(due)), logged, due, ""))


def brief(shape: Shape, value: object) -> str:
    text = inline(named(shape.layout, shape.pack(value)))
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def _contrasts(shape: Shape, logged: Any, due: Any, name: str) -> Iterator[str]:
    if logged == due or _is_prose(shape):
        return
    inner = getattr(shape, "inner", shape)
    match inner:
        case Either() if type(logged) is type(due):
            yield from _contrasts(inner.member_for(due), logged, due, name)
        case Many() if inner == _MODIFIERS:
            yield from _sums(logged, due, name)
        case Record(_, fields):
            for field, part in fields.items():
                path = f"{name} {field}".strip()
                yield from _contrasts(part, getattr(logged, field), getattr(due, field), path)
        case Many(part) if len(logged) == len(due) and not isinstance(part, Scalar):
            yield from _contrasts(Fixed((part,) * len(due)), logged, due, name)
        case Fixed(parts):
            for number, (part, one, other) in enumerate(zip(parts, logged, due, strict=True), 1):
                yield from _contrasts(part, one, other, f"{name} {number}")
        case Keyed(_, part) if logged.keys() == due.keys():
            for key in due:
                yield from _contrasts(part, logged[key], due[key], f"{name} {key}")
        case _:
            yield f"{name} is {brief(shape, logged)}, but the rules give {brief(shape, due)}"


def _is_prose(shape: Shape) -> bool:
    match shape:
        case Either(members):
            return all(map(_is_prose, members))
        case Many(item):
            return _is_prose(item)
    return isinstance(shape, Scalar) and shape.prose


def _sums(logged: Sequence[Modifier], due: Sequence[Modifier], name: str) -> Iterator[str]:
    """A sum may be itemised in any way. An overrule's part counts, as a later one repeats it."""
    ours, theirs = (total(m for m in items if m.rule == OVERRULE) for items in (logged, due))
    if total(logged) == total(due) and ours == theirs:
        return
    has, lacks = _beyond(logged, due), _beyond(due, logged)
    yield (
        f"{name} is {total(logged)}, but the rules give {total(due)}: "
        f"the log has {has} where they have {lacks}"
    )


def _beyond(items: Sequence[Modifier], others: Sequence[Modifier]) -> str:
    one, other = (Counter((m.value, m.reason) for m in side) for side in (items, others))
    text = ", ".join(f"{value:+} {reason}" for value, reason in (one - other).elements())
    return text[:_LONGEST] or "nothing"
