"""What the manual promises, a line for each thing. After documenting something new:

python -m tests.public_api

A line is a name and then, if they are promised too, its parameters or fields in order. `=` marks
one that has a default.
"""

import inspect
import re
import tomllib
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import attrs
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
# A base game's bot loads lazily, so it is not among its package's names.
BOTS = [f"{package}.bot" for package in PACKAGES]
MANUAL = "\n".join(
    page.read_text()
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("docs/examples/*.py"))
    if page.stem not in ("architecture", "changelog", "performance")
)


def _words(text, pattern=r"\w+"):
    code = " ".join(re.findall(r"```.*?```|`[^`\n]+`", text, re.DOTALL))
    return set(re.findall(pattern, code))


NAMED = _words(MANUAL)
CALLED = _words(MANUAL, r"(\w+)\(")
DOTTED = _words(MANUAL, r"\.(\w+)")
SECTIONS = [_words(section) for section in re.split(r"\n##+ ", MANUAL)]


def exported():
    """Every name that another package may import, with its value."""
    for module in map(import_module, filter(find_spec, (*KERNEL, *PACKAGES, *BOTS))):
        if hasattr(module, "__all__"):
            yield from _names(module, module.__name__)


def promised():
    manuals = [turnlog.manual(scenario_for(turnlog.installed()[name]), [name]) for name in POINTS]
    # The manual offers all events and commands at once, and `turnlog rules` lists them.
    logged = {cls for manual in manuals for events in manual.events.values() for cls in events}
    logged |= {command.cls for manual in manuals for command in manual.commands}
    lines = {*_flags(), *(line for manual in manuals for line in _game(manual))}
    lines |= {_line(f"rpc:{n}", f) for n, f in vars(Methods).items() if not n.startswith("_")}
    for name, value in exported():
        if inspect.isclass(value) and value in logged:
            lines.add(name)  # its fields are on its `event:` or `command:` line
        elif name.rpartition(".")[2] in NAMED:
            lines.update(_value(name, value))
    return sorted(lines)


def broken(released, now):
    """The released lines that are gone, or have changed by more than new defaults at their end."""
    today = {line.split()[0]: line.split() for line in now}

    def kept(old):
        new = today.get(old[0], [])
        if len(old) == 1:
            return bool(new)
        return new[: len(old)] == old and all(word.endswith("=") for word in new[len(old) :])

    return [line for line in released if not kept(line.split())]


def _line(name, function):
    parameters = inspect.signature(function).parameters.values()
    marks = {inspect.Parameter.KEYWORD_ONLY: ":", inspect.Parameter.VAR_POSITIONAL: "*"}
    words = (
        marks.get(p.kind, "") + (p.name if p.default is p.empty else f"{p.name}=")
        for p in parameters
        if p.name != "self"
    )
    return " ".join([name, *words])


def _names(module, path):
    own = (n for n, v in vars(module).items() if _belongs(n, v, module))
    for name in getattr(module, "__all__", own):
        value = getattr(module, name)
        yield f"{path}.{name}", value
        if isinstance(value, ModuleType):
            yield from _names(value, f"{path}.{name}")


def _belongs(name, value, module):
    origin = getattr(getattr(value, "declaration", value), "__module__", None)
    shared = module.__name__.endswith(".commands") and str(origin).startswith("turnlog_missions")
    return not name.startswith("_") and (origin == module.__name__ or shared)


def _value(name, value):
    if isinstance(value, turnlog.Hook):
        yield " ".join([name, *value.parameters])
    elif inspect.isfunction(inspect.unwrap(value)):
        yield _line(name, value)
    elif inspect.isclass(value) and value.__module__.startswith("turnlog"):
        built_by_users = value.__name__ in CALLED and inspect.isfunction(value.__init__)
        yield _line(name, value.__init__) if built_by_users else name
        fields = attrs.fields_dict(value) if attrs.has(value) else ()
        shown = DOTTED.union(*(words for words in SECTIONS if value.__name__ in words))
        for member in shown.intersection([*vars(value), *fields]):
            part = vars(value).get(member)
            if member.startswith("_"):
                continue
            if inspect.isroutine(part) and not isinstance(part, cached_property):
                yield _line(f"{name}.{member}", getattr(value, member))
            else:
                yield f"{name}.{member}"
    else:
        yield name


def _offered(rule, signature):
    """Whether the manual offers this rule for replacing, so that its parameters are promised."""
    plugin, _, name = rule.partition(".")
    if plugin in ("bolt-action", "dystopian-wars"):
        return re.search("Modifier|Refusal", signature.rpartition("->")[2]) is not None
    if plugin == "battletech":
        return f"`{name}`" in MANUAL.partition("| Or replace `battletech.` |")[2].split("\n\n")[0]
    return plugin == "weather" and "sets_wind: " in signature


def _game(manual):
    for rule, signature in manual.signatures.items():
        parameters = re.findall(r"(?:^\(|, )(\w+): ", signature)[1:]
        yield " ".join([f"rule:{rule}", *(parameters if _offered(rule, signature) else ())])
    yield from (f"ruling:{r.name}={reading}" for r in manual.rulings for reading in r.readings)
    for plugin, events in manual.events.items():
        yield from (_line(f"event:{plugin}.{cls.__name__}", cls) for cls in events)
    for command in manual.commands:
        yield _line(f"command:{command.plugin}.{command.cls.__name__}", command.cls)
    for plugin, cls in manual.setup_keys.items():
        yield from (f"setup:{plugin}.{key}" for key in attrs.fields_dict(cls))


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
    lines = promised()
    if lost := broken(RELEASED.read_text().splitlines(), lines):
        raise SystemExit("\n".join(["these were released, and must keep working:", *lost]))
    RELEASED.write_text("".join(f"{line}\n" for line in lines))
