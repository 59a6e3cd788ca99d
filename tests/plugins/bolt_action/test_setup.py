import pytest

from tests.plugins.bolt_action.table import (
    ally,
    enemy,
    game_file,
    unit,
)
from turnlog import BadInput, TurnStarted
from turnlog.geometry.tabletop import Point
from turnlog.testing import given
from turnlog_bolt_action import Setup


def start(**keys):
    return given(game_file(scenario="bolt-action", **keys))


def test_a_setup_changes_one_field_of_a_weapon_or_a_profile():
    setup = start(
        weapons={"medium-mortar": {"indirect-from": 16}}, profiles={"sherman": {"armour": 10}}
    )[Setup]
    mortar, sherman = setup.weapons["medium-mortar"], setup.profiles["sherman"]
    assert (mortar.indirect_from, mortar.range, sherman.armour, len(sherman.mounts)) == (
        1600,
        6000,
        10,
        3,
    )


def test_a_setup_adds_a_profile():
    tiger = {"gait": "tracked", "armour": 10, "mounts": [["turret", "super-heavy-at-gun"]]}
    trial = start(profiles={"tiger": tiger}, units=[enemy("T", "tiger"), ally("A", "medic")])
    assert unit(trial, "T").armoured


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"units": [ally("A", "shermann")]}, "did you mean sherman"),
        ({"units": [ally("A", "medic"), ally("a", "medic")]}, "name of its own"),
        ({"units": [{"id": "A", "profile": "medic"}]}, "force or a side"),
        ({"units": [ally("A", "mmg-team", men=4)]}, "1 to 3 men"),
        ({"units": [ally("A", "mmg-team", pins=9)]}, "0 to 8 pins"),
        ({"units": [ally("A", "medic", (99, 1))], "position": {}}, "off the table"),
        ({"players": 0}, "1 to 12 players"),
        ({"turns": 0}, "turns must be"),
        ({"position": {"turn": 9}}, "1 to 7"),
        ({"profiles": {"sherman": {"armor": 9}}}, "armour"),
        ({"profiles": {"sherman": {"men": ["rifle"]}}}, "no men"),
        ({"numbers": {"bail-out": "lots"}}, "not an amount"),
        ({"terrain": [{"name": "x", "kind": "wood", "corners": []}]}, "once round"),
    ],
)
def test_a_bad_setup_is_named(keys, message):
    with pytest.raises(BadInput, match=message):
        start(**keys)


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("deploy piat at 12.01,10", "deployment-zone"),
        ("deploy piat in inn", "deployment-zone"),
        ("deploy piat at 5,49", "standing-room"),
        ("deploy piat at 8,25", "standing-room"),
        ("deploy piat", "deploy"),
        ("fire piat at panzer", "one-order"),
    ],
)
def test_deployment_limits(line, rule):
    start().when("deploy sherman at 8,24").refuses(line, f"bolt-action.{rule}")


def test_ready_places_whatever_was_not_deployed():
    trial = start().when("deploy piat at 3,3", "ready", "ready")
    assert (unit(trial, "piat").at, unit(trial, "sherman").at) == (
        Point(300, 300),
        Point(800, 2400),
    )
    trial.then(TurnStarted, turn=1)
