import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    needs,
    unit,
)
from turnlog_bolt_action import events as e


def shot(dice, target="panzer-iv", x=30, gun="sherman", keys=None, **fields):
    trial = battle(ally("A", gun, (10, 10)), enemy("G", target, (x, 10), **fields), **keys or {})
    weapon = "with turret ap" if gun == "sherman" else ""
    return trial.when(f"fire A at G {weapon}", dice={"to-hit": 6, **dice})


@pytest.mark.parametrize(
    ("target", "facing", "x", "number"),
    [
        ("panzer-iv", "west", 30, 4),
        ("panzer-iv", "north", 30, 3),
        ("panzer-iv", "east", 30, 2),
        ("panzer-iv", "west", 42.5, 4),
        ("panzer-iv", "west", 42.51, 5),
        ("sherman", "north", 30, 2),
    ],
)
def test_pen_five_against_a_medium_tank(target, facing, x, number):
    assert shot({"damage": 1}, target, x, facing=facing).rolls("damage")[0].target == number


def test_a_shaped_charge_loses_nothing_at_long_range():
    assert needs(shot({"damage": 1}, gun="bazooka-team"), "damage") == {"armour": 9, "Pen": -5}


def test_a_hit_that_does_no_damage_still_pins():
    trial = shot({"damage": 3})
    trial.then(e.ArmourTested, outcome="none")
    assert unit(trial, "G").pins == 1


@pytest.mark.parametrize(
    ("damage", "result", "effect"),
    [
        (4, 4, "stunned"),
        (4, 5, "immobilised"),
        (4, 6, "on-fire"),
        (5, 1, "stunned"),
        (6, 2, "immobilised"),
        (6, 3, "on-fire"),
        (5, 4, "knocked-out"),
    ],
)
def test_results(damage, result, effect):
    trial = shot({"damage": damage, "damage-result": result, "morale": 2})
    assert [x.damage for x in trial.events(e.VehicleDamaged)] == [effect]
    g = unit(trial, "G")
    assert (g.pins, g.order, g.alive) == (2, "down", True) or effect == "knocked-out"
    assert g.alive == (effect != "knocked-out")


def test_massive_damage_applies_two_results():
    trial = shot({"damage": 5, "damage-result": (2, 2)}, facing="east")
    trial.then(e.UnitDestroyed, reason="immobilised twice")


def test_a_stunned_vehicle_without_an_order_takes_a_die():
    shot({"damage": 5, "damage-result": 1}, order=None).then(e.DieRemoved, unit="G")


def test_a_burning_sherman_takes_d3_pins_and_is_lost_if_it_fails():
    trial = shot({"damage": 5, "damage-result": 3, "fire-pins": 5, "morale": 6}, "sherman")
    assert trial.rolls("morale")[0].target == 9 - 1 - 3
    trial.then(e.UnitDestroyed, unit="G")


def test_any_damage_destroys_a_soft_skin_unless_the_setup_says_otherwise():
    dice = {"damage": 2, "damage-result": 1}
    assert not unit(shot(dice, "truck"), "G").alive
    assert unit(
        shot(dice, "truck", keys={"numbers": {"damage-destroys-soft-skins": False}}), "G"
    ).alive
