from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
)
from turnlog_bolt_action import Battle
from turnlog_bolt_action import events as e

A, G = ally("A", "british-section", (10, 10)), enemy("G", "heer-squad", (30, 10), order=None)


def test_the_bag_has_a_die_for_each_unit_without_an_order():
    trial = battle(A, G, ally("B", "piat-team", (10, 30), order="ambush"))
    assert [(x.colour, x.dice) for x in trial.events(e.DiceBagged)] == [
        ("allies", 2),
        ("germans", 2),
    ]


def test_a_die_goes_only_to_its_own_side():
    battle(A, G).refuses("down G", "bolt-action.one-order")


def test_a_unit_gets_one_order_a_turn():
    trial = battle(A, G).when("down A", dice={"order-die": "allies"})
    trial.refuses("rally A", "bolt-action.one-order")


def test_going_down_takes_a_die_from_the_bag():
    trial = battle(A, G).when("fire A at G", "down", dice={"order-die": "allies"})
    trial.then(e.OrderGiven, unit="G", order="down", how="taken")
    assert trial[Battle].bag["germans"] == 1


def test_a_vehicle_cannot_go_down_when_shot_at():
    trial = battle(ally("A", "sherman", (10, 10)), enemy("G", "panzer-iv", (30, 10), order=None))
    assert trial.when("fire A at G", dice={"to-hit": 1}).game.question is None


def test_a_unit_destroyed_before_its_order_takes_a_die_with_it():
    trial = battle(ally("A", "sherman", (10, 10)), enemy("G", "truck", (30, 10), order=None))
    trial.when("fire A at G with turret ap", dice={"to-hit": 6, "damage": 6, "order-die": "allies"})
    trial.then(e.DieRemoved, colour="germans", unit="G")


def test_a_kept_order_keeps_its_die_out_of_the_bag():
    trial = battle(A, enemy("G", "heer-squad", (60, 10)), idle=()).when("ambush A")
    trial.refuses("keep G", "bolt-action.keep")
    trial.when("keep A")
    trial.then(e.OrderGiven, unit="A", order="ambush", how="kept")
    trial.then(e.DiceBagged, colour="allies", dice=0)


def test_an_order_that_is_not_kept_goes_back_in_the_bag():
    trial = battle(A, enemy("G", "heer-squad", (60, 10)), idle=()).when("down A", "keep")
    trial.then(e.DiceBagged, colour="allies", dice=1)


def test_any_player_of_a_side_may_use_its_die_but_only_for_his_own_units():
    trial = battle(A, ally("B", "piat-team", (10, 30)), G, players={"allies": ["ann", "bob"]})
    assert trial.game.awaited == ("ann", "bob")
    assert "commanded by bob" in trial.refuses("ann: down B").reason
