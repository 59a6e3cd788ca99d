"""Scenario files of other programs, which a plugin puts into a game file's keys."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePath
from typing import Any

from turnlog.engine.failures import failure
from turnlog.engine.plugin import Plugin
from turnlog.engine.registry import installed
from turnlog.session.files import Files
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, PluginError, TurnlogError

_OWN_SUFFIXES = ("", ".game", ".toml", ".txt")
_MOST_NAMED = 30


@frozen
class Translation:
    """`ignored` is what the file has that is only cosmetic. `left_out` is what would change the
    game, and `setup` does without."""

    setup: Mapping[str, Any]
    add_ons: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()


@frozen
class FileFormat:
    """A scenario supplies one, to be played from files with this suffix, such as ".mms".

    `read` gets a file's text, its folder if it has one, and the files there.
    """

    suffix: str
    read: Callable[[str, Path | None, Files], Translation]


def format_of(name: str, at_hand: Iterable[Plugin]) -> tuple[Plugin, FileFormat] | None:
    """The scenario that reads this file. A game file's own suffixes load no plugin."""
    suffix = PurePath(name).suffix.lower()
    if suffix in _OWN_SUFFIXES:
        return None
    plugins = installed() | {plugin.name: plugin for plugin in at_hand}
    found = [
        (plugin, form)
        for plugin in plugins.values()
        if isinstance(plugin, Plugin)
        for form in plugin.supplied(FileFormat)
        if form.suffix.lower() == suffix
    ]
    if len(found) > 1:
        names = " and ".join(plugin.name for plugin, _ in found)
        raise PluginError(f"{names} each claim {suffix} files: uninstall all but one")
    return found[0] if found else None


def translated(
    plugin: Plugin, form: FileFormat, text: str, folder: Path | None, name: str
) -> Translation:
    try:
        return form.read(text, folder, Files(folder, ()))
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    except TurnlogError:
        raise
    except Exception as error:
        raise failure(f"{plugin.name}'s reader of {name}", error) from error


def listed(things: tuple[str, ...]) -> str:
    more = len(things) - _MOST_NAMED
    return "; ".join([*things[:_MOST_NAMED], *([f"and {more} more"] if more > 0 else [])])
