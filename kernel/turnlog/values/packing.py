"""The shape that a class's annotations give it, and packing its instances by that shape."""

from collections.abc import Iterator, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from turnlog.values.errors import PluginError
from turnlog.values.freezing import frozen_fields
from turnlog.values.shapes import (
    SCALARS,
    Either,
    Fixed,
    Keyed,
    Many,
    Record,
    Scalar,
    Shape,
    Spelled,
    tag_of,
)
from turnlog.values.spelling import PROSE, Spelling

_RECORDS: dict[type, Record] = {}


def record_of(cls: type) -> Record:
    """The shape of a frozen attrs class."""
    if cls not in _RECORDS:
        _RECORDS[cls] = _record_of(cls)
    return _RECORDS[cls]


def _record_of(cls: type) -> Record:
    if not attrs.has(cls):
        raise PluginError(f"{cls.__name__} must be a frozen attrs class")
    hints = get_type_hints(cls, include_extras=True)
    try:
        return Record(cls, {f.name: shape_of(hints[f.name]) for f in attrs.fields(cls) if f.init})
    except PluginError as error:
        raise PluginError(f"{cls.__name__}: {error}") from None


def shape_of(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner = Scalar(str, prose=True) if PROSE in arguments[1:] else shape_of(arguments[0])
        spellings = [extra for extra in arguments[1:] if isinstance(extra, Spelling)]
        return Spelled(inner, spellings[-1]) if spellings else inner
    if origin is Literal and {type(word) for word in arguments} in ({str}, {int}, {bool}, {bytes}):
        return Scalar(type(arguments[0]), arguments)
    if origin in (Literal, Union, UnionType):
        return _union_of(hint)
    if origin is tuple and arguments[-1:] == (...,):
        return Many(shape_of(arguments[0]))
    if origin is tuple:
        return Fixed(tuple(map(shape_of, arguments)))
    if origin in (Mapping, dict) and _stored_as(shape_of(arguments[0])) is str:
        return Keyed(shape_of(arguments[0]), shape_of(arguments[1]))
    if hint in SCALARS:
        return Scalar(hint)
    if hint is Any:
        return Shape()
    if hasattr(hint, "__supertype__"):
        return shape_of(hint.__supertype__)
    if isinstance(hint, type) and attrs.has(hint):
        return record_of(hint)
    raise PluginError(
        f"{hint} cannot be logged: use int, str, bool, Literal, tuple, Mapping[str, ...], "
        "None or a frozen attrs class"
    )


def _union_of(hint: Any) -> Either:
    parts = list(_parts_of(hint))
    members = [part for part in parts if part is not None]
    plain = [member for member in members if _stored_as(member) is not None]
    compound = [member for member in members if _stored_as(member) is None]
    tags = [tag_of(member) for member in compound] if len(compound) > 1 else []
    names, words = {name for name, _ in tags}, [word for _, own in tags for word in own]
    if not members or "" in names or len(names) > 1 or len(set(words)) < len(words):
        raise PluginError(
            f"{hint} cannot be logged: only one member may be a class, tuple or map, unless "
            "each is a class that starts with the same field, a Literal with words of its own"
        )
    return Either((*plain, *compound), None in parts, "".join(names))


def _parts_of(union: Any) -> Iterator[Shape | None]:
    """A Literal is a union too, of each type among its values."""
    for member in [union] if get_origin(union) is Literal else get_args(union):
        if get_origin(member) is not Literal:
            yield None if member is NoneType else shape_of(member)
            continue
        for kind in dict.fromkeys(map(type, get_args(member))):
            if kind is not NoneType and kind not in SCALARS:
                raise PluginError(f"{member} cannot be logged: it holds a {kind.__name__}")
            words = tuple(word for word in get_args(member) if type(word) is kind)
            yield None if kind is NoneType else Scalar(kind, words)


def check_loggable(shape: Shape, where: str = "") -> None:
    """Refuses what only the kernel's own classes, and the keys that a person types, may hold."""
    match shape:
        case Record(cls, fields):
            for name in frozen_fields(cls):
                if name in fields:
                    check_loggable(fields[name], f"{cls.__name__}.{name}")
        case Either(parts) | Fixed(parts):
            for part in parts:
                check_loggable(part, where)
        case Many(part) | Keyed(_, part) | Spelled(part):
            check_loggable(part, where)
        case _ if type(shape) is Shape:
            raise PluginError(f"{where}: Any cannot be logged, so say what the field holds")


def _stored_as(shape: Shape) -> type | None:
    if isinstance(shape, Spelled):
        return _stored_as(shape.inner)
    return shape.type if isinstance(shape, Scalar) else None


def pack(value: object) -> Any:
    return record_of(type(value)).packer(value)


def normalised(value: Any) -> Any:
    """The value as a log would give it back."""
    shape = record_of(type(value))
    return shape.unpacker(shape.packer(value))
