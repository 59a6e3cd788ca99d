"""Claims about a unit that nothing happened to."""

from pathlib import Path

import pytest

import turnlog

REPLAYS = Path(__file__).parents[2] / "replays"
MISS = "fire pak at sherman range 40 cover soft face side\nroll 7 order-test\nroll 2 to-hit"


def decision(text, claim):
    (hearing,) = turnlog.hear(turnlog.GameFile.parse(f"{text}\nclaim {claim}"))
    return hearing.judgements[-1].decision


@pytest.mark.parametrize(
    ("claim", "expected"), [("C stays", "right"), ("C falls", "wrong"), ("D stays", "undecided")]
)
def test_once_the_turn_is_over_a_unit_that_was_left_alone_has_stayed(claim, expected):
    assert decision((REPLAYS / "disputed-avalanche.game").read_text(), claim) == expected


@pytest.mark.parametrize(("unit", "expected"), [("sherman", "right"), ("shermen", "undecided")])
def test_a_miss_settles_that_its_target_survives(unit, expected):
    setup = (REPLAYS / "declared-shot.game").read_text().partition("---")[0]
    assert decision(f"{setup}---\n{MISS}", f"{unit} survives") == expected
