import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

import turnlog
from tests.plugins.bolt_action.invariants import check_orders, check_scores, play_at_random
from turnlog.testing import given
from turnlog_bolt_action import events as e


@settings(max_examples=6)
@for_any(st.integers(0, 999), st.booleans(), st.integers(1, 3), st.booleans())
def test_bot_games_keep_the_invariants_and_audit_clean(seed, measured, players, massed):
    setup = {"measured": measured, "players": players}
    game = turnlog.start("bolt-action", setup, seed=seed, add_ons=["mass-activation"] * massed)
    turnlog.play_bots(game)
    check_orders(game)
    check_scores(game)
    assert turnlog.audit(bytes(game)).verdict == "clean"


@pytest.mark.parametrize("measured", [True, False])
def test_every_offered_example_can_be_typed_and_played(measured):
    game = turnlog.start("bolt-action", {"measured": measured, "turns": 4}, seed=3)
    play_at_random(game)
    check_orders(game)
    assert not [line.text for line in turnlog.report(game) if line.text.split(":")[0] in vars(e)]


def test_the_map_shows_terrain_and_units():
    trial = given('scenario = "bolt-action"').when("ready", "ready")
    (text,) = turnlog.hooks.sketch(trial.game.view)
    assert " 24 ========A=====" in text
    assert "A sherman (sherman): at 8,24, facing 90°" in text
