"""A typed roll stays with its weapon when the forgotten dice are tried another way."""

from random import Random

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


def rolled(*rolls):
    return [f"roll {roll}" for roll in rolls]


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


THREE = "fire A at B with AC20 ML1 ML2", "hold B"


def decision(*lines, claim, seed):
    return heard(*lines, f"claim {claim}", seed=seed)[0].judgements[0].decision


@seeds
def test_a_record_that_pins_one_forgotten_shot_leaves_the_next_open(seed):
    rolls = "? to-hit AC20", "? to-hit ML1", "10 location ML1", "? to-hit ML2"
    lines = *THREE, *rolled(*rolls)
    assert decision(*lines, claim="A hits B with ML1", seed=seed) == "right"
    assert decision(*lines, claim="A hits B with ML2", seed=seed) == "undecided"


@seeds
def test_a_forgotten_roll_decides_what_the_unnamed_rolls_after_it_were_for(seed):
    # If the first laser hit, the 6 is its location and the 11 a hit. If not, the 6 is a miss.
    lines = *THREE, "roll 6", "roll ?", "roll 6", "roll 11", "roll 7"
    assert decision(*lines, claim="A hits B with ML2", seed=seed) == "undecided"


@pytest.mark.parametrize(
    ("rolls", "ruled"),
    [
        (["9 to-hit"], "undecided"),
        (["3 to-hit", "7 location"], "undecided"),
        (["9 to-hit AC20"], "right"),
        (["9 to-hit", "? to-hit"], "right"),
        (["9 to-hit", "3 to-hit"], "right"),
        (["9"], "right"),
    ],
)
def test_one_of_two_shots_that_names_no_weapon_may_be_either_if_the_other_is_left_out(rolls, ruled):
    lines = *BOTH, *rolled(*rolls)
    assert decision(*lines, claim="A hits B with AC20", seed=0) == ruled


def test_it_does_not_matter_whose_roll_was_left_out_if_either_way_a_shot_hits():
    assert decision(*BOTH, "roll 9 to-hit", claim="A hits B at least once", seed=0) == "right"


def test_with_two_shots_left_out_the_one_that_was_typed_may_be_any():
    lines = *THREE, "roll 8 to-hit", "roll 6 location", "roll 11 location"
    assert decision(*lines, claim="A hits B with AC20", seed=0) == "undecided"


def test_a_location_too_many_leaves_it_open_which_one_the_hit_had():
    # The table may have thought that the cannon hit, and rolled the 7 for it.
    lines = *BOTH, "roll 3 to-hit", "roll 7 location", "roll 9 to-hit", "roll 10 location"
    assert decision(*lines, claim="B takes 5 in CT", seed=0) == "undecided"
    assert decision(*lines, claim="A hits B with AC20", seed=0) == "wrong"


def test_a_falls_location_does_not_stand_in_for_a_shots_that_was_left_out():
    # The cannon's location was left out, so the 7 is the laser's, and the 5 the fall's.
    volley = "8 to-hit", "8 to-hit", "7 location", "8 critical", "2 half", "6 slot"
    rolls = *volley, "8 piloting", "6 facing", "5 location"
    lines = *BOTH, *rolled(*rolls)
    assert decision(*lines, claim="B takes 20 in CT", seed=0) == "undecided"


def test_a_fall_that_the_table_played_after_a_passed_roll_is_still_wrong():
    rolls = (
        "9 to-hit",
        "7 location",
        "9 to-hit",
        "8 location",
        "9 piloting",
        "1 facing",
        "6 location",
    )
    assert decision(*BOTH, *rolled(*rolls), claim="B falls", seed=0) == "wrong"


def test_a_repeated_shot_that_names_no_weapon_does_not_push_out_the_next_ones():
    lines = *BOTH, "roll 3 to-hit", "roll 3 to-hit", "roll 8 to-hit", "roll 7 location"
    assert decision(*lines, claim="A hits B with ML1", seed=0) == "undecided"


