import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    feature,
    unit,
)
from turnlog.geometry.tabletop import Point
from turnlog_bolt_action import Battle
from turnlog_bolt_action import events as e

HOUSE = feature("house", "building", (30, 6), (38, 14), floors=2)
HELD = enemy("G", "heer-squad", inside="house")


def house(*units, **keys):
    return battle(*units, terrain=[HOUSE], **keys)


def test_infantry_enter_by_running_to_within_an_inch():
    house(ally("A", "british-section", (16.99, 10))).refuses(
        "enter A house", "bolt-action.distance"
    )
    trial = house(ally("A", "british-section", (17, 10))).when("run A into house")
    trial.then(e.BuildingEntered, floor=1, at=Point(3400, 1000))


def test_a_floor_holds_one_unit():
    trial = house(ally("A", "piat-team", (25, 10)), ally("B", "mmg-team", inside="house"))
    trial.refuses("enter A house floor 1", "bolt-action.floors")
    trial.when("enter A house").then(e.BuildingEntered, floor=2)


def test_vehicles_stay_outside():
    house(ally("A", "sherman", (25, 10))).refuses("enter A house", "bolt-action.floors")


def test_an_enemy_floor_must_be_assaulted_and_the_winner_may_move_in():
    trial = house(ally("A", "british-section", (25, 10)), {**HELD, "men": 1})
    trial.refuses("enter A house", "bolt-action.floors")
    trial.when(
        "assault A G", "inside", dice={"close-quarters A": (6,) * 11, "close-quarters G": (1, 1)}
    )
    assert unit(trial, "A").building == "house"


def test_leaving_is_measured_from_the_wall():
    trial = house(ally("A", "british-section", inside="house"))
    trial.refuses("advance A to 44.01,10", "bolt-action.distance")
    assert unit(trial.when("advance A to 44,10"), "A").building == ""


def test_two_men_fire_from_each_opening():
    trial = house(ally("A", "british-section", inside="house"), enemy("G", "heer-squad", (50, 10)))
    trial.when("fire A at G").then(e.TargetDeclared, range=1000)
    assert [(x.weapon, x.shots) for x in trial.events(e.WeaponFired)] == [
        ("smg", 2),
        ("lmg", 3),
        ("rifle", 2),
    ]


def test_occupants_have_hard_cover_and_are_harder_to_damage():
    trial = house(ally("A", "mmg-team", (15, 10)), HELD).when(
        "fire A at G", dice={"to-hit": (6, 1, 1, 1)}
    )
    assert (trial.rolls("to-hit")[0].target, trial.rolls("damage")[0].target) == (5, 5)


def test_he_ignores_both():
    trial = house(ally("A", "firefly", (15, 10)), HELD).when("fire A at G", dice={"to-hit": 6})
    assert (trial.rolls("to-hit")[0].target, trial.rolls("damage")[0].target) == (3, 3)


@pytest.mark.parametrize(
    ("hits", "numbers", "falls"),
    [(12, {}, True), (11, {}, False), (10, {"collapse-hits": 10}, True)],
)
def test_twelve_hits_from_one_shell_bring_it_down_on_everyone(hits, numbers, falls):
    units = ally("A", "heavy-mortar", (5, 10)), HELD, enemy("H", "mmg-team", inside="house")
    trial = house(*units, numbers=numbers).when("fire A at G", dice={"to-hit": 6, "he-hits": hits})
    assert unit(trial, "H").alive != falls
    assert trial[Battle].table.features["house"].kind == ("ruin" if falls else "building")


def test_the_ground_floor_is_cleared_first_and_the_stairs_are_fought_from_inside():
    upstairs = enemy("H", "medic", inside="house", floor=2)
    trial = house(ally("A", "british-section", (25, 10)), HELD, upstairs)
    trial.refuses("assault A H", "bolt-action.may-assault")
    trial = house(ally("A", "british-section", inside="house"), upstairs)
    trial.when("assault A H", "stay", dice={"close-quarters": (6,) * 11})
    assert (unit(trial, "A").floor, unit(trial, "H").alive) == (1, False)


UPSTAIRS = ally("A", "british-section", inside="house", floor=2)


@pytest.mark.parametrize(
    "words", ["advance A to 42,10", "run A to 20,10", "assault A H", "mount A T"]
)
def test_nobody_leaves_an_upper_floor_past_an_enemy(words):
    others = enemy("H", "mmg-team", (44, 20)), ally("T", "m5", (34, 2))
    house(UPSTAIRS, {**HELD, "floor": 1}, *others).refuses(words, "bolt-action.stairs")
    house(UPSTAIRS, *others).when(words).then(e.UnitMoved, unit="A")


@pytest.mark.parametrize("words", ["run A", "outside A"])
def test_nor_by_a_declaration(words):
    trial = house(UPSTAIRS, {**HELD, "floor": 1}, measured=False)
    assert "holds the way out" in trial.refuses(words).reason


def test_the_floor_below_may_be_assaulted_and_an_enemy_above_stops_nobody():
    house(UPSTAIRS, {**HELD, "floor": 1}).when("assault A G").then(e.RoundFought)
    trial = house({**UPSTAIRS, "floor": 1}, {**HELD, "floor": 2})
    trial.when("advance A to 42,10").then(e.UnitMoved)
