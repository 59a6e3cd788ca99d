"""A typed roll stays with its weapon when the forgotten dice are tried another way."""

import pytest

import turnlog
from turnlog import GameFile

# Each shot needs 8: gunnery 4, +1 for walking, +2 for five hexes and +1 for the woods.
VOLLEY = """
scenario = "battletech"
dice = "table"
hexes = { "0508" = "light-woods" }
position = { turn = 4, phase = "weapon", initiative = "defender" }

[[units]]
id = "A"
side = "attacker"
design = "hunchback"
hex = "0510"
facing = "N"
moved = "walk"

[[units]]
id = "B"
side = "defender"
design = "griffin"
hex = "0507"
facing = "S"
moved = "run"
hexes-moved = 5
---
"""
BOTH = "fire A at B with AC20 ML1", "hold B"
seeds = pytest.mark.parametrize("seed", range(5))


def heard(*lines, **options):
    return turnlog.hear(GameFile.parse(VOLLEY + "\n".join(lines)), **options)


def cannon_hit(*rolls, **options):
    (hearing,) = heard(*BOTH, "roll ? to-hit AC20", *rolls, "claim A hits B with AC20", **options)
    return hearing


@seeds
def test_a_location_for_the_cannon_shows_that_it_hit(seed):
    hearing = cannon_hit("roll 7 location AC20", "roll 9 to-hit ML1", seed=seed)
    assert hearing.judgements[0].decision == "right"


@seeds
def test_a_location_for_the_laser_shows_nothing_about_the_cannon(seed):
    hearing = cannon_hit("roll 9 to-hit ML1", "roll 7 location ML1", seed=seed, rollouts=36)
    (judgement,) = hearing.judgements
    assert judgement.decision == "undecided"
    assert (judgement.odds.chances[0].times, judgement.odds.rollouts) == (15, 36)
    assert hearing.fouls == ()


@seeds
def test_a_location_that_names_no_weapon_may_be_either_ones(seed):
    hearing = cannon_hit("roll 9 to-hit ML1", "roll 7 location", seed=seed)
    assert hearing.judgements[0].decision == "undecided"


@pytest.mark.parametrize("memories", ["7|8", "8|7"])
def test_the_laser_keeps_its_location_whether_or_not_the_cannon_hit(memories):
    rolls = "roll 7 location AC20", "roll 9 to-hit ML1", "roll 12 location ML1"
    hearings = heard(*BOTH, f"roll {memories} to-hit AC20", *rolls)
    for hearing in hearings:
        hits = [e.event for e in hearing.game.entries() if e.type == "UnitDamaged"]
        assert [hit.location for hit in hits if hit.damage == 5][:1] == ["HD"]
    assert len(hearings) == 2


@seeds
def test_a_roll_is_missing_and_not_skipped_if_some_die_fits_the_record(seed):
    # Only the 20 points of a hit call for the piloting roll.
    lines = "fire A at B with AC20", "hold B", "roll 4 piloting B", "claim A hits B"
    (hearing,) = heard(*lines, seed=seed)
    assert hearing.judgements[0].decision == "right"
    assert [foul.kind for foul in hearing.fouls] == ["missing"]
    assert hearing.fouls[0].effect.endswith("would then not have been due")
