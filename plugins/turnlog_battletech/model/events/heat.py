"""Heat, and shutting down."""

from typing import Literal

from turnlog import Modifier, frozen
from turnlog_battletech.plugin import battletech


@battletech.event
@frozen
class HeatAdded:
    """It counts in the next Heat Phase. Heat from `outside` has a limit."""

    unit: str
    heat: int
    outside: bool


@battletech.event
@frozen
class HeatResolved:
    unit: str
    before: int
    changes: tuple[Modifier, ...]
    heat: int


@battletech.event
@frozen
class PowerOrdered:
    unit: str
    order: Literal["shutdown", "restart"]


@battletech.event
@frozen
class UnitShutDown:
    unit: str
    reason: Literal["by-heat", "by-choice"]


@battletech.event
@frozen
class UnitRestarted:
    unit: str
