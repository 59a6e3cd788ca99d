"""The scenario's rules. Importing this registers them all."""

from turnlog_hells_highway.rules import column, deployment, opening, points, road, smoke

__all__ = ["column", "deployment", "opening", "points", "road", "smoke"]
