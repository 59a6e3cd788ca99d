import pytest

from tests.plugins.bolt_action.table import ally, enemy, unit
from tests.plugins.hells_highway.highway import fresh, highway
from turnlog import Declared
from turnlog.geometry.tabletop import Point
from turnlog_bolt_action import Battle
from turnlog_bolt_action import events as base
from turnlog_hells_highway import events as e


def test_a_british_vehicle_stays_near_the_road_in_the_first_thirty_inches_all_game():
    trial = highway(ally("A", "m5", (20, 30)), position={"turn": 9})
    trial.refuses("advance A to 20,37.01", "hells-highway.corridor")
    trial.when("advance A to 20,37").then(base.UnitMoved)


def test_it_may_not_cut_the_corner_or_come_back_in():
    highway(ally("A", "m5", (27, 36))).refuses("advance A to 32,39", "hells-highway.corridor")
    highway(ally("A", "m5", (33, 40))).refuses("advance A by -4", "hells-highway.corridor")


def test_past_thirty_inches_it_is_free():
    highway(ally("A", "m5", (30.01, 32))).when("advance A to 30.01,41").then(base.UnitMoved)


def test_men_on_foot_are_free():
    highway(ally("A", "british-section", (10, 36))).when("run A to 10,48").then(base.UnitMoved)


def test_a_panicking_vehicle_stops_at_the_verge():
    trial = highway(ally("A", "m5", (20, 30), pins=1), enemy("G", "mmg-team", (20, 10)))
    trial.when("rally A", dice={"order-test": 12, "fubar": 6})
    assert unit(trial, "A").at == Point(2000, 3700)


def test_those_who_wait_enter_by_the_road_when_they_fit():
    units = ally("A", "sherman", waiting=True), ally("B", "m5", (2, 30))
    trial = highway(*units, ally("C", "piat-team", waiting=True))
    trial.refuses("run A to 20,30", "bolt-action.blocked")
    trial.refuses("run C to 6,40", "hells-highway.entry")
    assert unit(trial.when("run A to 36,27"), "A").at == Point(3600, 2700)


def test_the_river_is_crossed_only_by_the_bridge():
    highway(ally("A", "sherman", (70, 20))).refuses("advance A by 9", "bolt-action.ground")
    highway(ally("A", "sherman", (70, 30))).when("run A by 36").then(base.UnitMoved)


@pytest.mark.parametrize("words", ["off", "by 36", "to 245,30"])
def test_a_british_tank_scores_one_at_the_exit(words):
    trial = highway(ally("A", "firefly", (210, 30))).when(f"run A {words}")
    trial.then(e.UnitExited, unit="A", side="allies", edge="east", points=1)
    assert trial[Battle].scores == {"allies": 1, "germans": 0}


def test_no_other_vehicle_scores_nor_its_passengers():
    trial = highway(ally("A", "m5", (210, 30)), ally("P", "piat-team", inside="A")).when(
        "run A off"
    )
    assert [(x.unit, x.points) for x in trial.events(e.UnitExited)] == [("A", 0), ("P", 0)]
    trial.never(base.PointsScored)


def test_the_exit_must_be_reached_and_is_the_only_way_off():
    highway(ally("A", "sherman", (203.99, 30))).refuses("run A off", "bolt-action.distance")
    highway(ally("A", "sherman", (235, 20))).refuses("run A off", "hells-highway.exit")
    german = enemy("G", "stug-iii", (235, 30), order=None, facing="east")
    highway(german, drawn="germans").refuses("run G off", "hells-highway.exit")


def test_an_exit_may_be_declared():
    trial = highway(ally("A", "sherman"))
    assert "give the distance" in trial.refuses("run A off").reason
    trial.refuses("run A off by 19", "bolt-action.distance")
    trial.when("run A off by 36 on road").then(Declared)
    trial.then(e.UnitExited, points=1)


def test_no_exit_is_declared_from_off_the_table_or_from_a_feature_too_far_back():
    highway(ally("A", "sherman", waiting=True), measured=False).refuses(
        "run A off by 9", "bolt-action.on-or-out"
    )
    trial = highway(ally("A", "sherman", inside="town"))
    trial.refuses("run A off by 36 on road", "hells-highway.too-far-back")


def test_without_coordinates_a_tank_needs_six_turns_to_reach_the_exit():
    tank = {"id": "A", "force": "british-armour", "profile": "sherman"}
    trial = fresh(measured=False, units=[tank])
    trial.refuses("run A to 66.01,30", "hells-highway.too-far-back")
    for _ in range(5):
        trial.refuses("run A off by 36 on road", "hells-highway.too-far-back")
        trial.when("run A by 36 on road")
    trial.refuses("run A off by 29 on road", "hells-highway.too-far-back")
    trial.when("run A off by 30 on road").then(e.UnitExited, points=1)  # 30 + 5 * 36 + 30


def test_a_tank_that_panics_does_not_score_the_exit():
    trial = highway(ally("A", "sherman", (230, 30), pins=1), enemy("G", "pak-40", (210, 30)))
    trial.when("rally A", dice={"order-test": 12, "fubar": 6}).never(e.UnitExited)
    assert unit(trial, "A").at == Point(24000, 3000)
