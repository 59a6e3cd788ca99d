import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    battle,
    foe,
    footing,
    mech,
    number,
    play,
    spent,
    unit,
    wounds,
)


def lined_up(a=None, b=None, hexes=None):
    """B has stayed in 0506, and A is to move."""
    units = a or mech(), b or foe("0506")
    trial = battle("movement", *units, hexes=hexes, position={"initiative": "attacker"})
    return play(trial, "stay B")


def test_a_charger_pays_for_the_targets_hex_waits_before_it_and_does_not_fire():
    trial = play(lined_up(), "charge A at B")
    assert (spent(trial), unit(trial).hex, trial[bt.Battle].waiting) == (4, "0507", ("B",))


def test_a_hit():
    trial = play(lined_up(mech(design="phoenix hawk")), "charge A at B", "hold B", "hold B")
    assert number(trial) == 5 + 1
    assert [points for _, points in wounds(trial)] == [5, 5, 4]  # 4.5 for each of 3 hexes
    assert [points for _, points in wounds(trial, "A")] == [5, 3]
    assert (unit(trial).hex, unit(trial, "B").hex) == ("0506", "0505")
    assert footing(trial) == footing(trial, "B") == [("damage", 7)]


def test_the_difference_in_piloting_and_a_run_count():
    trial = lined_up(mech(piloting=4), foe("0506", piloting=6))
    assert number(play(trial, "charge A at B running", "hold B", "hold B")) == 4 - 2 + 2


def test_a_miss_ends_ahead_and_to_the_side_that_its_player_picks():
    trial = play(lined_up(), "charge A at B", "hold B", "hold B", to_hit=5)
    assert (trial.game.question.by, trial.game.question.options) == ("attacker", ("0406", "0606"))
    assert unit(play(trial, "choose 0606")).hex == "0606"


def test_the_target_must_have_moved_unless_it_is_immobile():
    battle("movement", mech(), foe("0506")).refuses("charge A at B", "battletech.ram-target")
    play(battle("movement", mech(), foe("0506", shut_down=True)), "charge A at B")


def test_what_cannot_be_charged():
    lined_up(b=foe("0506", prone=True)).refuses("charge A at B", "battletech.ram-target")
    lined_up(b=foe("0503")).refuses("charge A at B", "battletech.movement-points")
    lined_up(hexes={"0506": 2}).refuses("charge A at B")
    assert "backward" in lined_up(b=foe("0508")).refuses("charge A at B via B").reason


def test_a_charger_that_is_shot_down_does_not_arrive():
    trial = play(lined_up(), "charge A at B", "fire B at A", piloting=2, location=[7, 6, 8, 3, 7])
    play(trial, "hold B").never(bt.AttackMade, kind="charge")
    assert (unit(trial).hex, wounds(trial)) == ("0507", [])


def test_against_a_cliff_the_damage_is_done_and_nobody_moves():
    trial = play(lined_up(hexes={"0505": 3}), "charge A at B", "hold B", "hold B")
    trial.never(bt.UnitDisplaced)
    assert len(wounds(trial)) == 3


@pytest.mark.parametrize("path", ["F", "off north"])
def test_a_charge_cannot_go_by_way_of_the_edge(path):
    trial = battle("movement", mech("0501"), foe("0601", shut_down=True), exits=["north"])
    assert "goes no farther" in trial.refuses(f"charge A at B via {path}").reason


def test_a_mech_that_falls_on_the_way_cannot_get_up_and_charge_again():
    trial = lined_up(mech(design="locust"), hexes={"0508": "rubble"})
    play(trial, "charge A at B via F3 running", piloting=2)
    trial.refuses("charge A at B", "battletech.ram-target")
    assert not unit(play(trial, "run A stand N F")).prone


def test_a_charger_that_is_prone_in_a_position_does_not_arrive():
    charger = mech(prone=True, moved="run", hexes_moved=5, ramming="B")
    trial = battle("physical", charger, foe())
    trial.then(bt.RamAbandoned, reason="it has fallen")
    assert wounds(play(trial, "hold B")) == []


def test_a_charger_that_is_shoved_off_the_map_is_not_said_to_have_fallen():
    charger = foe("0501", "SE", id="C", moved="run", hexes_moved=3, ramming="D")
    trial = battle("physical", mech("0503"), foe("0502"), charger, mech("0601", id="D"))
    play(trial, "push A at B", "hold D", "hold B", piloting_C=2)
    trial.then(bt.RamAbandoned, unit="C", reason="it is off the map")
