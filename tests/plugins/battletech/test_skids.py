import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    foe,
    footing,
    mech,
    moving,
    number,
    play,
    unit,
    volley,
    wounds,
)

PAVED = {"0507": "pavement"}
SKID = "run A F3 R F"


@pytest.mark.parametrize(("hexes", "needs"), [(2, 4), (3, 5), (4, 5), (5, 6), (7, 6), (8, 7)])
def test_the_roll_goes_by_hexes_moved(hexes, needs):
    trial = moving({f"05{10 - hexes:02}": "pavement"}, design="locust")
    assert footing(play(trial, f"run A F{hexes} R F")) == [("skid", needs)]


@pytest.mark.parametrize("line", ["walk A F3 R F", "run A F3 R", "run A F5", "run A F2 R F"])
def test_only_a_run_that_turns_on_pavement_and_goes_on_can_skid(line):
    assert footing(play(moving(PAVED, design="locust"), line)) == []


def test_a_skid_is_a_fall_and_a_slide_of_half_the_hexes_that_ends_the_move():
    trial = play(moving(PAVED), SKID, piloting=4)
    trial.then(bt.UnitFell, hex="0507", damage=5)
    trial.then(bt.UnitSkidded, hexes=("0506", "0505"), damage=6)
    assert wounds(trial, "A") == [("CT", 5), ("CT", 5), ("CT", 1)]
    trial.then(bt.UnitActed, unit="A")


def test_a_skidder_is_two_harder_to_hit_and_shoots_at_one_more():
    assert number(volley("ML1", b=foe(moved="run", skidded=True))) == 6
    assert number(volley("ML1", mech(moved="run", skidded=True))) == 7


def test_a_slide_stops_short_of_a_mech():
    trial = play(moving(PAVED, foe("0505", id="C")), SKID, piloting=4)
    trial.then(bt.UnitSkidded, hexes=("0506",), damage=3)


def test_a_slide_goes_over_a_cliff_or_the_edge():
    trial = play(moving(PAVED | {"0506": -2}), SKID, piloting=4)
    trial.then(bt.UnitFell, hex="0506", levels=2)
    trial = play(moving({"0501": "pavement"}, hex="0504"), "run A F3 R R F", piloting=4)
    trial.then(bt.UnitLeft, forced=True)


@pytest.mark.parametrize(("snowy", "stuck"), [("0508", None), ("0507", "on-foot")])
def test_a_skid_bogs_down_by_the_hex_that_it_ends_in(snowy, stuck):
    hexes = {"0508": "pavement"} | {snowy: "pavement deep-snow"}
    a = unit(play(moving(hexes, design="locust"), "run A F2 R F", piloting=2))
    assert (a.hex, a.stuck) == ("0507", stuck)
