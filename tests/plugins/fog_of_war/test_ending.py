import pytest

from tests.plugins.fog_of_war.moor import CRIPPLED, foe, mech, moor
from turnlog import GameEnded

NO_GYRO = {"criticals": ["CT gyro", "CT gyro"], "prone": True}
NO_ARMS_AND_A_LEG = {"lost": ["LA", "RA", "LL"], "prone": True}
NEEDS_13_TO_STAND = {"lost": ["LL"], "criticals": ["CT gyro"], "prone": True}
NEEDS_10_TO_STAND = {"lost": ["LL"], "prone": True}
ASLEEP = {"unconscious": True, "pilot-hits": 5}


def race(**keys):
    """Each side's only unit is one step from home."""
    return moor(mech("A", "1017", "S"), foe("Z", "2001", "N", design="Atlas"), turn=9, **keys)


def test_a_sides_last_exit_ends_the_game_before_the_other_moves():
    assert race().when("walk A F").game.result == GameEnded("us", {"us": 11, "them": 0})


def test_under_end_phase_the_other_side_finishes_the_turn():
    trial = race(rulings={"end-check": "end-phase"}).when("walk A F", "walk Z F")
    assert trial.game.result == GameEnded("them", {"us": 11, "them": 19})


def position_after_their_last_exit(**keys):
    units = (mech("A", "1017", "S"), foe("Z", None, design="Locust"))
    return moor(*units, turn=10, position={"exited": ["Z"]}, **keys)


def test_a_position_after_a_sides_last_exit_gives_the_other_no_move():
    assert position_after_their_last_exit().game.result == GameEnded("them", {"us": 0, "them": 5})


def test_under_end_phase_that_position_is_played_on():
    trial = position_after_their_last_exit(rulings={"end-check": "end-phase"}).when("walk A F")
    assert trial.game.result == GameEnded("us", {"us": 11, "them": 5})


def test_wiping_out_the_enemy_on_turn_5_is_a_0_0_draw():
    wreck = foe("Z", "1008", armour={"CT": 0}, structure={"CT": 1})
    trial = moor(mech("A", "1010"), wreck, turn=5, phase="weapon")
    trial.when("fire A Z with AC20", "hold Z", dice={"to-hit": 12, "location": 7})
    assert trial.game.result == GameEnded(None, {"us": 0, "them": 0})


def test_equal_scores_draw():
    units = (mech("A", "1017", "S"), foe(), foe("Y", None))
    trial = moor(*units, turn=10, position={"exited": ["Y"]}).when("walk A F")
    assert trial.game.result == GameEnded(None, {"us": 11, "them": 11})


def test_half_a_point_wins():
    units = (mech("A", "1017", "S", **CRIPPLED), foe(), foe("Y", None, design="Locust"))
    trial = moor(*units, turn=10, position={"exited": ["Y"]}).when("walk A F")
    assert trial.game.result == GameEnded("us", {"us": "5.5", "them": 5})


def test_a_unit_yet_to_enter_counts_as_on_the_map():
    assert moor(mech("A", "1017", "S"), mech("B"), turn=1).when("walk A F").game.result is None


@pytest.mark.parametrize("end_check", ["at-once", "end-phase"])
def test_a_side_left_with_a_unit_that_can_never_enter_is_still_judged_on_points(end_check):
    units = (mech("A", "1010"), foe("Y", None), foe("Z", None, lost=["LL", "RL"]))
    keys = {"position": {"exited": ["Y"]}, "rulings": {"end-check": end_check}}
    trial = moor(*units, turn=10, phase="end", **keys)
    assert trial.game.result == GameEnded("them", {"us": 0, "them": 11})


@pytest.mark.parametrize(
    ("reading", "ours", "theirs", "over"),
    [
        ("for-good", NO_GYRO, NO_GYRO, True),
        ("for-good", NO_ARMS_AND_A_LEG, NEEDS_13_TO_STAND, True),
        ("for-good", NO_GYRO, NEEDS_10_TO_STAND, False),
        ("for-good", NO_GYRO, {}, False),
        ("for-good", ASLEEP, {"shut-down": True}, False),
        ("strict", ASLEEP, {"shut-down": True}, True),
        ("strict", ASLEEP, NO_GYRO, False),
    ],
)
def test_the_game_ends_when_every_unit_is_immobile(reading, ours, theirs, over):
    trial = moor(mech("A", "1010", **ours), foe(**theirs), rulings={"immobile": reading})
    trial.when("stay A", "stay Z")
    assert trial.game.result == (GameEnded(None, {"us": 0, "them": 0}) if over else None)


@pytest.mark.parametrize(("piloting", "over"), [(7, True), (6, False)])
def test_deep_snow_can_keep_a_mech_down_for_good_but_a_blizzard_cannot(piloting, over):
    """To stand it needs its piloting, +5 for the leg, +1 for the snow and +1 for the weather."""
    units = (mech("A", "1010", piloting=piloting, lost=["LL"], prone=True), foe(**NO_GYRO))
    keys = {"with": ["snow"], "position": {"weather": "blizzard"}}
    trial = moor(*units, turn=10, phase="end", **keys)
    assert trial.game.result == (GameEnded(None, {"us": 0, "them": 0}) if over else None)


def test_a_side_that_concedes_loses_whatever_its_points():
    trial = moor(mech("A", "1010"), mech("B"), turn=10, position={"exited": ["B"]})
    assert trial.when("us: concede").game.result == GameEnded("them", {"us": 11, "them": 0})


def test_a_last_turn_is_decided_on_points():
    units, position = (mech("A", "1010"), mech("B")), {"exited": ["B"]}
    trial = moor(*units, turn=10, phase="end", position=position, last_turn=10)
    assert trial.game.result == GameEnded("us", {"us": 11, "them": 0})
