import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    foe,
    play,
    targets,
    unit,
    volley,
)


@pytest.mark.parametrize(("before", "needs"), [(0, 3), (1, 5), (2, 7), (3, 10), (4, 11)])
def test_a_head_hit_hurts_even_through_armour(before, needs):
    assert targets(volley("SL", b=foe(pilot_hits=before), location=12), "consciousness") == [needs]


def test_the_sixth_hit_kills():
    volley("SL", b=foe(pilot_hits=5), location=12).then(bt.UnitDestroyed, reason="pilot killed")


def test_each_new_hit_has_its_roll_until_one_fails():
    assert targets(volley("SL ML1", location=12), "consciousness") == [3, 5]
    assert targets(volley("SL ML1", location=12, consciousness=2), "consciousness") == [3]


def test_a_pilot_rolls_to_wake_from_the_turn_after():
    trial = volley("SL", b=foe("0508"), location=12, consciousness=2)
    assert unit(trial, "B").immobile and not trial.rolls("wake")
    play(trial, "stay A", "stay B", "hold A", wake=[3]).then(bt.PilotWoke, unit="B")


def test_consciousness_comes_before_piloting_rolls_which_then_fail():
    trial = volley("SL AC20", location=[12, 7, 6, 6], consciousness=2)
    trial.then(bt.UnitFell, unit="B")
    assert not trial.rolls("piloting") + trial.rolls("seat-belt")
    assert unit(trial, "B").pilot_hits == 2
