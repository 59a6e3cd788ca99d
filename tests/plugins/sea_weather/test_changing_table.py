import pytest

from tests.plugins.dystopian_wars.table import game_file
from tests.plugins.sea_weather.sea import RANKS, beside, blowing, flipped, templates, turn
from turnlog.testing import given
from turnlog_sea_weather import Weather
from turnlog_sea_weather.events import WaveRose, WeatherChanged, WindChanged

PIPS, FACES = RANKS[:10], RANKS[10:]
# In a gusty wind to 3 o'clock: the row, and the wind that it leaves.
ROWS = {
    **{rank + suit: ("wind-falls", ("gentle", 3)) for rank in FACES for suit in "HD"},
    **{rank + suit: ("new-cloud", ("gusty", 3)) for rank in PIPS for suit in "HD"},
    **{rank + suit: ("wind-rises", ("gale", 3)) for rank in FACES for suit in "CS"},
    **{rank + suit: ("wind-shifts", ("gusty", 8)) for rank in PIPS for suit in "CS"},
    "RJ": ("poseidons-whim", ("gusty", 3)),
    "BJ": ("rogue-wave", ("gusty", 3)),
}


@pytest.mark.parametrize("card", ROWS)
def test_each_card_gives_its_row(card):
    change, wind = ROWS[card]
    clouds = {"cloud_direction": "6C", "cloud_distance": "5C", "drift": "2C"}
    trial = turn(beside(), card, wind_direction="8H", whim="AH", wave_edge="2H", **clouds)
    assert trial.events(WeatherChanged) == [WeatherChanged(card, change)]
    assert blowing(trial) == wind
    assert templates(trial) == [("cloud", 26, 19)] * (change == "new-cloud")
    assert (trial[Weather].whim == "AH") == (card == "RJ")
    assert bool(trial.events(WaveRose)) == (card == "BJ")


def test_nothing_is_flipped_for_change_on_the_first_turn():
    trial = given(game_file("weather-only", weather="clear"))
    assert trial.game.view.turn == 1
    trial.never(WeatherChanged)


@pytest.mark.parametrize(("strength", "card"), [("gale", "KS"), ("calm", "KH")])
def test_there_is_no_step_past_a_gale_or_a_calm(strength, card):
    turn(beside(strength), card).never(WindChanged)


def test_wind_that_rises_from_a_calm_keeps_its_last_direction():
    trial = turn(beside("gentle", 7), "JH")
    assert blowing(turn(trial, "JS")) == ("gentle", 7)


def test_a_shift_in_a_calm_flips_direction_and_then_strength_and_may_bring_a_gale():
    trial = turn(beside("calm"), "4S", wind_direction="9D", wind_strength="BJ")
    assert flipped(trial) == ["4S", "9D", "BJ"]
    assert blowing(trial) == ("gale", 9)
