"""The keys of a game file that snow and the scenario read."""

from collections.abc import Mapping

from attrs import field

from turnlog import frozen
from turnlog.geometry.hexes import Edge, TypedHex
from turnlog_anti_nick.plugin import anti_nick, snow
from turnlog_anti_nick.weather import Weather


@frozen
class Position:
    """`triggered` is this turn's avalanches, in order. `spent` is a hex of each earlier one."""

    weather: Weather | None = None
    mud: tuple[TypedHex, ...] = ()
    triggered: tuple[TypedHex, ...] = ()
    spent: tuple[TypedHex, ...] = ()


@snow.setup
@frozen
class Opening:
    position: Position | None = None


@anti_nick.setup
@frozen
class Terms:
    """BattleTech's `home` settles the attacker's edge, which is otherwise asked for."""

    home: Mapping[str, Edge] = field(factory=dict)
