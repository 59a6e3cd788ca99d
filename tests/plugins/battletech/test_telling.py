import turnlog
import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    FAR_FOE,
    battle,
    foe,
    footing,
    mech,
    moving,
    play,
    story,
    volley,
)


def prompts(trial, *lines):
    """What the table is asked after each line."""
    asked = []
    for line in lines:
        trial.game.do(line)
        asked.append(trial.game.question and trial.game.question.prompt)
    return asked


def test_each_roll_of_an_attack_says_what_it_is_for():
    trial = play(battle("weapon", mech(design="atlas"), foe(armour={"CT": 0})), "fire A B SRM6")
    assert prompts(trial, "hold B", "roll 8", "roll 2", "roll 7", "roll 8", "roll 4") == [
        "SRM6 at B",
        "SRM6 at B, 6 missiles",
        "full table, front side",
        "centre torso, 8 or more is a critical hit",
        "centre torso, 1 to 3 for the upper slots and 4 to 6 for the lower",
        "centre torso, rolled again unless it is 1, 2, 3, 4, 5, 6",
    ]


def test_so_does_each_roll_of_a_fall():
    asked = prompts(moving({"0509": "rubble"}), "walk A F", "roll 4", "roll 5", "roll 7")
    assert asked == [
        "to cross the rubble",
        "which way it falls",
        "full table, left side",
        "for its pilot to escape harm",
    ]


def test_the_report_tells_what_was_declared_and_what_came_of_it():
    told = story(volley("AC20 ML1", to_hit=[8, 3], piloting=6))
    assert told[told.index("Weapon attacks") + 1 :][:6] == [
        "A declares AC20 (needs 4), ML1 (needs 4) at B.",
        "B holds its fire.",
        "A's AC/20 hits B (needs 4, rolls 8).",
        "B takes 20 in the centre torso (10 armour left).",
        "A's medium laser (ML1) misses B (needs 4, rolls 3).",
        "B needs 6 to stay upright (5 piloting, +1 heavy damage), rolls 6 and passes.",
    ]


def test_an_overruled_roll_shows_the_number_that_was_played():
    trial = play(moving({"0509": "rubble"}), "walk A F", piloting=4)
    play(trial, "overrule piloting A passes because we forgot the rubble")
    assert footing(trial) == [("rubble", 4)]


def test_an_enemy_that_only_a_twist_brings_into_arc_is_offered():
    trial = battle("weapon", mech(), foe("0511"))
    (offer,) = [offer for offer in trial.game.offers() if offer.command is bt.Fire]
    assert offer.examples[0] == bt.Fire("A", "B", twist="left")
    assert offer.parameters["weapons"].values == ("ML1", "ML2")


def test_the_text_map_gives_each_record_sheet():
    trial = moving(armour={"LA": 0}, structure={"LA": 5}, criticals=["LA hand"])
    (text,) = turnlog.hooks.sketch(trial.game.view)
    assert "HD 9, CT 26/5, LT 20/4, RT 20/4, LA 0 [5], RA 16, LL 20, RL 20" in text
    assert "critical hits: LA hand" in text


def test_a_step_over_the_edge_is_told_as_one():
    trial = play(battle("movement", mech("0501"), FAR_FOE, exits=["north"]), "walk A F")
    assert "A walks 1 hex off the map, facing N (1 MP)." in story(trial)


def test_an_explanation_of_a_hit_starts_from_its_declaration_in_words():
    game = volley("AC20").game
    hit = next(line for line in turnlog.report(game) if line.text.startswith("B takes 20"))
    assert turnlog.explain(game, hit.seq).chain[0].text == "A declares its AC/20 at B."


def test_the_first_blow_offered_is_a_punch_with_both_arms():
    offers = battle("physical", mech(), foe()).game.offers()
    (offer,) = [offer for offer in offers if offer.command is bt.Strike]
    assert offer.examples[0] == bt.Strike("punch", "A", "B")
