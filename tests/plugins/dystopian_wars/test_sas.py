import pytest

from tests.plugins.dystopian_wars.table import (
    BYSTANDER,
    battle,
    declared,
    hits,
    model,
    ours,
    theirs,
)
from turnlog import judge


def run(wings, target, y=11.25, **keys):
    models = (ours("A", wings, (10, 10)), theirs("X", target, (10, y)), BYSTANDER)
    return battle(*models, phase="firing", **keys)


def test_the_target_fires_its_aa_first_and_the_survivors_add_their_dice():
    trial = run("dive-bombers", "riever")
    trial.when("fire A at X", "done", dice={"ack-ack": (6, 5, 4), "attack": hits(0, 12)})
    assert model(trial, "A").hp == 4
    assert (trial.rolls("attack")[0].dice, trial.rolls("attack")[0].target) == (12, 4)
    assert model(trial, "A").spent


def test_bombers_attack_once():
    trial = battle(ours("A", "dive-bombers", spent=True), theirs("X", "riever"), phase="firing")
    trial.refuses("fire A at X range 0", rule="dystopian-wars.out-of-action")


def test_dive_bombers_need_contact_and_torpedo_bombers_4_inches():
    run("dive-bombers", "riever", 11.26).refuses("fire A at X", rule="dystopian-wars.reach")
    assert declared(run("torpedo-bombers", "riever", 15.25), "fire A at X").pool == 15
    run("torpedo-bombers", "riever", 15.26).refuses("fire A at X", rule="dystopian-wars.reach")


def test_fighters_attack_only_aircraft():
    run("fighters", "riever").refuses("fire A at X", rule="dystopian-wars.targets")
    assert declared(run("fighters", "geier"), "fire A at X").pool == 10


def test_two_sas_roll_their_aa_at_the_same_time():
    dice = {"dogfight A": (6, 6, 6, 6, 6, 1, 1, 1, 1, 1), "dogfight X": (4, 4, 4, 4, 4)}
    trial = run("fighters", "dive-bombers", 11).when("fire A at X", "done", dice=dice)
    assert (model(trial, "A").hp, model(trial, "X").fate) == (3, "destroyed")


def test_only_ack_ack_aims_at_an_sas_unless_the_players_rule_otherwise():
    line = "fire A at X with turrets"
    run("attacker", "fighters", 15).refuses(line, rule="dystopian-wars.targets")
    assert (
        declared(run("attacker", "fighters", 15, rulings={"shooting-at-sas": "any"}), line).pool
        == 4
    )


@pytest.mark.parametrize(
    ("level", "numbers", "needs"),
    [
        ("flying", {}, 4),
        ("obscured", {}, 5),
        ("flying", {"dogfight": {"colour": "blue", "needs": 3}}, 3),
    ],
)
def test_a_dogfight_is_rolled_at_the_number_that_was_declared(level, numbers, needs):
    models = ours("A", "fighters", (10, 10)), theirs("X", "fighters", (10, 11), level=level)
    trial = battle(*models, phase="firing", numbers=numbers)
    assert declared(trial, "fire A at X").to_hit == needs
    assert [roll.target for roll in trial.when("done").rolls("dogfight")] == [needs, needs]


@pytest.mark.parametrize(
    ("claim", "decision"),
    [("declares 15", "right"), ("rolls 12", "right"), ("rolls 15", "wrong")],
)
def test_an_attack_run_rolls_the_dice_of_the_wings_that_came_through(claim, decision):
    trial = run("dive-bombers", "riever")
    trial.when("fire A at X", "done", dice={"ack-ack": (6, 1, 1), "attack": hits(0, 12)})
    trial.game.do(f"claim A {claim} dice")
    assert judge(trial.game)[-1].decision == decision


@pytest.mark.parametrize(("dice", "decision"), [(6, "right"), (7, "wrong")])
def test_any_other_attack_rolls_the_dice_that_it_declares(dice, decision):
    trial = run("pflicht", "riever").when("fire A at X with bombs")
    trial.game.do(f"claim A rolls {dice} dice")
    assert judge(trial.game)[-1].decision == decision
