import pytest
from jsonschema import Draft202012Validator as Validator

FIRED = {"seq": 4, "plugin": "duel", "type": "Fired", "rule": "duel.shoot", "cause": None}


@pytest.fixture
def schema(cli):
    return cli("schema duel --with mist").json


def test_exported_events_and_the_state_fit(cli, shot, schema):
    Validator.check_schema(schema)
    events = [line for line in cli("export shot.replay").lines if "seq" in line]
    assert len(events) == 7
    assert all(map(Validator(schema).is_valid, events))
    state = cli("state shot.replay --json").json["state"]
    assert Validator(schema["state"]["duel"]).is_valid(state["duel"])


@pytest.mark.parametrize(
    ("data", "fits"),
    [
        ({"seat": "red", "paces": 5}, True),
        ({"seat": "red", "paces": "5"}, False),
        ({"seat": "red"}, False),
        ({"seat": "red", "paces": 5, "more": 1}, False),
    ],
)
def test_an_event_has_exactly_its_fields(schema, data, fits):
    assert Validator(schema).is_valid(FIRED | {"data": data}) == fits


def test_a_command_may_leave_out_its_defaults(schema):
    shoot = Validator(schema["commands"]["Shoot"])
    assert shoot.is_valid({})
    assert not shoot.is_valid({"paces": None})


@pytest.mark.parametrize(
    ("setup", "fits"),
    [
        ({"scenario": "duel", "with": ["mist"], "rulings": {"ducking": "two"}}, True),
        ({"lives": 3, "position": {"wounds": {"red": 1}}}, True),
        ({"lifes": 3}, False),
        ({"rulings": {"ducking": "three"}}, False),
        ({"position": {"wounds": {"red": "one"}}}, False),
    ],
)
def test_the_setup_is_a_game_files_keys(schema, setup, fits):
    assert Validator(schema["setup"]).is_valid(setup) == fits
