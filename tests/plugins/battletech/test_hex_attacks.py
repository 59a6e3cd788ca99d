import turnlog_battletech as bt
from tests.plugins.battletech.table import FAR_FOE, battle, mech, number, play


def fire(weapons, hexes, design="atlas"):
    trial = battle("weapon", mech(design=design), FAR_FOE, hexes=hexes)
    return play(trial, f"fire A at 0507 with {weapons}", "hold B")


def again(trial, weapons):
    return play(trial, "stay A", "stay B", f"fire A at 0507 with {weapons}", "hold B")


def test_a_hex_is_immobile_and_only_woods_in_the_way_count():
    assert number(fire("AC20", {"0507": "heavy-woods", "0509": "light-woods"})) == 4 - 4 + 1


def test_a_hex_is_seen_at_one_level_above_it():
    trial = battle("weapon", mech(), FAR_FOE, hexes={"0507": "light-woods", "0508": 1})
    trial.refuses("fire A at 0507", "battletech.line-of-sight")


def test_the_whole_salvo_strikes_with_no_cluster_roll():
    trial = fire("LRM20", {"0507": "light-woods"})
    trial.then(bt.WoodsDamaged, damage=20, left=30)
    assert not trial.rolls("cluster")


def test_heavy_woods_thin_at_fifty_left_and_are_rough_at_none():
    trial = fire("AC20 LRM20", {"0507": "heavy-woods"})
    assert [(w.left, w.woods) for w in trial.events(bt.WoodsDamaged)] == [
        (70, "heavy"),
        (50, "light"),
    ]
    again(trial, "AC20 LRM20 ML1 ML2")
    assert trial[bt.Battle].terrain("0507") == bt.Terrain(rough=True)


def test_bare_ground_is_no_target():
    battle("weapon", mech(), FAR_FOE).refuses("fire A at 0507", "battletech.hex-target")


def test_a_flamer_that_does_both_burns_woods_though_it_was_set_to_heat():
    units, woods = (mech(design="firestarter"), FAR_FOE), {"0509": "light-woods"}
    trial = battle("weapon", *units, hexes=woods, rulings={"flamer": "both"})
    play(trial, "fire A at 0509 with FL1:heat", "hold B").then(bt.WoodsDamaged, left=48)
