"""What players may claim about the weather in a dispute."""

from turnlog_sea_weather import events
from turnlog_sea_weather.plugin import weather

weather.claim("wind is {strength}", events.WindSettled)
weather.claim("wind blows to {direction}", events.WindSettled)
weather.claim("weather starts {weather}", events.WeatherStarted)
weather.claim("whim is {weather}", events.WhimForetold)
weather.claim("{new} begins", events.ConditionChanged)
weather.claim("{old} ends", events.ConditionChanged)
weather.claim("change is {change}", events.WeatherChanged)
weather.claim("wave comes from {edge}", events.WaveRose)
weather.claim("{model} tests for {hazard}", events.HazardMet)
