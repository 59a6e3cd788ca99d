import pytest

from tests.plugins.dystopian_wars.table import game_file
from tests.plugins.sea_weather.sea import beside, flipped, opening, template, templates, turn, wind
from turnlog.testing import given
from turnlog_sea_weather.events import TemplateNotPlaced, TemplateRemoved

KINGS = ["KH", "KD", "KC", "KS"]


def new_cloud(direction, distance=(), **keys):
    """In a calm, so that it stays where it is put."""
    trial = beside("calm", keys=keys)
    return turn(trial, "2H", cloud_direction=direction, cloud_distance=list(distance))


def drifting(strength, cards, *placed, direction=3, **keys):
    text = game_file(
        "weather-only", weather="overcast", wind=wind(strength, direction), templates=placed, **keys
    )
    return given(text, dice={"drift": cards})


@pytest.mark.parametrize(
    ("card", "x", "y"),
    [
        ("AS", 29, 32.66),
        ("2S", 32.66, 29),
        ("3S", 34, 24),
        ("4S", 32.66, 19),
        ("5S", 29, 15.34),
        ("6S", 24, 14),
        ("7S", 19, 15.34),
        ("8S", 15.34, 19),
        ("9S", 14, 24),
        ("10S", 15.34, 29),
        ("JS", 19, 32.66),
        ("QS", 24, 34),
    ],
)
def test_a_cloud_goes_from_the_centre_towards_the_cards_hour(card, x, y):
    assert templates(new_cloud([card], ["10D"])) == [("cloud", x, y)]


@pytest.mark.parametrize("king", KINGS)
def test_on_a_king_the_cloud_stays_at_the_centre(king):
    trial = new_cloud([king])
    assert (templates(trial), flipped(trial)) == ([("cloud", 24, 24)], ["2H", king])


def test_on_the_red_joker_the_cloud_is_not_placed():
    trial = new_cloud(["RJ"])
    trial.then(TemplateNotPlaced, why="red-joker")
    assert templates(trial) == []


def test_the_black_joker_is_flipped_again_and_doubles_the_distance():
    assert templates(new_cloud(["BJ", "9S"], ["7D"])) == [("cloud", 10, 24)]


def test_a_king_or_the_red_joker_after_the_black_joker_counts_as_usual():
    assert templates(new_cloud(["BJ", "KS"])) == [("cloud", 24, 24)]
    assert templates(new_cloud(["BJ", "RJ"])) == []


def test_a_cloud_that_is_doubled_wholly_off_the_table_is_gone():
    assert templates(new_cloud(["BJ", "3S"], ["KD"])) == [("cloud", 50, 24)]
    new_cloud(["BJ", "3S"], ["RJ"]).then(TemplateNotPlaced, why="off-the-table")


@pytest.mark.parametrize(("card", "x"), [("KD", 37), ("RJ", 38), ("BJ", 24)])
def test_for_a_distance_kings_and_jokers_are_only_numbers(card, x):
    assert templates(new_cloud(["3S"], [card])) == [("cloud", x, 24)]


@pytest.mark.parametrize(
    ("strength", "cards", "x"),
    [
        ("calm", [], 10),
        ("gentle", ["9C", "4D"], 14),
        ("gentle", ["9C", "BJ"], 10),
        ("gusty", ["9C"], 19),
        ("gusty", ["KC"], 23),
        ("gusty", ["RJ"], 24),
        ("gale", ["4D", "9C"], 19),
    ],
)
def test_drift_is_a_negative_a_straight_or_a_positive_flip_by_strength(strength, cards, x):
    trial = drifting(strength, list(cards), template("cloud", 10, 24))
    assert (templates(trial), flipped(trial)) == ([("cloud", x, 24)], cards)


def test_each_cloud_and_squall_has_its_own_flip_and_seas_stay_put():
    placed = [template(kind, 24, 24) for kind in ("cloud", "rough-seas", "squall", "maelstrom")]
    trial = drifting("gusty", ["2C", "5C"], *placed, direction=6)
    assert [y for *_, y in templates(trial)] == [22, 24, 19, 24]


def test_clouds_drift_on_the_wind_as_it_has_just_changed():
    trial = beside(templates=[template("cloud", 24, 24)])
    assert templates(turn(trial, "4S", wind_direction="QD", drift="5C")) == [("cloud", 24, 29)]


def test_a_cloud_is_gone_once_it_is_wholly_off_the_table():
    assert templates(drifting("gusty", "5C", template("cloud", 45, 9))) == [("cloud", 50, 9)]
    drifting("gusty", "6C", template("cloud", 45, 9)).then(TemplateRemoved, why="off-the-table")


def test_the_first_drift_may_be_ruled_to_wait_for_turn_2():
    trial = drifting("gusty", [], template("cloud", 9, 9), rulings={"first-drift": "turn-2"})
    assert templates(trial) == [("cloud", 9, 9)]


def test_a_cloud_with_no_template_is_ignored_and_takes_no_cards():
    trial = new_cloud([], stock={"cloud": 0})
    trial.then(TemplateNotPlaced, kind="cloud", why="out-of-stock")
    assert flipped(trial) == ["2H"]


@pytest.mark.parametrize(("ruling", "squalls"), [("template", 2), ("result", 0)])
def test_a_storm_that_is_short_of_squalls(ruling, squalls):
    trial = opening("AS", stock={"squall": 2}, rulings={"no-template": ruling})
    trial.then(TemplateNotPlaced, kind="squall", why="out-of-stock")
    assert len(templates(trial)) == squalls


def test_a_maelstrom_takes_a_rough_seas_template_unless_it_has_its_own():
    assert templates(opening("BJ", stock={"rough-seas": 0})) == []
    assert len(templates(opening("BJ", stock={"rough-seas": 0, "maelstrom": 1}))) == 1


def test_a_squall_that_eases_with_no_cloud_to_replace_it_is_removed():
    trial = beside(templates=[template("squall", 9, 9)], keys={"stock": {"cloud": 0}})
    turn(trial, "JH").then(TemplateRemoved, why="out-of-stock")
