import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    unit,
)
from turnlog.geometry.tabletop import Point
from turnlog_bolt_action import events as e

M5 = ally("T", "m5", (20, 10))
RIDER = ally("A", "british-section", inside="T")
AGAIN = {"order-die": "allies"}


def test_men_mount_by_running_to_within_an_inch_and_the_vehicle_then_stays():
    battle(M5, ally("A", "british-section", (34.26, 10))).refuses(
        "mount A T", "bolt-action.distance"
    )
    trial = battle(M5, ally("A", "british-section", (34.25, 10))).when("mount A T", dice=AGAIN)
    assert (unit(trial, "A").aboard, unit(trial, "A").order) == ("T", "run")
    trial.refuses("advance T by 3", "bolt-action.boarded")


def test_nobody_mounts_a_vehicle_that_has_moved():
    trial = battle({**M5, "order": "advance"}, ally("A", "british-section", (25, 10)))
    trial.refuses("run A into T", "bolt-action.mount")


def test_a_carrier_has_five_seats():
    trial = battle(
        ally("T", "bren-carrier", (20, 10)), ally("A", "british-section", (25, 10), men=6)
    )
    trial.refuses("mount A T", "bolt-action.seats")


def test_dismounting_is_measured_from_the_hull():
    trial = battle({**M5, "order": "advance"}, RIDER)
    trial.refuses("advance A to 27.26,10", "bolt-action.distance")
    a = unit(trial.when("advance A to 27.25,10"), "A")
    assert (a.aboard, a.at) == ("", Point(2725, 1000))


def test_nobody_dismounts_from_a_vehicle_that_ran():
    battle({**M5, "order": "run"}, RIDER).refuses("run A to 27,10", "bolt-action.aboard")


def test_there_is_no_assault_on_dismounting_unless_the_setup_allows_it():
    units = M5, RIDER, enemy("G", "heer-squad", (30, 10))
    battle(*units).refuses("assault A G", "bolt-action.may-assault")
    battle(*units, numbers={"assault-on-dismount": True}).when("assault A G").then(e.RoundFought)


def test_passengers_neither_shoot_nor_are_shot_at():
    units = M5, RIDER, enemy("G", "heer-squad", (30, 10), order=None)
    battle(*units).refuses("fire A at G", "bolt-action.aboard")
    assert "aboard T" in battle(*units, drawn="germans").refuses("fire G at A").reason


def test_passengers_take_their_transports_pins():
    trial = battle(M5, RIDER, enemy("G", "mmg-team", (30, 10), order=None), drawn="germans")
    trial.when("fire G at T", dice={"to-hit": (6, 6, 6, 6, 6)})
    assert (unit(trial, "T").pins, unit(trial, "A").pins) == (1, 1)
    assert not trial.rolls("damage")


def test_an_empty_transport_cannot_fire():
    battle(M5, enemy("G", "heer-squad", (30, 10))).refuses("fire T at G", "bolt-action.unmanned")


def test_men_in_a_destroyed_transport_take_d6_hits_bail_out_and_go_down():
    trial = battle(M5, RIDER, enemy("G", "pak-40", (50, 10), order=None), drawn="germans")
    dice = {"to-hit": 6, "damage T": 2, "damage-result": 4, "bail-out-hits": 3}
    trial.when("fire G at T", "west", dice=dice | {"damage A": (4, 5, 1), "bail-out-distance": 2})
    a = unit(trial, "A")
    assert (len(a.men), a.order, a.aboard) == (8, "down", "")
    assert a.at == Point(2000 - 125 - 200 - 200, 1000)


@pytest.mark.parametrize(("friend", "lost"), [("mmg-team", False), ("truck", True)])
def test_an_empty_transport_nearer_the_enemy_is_lost_at_the_end_of_the_turn(friend, lost):
    units = M5, ally("F", friend, (15, 10)), ally("far", "mmg-team", (20, 90))
    trial = battle(
        *units, enemy("G", "heer-squad", (40, 10)), drawn=None, position={"phase": "end"}
    )
    assert bool(trial.events(e.UnitDestroyed, unit="T")) == lost


@pytest.mark.parametrize(
    ("at", "words"),
    [
        (None, "advance A by 0 at G range 9"),
        (None, "run A by 0"),
        ((20, 10), "advance A to 21.25,10 at G"),
    ],
)
def test_passengers_cannot_dismount_on_the_spot(at, words):
    trial = battle({**M5, "at": at}, RIDER, enemy("G", "heer-squad", at and (30, 10)))
    trial.refuses(words, "bolt-action.on-or-out")


def stunned_after(order, *others):
    gun = enemy("G", "pak-40", (60, 10), order=None)
    trial = battle(M5, gun, *others).when(f"{order} T by 5", dice={"order-die": "germans"})
    trial.when("fire G at T", dice={"to-hit": 6, "damage": 2, "damage-result": 1, **AGAIN})
    assert unit(trial, "T").order == "down"
    return trial


def test_a_transport_that_ran_and_was_then_stunned_still_lets_nobody_out():
    stunned_after("run", RIDER).refuses("advance A to 25,16", "bolt-action.aboard")
    trial = stunned_after("advance", RIDER).when("advance A to 25,16", dice={"order-test": 2})
    assert unit(trial, "A").at == Point(2500, 1600)


def test_a_transport_that_moved_and_was_then_stunned_lets_nobody_in():
    stunned_after("advance", ally("A", "piat-team", (25, 16))).refuses(
        "mount A T", "bolt-action.mount"
    )


def test_a_transport_that_failed_its_test_to_run_has_not_run():
    trial = battle({**M5, "pins": 1}, RIDER, enemy("G", "heer-squad", (60, 10)))
    trial.when("run T by 9", dice={"order-test": 11, **AGAIN}).then(e.UnitMoved, manner="back-off")
    trial.when("advance A to 15,16").then(e.UnitMoved, unit="A")
