import pytest

from tests.plugins.bolt_action.table import (
    battle,
)
from turnlog import GameEnded, TurnStarted


def ending(turn, allies=0, germans=0, roll=1):
    position = {"turn": turn, "phase": "end", "scores": {"allies": allies, "germans": germans}}
    return battle(drawn=None, position=position, dice={"one-more-turn": roll})


def test_a_seventh_turn_is_played_on_a_four():
    ending(6, roll=4).then(TurnStarted, turn=7)
    ending(6, roll=3).then(GameEnded)
    ending(7, roll=6).then(GameEnded)


@pytest.mark.parametrize(
    ("allies", "germans", "winner"), [(3, 1, "allies"), (3, 2, None), (0, 2, "germans")]
)
def test_it_takes_a_lead_of_two(allies, germans, winner):
    ending(6, allies, germans).then(
        GameEnded, winner=winner, scores={"allies": allies, "germans": germans}
    )
