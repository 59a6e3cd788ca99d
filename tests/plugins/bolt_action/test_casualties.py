import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    unit,
)
from turnlog_bolt_action import events as e


def hit(damage, *others, target="heer-squad", then=(), dice=None, keys=None, **fields):
    """An MMG hits once for each face of `damage`."""
    units = ally("A", "mmg-team", (10, 10)), enemy("G", target, (20, 10), **fields), *others
    to_hit = (6,) * len(damage) + (1,) * (4 - len(damage))
    loaded = {"to-hit": to_hit, "damage": damage, **(dice or {})}
    return battle(*units, **keys or {}).when("fire A at G", *then, dice=loaded)


@pytest.mark.parametrize(
    ("quality", "left"), [("inexperienced", 5), ("regular", 6), ("veteran", 7)]
)
def test_men_are_damaged_by_their_quality(quality, left):
    assert len(unit(hit((2, 3, 4, 5), quality=quality), "G").men) == left


def test_any_number_of_hits_is_one_pin():
    assert unit(hit((1, 1, 1, 1)), "G").pins == 1


def test_pins_equal_to_morale_destroy_a_unit():
    assert unit(hit((1,), pins=7), "G").alive
    assert not unit(hit((1,), pins=8), "G").alive


def test_riflemen_fall_first():
    assert unit(hit((5, 5), men=4, dice={"morale": 2}), "G").men == ("smg", "lmg")


def test_the_owner_may_be_asked_who_falls():
    trial = hit((5,), then=["lmg"], keys={"rulings": {"casualties": "asked"}})
    assert unit(trial, "G").men == ("smg", *["rifle"] * 6)


def test_losing_half_calls_for_a_morale_check():
    assert not hit((5, 5, 5)).rolls("morale")
    assert unit(hit((5, 5, 5, 5), dice={"morale": 8}), "G").pins == 1
    assert not unit(hit((5, 5, 5, 5), dice={"morale": 9}), "G").alive


@pytest.mark.parametrize(
    ("nation", "roll", "led"), [("german", 4, True), ("german", 3, False), ("us", 6, False)]
)
def test_two_sixes_let_the_firer_pick_the_nco_whom_germans_may_replace(nation, roll, led):
    dice = {"exceptional-damage": 6, "new-nco": roll}
    g = unit(hit((6,), then=["leader"], dice=dice, nation=nation), "G")
    assert (g.led, len(g.men), "smg" in g.men) == (led, 7, False)


def test_picking_off_a_gunner_removes_the_team():
    trial = hit((6,), target="mmg-team", then=["mmg"], dice={"exceptional-damage": 6})
    trial.then(e.UnitDestroyed, unit="G")


@pytest.mark.parametrize(
    ("y", "order", "left"), [(18.5, "fire", 7), (18.51, "fire", 6), (18.5, "down", 6)]
)
def test_a_medic_within_six_inches_saves_on_a_six(y, order, left):
    trial = hit((5, 5), enemy("M", "medic", (20, y), order=order), dice={"medic": (6, 5)})
    assert len(unit(trial, "G").men) == left


@pytest.mark.parametrize(("facing", "number"), [("west", 6), ("north", 4)])
def test_a_gun_shield_covers_the_front(facing, number):
    assert hit((1,), target="pak-40", facing=facing).rolls("damage")[0].target == number
