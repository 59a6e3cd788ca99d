import turnlog_battletech as bt
from tests.plugins.battletech.table import battle, foe, mech, moving, play, volley
from turnlog import GameEnded


def test_the_last_side_standing_wins_in_the_end_phase():
    trial = volley("AC20", location=12)
    trial.then(bt.PhaseStarted, phase="end")
    trial.then(GameEnded, winner="attacker")


def test_if_both_are_wiped_out_it_is_a_draw():
    trial = battle("weapon", mech(), foe(design="hunchback"))
    play(trial, "fire A at B with AC20", "fire B at A with AC20", location=12)
    trial.then(GameEnded, winner=None)


def test_the_last_turn_ends_in_a_draw_unless_it_is_won():
    battle("end", mech(), foe(), last_turn=1).then(GameEnded, winner=None)
    volley("AC20", setup={"last_turn": 1}, location=12).then(GameEnded, winner="attacker")


def test_a_side_may_concede_out_of_turn():
    play(moving(), "defender: concede").then(GameEnded, winner="attacker")


def test_a_unit_that_can_never_enter_does_not_keep_its_side_in_the_game():
    battle("end", mech(), foe(None, None)).never(GameEnded)
    battle("end", mech(), foe(None, None, lost=["LL", "RL"])).then(GameEnded, winner="attacker")


def test_a_unit_that_is_too_hot_ever_to_enter_does_not_keep_its_side_in_the_game():
    battle("end", mech(None, None, heat=20), foe()).then(GameEnded, winner="defender")
    battle("end", mech(None, None, heat=19), foe()).never(GameEnded)
