"""A plugin: everything that a base game, a scenario or an add-on declares."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from inspect import getdoc, isgeneratorfunction, signature
from pathlib import Path
from types import UnionType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast, get_args, get_type_hints

from turnlog.engine.claims import ClaimForm
from turnlog.engine.hook import Hook, name_of, parameters_of
from turnlog.engine.rule import Erratum, Rule, Ruling, applier
from turnlog.values.declaring import frozen
from turnlog.values.errors import PluginError

P = ParamSpec("P")
Q = ParamSpec("Q")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])
C = TypeVar("C", bound=type)

_NAME = re.compile(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*")


@frozen
class Command:
    """A command's class, the words for it, and the rule that carries it out."""

    cls: type
    patterns: tuple[str, ...]
    handler: Callable[..., Any]
    rule: Rule
    anytime: bool
    any_order: bool


@frozen
class Slice:
    """A plugin's state or setup: its class, and how to get the first value."""

    cls: type
    make: Callable[..., Any] | None


class Plugin:
    """Collects declarations through its decorators. docs/plugins.md shows each at work."""

    def __init__(
        self,
        name: str,
        summary: str = "",
        *,
        scenario: bool = False,
        requires: Iterable["Plugin"] = (),
        errata: Iterable[Erratum] = (),
        data: Path | None = None,
        defaults: str | Mapping[str, Any] | None = None,
        lazy: Iterable[str] = (),
        drawing: Iterable[str] = (),
    ) -> None:
        self.name = _checked(name)
        self.summary = summary
        self.scenario = scenario
        self.requires = tuple(requires)
        self.errata = tuple(errata)
        self.data = data
        self._defaults = defaults
        self._lazy = (lazy,) if isinstance(lazy, str) else tuple(lazy)
        self._drawing = (drawing,) if isinstance(drawing, str) else tuple(drawing)
        self._late = ""  # "lazy" or "drawing", while a module of that kind loads
        self._on_demand: list[Plugin] = []
        self._state: Slice | None = None
        self._setup: Slice | None = None
        self._typed_setup: type | None = None
        self._setup_keys: Callable[[Any], Iterable[object]] | None = None
        self._events: dict[str, type] = {}
        self._commands: dict[str, Command] = {}
        self._rules: dict[str, Rule] = {}
        self._rulings: dict[str, Ruling] = {}
        self._hooks: dict[str, Hook[..., Any]] = {}
        self._reducers: list[tuple[type, Callable[[Any, Any], Any]]] = []
        self._listeners: list[tuple[Hook[..., Any], Callable[..., Any]]] = []
        self._replacements: list[tuple[str, Rule]] = []
        self._secrets: list[tuple[type, Callable[[Any, Any, str | None], Any]]] = []
        self._claims: list[ClaimForm] = []
        self._unnoted: dict[str, str] = {}
        self._rolls: list[str] = []
        self._supplies: list[object] = []
        self._narrators: dict[type, Callable[[Any, Any], str | None]] = {}

    def __repr__(self) -> str:
        return f"<plugin {self.name}>"

    @property
    def revision(self) -> int:
        return max((erratum.revision for erratum in self.errata), default=1)

    def event(self, cls: C) -> C:
        """Declare a frozen attrs class as an event."""
        self._in_time(cls)
        self._declare(self._events, cls.__name__, cls)
        return cls

    def state(self, first: F) -> F:
        """Declare this plugin's state: a class that needs no arguments, or `(game) -> State`."""
        if self._state is not None:
            raise PluginError(f"{self.name} already has a state")
        is_class = isinstance(first, type)
        self._state = Slice(_made_by(first), None if is_class else first)
        return first

    def setup(self, reader: F) -> F:
        """Declare the keys that a game file may give: a class, or `(keys, files) -> Setup`.

        The log's header holds the result, so a function is the place to bring files inline.
        """
        if self._setup is not None:
            raise PluginError(f"{self.name} already has a setup")
        is_class = isinstance(reader, type)
        self._setup = Slice(_made_by(reader), None if is_class else reader)
        self._typed_setup = _made_by(reader) if is_class else _annotation(reader, 0)[0]
        return reader

    def setup_keys(self, function: F) -> F:
        """Declare `(setup) -> Iterable[Keys]`: keys that may give this setup again."""
        self._setup_keys = function
        return function

    def on_demand(self, add_on: "Plugin") -> None:
        """Have a game take this add-on on if its setup has a top-level key that only the add-on, or
        a plugin that it brings, reads. Each of their keys needs a default."""
        self._on_demand.append(add_on)

    def reducer(self, function: F) -> F:
        """Declare `(state, event) -> state`, for the event types in its annotation."""
        self._in_time(function)
        self._reducers += [(cls, function) for cls in _annotation(function, 1)]
        return function

    def narrator(self, function: F) -> F:
        """Declare `(game, event) -> str | None`: the event in words, or None to pass over it."""
        self._in_time(function, may_be_lazy=True)
        self._narrators.update(dict.fromkeys(_annotation(function, 1), function))
        return function

    def secret(self, function: F) -> F:
        """Declare `(game, thing, seat)`: what a seat sees in place of an event, state or setup.

        None withholds an event altogether. A spectator's `seat` is None. See docs/secrets.md.
        """
        self._in_time(function)
        self._secrets += [(cls, function) for cls in _annotation(function, 1)]
        return function

    def ruling(self, name: str, sentence: str, readings: Mapping[str, str]) -> Ruling:
        """Declare a point that can be read several ways: each value, default first, in words."""
        ruling = Ruling(_checked(name), sentence, dict(readings))
        self._declare(self._rulings, name, ruling)
        return ruling

    def rule(self, name: str, *, rulings: Iterable[Ruling] = ()) -> Callable[[F], F]:
        """Declare `(game, ...)` as a rule. Its docstring's first paragraph is its sentence."""

        def declare(function: F) -> F:
            rule_id = f"{self.name}.{_checked(name)}"
            sentence = " ".join((getdoc(function) or "").split("\n\n")[0].split())
            if not sentence:
                raise PluginError(f"{rule_id} needs a docstring that states the rule")
            rule = Rule(rule_id, sentence, tuple(rulings), _eager(function))
            self._declare(self._rules, rule_id, rule)
            apply = wraps(function)(applier(rule, replaceable=True))
            vars(apply)["_rule"] = rule
            return cast(F, apply)

        return declare

    def replace(self, rule: str | Callable[..., Any]) -> Callable[[F], F]:
        """Put the decorated rule in the place of another, given by its id or its function."""

        def declare(function: F) -> F:
            self._in_time(function)
            self._replacements.append((_id_of(rule), _rule_of(function)))
            return function

        return declare

    def erratum(self, revision: int, note: str, rule: str | Callable[..., Any]) -> Callable[[F], F]:
        """Declare that `revision` changed a rule, above a function that is the rule as it was.

        Older logs are held to that function. In it, `game.original(...)` applies today's rule.
        """
        if revision < 2:
            raise PluginError(f"{self.name}: the first erratum is revision 2")

        def declare(function: F) -> F:
            errata = {(erratum.revision, erratum.note): erratum for erratum in self.errata}
            known = errata.get((revision, note), Erratum(revision, (), note))
            rule_id = _id_of(rule)
            rules = tuple(dict.fromkeys([*known.rules, rule_id]))
            old = {**known.old, rule_id: _eager(function)}
            errata[revision, note] = Erratum(revision, rules, note, old)
            self.errata = tuple(errata.values())
            return function

        return declare

    def command(
        self, *patterns: str, anytime: bool = False, any_order: bool = False
    ) -> Callable[[F], F]:
        """Declare the rule `(game, command)` as the handler of a command, typed as `patterns`.

        With `any_order`, a game with table dice takes it from a seat whose turn has not come.
        """

        def declare(function: F) -> F:
            self._in_time(function)
            (cls,) = _annotation(function, 1)
            if not patterns:
                raise PluginError(f"{cls.__name__} needs a pattern, such as 'move {{unit}}'")
            command = Command(cls, patterns, function, _rule_of(function), anytime, any_order)
            self._declare(self._commands, cls.__name__, command)
            return function

        return declare

    def claim(
        self,
        pattern: str,
        *events: type,
        never: bool = False,
        total: str = "",
        asserts: str | None = None,
        caused_by: type | None = None,
        after: type | None = None,
        unusual: bool = False,
        holds: Callable[..., object] | None = None,
        odds: bool = False,
        **fields: object,
    ) -> None:
        """Declare words for a dispute, such as "{unit} falls": true if such an event happened.

        Each {name} and each of `fields` must match that attribute of the event. With `never`, the
        claim is that none happened. The attribute named by `total` is added up over all of them.
        Words in [brackets] may be left out, and a claim is undecided if the forms that it fits
        disagree. With `odds`, a preview tells its chance. docs/plugins.md has the other arguments.
        """
        options = (asserts, caused_by, after, unusual, holds, odds)
        self._claims.append(ClaimForm(pattern, events, never, total, fields, *options))

    def unnoted(self, purpose: str, option: str) -> None:
        """Declare the answer to a choice that means doing nothing, which no paper record notes."""
        self._unnoted[purpose] = option

    def rolls(self, *purposes: str) -> None:
        """List the purposes of your rolls, so that a misspelt one is refused and not held."""
        self._rolls += purposes

    def supply(self, *things: object) -> None:
        """Offer data, such as a weapon's record, to a base game that is reading its setup."""
        self._supplies += things

    def supplied(self, cls: type[R]) -> tuple[R, ...]:
        """What it supplies of this class, in order."""
        return tuple(thing for thing in self._supplies if isinstance(thing, cls))

    def query(self, declaration: Callable[P, R | None]) -> Hook[P, R]:
        """Declare a hook whose listeners may only read the game."""
        return self._hook(Hook(self.name, declaration, query=True))

    def trigger(self, declaration: Callable[P, R | None]) -> Hook[P, R]:
        """Declare a hook whose listeners may emit, roll and ask."""
        return self._hook(Hook(self.name, declaration, query=False))

    def on(
        self, hook: Hook[..., R]
    ) -> Callable[
        [Callable[Concatenate[Any, Q], R | list[R] | None]],
        Callable[Concatenate[Any, Q], R | list[R] | None],
    ]:
        """Listen to a hook. After `game`, take only those of its parameters that you need."""
        if not isinstance(hook, Hook):
            raise PluginError(f"{self.name} listens to {hook!r}, which is not a hook")

        def declare(function: F) -> F:
            names = tuple(parameters_of(function))
            if names[:1] != ("game",) or not set(names) <= set(hook.parameters):
                raise PluginError(
                    f"{self.name}: {name_of(function)}({', '.join(names)}) does not fit "
                    f"{hook.id}({', '.join(hook.parameters)})"
                )
            if isgeneratorfunction(function):
                raise PluginError(f"{self.name}: {name_of(function)} must return a list, not yield")
            if hasattr(function, "_rule") and not hook.lazy:
                self._in_time(function)
            self._listeners.append((hook, function))
            return function

        return declare

    def _in_time(self, thing: Callable[..., Any], *, may_be_lazy: bool = False) -> None:
        """An audit loads no late module, so it would find other rules than play did."""
        if self._late == "drawing" or (self._late and not may_be_lazy):
            raise PluginError(f"{name_of(thing)} cannot be in a `{self._late}` module")

    def _hook(self, hook: Hook[P, R]) -> Hook[P, R]:
        self._declare(self._hooks, hook.id, hook)
        return hook

    def _declare(self, table: dict[str, Any], name: str, value: object) -> None:
        is_type = table is self._events or table is self._commands
        if name in (self._events | self._commands if is_type else table):
            raise PluginError(f"{self.name} declares {name} twice")
        table[name] = value


