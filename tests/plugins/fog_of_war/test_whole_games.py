from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

import turnlog
from tests.plugins.fog_of_war.moor import foe, mech, moor
from turnlog.scene import picture
from turnlog.testing import check
from turnlog_battletech import Battle
from turnlog_fog_of_war import EntryRolled, HomeEdgeChosen, UnitExited

PAIRS = [
    {"side": side, "design": design} for side in ("us", "them") for design in ("Jenner", "Griffin")
]


@settings(max_examples=2)
@given(st.integers(0, 999), st.sampled_from(["at-once", "end-phase"]))
def test_bots_outlast_the_fog_and_get_home_and_the_invariants_hold(seed, end_check):
    game = turnlog.start(
        "fog-of-war", {"units": PAIRS}, seed=seed, rulings={"end-check": end_check}
    )
    turnlog.play_bots(game)
    home = {chosen.side: chosen.edge for chosen in game.events(HomeEdgeChosen)}
    entries = game.events(EntryRolled)
    exits = [(view.turn, x.event) for x, view in game.walk() if isinstance(x.event, UnitExited)]
    assert sorted(entry.unit for entry in entries) == ["A", "B", "C", "D"]
    assert all(entry.edge != home[entry.side] for entry in entries)
    assert exits
    assert all(exit.forced or (turn >= 9 and exit.edge == home[exit.side]) for turn, exit in exits)
    for side, score in game.result.scores.items():
        assert Decimal(score) == sum(Decimal(x.points) for _, x in exits if x.side == side)
    assert turnlog.audit(bytes(game)).verdict == "clean"


def test_the_invariants_hold_when_players_wander_off_any_edge_round_turn_9():
    text = """
scenario = "fog-of-war"
home = { us = "south" }
position = { turn = 8 }
units = [
    { side = "us", design = "Locust", hex = "0216", facing = "S" },
    { side = "us", design = "Commando" },
    { side = "them", design = "Stinger", hex = "0302", facing = "N" },
]
"""
    checked = check("fog-of-war", text, games=3, moves=20, processes=0)
    assert len(checked.invariants) == 3
    assert not {"UnitExited", "EntryRolled"} & set(checked.unseen)


def test_a_bot_beside_its_home_edge_waits_for_the_fog_to_lift():
    for turn, status in ((8, "active"), (9, "left")):
        game = moor(mech("A", "1017", "S"), turn=turn).game
        game.submit(turnlog.bot_move(game, "us"))
        assert game[Battle].units["A"].status == status


def test_when_nobody_can_get_home_the_side_that_is_behind_concedes():
    pits = {"1010": -5, "3009": -5}
    units = (mech("A", "1010"), mech("B"), foe(design="Atlas"))
    game = moor(*units, turn=34, hexes=pits, position={"exited": ["B"]}).game
    turnlog.play_bots(game)
    assert game.result.winner == "us"


def test_the_picture_shows_the_homes_and_the_fog_while_it_lasts():
    in_fog, after = (picture(moor(mech("A", "1010"), turn=turn).game).decode() for turn in (8, 9))
    assert "home for us" in in_fog
    assert "home for them" in after
    assert "light fog" in in_fog
    assert "light fog" not in after
