"""Anti-Nick Comes to Town, and its snow for any BattleTech game: docs/anti-nick.md."""

from turnlog_anti_nick import events
from turnlog_anti_nick import rules as rules
from turnlog_anti_nick.plugin import anti_nick, snow
from turnlog_anti_nick.state import Raid, Snow, ground

__all__ = ["Raid", "Snow", "anti_nick", "events", "ground", "snow"]
