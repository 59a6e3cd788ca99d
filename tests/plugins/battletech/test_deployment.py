import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    CALM,
    FAR_FOE,
    battle,
    foe,
    game_file,
    mech,
    moving,
    play,
    spent,
    unit,
)
from turnlog import Plugin, TurnStarted
from turnlog.testing import given


def lance(**keys):
    units = [mech(None, None, **keys), foe(None, None)]
    return given(game_file(hexes={"0117": "building-2"}, units=units), dice=CALM)


def test_units_deploy_within_three_rows_of_home():
    trial = lance()
    trial.refuses("deploy A 0514 N", "battletech.deploy")
    trial.refuses("deploy A 0117 N", "battletech.deploy")
    play(trial, "deploy A in 0515 facing north")
    trial.refuses("deploy B 0504 S", "battletech.deploy")
    play(trial, "deploy B 0503 S").then(TurnStarted, turn=1)


def test_the_first_step_onto_the_map_is_paid_and_counted():
    trial = battle("movement", mech(None, None, enters="south"), FAR_FOE, hexes={"0517": "rough"})
    assert "must enter" in trial.refuses("stay A").reason
    play(trial, "walk A 0517 N F F")
    assert (spent(trial), unit(trial).hex, unit(trial).move.hexes) == (4, "0515", 3)


def test_a_unit_may_jump_onto_the_map():
    trial = battle("movement", mech(None, None, "jenner", enters="south"), FAR_FOE)
    trial.refuses("jump A 0512")
    assert spent(play(trial, "jump A 0513")) == 5


def test_an_edge_is_closed_unless_the_setup_opens_it():
    moving(hex="0501").refuses("walk A F", "battletech.exits")
    trial = battle("movement", mech("0502"), FAR_FOE, exits=["north"])
    play(trial, "walk A off north").then(bt.UnitLeft, edge="north", forced=False)
    assert spent(trial) == 2


def test_a_mech_that_fails_a_roll_on_its_way_off_the_map_stays_on_it():
    trial = battle("movement", mech("0502", criticals=["CT gyro"]), FAR_FOE, exits=["north"])
    play(trial, "run A F F", piloting=7).never(bt.UnitLeft)
    assert (unit(trial).hex, unit(trial).prone, unit(trial).on_map) == ("0501", True, True)


def test_so_does_one_that_fails_a_roll_for_the_step_off():
    ice = Plugin("ice", requires=[bt.battletech])

    @ice.on(bt.step_hazards)
    @ice.rule("slip")
    def slip(game):
        """Every step takes a roll."""
        return bt.Hazard("ice")

    trial = battle("movement", mech("0501"), FAR_FOE, exits=["north"], plugins=[ice])
    play(trial, "walk A F", piloting=4).never(bt.UnitLeft)
    trial.then(bt.UnitFell, hex="0501")
