"""The weather before deployment, or in a typed position."""

from turnlog import Refusal, Step, evolve, hooks, pick
from turnlog_dystopian_wars import Battle, Setup
from turnlog_sea_weather.events import DiscardsDeclared, WhimForetold, WindChanged, WindSettled
from turnlog_sea_weather.places import wholly_off
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.rules.deck import flip
from turnlog_sea_weather.rules.starting import start_weather, starting_row
from turnlog_sea_weather.rules.templates import in_stock, place
from turnlog_sea_weather.rules.wind import (
    flip_wind_direction,
    flip_wind_strength,
    set_condition,
    settle,
)
from turnlog_sea_weather.setup import Placing, Position, WeatherSetup, Wind
from turnlog_sea_weather.state import Weather


@weather.on(hooks.start)
@weather.rule("set-up")
def set_up(game: Step) -> None:
    """Before deployment, cards give the wind's direction, its strength and the starting weather.
    The players may pick any of these instead, and add templates. A squall or a maelstrom among
    those implies a gusty wind."""
    setup = game[WeatherSetup]
    position = setup.position or Position()
    if discards := dict.fromkeys(filter(None, (*position.discards, position.whim))):
        game.emit(DiscardsDeclared(tuple(discards)))
    if evolve(position, discards=()) != Position():
        take_up_position(game, position)
    else:
        _start_afresh(game, setup)
    if game[Battle].phase not in ("deployment", "weather"):
        game.emit(WindSettled(game[Weather].direction, game[Weather].strength))


def _start_afresh(game: Step, setup: WeatherSetup) -> None:
    _place_all(game, setup.templates)
    _raise_wind(game, setup.wind)
    if setup.weather:
        start_weather(game, None, setup.weather, sets_wind=setup.wind.strength is None)
    else:
        card = flip(game, "weather")
        start_weather(game, card, starting_row(game, card))
    settle(game)


@weather.rule("position")
def take_up_position(game: Step, position: Position) -> None:
    """A position's weather is taken as typed. A wind that it leaves out is flipped, but fog
    implies a calm, a tempest a gale, and a squall or a maelstrom a gusty wind."""
    _place_all(game, position.templates)
    wind = position.wind
    if wind.strength is None and position.weather in ("fogbound", "tempest"):
        wind = evolve(wind, strength="calm" if position.weather == "fogbound" else "gale")
    _raise_wind(game, wind)
    set_condition(game, None if position.weather == "clear" else position.weather)
    settle(game)
    if position.whim:
        game.emit(WhimForetold(position.whim, starting_row(game, position.whim)))


def _raise_wind(game: Step, wind: Wind) -> None:
    direction, strength = wind.direction or flip_wind_direction(game), wind.strength
    if strength is None and game[Weather].of_kind("squall", "maelstrom"):
        strength = "gusty"
    game.emit(WindChanged(direction, strength or flip_wind_strength(game)))


def _place_all(game: Step, placings: tuple[Placing, ...]) -> None:
    def models(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(pick(name, game[Battle].models, "model") for name in names)

    for placing in placings:
        if not in_stock(game, placing.kind):
            raise Refusal(f"the setup has more {placing.kind} templates than its stock")
        place(
            game,
            evolve(placing, over=models(placing.over), partly_over=models(placing.partly_over)),
        )
        area = game[Weather].templates[-1].area
        if area and wholly_off(game[Setup].table, area):
            raise Refusal(f"the {placing.kind} at {area.centre} is off the table")
