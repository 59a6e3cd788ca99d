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

A = ally("A", "british-section", (10, 10), men=4)  # an SMG, the LMG and two rifles: 5 dice
WALL = feature("wall", "wall", (15, 0), (15.5, 20))


def foe(x=18, **keys):
    return enemy("G", "heer-squad", (x, 10), men=3, **keys)  # 4 dice


def test_an_assault_reaches_twelve_inches_or_six_over_an_obstacle():
    battle(A, foe(26.01)).refuses("assault A G", "bolt-action.distance")
    battle(A, foe(26)).when("assault A G").then(e.UnitMoved, length=1200)
    battle(A, foe(20.01), terrain=[WALL]).refuses("assault A G", "bolt-action.distance")


def test_the_target_must_be_seen():
    trial = battle(A, foe(), terrain=[feature("wood", "wood", (13, 0), (15, 20))])
    assert "cannot see" in trial.refuses("assault A G").reason


def test_survivors_strike_back_and_the_side_that_lost_more_is_destroyed():
    dice = {"close-quarters A": [(4, 4, 3, 1, 1)], "close-quarters G": [(6, 1)], "regroup": 3}
    trial = battle(A, foe(pins=2)).when("assault A G", "west", dice=dice)
    trial.then(e.PinsChanged, unit="G", pins=0)
    trial.then(e.RoundFought, losses=1, target_losses=2)
    assert not unit(trial, "G").alive
    assert (len(unit(trial, "A").men), unit(trial, "A").at) == (3, Point(1100, 1000))


@pytest.mark.parametrize(("order", "dice"), [("fire", 4), ("down", 2)])
def test_defenders_behind_a_wall_strike_at_once_unless_down(order, dice):
    trial = battle(A, foe(order=order), terrain=[WALL])
    trial.when("assault A G", dice={"close-quarters A": [(4, 4, 1, 1, 1)]})
    assert trial.rolls("close-quarters", "G")[0].dice == dice


def test_after_a_tie_both_strike_at_once():
    dice = {
        "close-quarters A": [(4, 1, 1, 1, 1), (4, 1, 1, 1)],
        "close-quarters G": [(4, 1, 1), (4, 4, 1)],
    }
    trial = battle(A, foe()).when("assault A G", dice=dice)
    assert [x.unit for x in trial.events(e.UnitDestroyed)] == ["A"]


def test_a_target_without_an_order_may_fire_from_over_six_inches():
    trial = battle(A, foe(20, order=None)).when("assault A G")
    assert not trial.events(e.WeaponFired) and trial.events(e.RoundFought)
    trial = battle(A, foe(20.01, order=None)).when("assault A G", "fire")
    trial.then(e.OrderGiven, unit="G", order="fire", how="taken")
    trial.then(e.TargetDeclared, unit="G", range=601)


@pytest.mark.parametrize("profile", ["medic", "sherman", "flak-38"])
def test_only_fighting_infantry_assault(profile):
    battle(ally("A", profile, (10, 10)), foe()).refuses("assault A G", "bolt-action.may-assault")


def test_a_vehicle_that_ran_cannot_be_assaulted():
    trial = battle(A, enemy("G", "truck", (18, 10), order="run"))
    trial.refuses("assault A G", "bolt-action.may-assault")


@pytest.mark.parametrize(("profile", "targets"), [("british-section", [6]), ("heer-squad", [])])
def test_closed_armour_calls_for_a_test_at_minus_three_without_anti_tank_weapons(profile, targets):
    trial = battle(ally("A", profile, (10, 10)), enemy("G", "panzer-iv", (18, 10)))
    assert [roll.target for roll in trial.when("assault A G").rolls("order-test")] == targets


@pytest.mark.parametrize(("order", "lost"), [("fire", True), ("advance", False)])
def test_hits_add_to_one_roll_which_destroys_an_open_top(order, lost):
    trial = battle(A, enemy("G", "sdkfz-251", (18, 10), order=order))
    trial.when("assault A G", dice={"to-hit": (4, 5, 6, 1), "damage": 4})
    assert unit(trial, "G").alive != lost


@pytest.mark.parametrize(
    ("traits", "outcome"), [(["squad"], "superficial"), (["squad", "tank-hunters"], "full")]
)
def test_closed_armour_takes_only_superficial_damage_without_grenades(traits, outcome):
    trial = battle(
        A, enemy("G", "panzer-iv", (18, 10)), profiles={"british-section": {"traits": traits}}
    )
    trial.when("assault A G", dice={"order-test": 2, "to-hit": (6, 6, 6, 6), "damage": 6})
    trial.then(e.ArmourTested, outcome=outcome)


def test_a_charge_goes_round_other_enemies_and_may_brush_them():
    units = ally("A", "piat-team", (10, 10)), enemy("G", "mmg-team", (20, 10))
    trial = battle(*units, enemy("H", "mmg-team", (15, 10)))
    trial.refuses("assault A G", "bolt-action.keep-away")
    trial.when("assault A G via 15,12.5").then(e.RoundFought, target="G")


def test_a_charge_does_not_pass_through_its_own_target():
    trial = battle(ally("A", "piat-team", (10, 10)), enemy("G", "mmg-team", (15, 10)))
    trial.refuses("assault A G via 18,10", "bolt-action.keep-away")
