"""What the kernel promises a stranger's plugin, whatever style it is written in."""

import copy
import pickle
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any, Literal

import pytest
from attrs import define, evolve, field, frozen

import turnlog
from tests.kernel.duel import Duel, Setup, duel
from tests.kernel.frontends.installing import install
from turnlog import Plugin, PluginError, PluginMissing, Step, View, from_json, hooks, to_json
from turnlog.frontends.cli import main


def emitting(event):
    """An add-on that emits this event as the game starts."""
    plugin = Plugin("extra", requires=[duel])
    plugin.event(type(event))

    @plugin.on(hooks.start)
    @plugin.rule("note")
    def note(game: Step) -> None:
        """Something is noted."""
        game.emit(event)

    return plugin


def started(plugin, setup=None):
    return turnlog.start(duel, setup, seed=1, add_ons=[plugin])


def reloaded(game, plugin):
    return turnlog.load(bytes(game), plugins=[plugin])


def logged(game, cls):
    return next(entry.event for entry in game.entries() if type(entry.event) is cls)


@frozen
class Noted:
    marks: Mapping[str, Mapping[str, int]]


@frozen
class Shelf:
    jars: Mapping[str, int] = field(factory=dict)


@frozen
class Pantry:
    shelves: tuple[Shelf, ...] = ()
    counts: Mapping[str, int] = field(factory=Counter)


def pantry():
    plugin = emitting(Noted({"a": {"b": 1}}))
    plugin.state(Pantry)

    @plugin.reducer
    def stock(state: Pantry, event: Noted) -> Pantry:
        return evolve(state, shelves=[Shelf({"jam": 2})], counts=state.counts + Counter("aa"))

    return plugin


@pytest.mark.parametrize("replayed", [False, True])
def test_no_map_in_a_state_an_event_or_a_setup_can_be_changed(replayed):
    plugin = pantry()
    game = started(plugin, {"position": {"wounds": {"red": 1}}})
    turnlog.play_bots(game)
    game = reloaded(game, plugin) if replayed else game
    for table in (
        game[Duel].wounds,
        game.at(0)[Duel].wounds,
        game[Setup].position.wounds,
        game[Pantry].shelves[0].jars,
        game[Pantry].counts,
        logged(game, Noted).marks["a"],
    ):
        for change in (table.clear, table.popitem, partial(table.__setitem__, "red", 9)):
            with pytest.raises(TypeError, match="cannot be changed"):
                change()
    assert game[Pantry].shelves == (Shelf({"jam": 2}),)
    assert (game[Pantry].counts["a"], game[Pantry].counts["z"]) == (2, 0)


def test_a_mechs_armour_cannot_be_changed():
    from turnlog_battletech import Battle

    game = turnlog.start("anti-nick", seed=1)
    with pytest.raises(TypeError):
        next(iter(game[Battle].units.values())).armour["CT"] = 1


def test_a_frozen_map_is_copied_as_any_other():
    state = turnlog.start(duel, seed=1)[Duel]
    wounds = state.wounds
    wounds |= {"red": 1}
    for other in (wounds, state.wounds.copy(), {**state.wounds}):
        other["blue"] = 2
    assert wounds == {"red": 1, "blue": 2}
    assert state.wounds == {"red": 0, "blue": 0}
    assert copy.deepcopy(state) == pickle.loads(pickle.dumps(state)) == state


def test_a_reducer_cannot_change_the_state_that_it_is_given():
    plugin = pantry()

    @plugin.reducer
    def eat(state: Pantry, event: Noted) -> Pantry:
        state.shelves[0].jars["jam"] = 0
        return state

    with pytest.raises(PluginError, match=r"cannot be changed.*test_contracts.py, line"):
        started(plugin)


def add(game, number, extra):
    return number + extra


class Adder:
    def __call__(self, game, number):
        return number + 3

    def method(self, game, number):
        return number + 4


def test_any_callable_can_listen():
    plugin = Plugin("extra", requires=[duel])

    @plugin.query
    def bonus(game: View, unit: str, number: int) -> int | None:
        """A bonus."""

    plugin.on(bonus)(partial(add, extra=1))
    plugin.on(bonus)(partial(lambda extra, game, number: number + extra, 2))
    plugin.on(bonus)(Adder())
    plugin.on(bonus)(Adder().method)
    plugin.on(bonus)(partial(lambda game, extra, number: number + extra, extra=5))
    assert bonus(started(plugin).view, "A", 10) == [11, 12, 13, 14, 15]
    with pytest.raises(PluginError, match=r"add\(game, number, extra\) does not fit"):
        plugin.on(bonus)(partial(add))


def test_first_asks_a_plugins_last_listener_first_and_stops_at_an_answer():
    plugin, asked = Plugin("extra", requires=[duel]), []

    @plugin.query
    def bonus(game: View) -> int | None:
        """A bonus."""

    def listener(answer, game):
        asked.append(answer)
        return answer

    for answer in (1, 0, None):
        plugin.on(bonus)(partial(listener, answer))
    assert (bonus.first(started(plugin).view), asked) == (0, [None, 0])


