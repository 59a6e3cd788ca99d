"""Importing these declares them to their plugin."""

from turnlog_anti_nick.rules import (
    avalanche,
    hex_targets,
    melting,
    position,
    raid,
    snowpack,
    trigger,
    weather,
)

__all__ = [
    "avalanche",
    "hex_targets",
    "melting",
    "position",
    "raid",
    "snowpack",
    "trigger",
    "weather",
]
