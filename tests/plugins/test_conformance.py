"""Every plugin that we ship passes the kit that a stranger's does, and fits its own schema."""

import json
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator as Validator

import turnlog
from turnlog.testing import check, scenario_for

ROOT = Path(__file__).parents[2]
OURS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]["turnlog"]
PLUGINS = {name: turnlog.installed()[name] for name in OURS}
# A plugin that another requires is checked in that one's games.
REQUIRED = {r.name for plugin in PLUGINS.values() for r in getattr(plugin, "requires", ())}
OUTERMOST = sorted(PLUGINS.keys() - REQUIRED)
GAME_FILES = sorted([*ROOT.glob("replays/**/*.game"), *ROOT.glob("plugins/**/*.game")])


@pytest.mark.parametrize("name", OUTERMOST)
def test_it_passes_the_conformance_kit(name):
    assert check(name, games=2, moves=15, processes=1).moves > 15


@pytest.mark.parametrize("name", OUTERMOST)
def test_a_whole_game_fits_the_schema(name):
    game = turnlog.start(scenario_for(PLUGINS[name]), add_ons=[name], seed=1)
    turnlog.play_bots(game)
    schema = turnlog.schema(game)
    Validator.check_schema(schema)
    lines = map(json.loads, turnlog.export_log(bytes(game)))
    events = [line for line in lines if "seq" in line]
    assert len(events) == game.seq
    for event in events:
        Validator(schema["events"][event["plugin"]][event["type"]]).validate(event["data"])
    for event in {event["type"]: event for event in events}.values():
        Validator(schema).validate(event)
    for plugin, part in schema["state"].items():
        Validator(part).validate(turnlog.to_json(game[turnlog.manual(game).states[plugin]]))
    for move in game.moves():
        Validator(schema["commands"][type(move.given).__name__]).validate(
            turnlog.to_json(move.given)
        )


@pytest.mark.parametrize("path", GAME_FILES, ids=lambda path: path.name)
def test_our_game_files_fit_the_schema_of_their_setup(path):
    file = turnlog.GameFile.read(path)
    Validator(turnlog.schema(file.scenario, file.add_ons)["setup"]).validate(file.setup)
