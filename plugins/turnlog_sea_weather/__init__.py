"""Card-driven weather for Dystopian Wars. docs/sea-weather.md is the manual."""

from turnlog_sea_weather import events
from turnlog_sea_weather import rules as rules
from turnlog_sea_weather.plugin import sea_weather, weather, weather_only
from turnlog_sea_weather.rules.deck import flip_number
from turnlog_sea_weather.rules.table import Flip
from turnlog_sea_weather.rules.wind import set_wind
from turnlog_sea_weather.state import Weather

__all__ = [
    "Flip",
    "Weather",
    "events",
    "flip_number",
    "sea_weather",
    "set_wind",
    "weather",
    "weather_only",
]
