"""The snow's part of a game that starts from a typed position."""

from turnlog import BadInput, Step, hooks
from turnlog.geometry.hexes import Hex
from turnlog_anti_nick.events import HexMelted, WeatherRolled
from turnlog_anti_nick.plugin import snow
from turnlog_anti_nick.rules.snowpack import deepen
from turnlog_anti_nick.rules.trigger import set_off, spend_hill, why_stable
from turnlog_anti_nick.rules.weather import roll_weather
from turnlog_anti_nick.setup import Opening
from turnlog_anti_nick.state import ground
from turnlog_anti_nick.weather import WEATHER, Weather
from turnlog_battletech import Battle


@snow.on(hooks.start)
@snow.rule("position")
def lay_out(game: Step) -> None:
    """A position gives the mud, the hills that are spent, this turn's avalanches and the weather.
    If it leaves the weather out, that is rolled."""
    position = game[Opening].position
    if position is None:
        return
    for hex in dict.fromkeys(position.mud):
        if ground(game, hex) is None:
            raise BadInput(f"position.mud: {hex} is water or off the map, and has no snow to melt")
        game.emit(HexMelted(hex))
    if position.weather:
        set_weather(game, position.weather)
    deepen(game)
    for hex in position.spent:
        _check_slope(game, "spent", hex)
        spend_hill(game, hex)
    for hex in position.triggered:
        _check_slope(game, "triggered", hex)
        if game[Battle].phase not in ("physical", "heat", "end"):
            raise BadInput('position.triggered needs phase = "physical", "heat" or "end"')
        set_off(game, hex)
    roll_weather(game)


@snow.rule("given-weather")
def set_weather(game: Step, weather: Weather) -> None:
    """The weather that a position gives stands for that turn's roll."""
    game.emit(WeatherRolled(list(WEATHER).index(weather) + 1, weather))


def _check_slope(game: Step, key: str, hex: Hex) -> None:
    if why := why_stable(game, hex) if hex in game[Battle].board else "it is off the map":
        raise BadInput(f"position.{key}: no avalanche can start in {hex}: {why}")
