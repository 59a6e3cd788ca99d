from pathlib import Path

import pytest

import turnlog
from turnlog import GameFile
from turnlog_dystopian_wars import Battle
from turnlog_sea_weather.events import WeatherChanged, WeatherStarted

EXAMPLE = Path(__file__).parents[3] / "replays" / "whim-and-wave.game"


def test_the_example_has_a_whim_and_a_wave_and_ends_as_its_comments_say():
    game = GameFile.read(EXAMPLE).start()
    assert [e.change for e in game.events(WeatherChanged)] == ["poseidons-whim", "rogue-wave"]
    assert [e.weather for e in game.events(WeatherStarted)] == ["clear", "red-skies"]
    assert {m.id: (str(m.at), m.hp) for m in game[Battle].in_play} == {
        "Ruler": ("14,17.5", 8),
        "Tribal": ("29,19", 4),
        "Frigate": ("31,23.5", 1),
        "Emperor": ("16,30.5", 8),
        "Pflicht": ("22,29", 5),
        "Arminius": ("40,21.5", 2),
    }
    assert turnlog.audit(bytes(game)).verdict == "clean"


@pytest.mark.parametrize("weather", ["overcast", "storm", "tempest", "maelstrom"])
def test_bots_fight_in_any_weather_and_the_log_audits_clean(weather):
    game = turnlog.start("sea-weather", {"weather": weather, "turns": 2}, seed=1)
    turnlog.play_bots(game)
    assert game.result
    assert turnlog.audit(bytes(game)).verdict == "clean"
