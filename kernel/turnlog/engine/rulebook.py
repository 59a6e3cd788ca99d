"""The plugins of one game, put together with the settings that it is played on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any, Literal

from attrs import evolve, field

from turnlog.engine import kernel
from turnlog.engine.callers import Callers, load_lazy_modules
from turnlog.engine.corrections import Allow, Lapse, Mend, Overrule, TakeBack
from turnlog.engine.plugin import Plugin
from turnlog.engine.questions import Begin, Choose, Draw, Forgotten, Repeat, Roll, Skip, Unseal
from turnlog.engine.rule import Erratum, Rule
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, PluginError, Refusal
from turnlog.values.freezing import Freezer
from turnlog.values.names import hint, pick

DiceMode = Literal["seeded", "table", "sealed"]
Reducers = tuple[tuple[type, Callable[[Any, Any], Any]], ...]


@frozen
class Settings:
    """What the players settled before the game. `setups` are by plugin name."""

    dice: DiceMode = "seeded"
    seed: int | None = 0
    rulings: Mapping[str, str] = field(factory=dict)
    setups: Mapping[str, object] = field(factory=dict)
    position: bool = False
    generated: bool = False  # in a branch, even a table's dice may be


def in_order(plugins: Iterable[Plugin]) -> tuple[Plugin, ...]:
    """Each plugin once, after those that it requires."""
    ordered: dict[str, Plugin] = {}
    for plugin in plugins:
        for member in (*in_order(plugin.requires), plugin):
            if ordered.setdefault(member.name, member) is not member:
                raise PluginError(f"two different plugins are called {member.name}")
    return tuple(ordered.values())


def base_game(plugins: Iterable[Plugin]) -> Plugin | None:
    """The first plugin that keeps the sequence of play."""
    driving: tuple[object, ...] = (kernel.advance, kernel.to_act)
    return next((p for p in plugins if any(hook in driving for hook, _ in p._listeners)), None)


def combined(scenario: Plugin, add_ons: Iterable[Plugin]) -> tuple[Plugin, ...]:
    """The plugins of a game of `scenario`, in the order that its header will name them."""
    plugins = in_order([scenario])
    base = base_game(plugins)
    if base is None:
        raise BadInput(f"{scenario.name} cannot be played alone: it keeps no sequence of play")
    for add_on in add_ons:
        if add_on.scenario and add_on not in plugins:
            raise BadInput(f"{add_on.name} is a scenario, not an add-on")
        if other := base_game(p for p in in_order([add_on]) if p is not base):
            role = "is a base game" if other is add_on else f"is an add-on for {other.name}"
            raise BadInput(f"{add_on.name} {role}, but {scenario.name} is played on {base.name}")
        plugins = in_order([*plugins, add_on])
    if other := base_game(p for p in plugins if p is not base):
        raise PluginError(f"{base.name} keeps the sequence of play, so {other.name} may not")
    return plugins


class Rulebook:
    """Look-up tables over a game's plugins. Only its caches change once it is made."""

    def __init__(self, plugins: Iterable[Plugin], settings: Settings) -> None:
        self.plugins = (kernel.kernel, *plugins)
        self.settings = settings
        self.rules = {i: rule for p in self.plugins for i, rule in p._rules.items()}
        self.commands = {c.cls: c for p in self.plugins for c in p._commands.values()}
        self.events = {cls: p.name for p in self.plugins for cls in p._events.values()}
        self.rulings = {n: ruling for p in self.plugins for n, ruling in p._rulings.items()}
        if len(self.rulings) < sum(len(p._rulings) for p in self.plugins):
            raise PluginError("two of this game's plugins declare a ruling of the same name")
        self.readings = self._readings(settings.rulings)
        self._put_in_force(())
        self.reducers = self._reducers()
        self.claims_read: dict[str, Any] = {}  # each trial of a case weighs the same words
        self.callers = Callers(self.plugins)
        self.freezer = Freezer()

    def before(self, errata: Sequence[Erratum]) -> "Rulebook":
        """The rules as they were before these errata, as far as the errata carry them."""
        book = copy(self)
        book._put_in_force(errata)
        return book

    def under(self, settings: Settings) -> "Rulebook":
        """The same rules and setups, with other dice or rulings."""
        book = copy(self)
        book.settings = settings
        if settings.rulings != self.settings.rulings:
            book.readings = self._readings(settings.rulings)
        return book

    @cached_property
    def types(self) -> dict[tuple[str, str], type]:
        """Every class that a record may hold, by plugin and name."""
        own = (Begin, Roll, Draw, Forgotten, Choose, Unseal, TakeBack, Overrule, Allow, Skip)
        inputs: dict[type, str] = dict.fromkeys(own, kernel.kernel.name)
        inputs |= dict.fromkeys((Mend, Lapse, Repeat), kernel.kernel.name)
        inputs |= {c.cls: p.name for p in self.plugins for c in p._commands.values()}
        return {(plugin, cls.__name__): cls for cls, plugin in (self.events | inputs).items()}

    @cached_property
    def narrators(self) -> dict[type, Callable[[Any, Any], str | None]]:
        load_lazy_modules(self.plugins)
        return {cls: narrate for p in self.plugins for cls, narrate in p._narrators.items()}

    @cached_property
    def secrets(self) -> dict[type, list[Callable[[Any, Any, str | None], Any]]]:
        """What each event, state or setup passes through on its way to a seat."""
        table: dict[type, list[Callable[[Any, Any, str | None], Any]]] = {}
        for cls, veil in (secret for plugin in self.plugins for secret in plugin._secrets):
            table.setdefault(cls, []).append(veil)
        return table

    def reduced(self, states: Mapping[type, Any], event: object) -> Mapping[type, Any]:
        """The states after an event: the very same ones, if no reducer hears it."""
        for owner, reduce in self.reducers[type(event)]:
            states = {**states, owner: reduce(states[owner], event)}
        return states

    def _readings(self, chosen: Mapping[str, str]) -> dict[str, str]:
        readings = {name: ruling.default for name, ruling in sorted(self.rulings.items())}
        try:
            for typed, value in chosen.items():
                name = pick(typed, self.rulings, "ruling")
                readings[name] = pick(value, self.rulings[name].readings, f"{name} reading")
        except Refusal as refusal:
            raise BadInput(refusal.reason) from None
        return readings

    def _put_in_force(self, errata: Sequence[Erratum]) -> None:
        """`in_force` is what a call of each id runs, and `originals` what that stands in for."""
        self.in_force = dict(self.rules)
        self.originals: dict[Rule, Rule] = {}
        for erratum in sorted(errata, key=lambda erratum: erratum.revision)[::-1]:
            # An add-on's erratum may name a rule of a plugin that this game does not have.
            for rule_id in erratum.old.keys() & self.rules.keys():
                newer = self.in_force[rule_id]
                self.in_force[rule_id] = older = evolve(newer, function=erratum.old[rule_id])
                self.originals[older] = newer
        for plugin in self.plugins:
            for rule_id, rule in plugin._replacements:
                if rule_id not in self.rules:
                    unknown = f"{rule_id}, which is no rule of this game{hint(rule_id, self.rules)}"
                    raise PluginError(f"{plugin.name} replaces {unknown}")
                before = self.originals[rule] = self.in_force[rule_id]
                stand_ins = [i for i, r in self.in_force.items() if r is before and i != r.id]
                self.in_force.update(dict.fromkeys([rule_id, *stand_ins], self.in_force[rule.id]))

    def _reducers(self) -> dict[type, Reducers]:
        table: dict[type, Reducers] = dict.fromkeys(self.events, ())
        for plugin in self.plugins:
            for cls, reduce in plugin._reducers:
                if plugin._state is None:
                    raise PluginError(f"{plugin.name} has reducers, but declares no state")
                if cls in table:
                    table[cls] += ((plugin._state.cls, reduce),)
        return table