def test_a_rule_takes_its_game_by_name_too():
    plugin = Plugin("extra", requires=[duel])

    @plugin.rule("double")
    def double(game: View, number: int) -> int:
        """Twice as much."""
        return 2 * number

    assert double(number=4, game=started(plugin).view) == 8


def test_a_rule_with_keyword_only_parameters_can_listen():
    plugin = Plugin("extra", requires=[duel])

    @plugin.query
    def bonus(game: View, number: int) -> int | None:
        """A bonus."""

    @plugin.on(bonus)
    @plugin.rule("double")
    def double(*, game: View, number: int) -> int:
        """Twice as much."""
        return 2 * number

    assert bonus(started(plugin).view, 4) == [8]


def test_a_bad_call_of_the_original_is_blamed_on_the_replacement():
    plugin = Plugin("extra", requires=[duel])

    @plugin.rule("double")
    def double(game: View, number: int) -> int:
        """Twice as much."""
        return 2 * number

    @plugin.replace(double)
    @plugin.rule("more")
    def more(game: View, number: int) -> int:
        """One more."""
        return game.original() + 1

    with pytest.raises(PluginError, match=r"extra.more failed: .*'number'.*contracts.py, line"):
        double(started(plugin).view, 4)


def test_two_distributions_with_one_plugin_name_are_both_named(monkeypatch, tmp_path):
    install(monkeypatch, tmp_path / "a", {"duel": "tests.kernel.duel:duel"})
    install(monkeypatch, tmp_path / "b", {"duel": "rival:duel", "other": "rival:other"})
    with pytest.raises(PluginMissing, match="fixture_duel and fixture_duel_other each install"):
        turnlog.start("duel")
    assert isinstance(turnlog.installed()["battletech"], Plugin)


@frozen
class Paced:
    feet: int = field(converter=lambda yards: 3 * yards)
    _by: str = field(default="", alias="walker")
    _secret: int = field(default=2, converter=lambda n: -n)
    gait: Literal["run", 4, None] = None


@pytest.mark.parametrize("gait", ["run", 4, None])
def test_converters_run_once_and_aliases_and_mixed_literals_are_read(gait):
    event = Paced(2, walker="ann", gait=gait)
    plugin = emitting(event)
    game = started(plugin)
    assert to_json(event) == {"feet": 6, "_by": "ann", "_secret": -2, "gait": gait}
    assert from_json(Paced, to_json(event)) == logged(reloaded(game, plugin), Paced) == event
    assert turnlog.audit(bytes(game), plugins=[plugin]).verdict == "clean"


def test_a_converter_still_reads_what_a_person_types_and_a_default():
    assert from_json(Paced, {"feet": 2}, typed=True) == from_json(Paced, {"feet": 6}) == Paced(2)


@frozen
class Vague:
    amounts: tuple[Any, ...]


@frozen
class Halved:
    share: Literal[0.5, 1]


@define
class Loose:
    size: int


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (Vague((0.5,)), "Vague.amounts: Any cannot be logged"),
        (Halved(0.5), "Halved: .* holds a float"),
        (Loose(1), "Loose can be changed in place"),
    ],
)
def test_a_class_that_cannot_be_logged_is_refused_before_any_play(event, message):
    plugin = Plugin("extra", requires=[duel])
    plugin.event(type(event))
    with pytest.raises(PluginError, match=message):
        started(plugin)


clumsy = Plugin("clumsy", requires=[duel])


@clumsy.on(hooks.bot)
def stumble(game):
    return int("many")


STUMBLES = f"tests/kernel/core/test_contracts.py, line {stumble.__code__.co_firstlineno + 2}"


def test_an_exception_in_a_rule_names_the_rule_and_the_line():
    plugin = Plugin("extra", requires=[duel])

    @plugin.on(hooks.start)
    @plugin.rule("trip")
    def trip(game: Step) -> None:
        """Everyone trips."""
        stumble(game)

    with pytest.raises(PluginError, match=rf"^extra.trip failed: ValueError: .*\({STUMBLES}\)$"):
        started(plugin)


@pytest.mark.parametrize("verbose", [[], ["--verbose"]])
def test_an_exception_in_a_bot_names_its_plugin_and_line(verbose, monkeypatch, tmp_path, capsys):
    install(
        monkeypatch, tmp_path, {"duel": "tests.kernel.duel:duel", "clumsy": f"{__name__}:clumsy"}
    )
    monkeypatch.chdir(tmp_path)
    assert main(["simulate", "duel", "--with", "clumsy", *verbose]) == 2
    said = capsys.readouterr().err
    assert "clumsy's listener to turnlog.bot failed: ValueError" in said
    assert STUMBLES in said
    assert ("Traceback" in said) == bool(verbose)


def test_a_tactics_goal_may_be_one_hex():
    from turnlog_battletech import Tactic

    assert Tactic(goal="0809") == Tactic(goal=["0809"]) == Tactic(goal=("0809",))
