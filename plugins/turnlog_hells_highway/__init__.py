"""Hell's Highway, a scenario for Bolt Action. docs/hells-highway.md is the manual."""

from turnlog_hells_highway import events
from turnlog_hells_highway import rules as rules
from turnlog_hells_highway.commands import Smoke
from turnlog_hells_highway.plugin import hells_highway
from turnlog_hells_highway.setup import Terms
from turnlog_hells_highway.state import Highway

__all__ = ["Highway", "Smoke", "Terms", "events", "hells_highway"]
