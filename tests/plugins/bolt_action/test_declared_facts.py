import pytest

import turnlog
from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    feature,
    needs,
)
from turnlog import Declared
from turnlog_bolt_action import Battle
from turnlog_bolt_action import events as e

A, G = ally("A", "sherman"), enemy("G", "panzer-iv")


def test_a_shot_without_coordinates_needs_a_range():
    assert "give the range" in battle(A, G).refuses("fire A at G").reason


def test_the_log_marks_what_was_declared_and_the_audit_lists_it():
    trial = battle(A, G).when('fire A at G range 31" cover soft face rear', dice={"to-hit": 5})
    said = trial.then(Declared).statement
    assert all(fact in said for fact in ('31"', "soft cover", "rear"))
    assert (trial.rolls("to-hit")[0].target, trial.rolls("damage")[0].target) == (5, 3)
    seq = next(x.seq for x in trial.game.entries() if getattr(x.event, "statement", "") == said)
    report = turnlog.audit(bytes(trial.game))
    assert report.verdict == "clean"
    assert seq in [item.seq for item in report.unproved]


def test_a_measured_shot_declares_nothing():
    battle({**A, "at": (10, 10)}, {**G, "at": (30, 10)}).when("fire A at G").never(Declared)


def test_a_declared_range_stands_in_place_of_coordinates():
    trial = battle({**A, "at": (10, 10)}, {**G, "at": (150, 10)}).when("fire A at G range 12")
    trial.then(Declared)
    trial.then(e.TargetDeclared, range=1200)


def test_a_declared_move_is_held_to_its_allowance():
    trial = battle(A)
    trial.refuses("run A by 30", "bolt-action.distance")
    trial.refuses("run A by 10 over rough", "bolt-action.ground")
    assert trial.when("run A by 30 on road").then(Declared).statement == 'A moves 30" on the road'


def test_an_agreed_distance_serves_until_either_unit_moves():
    trial = battle(ally("A", "british-section", pins=2), ally("O", "captain"))
    trial.when("measure A to O 5", "advance A", dice={"order-test": 2})
    assert needs(trial, "order-test")["officer O"] == 3
    assert trial[Battle].agreed == ()


def test_a_unit_said_to_be_in_a_wood_has_its_cover():
    trial = battle(A, enemy("G", "heer-squad"), terrain=[feature("copse", "wood", (0, 0), (9, 9))])
    trial.when("inside G copse", "fire A at G range 9").then(e.TargetDeclared, cover="soft")


def test_an_ambush_asks_what_the_table_shows():
    trial = battle(A, enemy("G", "pak-40", order="ambush")).when("run A", "fire")
    assert trial.game.question.options == ("6", "36", "72")
    trial.when("72", "soft", "side", dice={"to-hit": 1})
    assert needs(trial, "to-hit") == {"to hit": 3, "long range": 1, "soft cover": 1}


def test_an_assault_may_be_declared():
    trial = battle(ally("A", "british-section"), enemy("G", "heer-squad"))
    trial.refuses("assault A G range 7 over obstacle", "bolt-action.distance")
    trial.when("assault A G range 6 over obstacle")
    assert trial.rolls("close-quarters", "G")[0].dice == 9


def test_the_owner_is_asked_which_officer_is_in_reach():
    officers = (
        ally("L", "second-lieutenant"),
        ally("O", "captain"),
        ally("W", "major", waiting=True),
    )
    trial = battle(ally("A", "british-section", pins=3), *officers).when("rally A")
    assert trial.game.question.options == ("nobody", "O", "L")
    trial.when("L").then(Declared, statement='L is within 6" of A')
    assert trial.rolls("order-test")[0].target == 9 - 3 + 1


def test_nobody_is_asked_about_an_officer_who_is_measured_or_outranked():
    officers = ally("L", "second-lieutenant"), ally("O", "captain"), ally("M", "major")
    trial = battle(ally("A", "british-section", pins=4), *officers)
    trial.when("measure A M 6.01", "measure A O 6", "rally A")
    assert trial.rolls("order-test")[0].target == 9 - 4 + 3


def test_the_owner_is_asked_about_a_command_vehicle():
    trial = battle({**A, "pins": 2}, ally("C", "command-sherman")).when("rally A", "C")
    assert needs(trial, "order-test") == {"regular": 9, "pins": -2, "command vehicle C": 1}


def test_the_owner_is_asked_once_about_a_medic():
    trial = battle(ally("A", "british-section"), enemy("G", "heer-squad"), enemy("M", "medic"))
    hits = [(6, 1), (6, 1, 1), (1,) * 7]
    trial.when("fire A at G range 9", "M", dice={"to-hit": hits, "damage": 4, "medic": (6, 5)})
    trial.then(e.MenSaved, medic="M", men=1)
    trial.then(e.MenLost, men=("rifle",))


@pytest.mark.parametrize(
    ("kind", "order"), [("river", "advance"), ("building", "advance"), ("wood", "run")]
)
def test_a_declared_move_to_a_point_is_held_to_the_ground_there(kind, order):
    trial = battle(A, terrain=[feature("there", kind, (20, 20), (28, 28))])
    trial.refuses(f"{order} A to 24,24", "bolt-action.ground")
    trial.when(f"{order} A to 19,24")


def test_a_run_to_a_transport_is_held_to_the_agreed_distance():
    trial = battle(ally("A", "british-section"), ally("T", "m5")).when("measure A T 13.01")
    trial.refuses("mount A T", "bolt-action.distance")
    trial.when("measure A T 13", "mount A T").then(e.UnitMounted)


def test_a_unit_cannot_be_said_to_be_on_ground_that_is_closed_to_it():
    terrain = [feature("dyke", "river", (0, 0), (9, 9)), feature("copse", "wood", (9, 0), (19, 9))]
    trial = battle(A, ally("T", "truck"), terrain=terrain)
    trial.refuses("inside A dyke", "bolt-action.inside")
    trial.refuses("inside T copse", "bolt-action.inside")
    trial.when("inside A copse").then(e.PlaceAgreed, feature="copse")


@pytest.mark.parametrize("x", [22, 100])
def test_defensive_fire_is_at_the_declared_range_of_the_assault(x):
    units = ally("A", "british-section", (10, 10)), enemy("G", "heer-squad", (x, 10), order=None)
    trial = battle(*units).when("assault A G range 11", "fire", "none")
    trial.then(e.TargetDeclared, unit="G", range=1100)
