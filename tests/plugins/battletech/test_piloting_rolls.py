import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    foe,
    footing,
    moving,
    play,
    targets,
    unit,
    volley,
)


@pytest.mark.parametrize(
    ("keys", "needs"),
    [
        ({"piloting": 3}, 3),
        ({"criticals": ["CT gyro"]}, 8),
        ({"criticals": ["LL foot", "LL lower leg", "RL foot"]}, 8),
        ({"criticals": ["LL foot", "LL hip"]}, 7),
        ({"criticals": ["RL foot", "LL hip"]}, 8),
        ({"criticals": ["LL hip"], "lost": ["LL"]}, 10),
    ],
)
def test_lasting_damage(keys, needs):
    assert footing(play(moving(design="locust", prone=True, **keys), "move A stand"))[0][1] == needs


def test_twenty_damage_in_a_phase_is_one_roll_at_one_more():
    assert footing(volley("ML1 ML2 SL"), "B") == []
    assert footing(volley("AC20"), "B") == [("damage", 6)]
    assert footing(volley("AC20 ML1 ML2 SL", location=[7, 6, 8, 3]), "B") == [("damage", 6)]


def test_damage_does_not_add_up_across_phases():
    trial = play(volley("ML1 ML2 SL"), "kick A at B", "hold B", location=1)
    assert footing(trial, "B") == [("damage", 5)]


@pytest.mark.parametrize(("rolls", "fell"), [([9, 9], False), ([9, 8], True), ([8], True)])
def test_twenty_damage_and_a_gyro_hit_are_two_rolls_at_nine(rolls, fell):
    dice = {"location": [2] + [6] * 2 * fell, "critical": [8], "half": 1, "slot": 4}
    trial = volley("AC20", piloting=rolls, **dice)
    assert targets(trial, "piloting") == [9] * len(rolls)
    assert unit(trial, "B").prone == fell


def test_a_prone_mech_does_not_roll():
    assert footing(volley("AC20", b=foe(prone=True)), "B") == []


@pytest.mark.parametrize(
    ("gait", "part", "rolls"),
    [
        ("run", "CT gyro", [("run", 8)]),
        ("run", "LL hip", [("run", 7)]),
        ("run", "LL foot", []),
        ("walk", "CT gyro", []),
    ],
)
def test_running_on_a_damaged_hip_or_gyro_takes_a_roll(gait, part, rolls):
    assert footing(play(moving(criticals=[part]), f"{gait} A F2")) == rolls


def test_a_shut_down_mech_fails_with_no_roll():
    trial = volley("AC20", b=foe(shut_down=True), location=[7, 6, 6])
    trial.then(bt.PilotingRolled, kind="damage", passed=False, roll=None)
