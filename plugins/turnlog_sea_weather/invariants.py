"""What is true of the weather after every move. `turnlog plugin check` holds it to these."""

from turnlog import Game
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import STRONG


def no_card_is_out_twice(game: Game) -> bool:
    discards = game[Weather].discards
    return len(set(discards)) == len(discards)


def the_weather_suits_the_wind(game: Game) -> bool:
    now = game[Weather]
    if game.question:
        return True
    if now.strength in STRONG:
        return now.condition != "fogbound" and (now.condition, now.strength) != ("tempest", "gusty")
    return now.condition != "tempest" and not now.of_kind("squall", "maelstrom")