def test_a_location_under_the_lasers_shot_is_not_given_to_the_cannon():
    lines = *BOTH, "roll 9 to-hit ML1", "roll 12 location", "roll 8 to-hit AC20", "roll 7 location"
    assert decision(*lines, claim="B loses HD", seed=0) == "undecided"
    assert decision(*lines, claim="A hits B with AC20", seed=0) == "right"


def test_a_location_that_is_left_out_may_have_moved_each_later_one_up():
    # The cannon's location is left out. It was the left torso, and B kept its feet.
    volley = "8 to-hit", "8 to-hit", "5 location", "8 to-hit", "8 location", "12 critical"
    slots = (f"{slot} slot" for slot in (5, 4, 6, 4, 4, 6, 6, 5, 4, 5, 4, 2))
    lines = *THREE, *rolled(*volley, *slots, "10 piloting")
    assert decision(*lines, claim="B falls", seed=0) == "undecided"


def test_a_claim_among_the_dice_loses_none_of_them():
    lines = *BOTH, "roll 3 to-hit ML1", "claim A misses B with ML1", "roll 2 to-hit AC20"
    (hearing,) = heard(*lines, "claim A misses B with AC20")
    assert ([j.decision for j in hearing.judgements], hearing.fouls) == (["right", "right"], ())


def test_a_roll_for_a_misspelt_weapon_is_told_the_name_of_the_missing_one():
    (hearing,) = heard(*BOTH, "roll 3 to-hit AC20", "roll 3 to-hit LM1")
    assert hearing.fouls[-1].message.endswith("name it `to-hit A ML1`")


def test_two_misses_that_were_declared_out_of_turn_did_not_matter():
    lines = "fire B at A with PPC", "fire A at B with ML1", "roll 2 to-hit B", "roll 2 to-hit A"
    assert [foul.mattered for foul in heard(*lines)[0].fouls] == [False]


def test_a_repeated_location_is_no_proof_of_a_fall():
    # Unwritten critical hits could topple B, and make a place for the third location.
    rolls = "9 to-hit", "7 location", "7 location", "9 to-hit", "8 location", "8 piloting"
    assert decision(*BOTH, *rolled(*rolls), claim="B falls", seed=0) != "right"


def test_one_shot_after_two_units_orders_may_be_either_units():
    lines = "fire A at B with ML1", "fire B at A with PPC", "roll 11 to-hit", "roll 7 location A"
    (judgement,) = heard(*lines, "claim A hits B")[0].judgements
    assert judgement.slip.endswith("for `to-hit A ML1` or `to-hit B PPC`: say which")


def test_a_shot_that_is_typed_before_the_other_units_order_is_not_that_units():
    lines = "fire A at B with ML1", "roll 11 to-hit", "fire B at A with PPC"
    assert decision(*lines, claim="A hits B", seed=0) == "right"


@seeds
def test_a_location_that_is_typed_before_the_piloting_roll_is_not_the_falls(seed):
    lines = *BOTH, "roll ? to-hit AC20", "roll 3 to-hit ML1", "roll 7 location", "roll 3 piloting"
    assert decision(*lines, claim="B falls", seed=seed) == "right"


def test_an_order_for_the_next_phase_is_told_which_unit_has_yet_to_act():
    lines = "fire A at B with ML1", "walk A F"
    assert "type `hold B`" in heard(*lines)[0].refusal


def test_a_roll_too_many_makes_up_no_dice_for_the_next_turn():
    (hearing,) = heard("fire A at B with AC20", "hold B", "roll 7 to-hit", "roll 7 location")
    assert [foul.kind for foul in hearing.fouls] == ["miscounted"]


def infantry(side, *lines, seed=0):
    file = GameFile.parse(
        f"""
        scenario = "bolt-action"
        dice = "table"
        position = {{ turn = 3, drawn = "{side}" }}
        units = [
          {{ id = "mg", side = "germans", profile = "mmg-team" }},
          {{ id = "section", side = "allies", profile = "british-section" }},
        ]
        ---
        """
        + "\n".join(lines)
    )
    return turnlog.hear(file, seed=seed)[0].judgements[0].decision


