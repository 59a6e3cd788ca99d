import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    foe,
    footing,
    mech,
    melee,
    moving,
    play,
    story,
    total,
    unit,
    wounds,
)
from turnlog import GameEnded

CLIFF = {"0510": 2, "0509": 2}


def shove(*others, hexes=None, **dice):
    return melee("push A at B", hexes=hexes, others=others, **dice)


@pytest.mark.parametrize(("level", "hex"), [(2, "0508"), (3, "0509"), (-1, "0508")])
def test_a_mech_is_displaced_up_two_levels_or_down_one_without_falling(level, hex):
    b = unit(shove(hexes={"0508": level}), "B")
    assert (b.hex, b.prone) == (hex, False)


def test_off_the_map_is_destroyed():
    trial = melee("push A at B", mech("0502"), foe("0501"))
    trial.then(bt.UnitLeft, unit="B", edge="north", forced=True)
    trial.then(GameEnded, winner="attacker")


def test_the_new_hexs_own_roll_is_made():
    assert footing(shove(hexes={"0508": "rubble"}), "B") == [("rubble", 5), ("damage", 5)]


def test_a_domino_runs_down_the_chain_and_whoever_fails_falls():
    trial = shove(foe("0508", id="C"), foe("0507", id="D"), piloting_C=5, piloting_D=4)
    line = [(unit(trial, id).hex, unit(trial, id).prone) for id in "BCD"]
    assert line == [("0508", False), ("0507", False), ("0506", True)]


@pytest.mark.parametrize(("choice", "hex"), [("forward", "0607"), ("back", "0408"), ("no", "0507")])
def test_a_mech_shoved_from_the_side_may_step_out_of_the_way(choice, hex):
    assert unit(play(shove(foe("0508", "NE", id="C")), f"choose {choice}"), "C").hex == hex


def test_not_backward_if_it_ran():
    trial = shove(foe("0508", "NE", id="C", moved="run", hexes_moved=2))
    assert trial.game.question.options == ("no", "forward")


@pytest.mark.parametrize(
    "keys", [{"moved": "jump"}, {"moved": "walk", "hexes_moved": 3}, {"prone": True}]
)
def test_not_at_all_if_it_jumped_has_no_mp_left_or_is_prone(keys):
    assert unit(shove(foe("0508", "NE", id="C", **keys)), "C").hex == "0507"


def test_a_mech_that_falls_in_a_friends_hex_shoves_it_on():
    trial = moving({"0509": "rubble"}, mech("0509", id="C"))
    play(trial, "walk A F2", piloting_A=2)
    assert (unit(trial).hex, unit(trial, "C").hex) == ("0509", "0508")


def test_a_fall_from_above_hits_on_seven_plus_the_victims_move_and_terrain():
    victim = foe("0508", id="C", moved="walk", hexes_moved=3)
    trial = shove(victim, hexes=CLIFF | {"0508": "light-woods"}, to_hit_B=9, location_C=3)
    assert total(trial.then(bt.FellFromAbove, hit=True).needs) == 9
    assert wounds(trial, "C") == [("CT", 5)] * 3 + [("CT", 1)]
    trial.then(bt.UnitFell, unit="B", hex="0508", levels=2, side="rear")
    assert (unit(trial, "C").hex, footing(trial, "C")) == ("0507", [("damage", 7)])


def test_a_miss_falls_in_a_hex_next_to_the_victim():
    trial = shove(foe("0508", id="C"), hexes=CLIFF, to_hit_B=6, direction="0607")
    trial.then(bt.UnitFell, unit="B", hex="0607", levels=2)
    assert (unit(trial, "C").hex, wounds(trial, "C")) == ("0508", [])


def test_a_victim_in_a_pit_is_not_knocked_back_up_into_the_chain():
    walls = dict.fromkeys(("0506", "0406", "0606", "0407", "0607"), 5)
    others = foe("0508", id="C"), foe("0507", id="D")
    trial = shove(*others, hexes=CLIFF | walls | {"0508": 2}, location=3)
    trial.then(bt.UnitDestroyed, unit="D", reason="nowhere to be displaced to")
    assert [m.hex for m in trial[bt.Battle].on_map()] == ["0509", "0508", "0507"]


def test_nothing_is_drawn_for_a_mech_that_goes_straight_on():
    assert not [line for line in story(shove(foe("0508", id="C"))) if "direction" in line]
