import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    FAR_FOE,
    battle,
    foe,
    mech,
    number,
    play,
    unit,
    volley,
)


@pytest.mark.parametrize(
    ("keys", "added"),
    [
        *[({"gunnery": 2}, -2), ({"moved": "walk"}, 1), ({"moved": "run"}, 2)],
        *[({"moved": "jump"}, 3), ({"prone": True}, 2), ({"criticals": ["HD sensors"]}, 2)],
        *[({"heat": h}, n) for h, n in [(7, 0), (8, 1), (12, 1), (13, 2), (17, 3), (24, 4)]],
        ({"criticals": ["LA upper arm"]}, 1),
        ({"criticals": ["LA upper arm", "LA lower arm", "LA hand"]}, 2),
        ({"criticals": ["LA upper arm", "LA shoulder"]}, 4),
        ({"criticals": ["RA shoulder"]}, 0),
        ({"design": "jenner"}, 0),
    ],
)
def test_what_the_attacker_adds(keys, added):
    assert number(volley("ML1", mech(**keys))) == 4 + added


@pytest.mark.parametrize(
    ("hexes", "added"),
    [(2, 0), (3, 1), (4, 1), (5, 2), (6, 2), (7, 3), (9, 3), (10, 4), (17, 4), (18, 5), (25, 6)],
)
def test_what_the_targets_move_adds(hexes, added):
    assert number(volley("ML1", b=foe(moved="run", hexes_moved=hexes))) == 4 + added


@pytest.mark.parametrize(
    ("keys", "added"),
    [
        ({"moved": "jump", "hexes_moved": 3}, 2),
        ({"prone": True}, -2),
        ({"prone": True, "hex": "0508"}, 1),
        ({"shut_down": True}, -4),
        ({"unconscious": True, "pilot_hits": 1}, -4),
        ({"stuck": True}, -2),
        ({"lost": ["LL", "RL"], "hex": "0508"}, 1),
    ],
)
def test_what_the_targets_state_adds(keys, added):
    assert number(volley("ML1", b=foe(**keys))) == 4 + added


@pytest.mark.parametrize(("roll", "outcome"), [(3, "miss"), (4, "hit")])
def test_the_number_itself_hits(roll, outcome):
    volley("ML1", to_hit=roll).then(bt.AttackMade, outcome=outcome, needs=4, roll=roll)


def test_two_always_hits_and_thirteen_never_does():
    volley("ML1", mech(gunnery=2)).then(bt.AttackMade, outcome="hit", roll=None)
    trial = volley("ML1", mech(gunnery=8, moved="walk"), foe("0501"))
    trial.then(bt.AttackMade, outcome="miss", needs=13, roll=None)


def test_firing_everything_withholds_what_cannot_hit():
    trial = battle("weapon", mech(gunnery=8, moved="walk"), foe("0507"))
    play(trial, "fire A at B")
    assert unit(trial).fired == ("ML1", "ML2", "AC20")


def test_a_secondary_target_adds_one_in_front_and_two_elsewhere():
    trial = battle("weapon", mech(), foe(), foe("0609", id="C"), foe("0410", id="D"))
    trial.refuses("fire A at D with ML1 AC20@B", "battletech.primary-target")
    play(trial, "fire A at B with AC20 ML2@C ML1@D")
    assert [number(trial, n) for n in range(3)] == [4, 5, 6]


def test_a_prone_mech_props_itself_on_one_arm_and_needs_both():
    trial = battle("weapon", mech(prone=True), foe())
    trial.refuses("fire A at B with ML1 ML2", "battletech.prone-fire")
    assert len(unit(play(trial, "fire A at B")).fired) == 3
    trial = battle("weapon", mech(prone=True, lost=["LA"]), foe())
    trial.refuses("fire A at B with AC20", "battletech.prone-fire")


@pytest.mark.parametrize(
    ("keys", "weapons"),
    [({}, "ML1 ML1"), ({"criticals": ["HD sensors"] * 2}, "ML1"), ({"lost": ["LA"]}, "ML1")],
)
def test_what_cannot_fire(keys, weapons):
    trial = battle("weapon", mech(**keys), foe())
    trial.refuses(f"fire A at B with {weapons}", "battletech.weapon-ready")


def test_friends_are_no_targets():
    trial = battle("weapon", mech(), mech("0509", id="C"), FAR_FOE)
    trial.refuses("fire A at C", "battletech.target")
