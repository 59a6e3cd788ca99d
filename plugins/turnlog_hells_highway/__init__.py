"""Hell's Highway, a scenario for Bolt Action. docs/hells-highway.md is the manual."""

from turnlog_hells_highway import events
from turnlog_hells_highway import rules as _rules  # noqa: F401  (registers them)
from turnlog_hells_highway.commands import Smoke
from turnlog_hells_highway.plugin import hells_highway
from turnlog_hells_highway.state import Highway

__all__ = ["Highway", "Smoke", "events", "hells_highway"]
