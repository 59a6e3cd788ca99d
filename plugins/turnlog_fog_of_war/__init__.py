"""Fog of War, a BattleTech scenario, and its fog as an add-on. docs/fog-of-war.md is the manual."""

from turnlog_fog_of_war import rules as rules
from turnlog_fog_of_war.events import (
    AttackerDecided,
    EntryRolled,
    FogLifted,
    HomeEdgeChosen,
    UnitExited,
)
from turnlog_fog_of_war.plugin import fog_of_war, light_fog
from turnlog_fog_of_war.rules.fog import foggy
from turnlog_fog_of_war.state import Withdrawal

__all__ = [
    "AttackerDecided",
    "EntryRolled",
    "FogLifted",
    "HomeEdgeChosen",
    "UnitExited",
    "Withdrawal",
    "fog_of_war",
    "foggy",
    "light_fog",
]
