"""A die that turnlog makes up must fit the rest of the record, whatever the seed."""

import pytest

import turnlog
from turnlog import GameFile

SHOT = """
scenario = "battletech"
dice = "table"
hexes = {}
position = { phase = "weapon", initiative = "defender" }
units = [
  { id = "A", side = "attacker", design = "Hunchback", hex = "0202", facing = "S", gunnery = 8 },
  { id = "B", side = "defender", design = "Griffin", hex = "0205", facing = "N" },
]
---
fire A at B with AC20
hold B
roll ? to-hit
"""


def heard(lines, seed=0):
    (hearing,) = turnlog.hear(GameFile.parse(SHOT + lines), seed=seed)
    return hearing


@pytest.mark.parametrize("seed", range(4))
def test_a_remembered_location_shows_that_a_forgotten_shot_hit(seed):
    """A 12 is the head, and 20 points go through its 9 of armour and 3 of structure."""
    hearing = heard("roll 12 location\nclaim B is destroyed", seed)
    assert (hearing.judgements[0].decision, hearing.fouls) == ("right", ())


@pytest.mark.parametrize("seed", range(4))
def test_so_does_a_location_that_is_forgotten_too(seed):
    assert heard("roll ? location\nroll ? piloting\nclaim B falls", seed).refusal is None


def test_a_roll_that_no_dice_could_call_for_is_still_listed_and_leaves_no_odds():
    hearing = heard("roll 7 cluster\nclaim A hits B")
    assert "miscounted" in [foul.kind for foul in hearing.fouls]
    assert hearing.judgements[0].odds is None


def test_the_few_rollouts_of_a_quick_ruling_get_the_odds_of_one_roll_right():
    """Twenty points of damage call for a piloting roll of 5 + 1, which fails on 10 throws in 36."""
    text = SHOT.replace("roll ?", "roll 9") + "roll 7 location\nroll ? piloting\nclaim B falls"
    odds = turnlog.judge(GameFile.parse(text).start(seed=0))[0].odds
    assert abs(odds.chances[0].times - odds.rollouts * 10 / 36) <= 1


def test_a_second_forgotten_roll_has_close_odds_too():
    """B needs 5 + 1 for the damage, and fails on 10 throws in 36."""
    text = SHOT.replace("gunnery = 8", "gunnery = 4") + "roll 7 location\nclaim B falls"
    odds = turnlog.hear(GameFile.parse(text))[0].judgements[0].odds
    assert abs(odds.chances[0].times / odds.rollouts - 10 / 36) < 0.06
