"""Card-driven weather for Dystopian Wars: docs/sea-weather.md is the guide."""

from turnlog_sea_weather import events
from turnlog_sea_weather import rules as rules
from turnlog_sea_weather.plugin import sea_weather, weather, weather_only
from turnlog_sea_weather.rules.table import Flip
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import Template

__all__ = ["Flip", "Template", "Weather", "events", "sea_weather", "weather", "weather_only"]
