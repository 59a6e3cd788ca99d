import pytest

from tests.plugins.bolt_action.table import ally, enemy, unit
from tests.plugins.hells_highway.highway import highway
from turnlog_bolt_action import events as base
from turnlog_hells_highway import events as e


def due(*units, at=(100, 30), **keys):
    """A marker in the first half, whose strike opens the position's first activation."""
    return highway(*units, position={"turn": 3, "smoke": [at]}, **keys)


@pytest.mark.parametrize(("x", "target"), [(108, "G"), (108.01, None)])
def test_the_target_is_the_nearest_enemy_within_six_inches(x, target):
    trial = due(ally("A", "sherman", (98, 30)), enemy("G", "heer-squad", (x, 30)))
    trial.then(e.AirStrikeArrived, target=target)
    assert len(trial.events(base.AircraftAttacked)) == bool(target)


def test_by_ruling_it_is_the_nearest_unit_of_either_side():
    units = ally("A", "sherman", (98, 30)), enemy("G", "heer-squad", (106, 30))
    due(*units, rulings={"air-target": "nearest-unit"}).then(e.AirStrikeArrived, target="A")


def test_arrival_is_certain_by_default():
    assert not due().rolls("air-arrival")


def test_a_rolled_arrival_may_be_put_off_to_the_next_turn():
    trial = due(rulings={"air-arrival": "rolled"}, dice={"air-arrival": 3})
    trial.then(e.AirStrikeDelayed, turn=4)
    trial.when(
        "down idle-ally",
        "down idle-enemy",
        "keep",
        "keep",
        dice={"air-arrival": 4, "order-die": "allies"},
    )
    trial.then(e.AirStrikeArrived)


def test_a_rolled_one_brings_a_rookie():
    trial = due(
        ally("A", "sherman", (20, 30)), rulings={"air-arrival": "rolled"}, dice={"air-arrival": 1}
    )
    trial.then(e.AirStrikeArrived, target="A")


def test_without_coordinates_the_players_name_the_target():
    trial = due(enemy("G", "heer-squad"), enemy("H", "mmg-team"))
    assert trial.game.question.options == ("G", "H", "nobody")
    trial.when("H", "G", dice={"air-pins": 6, "aircraft": 2})
    trial.then(e.AirStrikeArrived, target="H")
    assert unit(trial, "G").pins == 2


def test_an_allied_air_observer_calls_no_strike_but_a_german_one_may():
    units = ally("A", "air-observer", (10, 30)), enemy("G", "air-observer", (40, 30), order=None)
    highway(*units).refuses("observe A at G", "hells-highway.only-smoke")
    highway(*units, drawn="germans").when("observe G at A").then(base.AirStrikeCalled)
