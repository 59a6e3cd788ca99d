import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    FAR_FOE,
    battle,
    foe,
    mech,
    melee,
    play,
    targets,
    unit,
    volley,
    wounds,
)


def stumble(hexes=None, setup=None, **dice):
    """A fails its roll for rubble in 0509."""
    trial = battle("movement", mech(), FAR_FOE, hexes=hexes or {"0509": "rubble"}, **setup or {})
    return play(trial, "walk A F", piloting=2, **dice)


@pytest.mark.parametrize(
    ("die", "facing", "side", "location"),
    [
        *[(1, "N", "front", "CT"), (2, "NE", "right", "RT"), (3, "SE", "right", "RT")],
        *[(4, "S", "rear", "CT"), (5, "SW", "left", "LT"), (6, "NW", "left", "LT")],
    ],
)
def test_one_die_gives_the_facing_and_the_side(die, facing, side, location):
    trial = stumble(facing=die, critical=7)
    trial.then(bt.UnitFell, facing=facing, side=side)
    trial.then(bt.UnitDamaged, location=location, rear=side == "rear", damage=5)


@pytest.mark.parametrize(("level", "hex"), [(1, "0510"), (-1, "0509"), (2, "0510")])
def test_a_fall_between_hexes_lands_in_the_lower(level, hex):
    levels = abs(level)
    trial = stumble({"0509": f"{level} rubble"})
    trial.then(bt.UnitFell, hex=hex, levels=levels, damage=5 * (levels + 1))


def test_a_45_ton_mech_pushed_from_level_3_to_level_1_takes_15_in_three_groups():
    hexes = {"0510": 3, "0509": 3, "0508": 1}
    trial = melee("push A at B", b=foe(design="phoenix hawk"), hexes=hexes, location=[6, 7, 8])
    trial.then(bt.UnitFell, unit="B", hex="0508", levels=2, damage=15)
    assert wounds(trial) == [("RT", 5), ("CT", 5), ("LT", 5)]


@pytest.mark.parametrize(("roll", "hits"), [(4, 1), (5, 0)])
def test_the_seat_belt(roll, hits):
    assert unit(stumble(seat_belt=roll)).pilot_hits == hits


@pytest.mark.parametrize(("ruling", "needs"), [("after-first", 6), ("per-level", 7)])
def test_height_adds_to_the_seat_belt(ruling, needs):
    trial = stumble({"0509": "-2 rubble"}, {"rulings": {"seat-belt": ruling}})
    assert targets(trial, "seat-belt") == [needs]


def test_the_seat_belt_keeps_the_modifiers_of_the_roll_that_failed():
    assert targets(volley("AC20", piloting=5), "seat-belt") == [6]


def test_a_seat_belt_that_needs_more_than_twelve_is_a_hit():
    b = foe(piloting=8, lost=["LL"])
    trial = volley("AC20", b=b, location=[7, 6, 6])
    assert (trial.rolls("seat-belt"), unit(trial, "B").pilot_hits) == ([], 1)
