import pytest

from tests.plugins.dystopian_wars.table import (
    SKIMMER,
    battle,
    declared,
    game_file,
    ours,
    theirs,
    values,
)
from turnlog import Plugin
from turnlog.testing import given
from turnlog_dystopian_wars import dystopian_wars

HIGH = SKIMMER | {"kind": "aerial", "special": ["stratospheric"]}


def shot(firer, target, line="with turrets range 12 arc fore", **keys):
    trial = battle(firer, target, phase="firing", designs={"high": HIGH}, **keys)
    return declared(trial, f"fire A at X {line}")


@pytest.mark.parametrize(
    ("design", "level", "needs", "dice"),
    [
        ("high", "stratospheric", 6, 7),
        ("geier", "obscured", 5, 7),
        ("geier", "flying", 4, 7),
        ("vanguard", "surface", 4, 7),
        ("vanguard", "submerged", 5, 3),
        ("vanguard", "deep-diving", 6, 3),
    ],
)
def test_the_targets_level_sets_the_number_and_water_halves_the_dice(design, level, needs, dice):
    attack = shot(ours("A", "tribal"), theirs("X", design, level=level))
    assert (attack.to_hit, attack.pool) == (needs, dice)


def test_fire_from_obscured_or_submerged_hits_on_5_at_best():
    high, line = ours("A", "geier", level="obscured"), "range 12 arc fore"
    assert values(shot(high, theirs("X", "riever"), line).needs) == [4, 1]
    assert values(shot(high, theirs("X", "geier", level="obscured"), line).needs) == [5]
    assert shot(ours("A", "vanguard", level="submerged"), theirs("X", "riever"), line).to_hit == 5


def test_only_a_capital_model_minds_a_small_target():
    assert shot(ours("A", "tribal"), theirs("X", "arminius")).to_hit == 5
    assert shot(ours("A", "riever"), theirs("X", "arminius")).to_hit == 4


def test_a_primary_weapon_needs_one_more_in_band_1():
    line = "with turrets range 8 arc fore"
    attack = shot(ours("A", "tribal"), theirs("X", "arminius"), line)
    rules = [modifier.rule.removeprefix("dystopian-wars.") for modifier in attack.needs]
    assert (attack.to_hit, rules) == (6, ["target-level", "small-target", "point-blank"])
    assert shot(ours("A", "attacker"), theirs("X", "riever"), line).to_hit == 4


def test_a_6_always_hits():
    target = theirs("X", "vanguard", level="deep-diving")
    assert values(shot(ours("A", "tribal"), target, "with turrets range 6").needs) == [6, 1, -1]


def test_a_setup_overrides_a_doubtful_number():
    target = theirs("X", "geier", level="obscured")
    assert shot(ours("A", "tribal"), target, numbers={"to-hit": {"obscured": 6}}).to_hit == 6


def test_a_house_rule_replaces_one_modifier():
    house = Plugin("steady", requires=[dystopian_wars])

    @house.replace("dystopian-wars.point-blank")
    @house.rule("point-blank")
    def point_blank(game, weapon, length):
        """Close range is no hindrance."""
        return []

    models = [ours("A", "tribal"), theirs("X", "riever")]
    text = game_file("dystopian-wars", models=models, position={"phase": "firing"})
    trial = given(text + 'with = ["steady"]', plugins=[house])
    assert declared(trial, "fire A at X with turrets range 6").to_hit == 4


def test_the_setup_may_give_full_dice_against_a_target_under_water():
    diver, numbers = theirs("X", "vanguard", level="submerged"), {"half-dice-under-water": False}
    assert shot(ours("A", "tribal"), diver, numbers=numbers).pool == 7
