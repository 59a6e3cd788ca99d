from tests.plugins.dystopian_wars.table import game_file
from tests.plugins.sea_weather.sea import blowing, wind
from turnlog import Plugin
from turnlog.testing import given
from turnlog_sea_weather import flip_number, set_wind, weather


def test_a_house_rule_replaces_a_row_with_the_public_names():
    house = Plugin("house", "Fickle fair weather.", requires=[weather])

    @house.replace("weather.clear")
    @house.rule("fickle")
    def fickle(game, sets_wind):
        """Under a clear sky, a high card brings a gale."""
        set_wind(game, "gale" if flip_number(game, "fickle") > 10 else "calm")

    text = game_file("weather-only", wind=wind("gentle"), **{"with": ["house"]})
    trial = given(text, dice={"weather": "5H", "fickle": "KS"}, plugins=[house])
    assert blowing(trial) == ("gale", 3)
