import pytest

from tests.plugins.bolt_action.table import (
    ally,
    enemy,
    game_file,
    unit,
)
from turnlog.testing import given
from turnlog_bolt_action import events as e


def opening(dice, target="heer-squad", side="allies", **keys):
    units = [ally("A", "mmg-team"), enemy("G", target)]
    text = game_file(scenario="bolt-action", measured=False, bombardment=side, units=units, **keys)
    return given(text, dice={"barrage-arrives": 2, **dice})


def test_it_fails_to_arrive_on_a_one():
    opening({"barrage-arrives": 1}).never(e.BarrageFell)


@pytest.mark.parametrize(("roll", "pins"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2), (6, 2)])
def test_the_british_keep_the_better_of_two_dice(roll, pins):
    trial = opening({"barrage": (1, roll), "damage": 1})
    assert unit(trial, "G").pins == pins
    assert len(trial.rolls("damage")) == (roll == 6)


def test_others_roll_one_die():
    assert opening({}, side="germans").rolls("barrage", "A")[0].dice == 1


def test_a_six_hits_the_top_at_pen_three_or_as_the_setup_says():
    assert opening({"barrage": (6, 6)}, "panzer-iv").rolls("damage")[0].target == 5
    trial = opening({"barrage": (6, 6)}, "panzer-iv", numbers={"barrage-pen": 4})
    assert trial.rolls("damage")[0].target == 4
