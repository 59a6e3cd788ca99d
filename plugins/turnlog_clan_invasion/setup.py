"""The keys that the new equipment adds to a game file. Every mapping is by a unit's id."""

from collections.abc import Mapping

from attrs import field

from turnlog import frozen
from turnlog_battletech import Location
from turnlog_clan_invasion.plugin import clan_invasion


@frozen
class Position:
    """What earlier turns have left behind."""

    pods: Mapping[str, tuple[Location, ...]] = field(factory=dict)
    jammed: Mapping[str, tuple[str, ...]] = field(factory=dict)
    masc: Mapping[str, int] = field(factory=dict)
    """The roll that it needed in the turn before."""


@clan_invasion.setup
@frozen
class InvasionSetup:
    c3: Mapping[str, tuple[str, ...]] | None = None
    """Each master's members. Without it, units link up in the order that they are listed."""
    position: Position | None = None
