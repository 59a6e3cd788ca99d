"""Programmers' slips get an error that says what was meant."""

import pytest

import turnlog
from tests.kernel.duel import duel
from turnlog import Plugin, PluginError, Refusal, hooks
from turnlog.testing import Fault, check, given


def test_a_bot_is_not_asked_for_a_seat_that_is_not_awaited():
    game = turnlog.start(duel)
    with pytest.raises(Refusal, match="is not awaited"):
        turnlog.bot_move(game, "blue" if game.awaited == ("red",) else "red")


def test_loaded_dice_for_a_misspelt_purpose_fail_the_test():
    trial = given('scenario = "duel"', plugins=[duel])
    with pytest.raises(AssertionError, match="did you mean to-hit"):
        trial.when("shoot", "duck", dice={"to-hits": 7})


def test_seats_as_a_list_name_the_hook():
    listed = Plugin("listed", requires=[duel])
    listed.on(hooks.seats)(lambda game: ["red", "blue"])
    with pytest.raises(PluginError, match="`seats` must give a mapping"):
        turnlog.start(duel, add_ons=[listed])


@pytest.mark.parametrize(
    ("hook", "message"),
    [(hooks.scene, "scene: .*ZeroDivisionError"), (hooks.offers, r"in divide at test_slips\.py:")],
)
def test_the_kit_says_which_listener_broke(hook, message):
    broken = Plugin("broken", requires=[duel])

    @broken.on(hook)
    def divide(game):
        return 1 // 0

    with pytest.raises(Fault, match=message):
        check(broken, games=1, processes=0)


def test_an_explanation_reads_as_text():
    trial = given('scenario = "duel"', dice={"shooter": "red"}, plugins=[duel])
    game = trial.when("shoot", "duck", dice={"to-hit": 9}).game
    assert str(turnlog.explain(game, 6)).endswith(
        "6. Roll for to-hit (blue): needs 8, rolls 9: passes.\n"
        "   needs 8: +7 pistol, +1 ducking\n"
        "duel.shoot: A shot from 5 to 20 paces hits on 7, and the target may duck first."
    )
