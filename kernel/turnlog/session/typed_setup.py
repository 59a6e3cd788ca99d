"""A stored setup as the keys that a person would type, where there are keys that give it again."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from turnlog.engine.plugin import Plugin
from turnlog.log.fold import Fold
from turnlog.log.records import Header
from turnlog.session.header import new_header, plugins_of, with_defaults
from turnlog.text.patterns import is_default
from turnlog.values.errors import BadInput
from turnlog.values.names import folded
from turnlog.values.packing import record_of
from turnlog.values.shapes import Either, Fixed, Keyed, Many, Record, Shape, Spelled

Keys = dict[str, Any]
_WITH = "with"


def typed_keys(fold: Fold) -> Keys | None:
    """Each key that is needed, `with` among them. Only keys that give the very same setup count."""
    own = plugins_of(fold.header.scenario, plugins=fold.plugins)
    add_ons = {_WITH: [plugin.name for plugin in fold.plugins if plugin not in own]}
    defaults = with_defaults({}, fold.plugins)
    ways = product(*(list(_ways(plugin, fold, defaults)) for plugin in fold.plugins))
    candidates = (_merged(add_ons, *way) for way in ((), *ways))
    keys = next((each for each in candidates if _gives(each, fold)), None)
    if keys is None:
        return None
    for key in list(keys):
        fewer = {other: value for other, value in keys.items() if other != key}
        keys = fewer if _gives(fewer, fold) else keys
    return keys


def _ways(plugin: Plugin, fold: Fold, defaults: Mapping[str, Any]) -> Iterator[Keys]:
    """A key at its class's default is kept only if the scenario has another default for it."""
    setup = fold.book.settings.setups.get(plugin.name)
    if plugin._setup_keys:
        ways = list(plugin._setup_keys(setup))
    else:
        ways = [setup] if type(setup) is plugin._typed_setup else []
    for keys in ways:
        yield {
            _spelt(name): _typed(shape, value)
            for name, shape in record_of(type(keys)).fields.items()
            if (value := getattr(keys, name)) is not None
            and (folded(name) in defaults or not is_default(keys, name))
        }
    if not ways:
        yield {}


def _merged(*tables: Keys) -> Keys:
    """Plugins may share a table, as they do `position`."""
    merged: Keys = {}
    for key, value in (item for table in tables for item in table.items()):
        shared = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = _merged(merged[key], value) if shared else value
    return merged


def _gives(keys: Keys, fold: Fold) -> bool:
    setup = {key: value for key, value in keys.items() if key != _WITH}
    scenario, add_ons = fold.header.scenario, keys.get(_WITH, ())
    try:
        header = new_header(scenario, setup, add_ons=add_ons, plugins=fold.plugins)[0]
    except BadInput:
        return False
    return _terms(header) == _terms(fold.header)


def _terms(header: Header) -> object:
    return [plugin.name for plugin in header.plugins], header.position, header.setup


def _typed(shape: Shape, value: Any) -> Any:
    match shape:
        case Spelled():
            word = shape.spelling.write(value)
            return int(word) if type(value) is int and re.fullmatch("-?[0-9]+", word) else word
        case Either() if type(value) not in (int, str, bool) or len(shape.members) == 1:
            return _typed(shape.member_for(value), value)
        case Many():
            return [_typed(shape.item, item) for item in value]
        case Fixed():
            return [_typed(*pair) for pair in zip(shape.items, value, strict=True)]
        case Keyed():
            return {key: _typed(shape.item, item) for key, item in value.items()}
        case Record() if list(shape.fields) == ["x", "y"]:
            return [_typed(part, getattr(value, name)) for name, part in shape.fields.items()]
        case Record():
            return {
                _spelt(name): _typed(part, item)
                for name, part in shape.fields.items()
                if (item := getattr(value, name)) is not None and not is_default(value, name)
            }
    return value


def _spelt(name: str) -> str:
    return name.rstrip("_").replace("_", "-")
