"""The turn's weather, and what it does."""

from turnlog import Modifier, Step, View
from turnlog_anti_nick.events import WeatherRolled
from turnlog_anti_nick.plugin import snow
from turnlog_anti_nick.state import Snow
from turnlog_anti_nick.weather import WEATHER, in_words
from turnlog_battletech import Attack, heat_changes, piloting_modifiers, to_hit, turn_started


@snow.on(turn_started)
@snow.rule("weather")
def roll_weather(game: Step) -> None:
    """At the start of each turn, 1D6 gives that turn's weather."""
    if game[Snow].weather is None:
        roll = game.roll("weather", 1).total
        game.emit(WeatherRolled(roll, list(WEATHER)[roll - 1]))


def _effect(game: View, column: str) -> Modifier | None:
    weather = game[Snow].weather
    if weather and (value := getattr(WEATHER[weather], column)):
        return Modifier(value, in_words(weather))
    return None


@snow.on(to_hit)
@snow.rule("weather-to-hit")
def spoil_aim(game: View, attack: Attack) -> Modifier | None:
    """Moderate or heavy snowfall adds 1 to weapon attacks, and flurries 1, or 2 for missiles. An
    ice storm adds 1 for missiles. A blizzard adds 2 for ballistic weapons and 3 for missiles."""
    return _effect(game, attack.weapon.type.family) if attack.weapon else None


@snow.on(piloting_modifiers)
@snow.rule("weather-piloting")
def spoil_balance(game: View) -> Modifier | None:
    """Heavy snowfall or a blizzard adds 1 to every piloting roll."""
    return _effect(game, "piloting")


@snow.on(heat_changes)
@snow.rule("weather-heat")
def chill(game: View) -> Modifier | None:
    """Light snowfall takes 1 heat from every 'Mech, an ice storm 3, and any other weather 2."""
    return _effect(game, "heat")
