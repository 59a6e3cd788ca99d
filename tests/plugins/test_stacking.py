"""Add-ons that know nothing of each other share a game."""

import pytest

import turnlog
from tests.plugins.bolt_action.table import game_file
from tests.plugins.fog_of_war.moor import foe, mech, moor, steps
from turnlog.testing import given
from turnlog_battletech import Battle, PilotingRolled, UnitMoved

LIGHT_SNOWFALL = {"weather": "light-snowfall"}
DUEL = [{"side": "attacker", "design": "Awesome"}, {"side": "defender", "design": "Atlas"}]


def snowy_moor(**keys):
    keys = {"turn": 6, "position": LIGHT_SNOWFALL, "with": ["snow"], **keys}
    return moor(mech("A", "1010", **keys.pop("unit", {})), **keys)


def foggy_pass(turn=6):
    units = [mech("A", "1010", side="attacker"), {**foe(hex="0303"), "side": "defender"}]
    position = {"turn": turn, "phase": "movement", "initiative": "defender", **LIGHT_SNOWFALL}
    keys = {"with": ["light-fog"], "size": [16, 17], "hexes": {"0101": 3}}
    return given(game_file(scenario="anti-nick", **keys, position=position, units=units))


@pytest.mark.parametrize("position", [snowy_moor, foggy_pass])
def test_a_step_in_fog_and_deep_snow_shows_each_cost_under_its_own_rule(position):
    (step,) = steps(position().when("walk A F"))
    costs = sorted((item.rule.partition(".")[0], item.value) for item in step.cost)
    assert costs == [("battletech", 1), ("light-fog", 1), ("snow", 1)]


@pytest.mark.parametrize("position", [snowy_moor, foggy_pass])
def test_a_reckless_mech_still_pays_for_deep_snow_and_rolls_at_6_in_each_hex(position):
    trial = position().when("walk A reckless F2", dice={"piloting": [6, 6]})
    assert [step.mp for step in steps(trial)] == [2, 2]
    assert [roll.target for roll in trial.rolls("piloting")] == [6, 6]


def test_thin_snow_is_clear_ground_to_a_reckless_mech():
    trial = snowy_moor(turn=5).when("walk A reckless F4", dice={"piloting": 12})
    assert len(trial.events(PilotingRolled)) == 1


def test_with_1_mp_a_mech_enters_fog_and_deep_snow_straight_ahead_but_may_not_turn_first():
    trial = snowy_moor(unit={"heat": 15})
    trial.refuses("move A L F")
    trial.when("move A F").then(UnitMoved, mode="run")
    assert trial[Battle].units["A"].hex == "1009"


def test_as_an_add_on_the_fog_lasts_all_game():
    assert steps(foggy_pass(turn=12).when("walk A F"))[0].mp == 3


@pytest.mark.parametrize(
    ("scenario", "add_on"), [("anti-nick", "light-fog"), ("fog-of-war", "snow")]
)
def test_bots_finish_a_stacked_game_that_audits_clean(scenario, add_on):
    game = turnlog.start(
        scenario, {"units": DUEL, "position": {"turn": 6}}, add_ons=[add_on], seed=1
    )
    turnlog.play_bots(game)
    costs = [i for move in game.events(UnitMoved) for step in move.steps for i in step.cost]
    assert game.result
    assert {item.rule.partition(".")[0] for item in costs} == {"battletech", "light-fog", "snow"}
    assert turnlog.audit(bytes(game)).verdict == "clean"


@pytest.mark.parametrize(
    ("scenario", "add_on", "message"),
    [
        (
            "hells-highway",
            "light-fog",
            "add-on for battletech, but hells-highway is played on bolt",
        ),
        ("sea-weather", "snow", "snow is an add-on for battletech"),
        ("fog-of-war", "weather", "weather is an add-on for dystopian-wars"),
        ("anti-nick", "fog-of-war", "fog-of-war is a scenario, not an add-on"),
    ],
)
def test_an_add_on_for_another_game_is_refused_with_the_reason(scenario, add_on, message):
    with pytest.raises(turnlog.BadInput, match=message):
        turnlog.start(scenario, add_ons=[add_on])