@seeds
def test_three_damage_dice_show_three_hits_though_other_hits_would_lead_to_a_choice(seed):
    lines = "fire mg at section range 12", "roll ? to-hit", "roll 4 4 1 damage"
    assert infantry("germans", *lines, "claim mg scores 3 hits", seed=seed) == "right"


def test_going_down_may_name_the_unit():
    # Down, the 3s no longer hit.
    lines = "fire mg at section range 12", "down section", "roll 3 3 3 1 5 to-hit", "roll 1 damage"
    assert infantry("germans", *lines, "claim mg scores 1 hit") == "right"


def test_each_weapons_damage_may_come_under_its_own_hits():
    lmg = "roll 5 1 1 to-hit lmg", "roll 4 damage"
    rifles = "roll 5 5 1 1 1 1 1 1 to-hit rifle", "roll 1 1 damage"
    lines = "fire section at mg range 14", *lmg, *rifles
    assert infantry("allies", *lines, "claim mg loses 1 man") == "right"


def by_memory(memories, *lines, claim):
    """The decisions, lowest memory first. `{}` in a line stands for the memories."""
    lines = (line.format("|".join(memories)) for line in lines)
    hearings = heard(*lines, f"claim {claim}")
    decisions = dict(zip(map(int, memories), hearings, strict=True))
    return [decisions[memory].judgements[0].decision for memory in sorted(decisions)]


@pytest.mark.parametrize("memories", [("4", "11"), ("11", "4")])
def test_a_roll_that_only_one_memory_has_a_place_for_is_kept_for_that_memory(memories):
    # The laser's 5 points land on the head only if it hit.
    lines = "fire A at B with ML1", "hold B", "roll {} to-hit", "roll 12 location"
    claim = "UnitDamaged location=HD"
    assert by_memory(memories, *lines, "roll 11 consciousness", claim=claim)[1] == "right"


@pytest.mark.parametrize("memories", [("7", "8"), ("8", "7")])
def test_unnamed_rolls_after_a_disputed_one_are_read_for_each_memory_that_they_fit(memories):
    # After a miss, the 8 is the laser's hit. After a hit, it is a location, and the 3 a miss.
    lines = *BOTH, "roll {}", "roll 8", "roll 3"
    assert by_memory(memories, *lines, claim="A hits B with ML1") == ["right", "wrong"]


@seeds
def test_a_blow_to_the_head_may_have_come_from_either_forgotten_shot(seed):
    lines = *THREE, "roll 4 to-hit ML2", "roll 11 consciousness B"
    assert decision(*lines, claim="A hits B with AC20", seed=seed) == "undecided"


@pytest.mark.parametrize("case", range(12))
def test_forgetting_some_rolls_never_turns_a_ruling_into_its_opposite(case):
    luck, game, rolls = Random(case), GameFile.parse(VOLLEY + "\n".join(THREE)).start(), []
    while game.question and game.view.turn == 4:
        question = game.question
        faces = " ".join(str(luck.randint(2, 6)) for _ in range(question.dice))
        rolls.append((faces, (game.roll_name, question.purpose, "")[case % 3]))
        game.do(f"roll {faces}")
    lost = luck.sample(range(len(rolls)), 2)
    about = ("A hits B with ML1", "A hits B with ML2", "B takes 25 from weapons", "B falls")

    def decisions(lost):
        lines = (
            f"roll {'?' if n in lost else faces} {name}" for n, (faces, name) in enumerate(rolls)
        )
        (hearing,) = heard(*THREE, *lines, *(f"claim {claim}" for claim in about))
        return [judgement.decision for judgement in hearing.judgements]

    for truth, ruled in zip(decisions(()), decisions(lost), strict=True):
        assert ruled in (truth, "undecided")
