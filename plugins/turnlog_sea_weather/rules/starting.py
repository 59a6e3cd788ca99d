"""The starting table, a rule for each row."""

from collections.abc import Callable, Mapping

from turnlog import Step, View
from turnlog_sea_weather import cards
from turnlog_sea_weather.events import WeatherStarted
from turnlog_sea_weather.plugin import NO_TEMPLATE, weather
from turnlog_sea_weather.rules.deck import flip_number
from turnlog_sea_weather.rules.templates import lacking, place_cloud, place_seas, place_squalls
from turnlog_sea_weather.rules.wind import set_condition, set_wind, step_wind
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import Kind, Start

_SINGLE_CARDS: Mapping[str, Start] = {
    "AH": "overcast",
    "AD": "fogbound",
    "AC": "red-skies",
    "AS": "storm",
    cards.RED_JOKER: "tempest",
    cards.BLACK_JOKER: "maelstrom",
}
_TEMPLATES: Mapping[Start, tuple[Kind, int]] = {
    "red-skies": ("rough-seas", 1),
    "storm": ("squall", 3),
    "maelstrom": ("maelstrom", 1),
}


@weather.rule("starting-table")
def starting_row(game: View, card: str) -> Start:
    """The aces of hearts, diamonds, clubs and spades are overcast, fog, red skies and a storm.
    The red joker is a tempest and the black a maelstrom. Other red cards are clear, and other
    black ones partly cloudy."""
    return _SINGLE_CARDS.get(card) or ("clear" if cards.is_red(card) else "partly-cloudy")


@weather.rule("new-weather", rulings=[NO_TEMPLATE])
def start_weather(game: Step, card: str | None, row: Start, *, sets_wind: bool = True) -> None:
    """A result of the starting table replaces any table-wide condition, and changes the wind
    unless the players picked both."""
    game.emit(WeatherStarted(card, row))
    needed = _TEMPLATES.get(row)
    if needed and game.ruling(NO_TEMPLATE) == "result" and lacking(game, *needed):
        return
    if game[Weather].condition != row:
        set_condition(game, None)
    _ROWS[row](game, sets_wind)


@weather.rule("overcast")
def overcast(game: Step, sets_wind: bool) -> None:
    """Overcast: thick cloud shrouds the high skies."""
    set_condition(game, "overcast")


@weather.rule("fogbound")
def fogbound(game: Step, sets_wind: bool) -> None:
    """Fogbound: the wind dies, and fog covers the table."""
    if sets_wind:
        set_wind(game, "calm")
    set_condition(game, "fogbound")


@weather.rule("clear")
def clear(game: Step, sets_wind: bool) -> None:
    """Clear and sunny: the wind falls a step."""
    if sets_wind:
        step_wind(game, -1)


@weather.rule("red-skies")
def red_skies(game: Step, sets_wind: bool) -> None:
    """Red skies: rough seas rise in the middle of the table, and the wind rises a step."""
    place_seas(game, "rough-seas")
    if sets_wind:
        step_wind(game, 1)


@weather.rule("storm")
def storm(game: Step, sets_wind: bool) -> None:
    """A storm: the wind rises to a gale, and three squalls come in on it."""
    if sets_wind:
        set_wind(game, "gale")
    place_squalls(game)


@weather.rule("partly-cloudy")
def partly_cloudy(game: Step, sets_wind: bool) -> None:
    """Partly cloudy: a flip says how many clouds are placed at random."""
    for _ in range(flip_number(game, "clouds")):
        place_cloud(game)


@weather.rule("tempest")
def tempest(game: Step, sets_wind: bool) -> None:
    """A tempest: the wind rises to a gale, and the whole table counts as a squall."""
    set_wind(game, "gale")
    set_condition(game, "tempest")


@weather.rule("maelstrom")
def maelstrom(game: Step, sets_wind: bool) -> None:
    """A maelstrom: the wind rises to a gale, and a whirlpool opens in the middle of the table."""
    if sets_wind:
        set_wind(game, "gale")
    place_seas(game, "maelstrom")


_ROWS: Mapping[Start, Callable[[Step, bool], None]] = {
    "overcast": overcast,
    "fogbound": fogbound,
    "clear": clear,
    "red-skies": red_skies,
    "storm": storm,
    "partly-cloudy": partly_cloudy,
    "tempest": tempest,
    "maelstrom": maelstrom,
}
