import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    footing,
    moving,
    play,
    spent,
    total,
    unit,
)


def test_standing_costs_two_and_gives_any_facing():
    trial = play(moving(prone=True), "walk A stand SW", piloting=5)
    assert (spent(trial), unit(trial).prone, unit(trial).facing) == (2, False, "SW")
    assert footing(trial) == [("stand", 5)]


def test_a_failure_is_a_fall_and_may_be_retried_while_mp_last():
    trial = play(moving(prone=True), "walk A stand", piloting=4)
    trial.then(bt.UnitFell, levels=0, damage=5)
    play(trial, "walk A stand", piloting=4).then(bt.UnitActed, unit="A")
    play(trial, "stay B", "hold A", "hold B")
    assert total(trial.then(bt.HeatResolved, unit="A").changes) == 1 + 2 - 13


def test_a_prone_mech_can_turn_but_not_step():
    moving(prone=True).refuses("walk A F")
    assert spent(play(moving(prone=True), "walk A L L")) == 2


def test_on_one_leg_there_is_one_try_at_five_more_and_it_counts_as_running():
    trial = play(moving(prone=True, lost=["LL"]), "move A stand", piloting=9)
    assert footing(trial)[0] == ("stand", 10)
    trial.then(bt.UnitMoved, mode="run")
    trial.then(bt.UnitActed, unit="A")


@pytest.mark.parametrize(
    "keys", [{"criticals": ["CT gyro"] * 2}, {"lost": ["LL", "RL"]}, {"lost": ["LL", "LA", "RA"]}]
)
def test_what_keeps_a_mech_down(keys):
    moving(prone=True, **keys).refuses("move A stand", "battletech.standing-up")


def test_with_no_gyro_a_mech_turns_one_hexside():
    trial = moving(prone=True, criticals=["CT gyro"] * 2)
    trial.refuses("walk A L L")
    assert unit(play(trial, "walk A L")).facing == "NW"
