"""A record's `unpack` as straight-line code, because replay spends most of its time there.

The source is made from the class alone: nothing that a log holds reaches it.
"""

from collections.abc import Callable, Iterator
from typing import Any

from turnlog.core.building import built
from turnlog.core.shapes import Many, Misfit, Record, Scalar, Shape


def unpacker(record: Record, *, build: bool) -> Callable[[Any], Any]:
    """Without `build`, the function only checks the types."""
    scope: dict[str, Any] = {"cls": record.cls, "Misfit": Misfit}
    names = [f"v{number}" for number in range(len(record.fields))]
    lines = [
        "def unpack(data):",
        f" if type(data) is not tuple or len(data) != {len(names)}:",
        f"  raise Misfit('the {len(names)} fields of ' + cls.__name__, data)",
        f" [{', '.join(names)}] = data",
    ]
    for name, shape in zip(names, record.fields.values(), strict=True):
        lines += _field(name, shape, scope, build)
    if build:
        lines += built(record.cls, dict(zip(record.fields, names, strict=True)), scope)
    exec("\n".join(lines), scope)
    unpack: Callable[[Any], Any] = scope["unpack"]
    return unpack


def _field(name: str, shape: Shape, scope: dict[str, Any], build: bool) -> Iterator[str]:
    """Each quick test falls back on the shape's own `unpack`, which words the error."""
    scope[f"slow_{name}"] = shape.unpack
    slow = f"{name} = slow_{name}({name})"
    match shape:
        case Scalar():
            yield f" if {_misfits(name, shape)}: {slow}"
        case Record():
            scope[f"each_{name}"] = shape.unpacker if build else shape.checker
            yield f" {name} = each_{name}({name})"
        case Many(Scalar() as item):
            yield f" if type({name}) is not tuple: {slow}"
            yield f" for item in {name}:"
            yield f"  if {_misfits('item', item)}: {slow}"
        case Many(Record() as item):
            scope[f"each_{name}"] = item.unpacker if build else item.checker
            yield f" if type({name}) is not tuple: {slow}"
            yield f" if {name}: {name} = tuple(map(each_{name}, {name}))"
        case _ if type(shape) is not Shape:
            yield f" {slow}"


def _misfits(name: str, shape: Scalar) -> str:
    wrong_type = f"type({name}) is not {shape.type.__name__}"
    return f"{wrong_type} or {name} not in {shape.words!r}" if shape.words else wrong_type
