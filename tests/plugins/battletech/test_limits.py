import pytest

import turnlog
import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    battle,
    foe,
    mech,
    moving,
    number,
    play,
)
from turnlog import BadInput


def army(count):
    return [{"design": "locust", "side": ("attacker", "defender")[n % 2]} for n in range(count)]


def test_a_hundred_units_play_a_turn():
    game = turnlog.start("battletech", {"units": army(100), "size": [40, 20]}, seed=1)
    for n, id in enumerate(game[bt.Battle].units):
        rank, file = divmod(n // 2, 40)
        game.do(f"deploy {id} {file + 1:02}{1 + rank if n % 2 else 20 - rank:02} N")
    while game[bt.Battle].turn == 1:
        state = game[bt.Battle]
        verb = "stay" if state.phase == "movement" else "hold"
        game.do(f"{verb} {state.ready(state.side_to_act)[0].id}")
    assert len(game[bt.Battle].on_map()) == 100


def test_one_more_is_refused():
    with pytest.raises(BadInput, match="at most 100 units"):
        turnlog.start("battletech", {"units": army(101)})


def test_the_far_corner_of_the_largest_map_is_playable():
    trial = battle("movement", mech("500500"), foe("500497"), size=[500, 500])
    assert number(play(trial, "walk A F", "stay B", "fire A at B with AC20")) == 5


@pytest.mark.parametrize("size", [[501, 17], [16, 10**9], [0, 17]])
def test_a_larger_map_is_refused(size):
    with pytest.raises(BadInput, match="1 to 500"):
        battle("movement", mech(), foe(), size=size)


def test_an_endless_path_is_refused():
    assert "at most 200" in moving().refuses("walk A L99 R99 L99").reason
