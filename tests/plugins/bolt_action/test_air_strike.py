import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    needs,
    unit,
)
from turnlog_bolt_action import Battle
from turnlog_bolt_action import events as e


def strike(dice, *others, target="heer-squad", then=(), **keys):
    """The observer calls in turn 1, and the arrival is rolled as turn 2 starts."""
    units = ally("O", "air-observer", (10, 10)), enemy("G", target, (60, 10)), *others
    trial = battle(*units, idle=(), **keys)
    return trial.when("observe O at G", *then, dice={"air-arrival": 4, **dice})


@pytest.mark.parametrize(
    ("roll", "pins", "dice", "pen"), [(1, 2, 3, 2), (2, 2, 2, 3), (3, 2, 2, 3), (4, 3, 3, 4)]
)
def test_the_aircraft_table(roll, pins, dice, pen):
    trial = strike({"aircraft": roll, "he-hits": 3, "damage": (1, 1, 1)})
    assert (unit(trial, "G").pins, trial.rolls("he-hits")[0].dice) == (pins, dice)
    assert needs(trial, "damage")["Pen"] == -pen


def test_a_setup_may_replace_the_table():
    row = {"name": "Typhoon", "up-to": 6, "pins": 1, "hits": "d6", "pen": 5}
    strike({}, numbers={"aircraft": [row]}).then(e.AircraftAttacked, aircraft="Typhoon")


def test_a_vehicle_takes_one_hit_on_its_top():
    roll = strike({"aircraft": 6, "damage": 1}, target="panzer-iv").rolls("damage")[0]
    assert (roll.dice, roll.target) == (1, 4)


def test_on_a_three_the_call_stands_for_another_turn():
    trial = strike({"air-arrival": 3})
    trial.never(e.AircraftAttacked)
    assert trial[Battle].air_calls == {"O": "G"}


def test_a_rookie_attacks_a_unit_of_the_opponents_choice():
    trial = strike({"air-arrival": 1}, ally("A", "sherman", (10, 50), order="fire"))
    assert trial.game.question.by == "germans"
    trial.when("A").then(e.AircraftAttacked, target="A")


def test_units_of_either_side_within_six_inches_take_d3_minus_one_pins():
    near, far = ally("A", "mmg-team", (69, 10), order="fire"), enemy("H", "mmg-team", (60, 19.01))
    trial = strike({"air-pins": 5, "he-hits": 3, "damage": (1, 1, 1)}, near, far)
    assert (unit(trial, "A").pins, unit(trial, "H").pins) == (2, 0)


@pytest.mark.parametrize(("second", "driven_off"), [((5, 4), True), ((4, 4), False)])
def test_three_flak_hits_drive_it_off(second, driven_off):
    guns = enemy("F1", "flak-38", (70, 20)), enemy("F2", "flak-38", (70, 30))
    trial = strike({"to-hit F1": (5, 6), "to-hit F2": second}, *guns)
    assert (trial.then(e.AircraftAttacked).aircraft is None) == driven_off


@pytest.mark.parametrize(("roll", "fires"), [(2, True), (3, False)])
def test_the_callers_regular_flak_holds_fire_on_three(roll, fires):
    trial = strike({"hold-fire": roll}, ally("F", "flak-38", (50, 20), order="fire"))
    assert bool(trial.events(e.FlakFired)) == fires


def test_the_caller_may_place_the_aircraft_out_of_the_flaks_range():
    trial = strike({}, enemy("F", "flak-38", (110, 10)), then=["west"])
    trial.never(e.FlakFired)
    trial.then(e.AircraftAttacked)
