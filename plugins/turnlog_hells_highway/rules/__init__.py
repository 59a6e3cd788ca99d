"""The scenario's rules. Importing this registers them all."""

from turnlog_hells_highway.rules import deployment, opening, points, road, smoke

__all__ = ["deployment", "opening", "points", "road", "smoke"]
