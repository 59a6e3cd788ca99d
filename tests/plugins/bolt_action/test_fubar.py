import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    feature,
    unit,
)
from turnlog.geometry.tabletop import Point
from turnlog_bolt_action import events as e

A = ally("A", "british-section", (30, 10), pins=1)


def fubar(roll, *others):
    return battle(A, *others).when("ambush A", dice={"order-test": 12, "fubar": roll})


def test_on_a_two_it_fires_at_a_friend_who_has_an_enemy_within_twelve_inches():
    friends = ally("B", "mmg-team", (30, 25), order="fire"), ally("C", "mmg-team", (10, 10))
    trial = fubar(2, *friends, enemy("G", "heer-squad", (30, 40)))
    trial.then(e.TargetDeclared, unit="A", target="B")
    assert unit(trial, "A").order == "fire"


def test_the_opponent_picks_the_friend():
    friends = ally("B", "mmg-team", (30, 25)), ally("C", "mmg-team", (40, 25))
    question = fubar(1, *friends, enemy("G", "heer-squad", (35, 35))).game.question
    assert (question.by, question.options) == ("germans", ("B", "C"))


def test_on_a_three_it_runs_from_the_nearest_visible_enemy():
    a = unit(fubar(3, enemy("G", "heer-squad", (45, 10)), enemy("H", "mmg-team", (30, 60))), "A")
    assert (a.at, a.order) == (Point(1800, 1000), "run")


@pytest.mark.parametrize("roll", [1, 6])
def test_with_no_target_and_no_enemy_it_goes_down(roll):
    assert unit(fubar(roll), "A").order == "down"


FOE = enemy("G", "heer-squad", (60, 10))
PANIC = {"order-test": 12, "fubar": 3}


@pytest.mark.parametrize(
    ("profile", "kind", "west", "east", "x"),
    [
        ("british-section", "rough", 0, 45, 34),  # its Advance, 6"
        ("british-section", "wall", 37, 37.5, 34),
        ("british-section", "rough", 0, 30.5, 31),  # 9" in the open is further than 6"
        ("sherman", "rough", 0, 45, 31),
        ("sherman", "road", 0, 45, 4),
    ],
)
def test_it_flees_as_fast_as_the_ground_allows(profile, kind, west, east, x):
    ground = feature("ground", kind, (west, 0), (east, 20))
    trial = battle(ally("A", profile, (40, 10), pins=1), FOE, terrain=[ground])
    assert unit(trial.when("rally A", dice=PANIC), "A").at == Point(100 * x, 1000)


@pytest.mark.parametrize(("profile", "keys"), [("sherman", {"immobilised": True}), ("pak-40", {})])
def test_a_unit_that_cannot_run_goes_down(profile, keys):
    trial = battle(ally("A", profile, (40, 10), pins=1, **keys), FOE).when("rally A", dice=PANIC)
    assert (unit(trial, "A").order, unit(trial, "A").at) == ("down", Point(4000, 1000))


def dismount(roll):
    units = ally("T", "m5", (40, 10)), ally("A", "british-section", inside="T", pins=1)
    trial = battle(*units, ally("B", "mmg-team", (55, 15)), FOE)
    return trial.when("advance A to 40,16", dice={"order-test": 12, "fubar": roll})


def test_passengers_who_panic_as_they_dismount_run_from_the_hull():
    a = unit(dismount(3), "A")
    assert (a.order, a.aboard, a.at) == ("run", "", Point(4000 - 125 - 1200, 1000))


def test_passengers_cannot_fire_at_a_friend_and_stay_aboard():
    trial = dismount(2)
    trial.then(e.FubarRolled, result="friendly-fire")
    assert (unit(trial, "A").order, unit(trial, "A").aboard) == ("down", "T")
