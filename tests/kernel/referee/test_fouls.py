"""`allow` and `skip`: what is recorded, who must agree, and what `judge` makes of a whole game."""

import pytest

import turnlog
from turnlog import Allowed, BadInput, DiceRolled, GameFile, Key, Refusal, RollSkipped
from turnlog_battletech import Battle

DUEL = """
scenario = "battletech"
dice = "table"
seed = 0
hexes = {}
position = { phase = "%s", initiative = "defender" }
units = [
  { id = "A", side = "attacker", design = "Hunchback", hex = "0510", facing = "N" },
  { id = "B", side = "defender", design = "Griffin", hex = "0506", facing = "S" },
]
---
"""
HEAVY_HIT = ("fire A at B with AC20", "hold B", "roll 12 to-hit", "roll 7 location")


def file(phase, *moves):
    return GameFile.parse(DUEL % phase + "\n".join(moves))


def duel(phase, *moves):
    return file(phase, *moves).start()


def unproved(game):
    audit = turnlog.audit(bytes(game))
    assert audit.verdict == "clean"
    return [(item.kind, item.message) for item in audit.unproved if item.kind != "position"]


def signed(phase):
    game = file(phase).start(signed=True)
    for seat in game.vacant:
        game.join(Key(), seat)
    return game


def test_an_allowed_move_names_its_rule_and_has_its_consequences():
    game = duel("movement", "allow walk A L F4 because nobody counted # really")
    foul = "that walk costs 5 MP (1 + 1 + 1 + 1 + 1), and A has 4"
    rule, reason = "battletech.movement-points", "nobody counted # really"
    assert game.events(Allowed) == [Allowed("attacker", rule, foul, reason)]
    move = game[Battle].units["A"].move
    assert (move.mode, move.hexes) == ("walk", 4)
    assert unproved(game) == [
        ("allowed", f"attacker broke {rule}: {foul}. Allowed, because {reason}")
    ]


def test_only_what_stops_the_command_is_waived():
    game = duel("movement", "stay A", "stay B", "allow fire B at A with PPC because we did")
    assert [event.rule for event in game.events(Allowed)] == ["turnlog.sequence"]
    # A run of 6 is legal, so the walk that is tried first is no foul.
    game = duel("movement", "allow move B 0705 because we did")
    assert [event.rule for event in game.events(Allowed)] == ["turnlog.sequence"]


def test_a_legal_line_needs_no_allow():
    game = duel("movement", "allow walk A F because we were unsure")
    assert unproved(game) == []
    assert "breaks no rule" in game.warnings[0]


@pytest.mark.parametrize(
    ("line", "error", "message"),
    [
        ("allow walk Z F because x", Refusal, "no unit 'Z'"),
        ("allow walk A 9999 because x", Refusal, "off the map"),
        ("allow walk B 9999 because x", Refusal, "off the map"),
        ("allow fire A at B because x", Refusal, "weapon phase"),
        ("allow walk A F5", BadInput, "because REASON"),
        ("allow because x", BadInput, "because REASON"),
        ("allow roll 13 because x", BadInput, "only a command"),
        ("allow allow walk A F5 because x", BadInput, "because REASON"),
    ],
)
def test_what_makes_no_sense_is_still_refused(line, error, message):
    game = duel("movement")
    before = bytes(game)
    with pytest.raises(error, match=message):
        game.do(line)
    assert bytes(game) == before


def test_an_allowed_line_can_be_taken_back_and_exported():
    game = duel("movement", "allow walk A L F4 because x")
    assert bytes(turnlog.import_log(turnlog.export_log(bytes(game)))) == bytes(game)
    game.do("take-back")
    assert game[Battle].units["A"].hex == "0510"
    assert turnlog.fouls(game) == []


def test_in_a_signed_game_an_allow_waits_for_the_opponent():
    game = signed("movement")
    game.do("attacker: allow walk A L F4 because x")
    assert (game.motion.awaited, game.events(Allowed)) == (("defender",), [])
    assert "A has 4" in game.motion.effects[0]
    game.do("defender: object")
    assert game[Battle].units["A"].hex == "0510"
    game.do("attacker: allow walk A L F4 because x")
    game.do("defender: agree")
    assert [kind for kind, _ in unproved(game)] == ["allowed"]


