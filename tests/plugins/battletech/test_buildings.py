import turnlog_battletech as bt
from tests.plugins.battletech.table import battle, foe, mech, melee, moving, number, play, volley


def test_a_building_cannot_be_entered_or_landed_on():
    trial = moving({"0509": "building-2"}, design="jenner")
    assert "impassable" in trial.refuses("walk A F").reason
    assert "impassable" in trial.refuses("jump A 0509").reason


def test_a_jump_must_clear_its_roof():
    play(moving({"0509": "building-5"}, design="jenner"), "jump A 0508")
    moving({"0509": "building-6"}, design="jenner").refuses("jump A 0508")


def test_it_blocks_sight_to_its_height():
    trial = battle("weapon", mech(), foe("0508"), hexes={"0509": "building-2"})
    assert "building in 0509" in trial.refuses("fire A at B", "battletech.line-of-sight").reason
    assert number(volley("ML1", b=foe("0508"), hexes={"0509": "building-1"})) == 5


def test_nothing_is_pushed_into_it():
    melee("push A at B", hexes={"0508": "building-1"}).never(bt.UnitDisplaced)
