"""Leaving a game before its end."""

from turnlog import frozen
from turnlog_battletech.plugin import battletech


@battletech.event
@frozen
class SideConceded:
    side: str


@battletech.event
@frozen
class UnitRetired:
    """Its side has conceded, and the others fight on without it."""

    unit: str