def test_a_skipped_roll_passes_and_no_die_is_invented():
    game = duel("weapon", *HEAVY_HIT, "skip piloting B")
    assert [roll.purpose for roll in game.events(DiceRolled)] == ["to-hit", "location"]
    assert not game[Battle].units["B"].prone
    (made,) = (e.event for e in game.entries() if e.type == "PilotingRolled")
    assert (made.passed, made.roll) == (True, None)
    sums = "needs 6: 5 piloting, +1 heavy damage"
    message = f"piloting (B) was never rolled ({sums}); play went on as if it had passed"
    assert unproved(game) == [("skipped", message)]


def test_a_roll_that_play_needs_cannot_be_skipped():
    with pytest.raises(Refusal, match="cannot go on without the roll for location"):
        duel("weapon", *HEAVY_HIT[:3], "skip location")


def test_a_skipped_critical_check_does_nothing():
    game = duel("weapon", *HEAVY_HIT[:3], "roll 2 location", "skip critical B")
    assert game.events(RollSkipped)[0].passes is None
    assert game.question.purpose == "piloting"


def test_a_skip_stands_when_its_step_is_overruled():
    game = duel("weapon", *HEAVY_HIT[:2], "skip to-hit")
    game.do("overrule UnitActivated unit=A because it is a test")
    assert (game.question.purpose, game.events(DiceRolled)) == ("location", [])


def test_in_a_signed_game_a_skip_waits_for_the_opponent():
    game = signed("weapon")
    for line in (*HEAVY_HIT, "defender: skip piloting"):
        game.do(line)
    assert (game.motion.words, game.events(RollSkipped)) == ("skip", [])
    game.do("attacker: agree")
    assert [kind for kind, _ in unproved(game)] == ["skipped"]


def test_a_skipped_roll_mattered_if_failing_it_turns_a_claim():
    (hearing,) = turnlog.hear(
        file("weapon", HEAVY_HIT[0], "skip piloting B", *HEAVY_HIT[1:], "claim B falls")
    )
    (foul,) = hearing.fouls
    assert (foul.kind, foul.line, foul.mattered) == ("skipped", 13, True)
    assert foul.effect == 'on a roll of 2, the claim "B falls" is ruled otherwise'


def test_a_shot_out_of_range_mattered_only_if_it_left_a_mark():
    def heard(*dice):
        (hearing,) = turnlog.hear(file("weapon", "fire A at B with ML1 SL", "hold B", *dice))
        return [(foul.rule, foul.line, foul.mattered) for foul in hearing.fouls]

    rule = "battletech.weapon-reach"
    assert heard("roll 3 to-hit ML1", "roll 3 to-hit SL") == [(rule, 12, False)]
    assert heard("roll 3 to-hit ML1", "roll 12 to-hit SL", "roll 7") == [(rule, 12, True)]


def test_a_missing_roll_gets_a_die_that_does_not_spoil_the_record():
    after = ("roll 4 initiative attacker", "roll 9 initiative defender", "stay A", "jump B 0504")
    kinds = set()
    for seed in range(12):
        (hearing,) = turnlog.hear(file("weapon", *HEAVY_HIT, *after), seed=seed)
        assert hearing.refusal is None
        kinds |= {(foul.kind, foul.rule) for foul in hearing.fouls}
    assert kinds == {("missing", "battletech.piloting")}


def test_a_missing_roll_is_taken_as_skipped_if_no_die_that_is_tried_fits(monkeypatch):
    monkeypatch.setattr("turnlog.referee.clerk._MOST_SEEDS", 1)
    after = ("roll 4 initiative attacker", "roll 9 initiative defender", "stay A", "jump B 0504")
    hearings = [turnlog.hear(file("weapon", *HEAVY_HIT, *after), seed=n)[0] for n in range(12)]
    assert {foul.kind for hearing in hearings for foul in hearing.fouls} == {"missing", "skipped"}


def test_a_claim_may_name_its_turn():
    second = ("roll 4 initiative attacker", "roll 9 initiative defender", "stay A", "stay B")
    claims = ("A hits B in turn 1", "in turn 2 A hits B", "A hits B in turn 7")
    moves = (*HEAVY_HIT, "roll 12 piloting", *second, "hold A", "hold B")
    (hearing,) = turnlog.hear(file("weapon", *moves, *(f"claim {claim}" for claim in claims)))
    assert [j.decision for j in hearing.judgements] == ["right", "wrong", "undecided"]
    assert hearing.judgements[2].slip == "the record has no command in turn 7"


def test_made_up_dice_are_not_shown_as_evidence():
    (hearing,) = turnlog.hear(file("weapon", HEAVY_HIT[0], "fire B at A", "claim B survives"))
    (judgement,) = hearing.judgements
    assert judgement.decision == "undecided"
    assert not [reason for reason in judgement.evidence if "Nobody remembers" in reason.text]
