import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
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
