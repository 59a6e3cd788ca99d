import pytest

import turnlog
from tests.plugins.dystopian_wars.table import game_file
from tests.plugins.sea_weather.sea import blowing, flipped, template, templates, wind
from turnlog import BadInput, Refusal
from turnlog.testing import given
from turnlog_sea_weather import Weather


def picked(dice=None, **keys):
    return given(game_file("sea-weather", **keys), dice=dice)


def test_players_may_pick_the_wind_the_weather_and_templates():
    trial = picked(
        wind=wind("Gusty", "West"), weather="Overcast", templates=[template("squall", 9, 9)]
    )
    assert (blowing(trial), trial[Weather].condition) == (("gusty", 9), "overcast")
    assert (templates(trial), flipped(trial)) == ([("squall", 9, 9)], [])


def test_picked_weather_changes_a_flipped_wind_but_not_a_picked_one():
    dice = {"wind-direction": "3C", "wind-strength": "JC"}
    assert blowing(picked(dice, weather="clear")) == ("gentle", 3)
    assert blowing(picked(weather="clear", wind=wind("gusty"))) == ("gusty", 3)


def test_a_picked_squall_brings_a_gusty_wind():
    trial = picked(weather="overcast", wind={"direction": 3}, templates=[template("squall", 9, 9)])
    assert (blowing(trial), templates(trial)) == (("gusty", 3), [("squall", 9, 9)])


@pytest.mark.parametrize(("weather", "strength"), [("fogbound", "calm"), ("tempest", "gale")])
def test_a_positions_condition_implies_its_wind(weather, strength):
    trial = picked(position={"turn": 3, "phase": "initiative", "weather": weather})
    assert (trial[Weather].strength, trial[Weather].condition) == (strength, weather)


def test_the_weather_is_an_add_on_for_any_battle():
    game = turnlog.start("dystopian-wars", {"weather": "tempest"}, add_ons=["weather"])
    assert game[Weather].condition == "tempest"


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"wind": {"direction": 13}}, "no direction"),
        ({"wind": wind("gusty"), "weather": "tempest"}, "needs a gale"),
        ({"wind": wind("gale"), "weather": "fogbound"}, "fog cannot last"),
        ({"wind": wind("gentle"), "templates": [template("squall", 9, 9)]}, "needs a gusty"),
        ({"weather": "fogbound", "templates": [template("squall", 9, 9)]}, "fog cannot last"),
        ({"cloud-size": 2.99}, '3" to 6"'),
        ({"templates": [template("cloud", 9, 9, across=6.01)]}, '3" to 6"'),
        ({"templates": [template("maelstrom", 9, 9, across=6)]}, '12" across'),
        ({"templates": [template("cloud", 60, 9)]}, "off the table"),
        ({"templates": [{"kind": "cloud"}]}, "needs either"),
        ({"templates": [template("cloud", 9, 9)] * 101}, "at most 100"),
        ({"templates": [template("cloud", 9, 9)], "stock": {"cloud": 0}}, "than its stock"),
        ({"stock": {"cloud": -1}}, "negative"),
        ({"weather": "clear", "position": {"turn": 2}}, "go inside it"),
        ({"position": {"discards": ["KH", "king of hearts"]}}, "twice"),
        ({"position": {"templates": [{"kind": "cloud", "over": ["Nobody"]}]}}, "no model"),
    ],
)
def test_a_bad_setup_names_its_fault(keys, complaint):
    with pytest.raises((BadInput, Refusal), match=complaint):
        picked(**keys)
