import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    needs,
)
from turnlog import Modifier, Plugin
from turnlog_bolt_action import bolt_action
from turnlog_bolt_action import events as e


def shot(words="", firer=None, target=None, order="fire", profile="mmg-team"):
    units = ally("A", profile, **firer or {}), enemy("G", "heer-squad", **target or {})
    return battle(*units).when(f"{order} A at G {words}", dice={"order-test": 2})


@pytest.mark.parametrize(
    ("words", "firer", "target", "number"),
    [
        ("range 6", {}, {}, 2),
        ("range 6.01", {}, {}, 3),
        ("range 18", {}, {}, 3),
        ("range 18.01", {}, {}, 4),
        ("range 10", {"pins": 3}, {}, 5),
        ("range 10", {"quality": "inexperienced"}, {}, 4),
        ("range 10", {"men": 1}, {}, 4),
        ("range 10", {}, {"order": "down"}, 4),
        ("range 10", {}, {"men": 2}, 4),
        ("range 10", {}, {"men": 3}, 3),
        ("range 10 cover soft", {}, {}, 4),
        ("range 10 cover hard", {}, {}, 5),
    ],
)
def test_modifiers(words, firer, target, number):
    assert shot(words, firer, target).rolls("to-hit")[0].target == number


@pytest.mark.parametrize(
    ("weapon", "nation", "number"),
    [("rifle", "british", 4), ("smg", "british", 3), ("rifle", "us", 3), ("lmg", "us", 4)],
)
def test_advancing_costs_one_except_with_assault_weapons_and_us_rifles(weapon, nation, number):
    trial = shot(f"range 10 with {weapon}", {"nation": nation}, {}, "advance", "british-section")
    assert trial.rolls("to-hit")[0].target - (weapon == "smg") == number  # 10" is long for an SMG


def test_a_shaped_charge_is_one_harder():
    trial = shot("range 10", profile="bazooka-team")
    assert needs(trial, "to-hit") == {"to hit": 3, "shaped charge": 1}


def test_a_shot_that_needs_seven_hits_on_a_six_and_then_another():
    trial = battle(ally("A", "mmg-team"), enemy("G", "heer-squad", order="down"))
    trial.when("fire A at G range 20 cover hard", dice={"to-hit": (6, 6, 5, 1), "second-6": (6, 5)})
    trial.then(e.WeaponFired, shots=4, hits=1)


def test_every_item_names_its_rule():
    items = shot("range 20 cover soft").rolls("to-hit")[0].needs
    assert [item.rule.split(".")[1] for item in items] == ["to-hit", "long-range", "in-cover"]


def test_a_house_rule_replaces_one_modifier():
    house = Plugin("second-edition-down", requires=[bolt_action])

    @house.replace("bolt-action.target-down")
    @house.rule("down")
    def down(game, shot):
        """Down is worth 2."""
        return Modifier(2, "Down") if shot.target.order == "down" else None

    units = ally("A", "mmg-team"), enemy("G", "heer-squad", order="down")
    trial = battle(*units, plugins=[house], **{"with": [house.name]}).when("fire A at G range 10")
    assert trial.rolls("to-hit")[0].target == 5


def test_a_table_is_told_which_weapon_it_rolls_for():
    game = battle(ally("A", "sherman"), enemy("G", "heer-squad")).game
    game.do("fire A at G range 9 with hull")
    assert game.question.prompt == "hull mmg at G"
