import pytest

from tests.plugins.anti_nick.winter import PEAK, at, mech
from turnlog import BadInput
from turnlog_anti_nick import Snow
from turnlog_anti_nick import events as e

A = mech("A", "1010")


@pytest.mark.parametrize(
    ("phase", "keys", "why"),
    [
        ("end", {"triggered": ["0505"], "turn": 5}, "thin until turn 6"),
        ("end", {"triggered": ["0506"]}, "below level 3"),
        ("end", {"triggered": ["4040"]}, "off the map"),
        ("end", {"triggered": ["0505"], "mud": ["0505"]}, "is mud"),
        ("end", {"triggered": ["0505", "0505"]}, "has had its one avalanche"),
        ("end", {"triggered": ["0505"], "spent": ["0505"]}, "has had its one avalanche"),
        ("weapon", {"triggered": ["0505"]}, "needs phase"),
        ("end", {"spent": ["0101"]}, "position.spent"),
        ("end", {"mud": ["4040"]}, "position.mud"),
        ("end", {"mud": ["0101"], "hexes": {**PEAK, "0101": "water-1"}}, "position.mud"),
        ("end", {"weather": "sunshine"}, "blizzard"),
        ("end", {"trigered": ["0505"]}, "trigered"),
    ],
)
def test_a_position_that_play_could_not_reach_is_refused_with_the_cause(phase, keys, why):
    with pytest.raises(BadInput, match=why):
        at(phase, A, **keys)


def test_a_triggered_avalanche_waits_for_the_end_phase():
    trial = at("physical", A, mech("B", "1009", side="defender", facing="S"), triggered=["0505"])
    trial.never(e.AvalancheRan)
    trial.when("hold A", "hold B").then(e.AvalancheRan, hex="0505")
    assert trial[Snow].triggered == ()


def test_weather_may_be_typed_in_any_case():
    assert at("movement", A, weather="Ice-Storm")[Snow].weather == "ice-storm"
