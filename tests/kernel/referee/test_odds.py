import pytest

import turnlog
from tests.kernel.duel import duel
from tests.kernel.games import signed, typed
from turnlog import BadInput, GameFile, Refusal

SNIPER = """
scenario = "battletech"
seed = 1
hexes = {}
position = { phase = "weapon", initiative = "defender" }
units = [
  { id = "A", side = "attacker", design = "Marauder", hex = "0101", facing = "S" },
  { id = "B", side = "defender", design = "Catapult", hex = "0106", facing = "N" },
"""


def battle():
    return GameFile.parse(f"{SNIPER}]").start()


def near(odds, words, exact):
    """Within 3.3 standard deviations, which one figure in a thousand is not."""
    times = next(chance.times for chance in odds.chances if chance.words == words)
    return abs(times / odds.rollouts - exact) <= 3.3 * (exact * (1 - exact) / odds.rollouts) ** 0.5


def test_with_no_named_outcomes_the_odds_are_of_the_rolls_and_of_winning():
    odds = turnlog.odds(typed("draw red", setup="lives = 1"), "shoot")
    (choice,) = odds.supposing
    exact = {"blue: choose stand": 21 / 36, "blue: choose duck": 15 / 36}[choice]
    assert odds.rollouts == 1000
    assert near(odds, "blue passes to-hit", exact) and near(odds, "winner is red", exact)


def test_the_range_is_wilsons_and_is_never_a_point():
    odds = turnlog.odds(battle(), "fire A at B with ML1", claims=["A falls"], rollouts=20)
    # For none in n, the top is z² / (n + z²): 3.84 / 23.84.
    assert str(odds.chances[0]) == "A falls: 0% (0 to 17)"


def test_an_attack_that_waits_for_the_other_side_is_played_to_its_dice():
    odds = turnlog.odds(battle(), "fire A at B with PPC1 PPC2", rollouts=400)
    assert odds.supposing == ("defender: hold B",)
    # Each needs 4, and misses 3 times in 36. Both hitting is 20 damage, and a piloting roll of 6.
    assert near(odds, "A hits B", 1 - (3 / 36) ** 2)
    assert near(odds, "B falls", (33 / 36) ** 2 * 10 / 36)


def test_a_claim_is_weighed_in_each_rollout():
    claims = ["A hits B with ML1", "B takes 5"]
    odds = turnlog.odds(battle(), "fire A at B with ML1", claims=claims, rollouts=200)
    assert near(odds, claims[0], 26 / 36)  # gunnery 4, and 2 for medium range
    assert near(odds, claims[1], 26 / 36)


def test_a_mech_with_one_point_left_in_its_torso_is_destroyed_by_a_hit_there():
    text = SNIPER.replace(
        'facing = "N"', 'facing = "N", armour = { CT = 0 }, structure = { CT = 1 }'
    )
    odds = turnlog.odds(GameFile.parse(f"{text}]").start(), "fire A at B with ML1", rollouts=400)
    assert near(odds, "B is destroyed", 26 / 36 * 7 / 36)  # a location of 2 or 7


def test_a_command_with_no_dice_has_no_odds():
    assert turnlog.odds(battle(), "hold A").lines == []


def test_the_odds_are_the_same_whatever_dice_the_game_has_to_come():
    games = [turnlog.start(duel, {"lives": 50}, seed=seed) for seed in (*range(8), None, None)]
    games += [signed()[0] for _ in range(3)]
    found = {}
    for game in games:
        log = bytes(game)
        found.setdefault(game.awaited, set()).add(turnlog.odds(game, "shoot", rollouts=50))
        assert bytes(game) == log
    assert list(map(len, found.values())) == [1, 1]


def test_the_odds_are_the_same_wherever_a_hidden_enemy_is_even_for_the_umpire():
    def odds(hex):
        unit = f'id = "H", side = "defender", design = "Marauder", hex = "{hex}", hidden = true'
        woods = SNIPER.replace("{}", '{ 0206 = "light-woods", 1212 = "light-woods" }')
        game = GameFile.parse(f"{woods}{{ {unit}, facing = 'N' }}]").start()
        seen = turnlog.odds(game.seen_by("attacker"), "fire A at B", rollouts=20)
        assert seen == turnlog.odds(game, "fire A at B", rollouts=20)
        return seen

    assert odds("0206") == odds("1212")
    assert "of what this seat sees" in odds("0206").lines[0]


def test_rollouts_add_up_to_the_same_however_they_are_split():
    game = typed("draw red")
    rollouts = turnlog.Rollouts(game, "shoot")
    rollouts.play(7)
    assert rollouts.play(23) == turnlog.odds(game, "shoot", rollouts=30)


def test_bad_requests_are_refused():
    game = typed("draw red")
    with pytest.raises(Refusal, match="5 to 20"):
        turnlog.odds(game, "shoot at 3")
    with pytest.raises(BadInput, match="rollouts"):
        turnlog.odds(game, "shoot", rollouts=10**9)
    with pytest.raises(BadInput, match="cannot read the claim"):
        turnlog.odds(game, "shoot", claims=["red does well enough"])


def test_a_claim_that_hangs_on_a_forgotten_roll_has_that_rolls_odds():
    game = typed("draw red", "shoot", "duck", "roll ?", "claim blue passes to-hit")
    (judgement,) = turnlog.judge(game, rollouts=600)
    assert judgement.decision == "undecided"
    assert near(judgement.odds, "blue passes to-hit", 15 / 36)
    assert "of 600 rollouts" in judgement.likelihood


def test_dice_that_the_rest_of_the_record_rules_out_do_not_count():
    # Had both shots hit, blue could not have been drawn to shoot. So it is 21·15 in 36² − 21².
    shot = ("shoot", "stand", "roll ?")
    moves = ("draw red", *shot, "draw red", *shot, "shoot", "stand", "roll 2")
    for seed in range(20):
        try:
            game = typed(*moves, "claim blue passes to-hit the first time", seed=seed)
        except Refusal:
            continue
        break
    odds = turnlog.judge(game, rollouts=800)[0].odds
    assert 480 < odds.rollouts < 580
    assert near(odds, "blue passes to-hit the first time", 21 * 15 / (36**2 - 21**2))


def test_a_claim_that_no_forgotten_roll_bears_on_has_no_odds():
    game = typed("draw red", "shoot", "duck", "roll 9", "claim blue passes to-hit")
    assert turnlog.judge(game)[0].odds is None


def test_a_claim_that_a_command_with_no_dice_leaves_open_is_called_undecided():
    (chance,) = turnlog.odds(battle(), "hold A", claims=["B hits A"]).chances
    assert str(chance) == "B hits A: undecided"


def test_a_claim_about_a_misspelt_unit_says_which_name_is_unknown():
    (chance,) = turnlog.odds(battle(), "fire A at B", claims=["Z falls"], rollouts=3).chances
    assert str(chance) == "Z falls: undecided, because no event names 'Z'"


def test_a_unit_that_the_command_does_not_touch_is_not_taken_for_a_misspelling():
    far_off = '{ id = "C", side = "defender", design = "Locust", hex = "0909", facing = "N" }'
    game = GameFile.parse(f"{SNIPER}{far_off}]").start()
    (chance,) = turnlog.odds(game, "fire A at B", claims=["C is destroyed"], rollouts=3).chances
    assert (chance.times, chance.slip) == (0, "")


def test_one_claim_need_not_be_in_a_list():
    odds = turnlog.odds(battle(), "fire A at B with ML1", claims="A falls", rollouts=2)
    assert [chance.words for chance in odds.chances] == ["A falls"]
