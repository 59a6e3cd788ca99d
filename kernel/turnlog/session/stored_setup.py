"""The `[stored]` table of a game file: a setup as a log holds it, with nothing left to look up."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from math import isnan, nan
from typing import Any

import attrs
from attrs import field

from turnlog.engine.plugin import Plugin
from turnlog.log.fold import Fold
from turnlog.text.patterns import is_default
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput
from turnlog.values.layouts import to_json, unnamed
from turnlog.values.reading import BadValue, Reader

KEY = "stored"
_WIDTH = 100


@frozen
class _Stored:
    plugins: tuple[str, ...]
    position: bool = False
    setup: Mapping[str, Any] = field(factory=dict)


def read_stored(
    keys: Mapping[str, Any], find: Callable[[str], Plugin]
) -> tuple[tuple[Plugin, ...], dict[str, Any], bool]:
    """The game's plugins, what the header holds for each, and whether it is a position."""
    if others := [key for key in keys if key != KEY]:
        raise BadValue((others[0],), f"a file with a [{KEY}] setup takes no other")
    stored: _Stored = _read(_Stored, _with_none(keys[KEY]), (KEY,))
    members = tuple(map(find, stored.plugins))
    classes = {plugin.name: plugin._setup.cls for plugin in members if plugin._setup}
    if strays := stored.setup.keys() - classes.keys():
        raise BadInput(f"{KEY}.setup.{min(strays)}: no plugin of this game has such a setup")
    setups = {
        name: unnamed(None, to_json(_read(cls, stored.setup.get(name, {}), (KEY, "setup", name))))
        for name, cls in classes.items()
    }
    return members, setups, stored.position


def _read(cls: type, data: object, path: tuple[str, ...]) -> Any:
    reader = Reader(typed=False)
    value: object = reader.read(cls, data, path)
    reader.refuse_unknown_keys()
    return value


def _with_none(data: Any) -> Any:
    """TOML has no word for none, and a game has no floats, so `nan` stands for it."""
    match data:
        case float() if isnan(data):
            return None
        case dict():
            return {key: _with_none(item) for key, item in data.items()}
        case list():
            return list(map(_with_none, data))
    return data


def stored_lines(fold: Fold) -> Iterator[str]:
    yield from ("", "# The whole setup, as the log holds it. `nan` means none.", f"[{KEY}]")
    yield f"plugins = {toml_value([plugin.name for plugin in fold.plugins])}"
    yield f"position = {toml_value(fold.header.position)}"
    for name, setup in fold.book.settings.setups.items():
        yield from _table((KEY, "setup", name), _without_defaults(setup, to_json(setup)))


def key_lines(keys: Mapping[str, Any]) -> Iterator[str]:
    return _table((), keys)


def _without_defaults(value: Any, data: Any) -> Any:
    if attrs.has(type(value)) and isinstance(data, dict):
        given = (name for name in data if not is_default(value, name))
        return {name: _without_defaults(getattr(value, name), data[name]) for name in given}
    if isinstance(value, Mapping) and isinstance(data, dict):
        return {key: _without_defaults(value[key], data[key]) for key in data}
    if isinstance(value, tuple) and isinstance(data, list):
        return [_without_defaults(*pair) for pair in zip(value, data, strict=True)]
    return data


def _table(path: tuple[str, ...], table: Mapping[str, Any]) -> Iterator[str]:
    """A long list has a line for each item, and a long table a heading of its own."""
    if path:
        yield from ("", f"[{'.'.join(map(_key, path))}]")
    below = {}
    for key, item in table.items():
        line = f"{_key(key)} = {toml_value(item)}"
        if len(line) > _WIDTH and isinstance(item, dict):
            below[key] = item
        elif len(line) > _WIDTH and isinstance(item, list) and not isinstance(item[0], int):
            yield from (f"{_key(key)} = [", *(f"  {toml_value(part)}," for part in item), "]")
        else:
            yield line
    for key, item in below.items():
        yield from _table((*path, key), item)


def toml_value(data: Any) -> str:
    match data:
        case None:
            return str(nan)
        case bytes():
            return toml_value(data.hex())
        case dict() if data:
            return f"{{ {', '.join(f'{_key(k)} = {toml_value(v)}' for k, v in data.items())} }}"
        case list():
            return f"[{', '.join(map(toml_value, data))}]"
    return json.dumps(data, ensure_ascii=False).replace("\x7f", "\\u007f")


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else toml_value(key)
