import pytest

from tests.plugins.sea_weather.sea import beside, template, templates, turn
from turnlog_sea_weather import Weather

FALLS, RISES, SHIFTS, CLOUD = "JH", "JS", "4S", "4H"


def condition(trial):
    return trial[Weather].condition


@pytest.mark.parametrize(
    ("ruling", "card", "lasts"),
    [
        ("any-change", FALLS, False),
        ("any-change", RISES, False),
        ("any-change", SHIFTS, False),
        ("any-change", CLOUD, True),
        ("direction", RISES, True),
        ("direction", SHIFTS, False),
        ("strength", RISES, False),
        ("strength", SHIFTS, True),
    ],
)
def test_an_overcast_lasts_until_the_wind_changes(ruling, card, lasts):
    trial = beside(weather="overcast", keys={"rulings": {"overcast-ends": ruling}})
    assert condition(turn(trial, card, wind_direction="9D")) == ("overcast" if lasts else None)


@pytest.mark.parametrize("card", [RISES, SHIFTS])
def test_a_card_that_leaves_the_wind_as_it_was_leaves_the_overcast(card):
    trial = turn(beside("gale", 9, weather="overcast"), card, wind_direction="9D")
    assert condition(trial) == "overcast"


def test_fog_outlasts_a_gentle_wind_but_not_a_gusty_one():
    trial = beside("calm", weather="fogbound")
    assert condition(turn(trial, RISES)) == "fogbound"
    assert condition(turn(trial, "QS")) is None


def test_fog_ends_when_a_calm_jumps_to_a_gale():
    trial = beside("calm", weather="fogbound")
    assert condition(turn(trial, SHIFTS, wind_direction="9D", wind_strength="RJ")) is None


def test_a_tempest_outlasts_a_shift_and_becomes_an_overcast_when_the_wind_drops():
    trial = beside("gale", weather="tempest")
    assert condition(turn(trial, SHIFTS, wind_direction="9D")) == "tempest"
    assert condition(turn(trial, FALLS)) == "overcast"
    assert condition(turn(trial, "QH")) is None


def test_squalls_become_clouds_below_gusty_and_stay_so():
    trial = beside("gale", templates=[template("squall", 10, 24)])
    assert templates(turn(trial, FALLS, drift="2C")) == [("squall", 12, 24)]
    assert templates(turn(trial, "QH", drift=["3C", "9C"])) == [("cloud", 15, 24)]
    assert templates(turn(trial, RISES, drift="AC")) == [("cloud", 16, 24)]


def test_a_maelstrom_goes_when_the_wind_is_gentle_but_rough_seas_stay():
    seas = [template("maelstrom", 10, 10), template("rough-seas", 30, 30)]
    trial = beside("gale", templates=seas)
    assert templates(turn(trial, FALLS)) == [("maelstrom", 10, 10), ("rough-seas", 30, 30)]
    assert templates(turn(trial, "QH")) == [("rough-seas", 30, 30)]
