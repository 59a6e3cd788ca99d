import pytest

from tests.plugins.dystopian_wars.table import SKIMMER, battle, ours, theirs
from turnlog import GameEnded


def ending(*models, turn=6, **keys):
    return battle(*models, phase="end", position={"turn": turn}, **keys).game.result


def test_a_kill_scores_its_cost_and_a_cripple_half_and_an_sas_nothing():
    result = ending(
        ours("A", "tribal", hp=2),
        ours("B", "tribal", hp=3),
        ours("C", "fighters", hp=0),
        theirs("X", "riever", hp=0),
        theirs("Y", "emperor", hp=4),
    )
    assert result == GameEnded("britannia", {"britannia": 55 + 95, "prussia": "37.5"})


def test_strategic_value_adds_to_a_kill():
    designs = {"prize": SKIMMER | {"strategic-value": 25}}
    result = ending(ours("A", "ruler"), theirs("X", "prize", hp=0), designs=designs)
    assert result.scores["britannia"] == 75


def test_equal_scores_draw_after_turn_6():
    assert ending(ours("A", "ruler"), theirs("X", "emperor")).winner is None
    assert ending(ours("A", "ruler"), theirs("X", "emperor"), turn=5) is None


@pytest.mark.parametrize(("sunk", "over"), [(6, False), (7, True)])
def test_the_battle_stops_once_70_percent_of_a_force_is_destroyed(sunk, over):
    frigates = [theirs(f"X{n}", "arminius", hp=0 if n < sunk else 2) for n in range(10)]
    assert (ending(ours("A", "ruler"), *frigates, turn=2) is not None) == over


def test_a_side_that_concedes_loses():
    trial = battle(ours("A", "ruler", hp=1), theirs("X", "emperor")).when("prussia: concede")
    assert trial.game.result.winner == "britannia"
