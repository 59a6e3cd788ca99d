"""JSON Schema for a scenario, from the same shapes that the kernel reads and stores values by."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

import attrs

from turnlog.engine import kernel
from turnlog.engine.plugin import Plugin
from turnlog.engine.questions import Choose, Draw, Forgotten, Roll, Skip
from turnlog.engine.rulebook import DiceMode
from turnlog.session.game import Game
from turnlog.session.header import with_defaults
from turnlog.session.manual import Manual, manual
from turnlog.session.on_demand import spare_keys
from turnlog.values.names import folded
from turnlog.values.packing import record_of
from turnlog.values.shapes import Either, Fixed, Keyed, Many, Record, Scalar, Shape, Spelled

Schema = dict[str, Any]

_TYPES = {int: "integer", str: "string", bool: "boolean", bytes: "string"}


def schema(scenario: str | Plugin | Game, add_ons: Iterable[str | Plugin] = ()) -> Schema:
    """A schema for an exported event, which also holds those of the setup, commands and state.

    Each of those stands alone, with no reference to the rest.
    """
    declared = manual(scenario, add_ons)
    events = {p: classes for p, classes in declared.events.items() if classes}
    inputs = [Roll, Draw, Forgotten, Skip, Choose, *(command.cls for command in declared.commands)]
    states = {p: cls for p, cls in declared.states.items() if p != kernel.kernel.name}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"An event of {' + '.join(plugin.name for plugin in declared.plugins)}",
        **_event_line([(p, cls.__name__) for p, classes in events.items() for cls in classes]),
        "setup": _setup(declared),
        "commands": {cls.__name__: _stored(record_of(cls), defaults=True) for cls in inputs},
        "events": {
            plugin: {cls.__name__: _stored(record_of(cls)) for cls in classes}
            for plugin, classes in events.items()
        },
        "state": {plugin: _stored(record_of(cls)) for plugin, cls in states.items()},
    }


def _event_line(types: list[tuple[str, str]]) -> Schema:
    properties = {
        "seq": {"type": "integer", "minimum": 1},
        "rule": {"type": "string"},
        "cause": {"type": ["integer", "null"]},
    }
    kinds = (
        {
            "plugin": {"const": plugin},
            "type": {"const": name},
            "data": {"$ref": f"#/events/{plugin}/{name}"},
        }
        for plugin, name in types
    )
    return {
        "type": "object",
        "properties": properties,
        "required": ["seq", "plugin", "type", "data", "rule", "cause"],
        "anyOf": [{"properties": kind} for kind in kinds],
    }


def _stored(shape: Shape, defaults: bool = False) -> Schema:
    """As `to_json` writes it or, with `defaults`, as `from_json` reads it."""
    match shape:
        case Scalar():
            return {"enum": list(shape.words)} if shape.words else {"type": _TYPES[shape.type]}
        case Spelled():
            return _stored(shape.inner, defaults)
        case Either():
            members = [_stored(member, defaults) for member in shape.members]
            if shape.optional:
                members.append({"type": "null"})
            return _any_of(members) | ({"required": [shape.tag]} if shape.tag else {})
        case Many():
            return {"type": "array", "items": _stored(shape.item, defaults)}
        case Fixed():
            return _row([_stored(item, defaults) for item in shape.items], len(shape.items))
        case Keyed():
            keys, values = _stored(shape.key), _stored(shape.item, defaults)
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        case Record():
            fields = {name: _stored(field, defaults) for name, field in shape.fields.items()}
            return _described(shape.cls) | _table(fields, shape.required if defaults else fields)
    return {}


def _setup(declared: Manual) -> Schema:
    rulings = {ruling.name: {"enum": list(ruling.readings)} for ruling in declared.rulings}
    keys: dict[str, Schema] = {
        "scenario": {"type": "string"},
        "dice": {"enum": list(get_args(DiceMode))},
        "seed": {"type": "integer", "minimum": 0},
        "with": _typed([Many(Scalar(str))]),
        "rulings": _table(rulings, ()),
    }
    optional = spare_keys(declared.plugins)
    classes = [p._typed_setup for p in declared.plugins if p._typed_setup and p not in optional]
    on_demand = _shared_keys([record_of(p._typed_setup) for p in optional if p._typed_setup])
    keys |= on_demand | _shared_keys([record_of(cls) for cls in classes])
    for key, default in with_defaults({}, declared.plugins).items():
        if key in keys:
            keys[key] = keys[key] | {"default": default}
    return _table(keys, ())


def _shared_keys(records: Sequence[Record]) -> dict[str, Schema]:
    readers: dict[str, list[Shape]] = {}
    defaults: dict[str, Schema] = {}
    for record in records:
        for name, shape in record.fields.items():
            readers.setdefault(_key(name), []).append(shape)
            defaults[_key(name)] = _default(attrs.fields_dict(record.cls)[name].default, shape)
    return {key: _typed(shapes) | defaults[key] for key, shapes in readers.items()}


def _default(value: object, shape: Shape) -> Schema:
    """Only a number, a word or a flag is given."""
    if not isinstance(value, int | str):
        return {}
    return {"default": shape.spelling.write(value) if isinstance(shape, Spelled) else value}


def _typed(shapes: Sequence[Shape]) -> Schema:
    """As a game file has it. Several plugins may each read their own part of one value."""
    shapes = [s.members[0] if isinstance(s, Either) and len(s.members) == 1 else s for s in shapes]
    match shapes[0]:
        case Spelled(inner, spelling):
            spelt: Schema = {"type": ["string", "number"]}
            if spelling.format:
                spelt["format"] = spelling.format
            return spelt if isinstance(inner, Scalar) else _any_of([spelt, _typed([inner])])
        case Either(members, _, tag):
            needed = {"required": [_key(tag)]} if tag else {}
            return _any_of([_typed([member]) for member in members]) | needed
        case Many():
            item = _typed([shape.item for shape in shapes if isinstance(shape, Many)])
            return _any_of([{"type": "array", "items": item}, {"type": "string", "allOf": [item]}])
        case Fixed(items):
            return _row([_typed([item]) for item in items], len(items))
        case Keyed():
            values = _typed([shape.item for shape in shapes if isinstance(shape, Keyed)])
            return {"type": "object", "additionalProperties": values}
        case Record(cls, fields) as first:
            records = [shape for shape in shapes if isinstance(shape, Record)]
            required = dict.fromkeys(_key(name) for record in records for name in record.required)
            row = _row([_typed([field]) for field in fields.values()], len(first.required))
            described = _described(cls, *(record.cls for record in records[1:]))
            return described | _any_of([_table(_shared_keys(records), required), row])
    return _stored(shapes[0])


def _key(field: str) -> str:
    return folded(field).strip("-")


def _table(properties: dict[str, Schema], required: Iterable[str]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _row(items: list[Schema], least: int) -> Schema:
    row = {"type": "array", "minItems": least, "maxItems": len(items)}
    return row | {"prefixItems": items} if items else row


def _any_of(schemas: list[Schema]) -> Schema:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _described(cls: type, *others: type) -> Schema:
    text = " ".join(word for each in (cls, *others) for word in (each.__doc__ or "").split())
    return {"title": cls.__name__} | ({"description": text} if text else {})
