"""The game with no models, and its `flip` command."""

import pytest

import turnlog
from tests.plugins.dystopian_wars.table import game_file, ours
from tests.plugins.sea_weather.sea import at_sea, beside, opening, template, told, turn
from turnlog import DiceRolled
from turnlog.testing import given
from turnlog_sea_weather.events import FlipMade, WeatherChanged


@pytest.mark.parametrize(
    ("scenario", "setup"), [("weather-only", {}), ("sea-weather", {"models": []})]
)
def test_it_runs_turn_by_turn_from_its_own_deck_with_no_dice(scenario, setup):
    game = turnlog.start(scenario, setup, seed=5)
    for _ in range(9):
        game.do("next")
    assert (game.view.turn, game.result, game.events(DiceRolled)) == (10, None, [])
    assert game.events(WeatherChanged)
    game.do("finish north")
    assert game.result.winner == "north"
    assert turnlog.audit(bytes(game)).verdict == "clean"


def test_it_may_be_given_a_last_turn():
    assert beside(keys={"turns": 1}).when("next").game.result.winner is None


def test_real_cards_are_typed_in_and_it_says_what_to_place_move_and_remove():
    game = turnlog.start("weather-only", dice="table")
    lines = ["3H", "queen of clubs", "2S", "AD", "2H", "10 of spades", "4C", "next", "KS"]
    for line in [*lines, "red joker", "2C", "next", "KC", "3C", "5C"]:
        game.do(line)
    story = [line.text for line in turnlog.report(game)]
    assert [text.split(". ")[0] for text in story if "W1" in text and "Flip" not in text] == [
        'Place cloud W1, 6" across, centred at 32.66,29 (10" from the centre towards 2 o\'clock)',
        "Move cloud W1 4\" towards 3 o'clock (east), to 36.66,29.",
        "Move cloud W1 14\" towards 3 o'clock (east), to 50.66,29.",
        "Move cloud W1 5\" towards 3 o'clock (east), to 55.66,29.",
        "Remove cloud W1: it is wholly off the table.",
    ]
    assert "The wind would rise, but it is a gale already." in story


@pytest.mark.parametrize(
    ("strength", "lines"),
    [
        ("calm", ["Moves are unaffected."]),
        ("gentle", ['front arc: Turn Limit -1".', "side: no effect.", "rear arc: no effect."]),
        (
            "gusty",
            [
                'front arc: Move -2", Turn Limit -2".',
                'side: Move +2", Turn Limit -1".',
                'rear arc: Move +4", Turn Limit +1".',
                "into the wind halves the movement that is left.",
            ],
        ),
        (
            "gale",
            [
                'front arc: it loses half its printed Move, Turn Limit 0".',
                'side: it gains half its printed Move, Turn Limit 0".',
                'rear arc: it gains all its printed Move, Turn Limit +2".',
                "into the wind ends the move.",
            ],
        ),
    ],
)
def test_each_turn_it_says_what_the_wind_does_to_a_move(strength, lines):
    story = told(beside(strength))
    assert [line for line in lines if line not in story] == []


def test_it_says_how_to_play_a_rogue_wave():
    story = told(turn(beside(), "BJ", wave_edge="2S"))
    assert "from the north edge" in story
    assert story.index("`flip maelstrom`") < story.index("`flip wave`")


def test_a_condition_is_explained_when_it_begins():
    assert "`flip scatter`" in told(opening("AH"))
    assert "`flip" not in told(given(game_file("sea-weather", weather="overcast")))


def test_the_map_shows_the_templates_once_there_are_any():
    def sketch(trial):
        return "\n".join(turnlog.hooks.sketch(trial.game.view))

    assert "...." not in sketch(beside())
    lines = sketch(beside(templates=[template("squall", 10, 11)])).splitlines()
    assert " 10 " + "." * 7 + "%" * 6 + "." * 35 in lines


@pytest.mark.parametrize(
    ("line", "dice", "words"),
    [
        ("flip", {"number": "QS"}, "The flip is worth 12."),
        ("flip damage", {"damage": ["7S"]}, "Roll 7 red dice, hitting on 4+"),
        ("FLIP for Damage", {"damage": ["AS"]}, "Roll 1 red die,"),
        ("flip damage", {"damage": ["BJ"]}, "No damage dice"),
        ("flip damage positive", {"damage": ["7S", "9S"]}, "Roll 9 red dice"),
        ("flip maelstrom", {"maelstrom": ["9S", "7S"]}, "Roll 9 red dice"),
        ("flip wave", {"wave": "RJ"}, 'Push the model 14"'),
        ("flip scatter", {"direction": "9S", "distance": "4S"}, "4\" towards 9 o'clock (west)."),
        ("flip scatter", {"direction": "KS", "distance": "4S"}, '4" where its enemy chooses.'),
        ("flip scatter", {"direction": "RJ", "distance": "4S"}, '4" where its owner chooses.'),
        ("flip scatter", {"direction": ["BJ", "AS"], "distance": "4S"}, "8\" towards 1 o'clock."),
        ("flip direction", {"direction": "KS"}, "Terrain stays put."),
        ("flip direction", {"direction": "RJ"}, "Terrain is removed."),
        ("flip direction", {"direction": ["BJ", "2S"]}, "2 o'clock. Double the distance;"),
    ],
)
def test_flip_serves_the_tables_own_flips(line, dice, words):
    assert words in told(beside().when(line, dice=dice)).splitlines()[-1]


def test_the_tables_flips_come_out_of_the_weathers_deck():
    trial = beside().when("flip damage", dice={"damage": "RJ"})
    trial.then(FlipMade, use="damage", value=14)
    trial.game.do("next")
    assert "already been flipped" in str(trial.refuses("red joker"))


def test_a_scatter_or_a_wave_is_never_positive_or_negative():
    beside().refuses("flip wave positive", rule="weather.flip")


def test_with_models_the_rules_make_every_flip():
    at_sea(ours("A", "tribal", (10, 10))).refuses("flip damage", rule="weather.flip")
