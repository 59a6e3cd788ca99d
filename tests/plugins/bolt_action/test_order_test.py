import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    needs,
    unit,
)
from turnlog.geometry.tabletop import Point
from turnlog_bolt_action import events as e


def pinned(pins, *others, **keys):
    return battle(ally("A", "british-section", (10, 10), pins=pins, **keys), *others)


def test_an_unpinned_unit_takes_no_test():
    assert not pinned(0).when("advance A by 3").rolls("order-test")


def test_down_needs_no_test():
    assert not pinned(3).when("down A").rolls("order-test")


def test_a_pass_drops_one_pin_and_the_unit_acts():
    trial = pinned(2).when("advance A by 3", dice={"order-test": 7})
    assert (unit(trial, "A").pins, unit(trial, "A").at) == (1, Point(1300, 1000))


def test_a_failure_goes_down_with_its_pins():
    a = unit(pinned(2).when("advance A by 3", dice={"order-test": 8}), "A")
    assert (a.pins, a.order, a.at) == (2, "down", Point(1000, 1000))


@pytest.mark.parametrize(
    ("quality", "target"), [("inexperienced", 7), ("regular", 8), ("veteran", 9)]
)
def test_morale_is_by_quality(quality, target):
    assert pinned(1, quality=quality).when("ambush A").rolls("order-test")[0].target == target


@pytest.mark.parametrize(
    ("rank", "x", "target"),
    [
        ("second-lieutenant", 19, 5),
        ("first-lieutenant", 19, 6),
        ("captain", 19, 7),
        ("major", 19, 8),
        ("major", 19.01, 4),
    ],
)
def test_an_officer_helps_within_six_inches(rank, x, target):
    trial = pinned(5, ally("O", rank, (x, 10))).when("ambush A")
    assert trial.rolls("order-test")[0].target == target


def test_only_the_best_officer_counts():
    trial = pinned(5, ally("O", "captain", (15, 10)), ally("P", "first-lieutenant", (10, 15)))
    assert needs(trial.when("ambush A"), "order-test") == {"regular": 9, "pins": -5, "officer O": 3}


def test_an_officer_helps_his_own_team_which_is_worse_alone():
    trial = battle(ally("A", "first-lieutenant", (10, 10), pins=3, men=1)).when("ambush A")
    assert trial.rolls("order-test")[0].target == 9 - 3 - 1 + 2


def test_a_squad_without_its_nco_is_one_worse():
    assert needs(pinned(1, leader_lost=True).when("ambush A"), "order-test")["no NCO"] == -1


@pytest.mark.parametrize(("x", "target"), [(24.5, 8), (24.51, 7)])
def test_a_command_tank_helps_armour_within_twelve_inches(x, target):
    trial = battle(ally("A", "sherman", (10, 10), pins=2), ally("C", "command-sherman", (x, 10)))
    assert trial.when("ambush A").rolls("order-test")[0].target == target


def test_two_always_passes():
    pinned(8).when("ambush A", dice={"order-test": 2}).then(e.MoraleTested, passed=True)


def test_eleven_always_fails():
    trial = pinned(1, ally("O", "major", (15, 10))).when("ambush A", dice={"order-test": 11})
    trial.then(e.MoraleTested, passed=False)


def test_a_rally_drops_one_pin_and_d6_more():
    assert unit(pinned(6).when("rally A", dice={"order-test": 3, "rally": 3}), "A").pins == 2


@pytest.mark.parametrize(("foe", "x"), [((60, 10), 1550), ((20, 60), 2000)])
def test_a_failing_vehicle_reverses_from_an_enemy_ahead(foe, x):
    trial = battle(ally("A", "sherman", (20, 10), pins=1), enemy("G", "heer-squad", foe))
    a = unit(trial.when("ambush A", dice={"order-test": 10}), "A")
    assert (a.at, a.facing, a.order) == (Point(x, 1000), 900, "down")


def test_a_first_wave_enters_untested_and_a_reserve_at_minus_one():
    first = battle(ally("A", "british-section", waiting=True)).when("run A to 12,10")
    assert first.then(e.UnitMoved).path == (Point(0, 1000), Point(1200, 1000))
    assert not first.rolls("order-test")
    late = battle(ally("A", "british-section", reserve=True)).when("run A to 12,10")
    assert late.rolls("order-test")[0].target == 8


def test_a_unit_off_the_table_cannot_rally():
    battle(ally("A", "british-section", waiting=True)).refuses("rally A", "bolt-action.off-table")
