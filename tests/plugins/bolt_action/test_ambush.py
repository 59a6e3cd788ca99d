from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    feature,
    unit,
)
from turnlog.geometry.tabletop import Point
from turnlog_bolt_action import events as e

WATCHER = enemy("G", "pak-40", (30, 50), order="ambush", facing="south")
TANK = ally("A", "sherman", (20, 10))


def test_the_other_side_is_asked_and_may_hold():
    trial = battle(TANK, WATCHER).when("run A by 18")
    assert (trial.game.question.by, trial.game.question.purpose) == ("germans", "ambush")
    trial.when("hold")
    assert (unit(trial, "G").order, unit(trial, "A").at) == ("ambush", Point(3800, 1000))


def test_it_fires_at_the_nearest_point_and_the_move_goes_on():
    trial = battle(TANK, WATCHER).when("run A by 18", "fire", dice={"to-hit": 1})
    trial.then(e.TargetDeclared, range=3750, face="side")
    assert [x.length for x in trial.events(e.UnitMoved)] == [1000, 800]
    assert unit(trial, "G").order == "fire"


def test_it_may_pick_any_inch_that_it_sees():
    wood = feature("wood", "wood", (0, 20), (30, 25))
    trial = battle(TANK, WATCHER, terrain=[wood]).when("run A by 14", "pick")
    assert trial.game.question.options == ("11", "12", "13", "14")


def test_a_stunned_vehicle_stops_where_it_was_hit_and_does_not_shoot():
    dice = {"to-hit": 6, "damage": 2, "damage-result": 1}
    trial = battle(TANK, WATCHER).when("advance A by 9 at G", "pick", "4", dice=dice)
    assert unit(trial, "A").at == Point(2400, 1000)
    trial.never(e.WeaponFired, unit="A")


def test_a_move_out_of_sight_or_no_move_springs_nothing():
    wood = feature("wood", "wood", (0, 20), (60, 25))
    assert battle(TANK, WATCHER, terrain=[wood]).when("run A by 18").game.question is None
    assert battle(TANK, WATCHER).when("advance A facing north").game.question is None


def test_a_move_between_floors_is_hidden_from_an_ambush():
    inn = feature("inn", "building", (20, 10), (28, 18), floors=2)
    trial = battle(ally("A", "british-section", inside="inn"), WATCHER, terrain=[inn])
    assert trial.when("run A into inn floor 2").game.question is None
    assert unit(trial, "A").floor == 2
