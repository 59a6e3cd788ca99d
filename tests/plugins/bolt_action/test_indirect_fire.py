import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    feature,
    needs,
)
from turnlog import BadInput
from turnlog_bolt_action import events as e

MORTAR = ally("A", "medium-mortar", (10, 10))
WOOD = feature("wood", "wood", (20, 5), (25, 15))


def test_it_hits_on_six_whatever_the_cover_and_over_friends():
    units = MORTAR, ally("F", "mmg-team", (20, 10)), enemy("G", "medic", (60, 10), order="down")
    trial = battle(*units).when("fire A at G cover hard", dice={"to-hit": 5})
    assert needs(trial, "to-hit") == {"indirect fire": 6}


def test_it_has_a_least_range():
    battle(MORTAR, enemy("G", "heer-squad", (30.99, 10))).refuses(
        "fire A at G", "bolt-action.range"
    )


@pytest.mark.parametrize(("before", "roll", "after"), [(5, 4, 4), (5, 5, 2), (2, 1, 2)])
def test_each_further_shot_is_easier_and_two_plus_once_it_has_hit(before, roll, after):
    trial = battle(
        {**MORTAR, "ranged-on": "G", "ranged-in": before}, enemy("G", "panzer-iv", (60, 10))
    )
    trial.when("fire A at G", dice={"to-hit": roll})
    assert trial.rolls("to-hit")[0].target == before
    trial.then(e.RangeFound, needs=after)


def test_the_range_is_lost_when_the_target_moves():
    units = {**MORTAR, "ranged-on": "G"}, enemy("G", "heer-squad", (60, 10), order=None)
    trial = battle(*units, drawn="germans").when("advance G by 1", dice={"order-die": "allies"})
    assert trial.when("fire A at G", dice={"to-hit": 1}).rolls("to-hit")[0].target == 6


def test_the_team_or_its_spotter_must_see():
    units = ally("S", "air-observer", (30, 30)), enemy("G", "heer-squad", (60, 10))
    battle(MORTAR, *units, terrain=[WOOD]).refuses("fire A at G", "bolt-action.must-see")
    trial = battle({**MORTAR, "spotter": "S"}, *units, terrain=[WOOD])
    trial.when("fire A at G").then(e.WeaponFired)


def test_it_strikes_the_top_and_an_open_top_adds_one_to_the_result():
    trial = battle(MORTAR, enemy("G", "sdkfz-251", (60, 10)))
    trial.when("fire A at G", dice={"to-hit": 6, "damage": 5, "damage-result": 3})
    assert needs(trial, "damage") == {"armour": 7, "Pen": -2, "top armour": -1}
    trial.then(e.VehicleDamaged, damage="knocked-out")


def test_a_mortar_cannot_ambush():
    battle(MORTAR).refuses("ambush A", "bolt-action.ambush-weapons")


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"spotter": "G"}, "another unit of allies"),
        ({"spotter": "A"}, "another unit of allies"),
        ({"ranged-on": "idle-ally"}, "a friend"),
        ({"inside": "G"}, "an enemy"),
    ],
)
def test_a_setup_cannot_mix_up_friend_and_foe(keys, why):
    with pytest.raises(BadInput, match=why):
        battle(ally("A", "medium-mortar", **keys), enemy("G", "sdkfz-251"))
