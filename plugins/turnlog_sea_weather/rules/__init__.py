"""The rules. Importing them declares them."""

from turnlog_sea_weather.rules import changing, hazards, movement, setting_up, sight, table

__all__ = ["changing", "hazards", "movement", "setting_up", "sight", "table"]
