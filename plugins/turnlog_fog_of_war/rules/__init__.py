"""Importing these declares them to their plugins."""

from turnlog_fog_of_war.rules import entry, exits, fog, opening, victory

__all__ = ["entry", "exits", "fog", "opening", "victory"]
