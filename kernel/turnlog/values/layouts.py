"""Between packed values and their named form, guided by a layout alone, with no class at hand.

Whatever does not fit the layout passes through as it stands, so an edited export can be stored for
the audit to judge.
"""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from turnlog.values.errors import BadInput
from turnlog.values.names import quoted
from turnlog.values.packing import record_of
from turnlog.values.shapes import SCALARS, Either, Fixed, Keyed, Many, Record, Shape, Spelled


def named(layout: Any, data: Any) -> Any:
    """Packed data with its records as maps and its tuples as lists."""
    match layout, data:
        case ("union", _, members), (str(word), *_):
            return named(dict(members).get(word), data)
        case ("record", fields), tuple() if len(fields) == len(data):
            return {name: named(sub, part) for (name, sub), part in zip(fields, data, strict=True)}
        case _, tuple():
            return _items(named, layout, data)
        case _, dict():
            return _values(named, layout, data)
    return data


def unnamed(layout: Any, data: Any) -> Any:
    """The inverse of `named`."""
    if not isinstance(data, dict):
        is_list = isinstance(data, list) or (isinstance(data, tuple) and len(layout or ()) == 2)
        return tuple(_items(unnamed, layout, data)) if is_list else data
    match layout:
        case ("record", fields) if data.keys() == dict(fields).keys():
            parts = [
                part if type(part := data[name]) in SCALARS else unnamed(sub, part)
                for name, sub in fields
            ]
            return tuple(parts)
        case ("union", tag, members) if type(data.get(tag)) is str:
            return unnamed(dict(members).get(data[tag]), data)
    return _values(unnamed, layout, dict(sorted(data.items())))


def fitted(shape: Shape, layout: Any) -> Shape:
    """The shape of data that was packed with an older layout. Fields it lacks have defaults."""
    if layout == shape.layout:
        return shape
    match shape, layout:
        case Record(cls, fields), ("record", stored):
            names = {name for name, _ in stored}
            if unknown := sorted(names - fields.keys()):
                raise BadInput(f"{cls.__name__} has no field {quoted(unknown[0])}")
            if missing := [name for name in shape.required if name not in names]:
                raise BadInput(f"the field {missing[0]} of {cls.__name__} is missing")
            return Record(cls, {name: fitted(fields[name], sub) for name, sub in stored})
        case Spelled(inner), _:
            return evolve(shape, inner=fitted(inner, layout))
        case Many(item), ("list", sub):
            return Many(fitted(item, sub))
        case Keyed(key, item), ("map", sub):
            return Keyed(key, fitted(item, sub))
        case Fixed(items), ("tuple", subs) if len(items) == len(subs):
            return Fixed(tuple(map(fitted, items, subs)))
        case Either(members), ("union", _, tagged):
            known = shape.by_tag
            older: dict[object, Any] = {known[w].cls: sub for w, sub in tagged if w in known}
            layouts = [older.get(getattr(member, "cls", None)) for member in members]
            return evolve(shape, members=tuple(map(fitted, members, layouts)))
        case Either(members), _:
            return evolve(shape, members=(*members[:-1], fitted(members[-1], layout)))
        case _, None:
            return shape
    raise BadInput(f"expected {shape}, and the log describes something else")


def _items(convert: Callable[[Any, Any], Any], layout: Any, data: Any) -> list[Any]:
    match layout:
        case ("tuple", subs) if len(subs) == len(data):
            return [convert(sub, part) for sub, part in zip(subs, data, strict=True)]
        case ("list", sub):
            return [convert(sub, part) for part in data]
    return [convert(None, part) for part in data]


def _values(convert: Callable[[Any, Any], Any], layout: Any, data: Any) -> dict[str, Any]:
    sub = layout[1] if layout and layout[0] == "map" else None
    return {k: part if type(part) in SCALARS else convert(sub, part) for k, part in data.items()}


def is_layout(layout: Any, depth: int = 32) -> bool:
    match layout:
        case None:
            return True
        case _ if depth == 0:
            return False
        case ("record", tuple(fields)):
            names = set()
            for pair in fields:
                if type(pair) is not tuple or len(pair) != 2 or type(pair[0]) is not str:
                    return False
                if pair[1] is not None and not is_layout(pair[1], depth - 1):
                    return False
                names.add(pair[0])
            return len(names) == len(fields)
        case ("list" | "map", sub):
            return is_layout(sub, depth - 1)
        case ("union", str(), members):
            return is_layout(("record", members), depth)
        case ("tuple", tuple(subs)):
            return all(is_layout(sub, depth - 1) for sub in subs)
    return False


def to_json(value: object) -> dict[str, Any]:
    """An event, command, state or setup as JSON data, with its field names."""
    shape = record_of(type(value))
    data: dict[str, Any] = named(shape.layout, shape.pack(value))
    return data
