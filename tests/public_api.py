"""All that a release promises, a line for each thing. To add to the list:

python -m tests.public_api

A line is a name and then its parameters or fields in order. `=` marks one that has a default.
"""

import inspect
import re
import tomllib
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from cyclopts import App

import turnlog
from turnlog.frontends.cli.app import COMMANDS
from turnlog.frontends.rpc.methods import Methods
from turnlog.testing import scenario_for

ROOT = Path(__file__).parents[1]
RELEASED = Path(__file__).with_suffix(".txt")
POINTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]["turnlog"]
KERNEL = (
    "turnlog",
    "turnlog.frontends.web",
    "turnlog.geometry.hexes",
    "turnlog.geometry.tabletop",
    "turnlog.hooks",
    "turnlog.scene",
    "turnlog.testing",
)
PACKAGES = sorted({target.partition(":")[0] for target in POINTS.values()})
# A base game's bot and scene load lazily, so they are not among its package's names.
LAZY = [f"{package}.{part}" for package in PACKAGES for part in ("bot", "scene")]
MADE_BY_THE_KERNEL = (turnlog.View, turnlog.Step, turnlog.Files, turnlog.Hook)


def surface():
    found = map(import_module, filter(find_spec, (*KERNEL, *PACKAGES, *LAZY)))
    modules = (line for m in found if hasattr(m, "__all__") for line in _module(m))
    plugins = (line for name in POINTS for line in _plugin(name))
    methods = (_line(f"rpc:{n}", f) for n, f in vars(Methods).items() if not n.startswith("_"))
    return sorted({*modules, *plugins, *methods, *_flags()})


def broken(released, now):
    """The released lines that are gone, or have changed by more than new defaults at their end."""
    today = {line.split()[0]: line.split() for line in now}

    def kept(old):
        new = today.get(old[0], [])
        return new[: len(old)] == old and all(word.endswith("=") for word in new[len(old) :])

    return [line for line in released if not kept(line.split())]


def _line(name, function):
    parameters = inspect.signature(function).parameters.values()
    marks = {inspect.Parameter.KEYWORD_ONLY: ":", inspect.Parameter.VAR_POSITIONAL: "*"}
    words = (
        f"{marks.get(p.kind, '')}{p.name}{'=' * (p.default is not p.empty)}"
        for p in parameters
        if p.name != "self"
    )
    return " ".join([name, *words])


def _module(module):
    own = (n for n, v in vars(module).items() if _belongs(n, v, module))
    for name in getattr(module, "__all__", own):
        value = getattr(module, name)
        if isinstance(value, ModuleType):
            yield from _module(value)
        else:
            yield from _value(f"{module.__name__}.{name}", value)


def _belongs(name, value, module):
    origin = getattr(getattr(value, "declaration", value), "__module__", None)
    return not name.startswith("_") and origin == module.__name__


def _value(name, value):
    if isinstance(value, turnlog.Hook):
        yield " ".join([name, *value.parameters])
    elif inspect.isfunction(value):
        yield _line(name, value)
    elif inspect.isclass(value) and value.__module__.startswith("turnlog"):
        built_by_users = inspect.isfunction(value.__init__) and value not in MADE_BY_THE_KERNEL
        yield _line(name, value.__init__) if built_by_users else name
        for member, part in vars(value).items():
            if member.startswith("_"):
                continue
            if isinstance(part, property | cached_property):
                yield f"{name}.{member}"
            elif inspect.isroutine(part):
                yield _line(f"{name}.{member}", getattr(value, member))
    else:
        yield name


def _plugin(name):
    manual = turnlog.manual(scenario_for(turnlog.installed()[name]), [name])
    for rule, signature in manual.signatures.items():
        parameters = re.findall(r"(?:^\(|, )(\w+): ", signature)
        yield " ".join([f"rule:{rule}", *parameters[1:]])
    yield from (f"ruling:{r.name}={reading}" for r in manual.rulings for reading in r.readings)
    for plugin, events in manual.events.items():
        yield from (_line(f"event:{plugin}.{cls.__name__}", cls) for cls in events)
    for command in manual.commands:
        yield _line(f"command:{command.plugin}.{command.cls.__name__}", command.cls)
    yield from (_line(f"setup:{plugin}", cls) for plugin, cls in manual.setup_keys.items())


def _flags():
    app = App()
    for name, target in (item for group in COMMANDS.values() for item in group.items()):
        module, function = target.split(":")
        command = getattr(import_module(f"turnlog.frontends.cli.{module}"), function)
        app.command(command, name=name)
        subs = [f"{name} {sub}" for sub in app[name] if not sub.startswith("-")]
        for words in map(str.split, subs or [name]):
            chosen = app[words[0]][words[1]] if subs else app[name]
            arguments = chosen.assemble_argument_collection()
            flags = (n for argument in arguments for n in argument.names if "--no-" not in n)
            yield from (f"cli:{'/'.join(words)}/{flag}" for flag in flags if "--empty-" not in flag)


if __name__ == "__main__":
    lines = surface()
    if lost := broken(RELEASED.read_text().splitlines(), lines):
        raise SystemExit("\n".join(["these were released, and must keep working:", *lost]))
    RELEASED.write_text("".join(f"{line}\n" for line in lines))
