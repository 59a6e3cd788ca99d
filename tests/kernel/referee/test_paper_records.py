"""Records that were written from the manual alone, each with two fouls and a forgotten roll."""

from pathlib import Path

import pytest

import turnlog
from turnlog import GameFile

RECORDS = Path(__file__).parent / "records"
SALVO = """
scenario = "dystopian-wars"
dice = "table"
position = { turn = 2, phase = "firing" }
models = [
    { id = "Tribal", side = "britannia", design = "tribal" },
    { id = "Riever", side = "prussia", design = "riever" },
]
---
fire Tribal at Riever with turrets range 20 arc fore
done
"""  # 5 dice that need 4, against DR 4


def findings(name, seed=None):
    lines = (RECORDS / name).read_text().splitlines()
    played = "\n".join(line for line in lines if not line.startswith("claim"))
    (hearing,) = turnlog.hear(GameFile.parse(played), seed=seed)
    assert hearing.refusal is None
    return [(foul.kind, lines[foul.line - 1], foul.mattered) for foul in hearing.fouls]


def test_all_three_are_found_in_bolt_action_past_four_slips_in_counting():
    assert findings("platoons.game") == [
        ("miscounted", "roll 5 6 3 2 2 1 4 to-hit rifle", None),  # the NCO loads, so 8 fire
        ("miscounted", "roll 4 1 2 to-hit rifle", None),
        ("allowed", "advance sherman to 21,34", True),
        ("missing", "fire tommies at heer", True),
        ("miscounted", "roll 5 1 2 3 4 to-hit rifle", None),
        ("miscounted", "roll 4 damage smg", None),  # 9" is long range, so its 3 missed
        ("allowed", "fire sherman at heer with coax hull", False),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_all_three_are_found_in_dystopian_wars(seed):
    assert findings("fleets.game", seed) == [
        ("allowed", "move Tribal 10", True),
        ("missing", "done", True),
        # It did no harm, and a legal shot might or might not have.
        ("allowed", "fire Ruler at Emperor with port-broadside", None),
    ]


@pytest.mark.parametrize("faces", ["4 4 5 5", "1 1 4 4 5 5"])
def test_a_wrong_number_of_dice_is_named_and_decides_no_claim(faces):
    file = GameFile.parse(f"{SALVO}roll {faces} attack\nclaim Riever loses 1 hp")
    (hearing,) = turnlog.hear(file, rollouts=5)
    ((foul,), (judgement,)) = hearing.fouls, hearing.judgements
    assert (foul.kind, foul.line) == ("miscounted", 12)
    assert "the rules give 5D6 for attack" in foul.message
    assert (judgement.decision, judgement.as_drawn) == ("undecided", "right")


def test_only_judge_goes_past_it():
    with pytest.raises(turnlog.Refusal, match=r"line 12: attack \(Riever\) is rolled on 5D6"):
        GameFile.parse(f"{SALVO}roll 4 4 5 5 attack").start()


@pytest.mark.parametrize("seed", range(4))
def test_the_sixes_that_were_rolled_again_do_not_settle_a_forgotten_salvo(seed):
    # One six is two hits, and its second roll none. The other four dice give from none to four.
    lines = "roll ? attack\nroll 1 sixes\nclaim Riever is damaged"
    (hearing,) = turnlog.hear(GameFile.parse(SALVO + lines), seed=seed)
    assert hearing.judgements[0].decision == "undecided"
