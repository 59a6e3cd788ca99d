import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    feature,
    needs,
)
from turnlog_bolt_action import events as e

A, G = ally("A", "mmg-team", (10, 10)), enemy("G", "heer-squad", (30, 10))


@pytest.mark.parametrize("kind", ["wood", "building"])
def test_woods_and_buildings_block_sight(kind):
    trial = battle(A, G, terrain=[feature("it", kind, (18, 5), (22, 15))])
    trial.refuses("fire A at G", "bolt-action.must-see")


@pytest.mark.parametrize(
    ("kind", "west", "east", "cover"),
    [
        ("hedge", 20, 21, "soft"),
        ("wall", 20, 21, "hard"),
        ("wall", 12, 13, "none"),
        ("wall", 33, 34, "none"),
        ("wood", 25, 35, "soft"),
        ("wood", 5, 15, "none"),
        ("trench", 28, 32, "hard"),
        ("trench", 18, 22, "none"),
    ],
)
def test_cover(kind, west, east, cover):
    trial = battle(A, G, terrain=[feature("it", kind, (west, 5), (east, 15))])
    trial.when("fire A at G").then(e.TargetDeclared, cover=cover, range=1700)


def test_hard_cover_takes_the_place_of_soft():
    terrain = [feature("h", "hedge", (18, 5), (19, 15)), feature("w", "wall", (22, 5), (23, 15))]
    trial = battle(A, G, terrain=terrain).when("fire A at G")
    assert needs(trial, "to-hit") == {"to hit": 3, "hard cover": 2}


def test_nobody_shoots_within_an_inch_of_a_friend():
    battle(A, G, ally("F", "piat-team", (20, 12))).refuses("fire A at G", "bolt-action.clear-shot")
    battle(A, G, ally("F", "piat-team", (20, 12.01))).when("fire A at G").then(e.WeaponFired)


def test_a_friend_alongside_is_not_in_the_way():
    battle(A, G, ally("F", "piat-team", (10, 12))).when("fire A at G").then(e.WeaponFired)
