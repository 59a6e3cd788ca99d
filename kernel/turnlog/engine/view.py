"""A game as rules, bots and frontends read it."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, NamedTuple, TypeVar

from turnlog.engine import kernel
from turnlog.engine.events import GameEnded, Progress
from turnlog.engine.fouls import Fouls
from turnlog.engine.plugin import Plugin
from turnlog.engine.rule import Rule, Ruling, applier
from turnlog.engine.rulebook import Rulebook
from turnlog.values.errors import PluginError, Refusal

T = TypeVar("T")
States = Mapping[type, Any]
Recent = tuple[int, object, "Recent"] | Callable[[], "Recent"] | None


class Moment(NamedTuple):
    """All that a step starts from. Nothing changes `states` once it is in a moment."""

    states: States
    seq: int = 0
    commands: int = 0
    draws: int = 0  # rolls and draws since the last command, or with sealed dice the last key
    recent: Recent = None  # this turn's events since its first command, newest first
    key: str = ""  # with sealed dice, the key in use
    asks: bool = False  # while lines are played again, even generated dice are asked for


class View:
    """Read-only. `game[Cls]` is the state or setup that a plugin declared with that class."""

    _fouls: Fouls | None = None  # only while an `allow` is carried out
    _reader: "View | None" = None  # a step's read-only twin
    _doubts: list[str] | None = None  # only while a step runs
    _source: tuple[str, ...] = ()  # the unit and weapon that a step is rolling for

    def __init__(self, book: Rulebook, states: States, seq: int = 0) -> None:
        self._book = book
        self._states = states
        self._seq = seq
        self._calls: list[Rule] = []
        self._cause: int | None = None  # only a step has one

    def __getitem__(self, cls: type[T]) -> T:
        try:
            value: T = self._states[cls]
        except KeyError:
            raise PluginError(f"{cls.__name__} is no state or setup of this game") from None
        # Freezing here, and not after each reducer, costs a replay nothing.
        freezer = self._book.freezer
        if id(value) not in freezer.young:
            freezer.freeze(value)
        return value

    def __contains__(self, cls: type) -> bool:
        return cls in self._states

    @property
    def turn(self) -> int:
        return self[Progress].turn

    @property
    def result(self) -> GameEnded | None:
        return self[Progress].result

    @property
    def seats(self) -> Mapping[str, str]:
        """Each seat, with its side."""
        return kernel.seats.first(self) or {}

    @property
    def to_act(self) -> tuple[str, ...]:
        return () if self.result else tuple(kernel.to_act(self))

    @property
    def plugins(self) -> tuple[Plugin, ...]:
        """The game's plugins, in order."""
        return self._book.plugins[1:]

    def ruling(self, ruling: Ruling) -> str:
        """The reading that this game is played by."""
        return self._book.readings[ruling.name]

    def foul(self, reason: str, rule: str = "") -> Refusal | None:
        """A refusal to raise or return; or None if `allow` waives it, and the rule is to go on."""
        refusal = Refusal(reason, rule or (self._calls[-1].id if self._calls else ""))
        return self._fouls.meet(refusal) if self._fouls else refusal

    def doubt(self, reason: str) -> None:
        """Say why the other side may not accept this command. In a signed game, it is asked.

        Only a doubt that comes before the command's first roll or question counts.
        """
        if self._doubts is not None and reason not in self._doubts:
            self._doubts.append(reason)

    def original(self, *args: Any, **kwargs: Any) -> Any:
        """From inside a replacement, apply the rule that it replaced. Leave out `game`."""
        rule = self._book.originals.get(self._calls[-1]) if self._calls else None
        if rule is None:
            raise PluginError("only a rule that replaces another has an original")
        try:
            return applier(rule)(self, *args, **kwargs)
        except PluginError:
            signature(rule.function).bind(self, *args, **kwargs)  # the fault may be the caller's
            raise


def first_moment(book: Rulebook) -> Moment:
    states: dict[type, Any] = {type(setup): setup for setup in book.settings.setups.values()}
    for plugin in book.plugins:
        if state := plugin._state:
            states[state.cls] = state.make(View(book, states)) if state.make else state.cls()
    return Moment(states)
