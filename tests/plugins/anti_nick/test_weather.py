import pytest

from tests.plugins.anti_nick.winter import at, from_plugin, mech
from turnlog_anti_nick import events as e
from turnlog_battletech import AttackDeclared, HeatResolved, PilotingRolled

# roll, weather, heat, energy, ballistic, missile, piloting
TABLE = [
    (1, "light-snowfall", -1, 0, 0, 0, 0),
    (2, "moderate-snowfall", -2, 1, 1, 1, 0),
    (3, "heavy-snowfall", -2, 1, 1, 1, 1),
    (4, "snow-flurries", -2, 1, 1, 2, 0),
    (5, "ice-storm", -3, 0, 0, 1, 0),
    (6, "blizzard", -2, 0, 2, 3, 1),
]
ENEMY = mech("B", "1009", side="defender")


@pytest.mark.parametrize("row", TABLE, ids=lambda row: row[1])
class TestTheTable:
    def test_the_die_gives_the_next_turn_its_weather(self, row):
        trial = at("end", mech("A", "1010"), turn=1, dice={"weather": [row[0]]})
        assert trial.events(e.WeatherRolled)[1:] == [e.WeatherRolled(*row[:2])]

    def test_it_cools_every_mech(self, row):
        trial = at("heat", mech("A", "1010", heat=20), turn=1, weather=row[1])
        assert trial.then(HeatResolved, unit="A").heat == 20 - 13 + row[2]  # 13 sinks

    def test_it_spoils_each_family_of_weapon(self, row):
        trial = at("weapon", mech("A", "1010", "Atlas"), ENEMY, turn=1, weather=row[1])
        trial.when("fire A at B with ML1 AC20 SRM6")
        shots = trial.events(AttackDeclared)
        assert [sum(m.value for m in s.needs) - 4 for s in shots] == list(row[3:6])

    def test_it_counts_in_piloting_rolls(self, row):
        trial = at("movement", mech("A", "1010", prone=True), turn=1, weather=row[1])
        trial.when("move A stand", dice={"piloting": 12})
        assert from_plugin(trial.then(PilotingRolled).needs) == row[6]


def test_it_does_not_spoil_a_kick():
    trial = at("physical", mech("A", "1010"), ENEMY, weather="heavy-snowfall")
    assert sum(m.value for m in trial.when("kick A B").then(AttackDeclared).needs) == 5 - 2


@pytest.mark.parametrize("phase", ["initiative", "movement", "weapon"])
def test_a_position_without_weather_rolls_it_once(phase):
    trial = at(phase, mech("A", "1010"), weather=None, dice={"weather": 6})
    assert trial.events(e.WeatherRolled) == [e.WeatherRolled(6, "blizzard")]


def test_weather_given_at_the_start_of_a_turn_is_not_rolled_again():
    trial = at("initiative", mech("A", "1010"), weather="ice-storm")
    assert trial.events(e.WeatherRolled) == [e.WeatherRolled(5, "ice-storm")]
    assert not trial.rolls("weather")
