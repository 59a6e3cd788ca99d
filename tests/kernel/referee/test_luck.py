import pytest

import turnlog
from tests.kernel.games import played, typed


def red_rolls(*rolls):
    games = [typed("draw red", "shoot", "stand", f"roll {roll}") for roll in rolls]
    (red,) = turnlog.luck(games)
    return red


def test_the_figures_are_those_worked_by_hand():
    red = red_rolls("1 1", "1 2")
    assert (red.side, red.faces[1], red.faces[2]) == ("red", 3, 1)
    # Four dice make 5 or less in 1 + 4 of 1296 ways; 7+ comes up in 21 of 36.
    assert (red.pips.expected, red.pips.p) == pytest.approx((14, 2 * 5 / 1296))
    assert (red.passes.expected, red.passes.p) == pytest.approx((42 / 36, 2 * (15 / 36) ** 2))


def test_a_handful_of_misses_is_too_few_to_tell():
    assert red_rolls(6, 5, 6).passes.finding == "too-few"


def test_forty_misses_in_a_row_are_unlucky_and_forty_average_rolls_fair():
    red = red_rolls(*[6] * 40)
    assert red.passes.finding == "unlucky"
    assert red_rolls(*[6, 8] * 20).pips.finding == "fair"


def test_a_forgotten_roll_is_nobodys_luck():
    assert red_rolls(7, "?").rolls == 1


def test_seeded_dice_are_fair():
    sides = turnlog.luck(played(seed, lives=20) for seed in range(8))
    assert {tally.finding for side in sides for tally in (side.pips, side.passes)} == {"fair"}
