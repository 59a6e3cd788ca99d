"""The Weather Phase, and the changing table."""

from collections.abc import Callable, Mapping

from turnlog import Step, View
from turnlog_dystopian_wars import hooks
from turnlog_sea_weather import cards
from turnlog_sea_weather.events import TemplateRemoved, WeatherChanged, WhimForetold, WindSettled
from turnlog_sea_weather.plugin import WHIM_TEMPLATES, weather
from turnlog_sea_weather.rules.deck import flip
from turnlog_sea_weather.rules.starting import start_weather, starting_row
from turnlog_sea_weather.rules.templates import drift, place_cloud
from turnlog_sea_weather.rules.wave import rogue_wave
from turnlog_sea_weather.rules.wind import (
    flip_wind_direction,
    flip_wind_strength,
    set_wind,
    step_wind,
)
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import Change


@weather.on(hooks.turn_begins)
@weather.rule("phase")
def weather_phase(game: Step) -> None:
    """From turn 2 a card says what changes, unless Poseidon's Whim arrives. Then clouds drift."""
    if whim := game[Weather].whim:
        whim_arrives(game, whim)
    elif game.turn > 1:
        card = flip(game, "change")
        change = changing_row(game, card)
        game.emit(WeatherChanged(card, change))
        _ROWS[change](game)
    drift(game)
    game.emit(WindSettled(game[Weather].direction, game[Weather].strength))


@weather.rule("changing-table")
def changing_row(game: View, card: str) -> Change:
    """A red face card lowers the wind, and a black one raises it. Another red card adds a cloud,
    and another black one shifts the wind. The red joker is Poseidon's Whim, and the black a Rogue
    Wave."""
    if card in cards.JOKERS:
        return "poseidons-whim" if cards.is_red(card) else "rogue-wave"
    if cards.is_face(card):
        return "wind-falls" if cards.is_red(card) else "wind-rises"
    return "new-cloud" if cards.is_red(card) else "wind-shifts"


@weather.rule("wind-shifts")
def shift_wind(game: Step) -> None:
    """The wind takes a new direction and, if there was a calm, a new strength."""
    direction, strength = flip_wind_direction(game), game[Weather].strength
    set_wind(game, flip_wind_strength(game) if strength == "calm" else strength, direction)


@weather.rule("whim")
def foretell_whim(game: Step) -> None:
    """Poseidon's Whim: a card is flipped on the starting table and shown, a turn before it
    takes effect."""
    card = flip(game, "whim")
    game.emit(WhimForetold(card, starting_row(game, card)))


@weather.rule("whim-arrives", rulings=[WHIM_TEMPLATES])
def whim_arrives(game: Step, card: str) -> None:
    """The foretold weather takes the place of that turn's flip. Templates stay."""
    if game.ruling(WHIM_TEMPLATES) == "cleared":
        for template in game[Weather].templates:
            game.emit(TemplateRemoved(template.id, template.kind, "whim"))
    start_weather(game, card, starting_row(game, card))


_ROWS: Mapping[Change, Callable[[Step], None]] = {
    "wind-falls": lambda game: step_wind(game, -1),
    "new-cloud": place_cloud,
    "wind-rises": lambda game: step_wind(game, 1),
    "wind-shifts": shift_wind,
    "poseidons-whim": foretell_whim,
    "rogue-wave": rogue_wave,
}
