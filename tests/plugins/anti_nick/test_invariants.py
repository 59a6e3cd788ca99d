"""The invariants that the plugin ships, over generated maps and whole games."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import turnlog
from tests.plugins.anti_nick.winter import game_file, mech
from turnlog.geometry.hexes import label
from turnlog.testing import Fault, check
from turnlog_anti_nick import events as e
from turnlog_anti_nick import invariants, snow
from turnlog_battletech import Battle, phase_started

ALL = [
    f
    for f in vars(invariants).values()
    if getattr(f, "__module__", "") == invariants.__name__ and f.__name__[0] != "_"
]
HEXES = [label(column, row) for column in range(1, 8) for row in range(1, 8)]
GROUND = [
    0,
    0,
    0,
    0,
    1,
    1,
    2,
    3,
    3,
    4,
    6,
    -1,
    "water-1",
    "2 water-2",
    "1 building-1",
    "light-woods",
]
RULINGS = {
    ruling.name: st.sampled_from(list(ruling.readings))
    for ruling in turnlog.manual("anti-nick").rulings
}


@st.composite
def mountains(draw, turn, phase):
    hexes = dict(
        zip(HEXES, draw(st.lists(st.sampled_from(GROUND), min_size=49, max_size=49)), strict=True)
    )
    top = draw(st.sampled_from(HEXES))
    hexes[top] = draw(st.integers(3, 6))
    free = [hex for hex in HEXES if "building" not in str(hexes[hex])]
    most = 12 if phase == "end" else 3
    places = draw(st.lists(st.sampled_from(free), min_size=2, max_size=most, unique=True))
    designs = st.sampled_from(["Atlas", "Awesome", "Firestarter", "Griffin", "Locust"])
    units = [
        mech(f"U{n}", hex, draw(designs), ("attacker", "defender")[n % 2])
        for n, hex in enumerate(places)
    ]
    position = {"turn": turn, "phase": phase, "triggered": [top] if phase == "end" else []}
    return {"hexes": hexes, "size": [7, 7], "units": units, "position": position, "last-turn": 9}


def hold(game):
    for invariant in ALL:
        invariant(game)
    places = [unit.hex for unit in game[Battle].on_map()]
    assert len(places) == len(set(places))
    assert turnlog.audit(bytes(game)).verdict == "clean"


# Shrinking a whole map takes minutes.
@settings(phases=[Phase.generate])
@given(mountains(6, "end"), st.fixed_dictionaries(RULINGS), st.integers(0, 999))
def test_any_avalanche_on_any_map(setup, rulings, seed):
    game = turnlog.start("anti-nick", setup, rulings=rulings, seed=seed)
    assert len(game.events(e.AvalancheRan)) == 1
    hold(game)


@settings(max_examples=settings.default.max_examples // 5, phases=[Phase.generate])
@given(mountains(4, "initiative"), st.fixed_dictionaries(RULINGS), st.integers(0, 999))
def test_bots_on_any_map(setup, rulings, seed):
    game = turnlog.start("anti-nick", setup, rulings=rulings, seed=seed)
    turnlog.play_bots(game)
    hold(game)


def test_the_default_game():
    game = turnlog.start("anti-nick", seed=1)
    turnlog.play_bots(game)
    assert game.result
    hold(game)


def on_the_slopes(scenario):
    units = [mech("A", "0507", "Awesome"), mech("B", "0504", "Firestarter", "defender")]
    return game_file(
        scenario=scenario, hexes={"0505": 3}, size=[8, 8], units=units, position={"turn": 5}
    )


def test_the_conformance_kit_holds_snow_alone_to_them():
    checked = check("snow", on_the_slopes("battletech"), games=3, moves=20, processes=0)
    assert sorted(checked.invariants) == sorted(invariant.__name__ for invariant in ALL)


def test_they_catch_a_house_rule_that_rolls_the_weather_twice():
    house = turnlog.Plugin("squalls", "Weather that changes in every phase.", requires=[snow])

    @house.on(phase_started)
    @house.rule("squall")
    def squall(game: turnlog.Step) -> None:
        """A blizzard blows up."""
        game.emit(e.WeatherRolled(6, "blizzard"))

    with pytest.raises(Fault, match="weather rolls"):
        check(house, on_the_slopes("anti-nick"), invariants=ALL, games=1, moves=5, processes=0)
