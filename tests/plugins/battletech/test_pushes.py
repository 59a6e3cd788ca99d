import pytest

from tests.plugins.battletech.table import (
    battle,
    foe,
    footing,
    mech,
    melee,
    number,
    play,
    unit,
    wounds,
)


def places(trial):
    return unit(trial).hex, unit(trial, "B").hex


def test_a_push_does_no_damage_moves_both_and_makes_the_target_roll():
    trial = melee("push A at B")
    assert (number(trial), wounds(trial), places(trial)) == (4, [], ("0509", "0508"))
    assert (footing(trial), footing(trial, "B")) == ([], [("damage", 5)])


def test_a_miss_does_nothing():
    trial = melee("push A at B", to_hit=3)
    assert (places(trial), footing(trial, "B")) == (("0510", "0509"), [])


def test_each_shoulder_adds_two():
    assert number(melee("push A at B", mech(criticals=["LA shoulder", "RA shoulder"]))) == 8


def test_a_push_needs_its_target_straight_ahead_and_both_arms_unfired():
    battle("physical", mech(), foe("0609")).refuses("push A at B", "battletech.physical-arc")
    trial = battle("physical", mech(fired=["ML2"]), foe())
    trial.refuses("push A at B", "battletech.physical-limbs")


def test_two_pushes_that_both_hit_move_nobody_and_both_roll():
    trial = play(battle("physical", mech(), foe()), "push A at B", "push B at A")
    assert places(trial) == ("0510", "0509")
    assert footing(trial) == footing(trial, "B") == [("damage", 5)]


def test_of_two_pushes_the_one_that_hits_wins():
    trial = play(battle("physical", mech(), foe()), "push A at B", "push B at A", to_hit_A=3)
    assert places(trial) == ("0511", "0510")


def test_a_unit_is_the_target_of_one_push():
    trial = battle("physical", mech(), mech("0508", "S", id="C"), foe(), foe("0507", id="D"))
    play(trial, "push A at B", "hold B").refuses("push C at B", "battletech.one-displacement")


def test_a_pushed_mechs_own_blow_still_lands():
    trial = play(battle("physical", mech(), foe()), "push A at B", "kick B at A", location=1)
    assert wounds(trial, "A") == [("RL", 16)]


def test_flipped_arms_cannot_push():
    trial = battle("physical", mech(design="jenner", torso="flipped"), foe())
    trial.refuses("push A at B", "battletech.physical-arc")


@pytest.mark.parametrize("moved", ["run", "jump"])
def test_a_mech_cannot_push_its_way_out_from_under_a_charge_or_a_death_from_above(moved):
    rammer = foe("0511", "N", id="C", moved=moved, hexes_moved=3, ramming="A")
    battle("physical", mech(), foe(), rammer).refuses("push A at B", "battletech.counter-push")


def test_a_mech_that_is_being_pushed_can_push_nobody_else():
    trial = battle("physical", mech(), foe(facing="N"), mech("0508", id="C"))
    play(trial, "push A at B").refuses("push B at C", "battletech.counter-push")


def test_a_mech_that_is_pushing_cannot_be_pushed_by_a_third():
    trial = battle("physical", mech(), foe(), foe("0511", "N", id="C"))
    play(trial, "push A at B").refuses("push C at A", "battletech.counter-push")
