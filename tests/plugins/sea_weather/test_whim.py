import pytest

from tests.plugins.sea_weather.sea import beside, blowing, flipped, template, templates, turn
from turnlog_sea_weather import Weather
from turnlog_sea_weather.events import (
    ConditionChanged,
    WeatherChanged,
    WeatherStarted,
    WhimForetold,
)


def arrives(card, trial, **dice):
    return turn(trial, "RJ", whim=card, **dice).when("next", dice=dice)


def test_the_whim_is_shown_at_once_and_arrives_next_turn_in_place_of_a_flip():
    trial = turn(beside("gentle"), "RJ", whim="BJ")
    trial.then(WhimForetold, card="BJ", weather="maelstrom")
    assert (blowing(trial), templates(trial)) == (("gentle", 3), [])
    trial.when("next").then(WeatherStarted, card="BJ", weather="maelstrom")
    assert flipped(trial) == []
    assert (blowing(trial), templates(trial)) == (("gale", 3), [("maelstrom", 24, 24)])
    turn(trial, "KS").then(WeatherChanged)


@pytest.mark.parametrize(
    ("strength", "old", "card", "new"),
    [
        ("calm", "fogbound", "5H", None),
        ("calm", "fogbound", "AH", "overcast"),
        ("gusty", "overcast", "AD", "fogbound"),
        ("gale", "tempest", "5H", None),
        ("gale", "tempest", "AD", "fogbound"),
    ],
)
def test_it_replaces_the_table_wide_condition(strength, old, card, new):
    assert arrives(card, beside(strength, weather=old))[Weather].condition == new


def test_the_same_condition_simply_goes_on():
    trial = arrives("AH", beside(weather="overcast"))
    trial.never(ConditionChanged)
    assert trial[Weather].condition == "overcast"


def test_templates_stay_and_are_checked_against_the_new_wind():
    placed = [template(kind, 10, 10) for kind in ("squall", "rough-seas", "maelstrom")]
    trial = beside(templates=placed, whim="AD").when("next")
    assert templates(trial) == [("cloud", 10, 10), ("rough-seas", 10, 10)]


def test_templates_may_be_ruled_to_go():
    keys = {"rulings": {"whim-templates": "cleared"}}
    trial = beside(templates=[template("rough-seas", 10, 10)], whim="AH", keys=keys)
    assert templates(trial.when("next")) == []


def test_a_storm_out_of_a_calm_comes_on_the_last_wind_and_drifts_at_once():
    trial = beside("calm", 12, whim="AS")
    trial.when("next", dice={"drift": ["2C", "3C", "4C", "5C", "6C", "7C"]})
    assert templates(trial) == [("squall", 24, 3), ("squall", 18, 5), ("squall", 30, 7)]