def _checked(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise PluginError(f"{name!r} must be lower-case words joined by hyphens")
    return name


def _eager(function: Callable[..., Any]) -> Callable[..., Any]:
    if not isgeneratorfunction(function):
        return function
    # A generator would otherwise run after its rule has ended, under someone else's id.
    return wraps(function)(lambda *args, **kwargs: list(function(*args, **kwargs)))


def _id_of(rule: str | Callable[..., Any]) -> str:
    return rule if isinstance(rule, str) else _rule_of(rule).id


def _rule_of(function: Callable[..., Any]) -> Rule:
    rule = getattr(function, "_rule", None)
    if not isinstance(rule, Rule):
        name = name_of(function)
        raise PluginError(f"{name} is not a rule: put @plugin.rule(...) directly above it")
    return rule


def _annotation(function: Callable[..., Any], position: int) -> tuple[type, ...]:
    names = list(signature(function).parameters)
    hint = get_type_hints(function).get(names[position]) if position < len(names) else None
    if hint is None:
        raise PluginError(f"{function.__name__} must annotate its parameter number {position + 1}")
    return get_args(hint) if isinstance(hint, UnionType) else (hint,)


def _made_by(maker: Callable[..., Any]) -> type:
    made = maker if isinstance(maker, type) else get_type_hints(maker).get("return")
    if not isinstance(made, type):
        raise PluginError(f"{maker.__name__} must annotate the class that it returns")
    return made
