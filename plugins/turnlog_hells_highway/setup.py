"""The scenario's own keys, beside those of the base game."""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from turnlog import frozen
from turnlog.geometry.tabletop import INCH, Inches, Point
from turnlog_hells_highway.plugin import hells_highway

Holder = Literal["allies", "germans", "nobody"]


@frozen
class Limits:
    """The scenario's distances. The last two figures are the project's own."""

    corridor: Inches = 30 * INCH
    verge: Inches = 4 * INCH
    ss_depth: Inches = 48 * INCH
    ss_clearance: Inches = 18 * INCH
    halfway: Inches = 120 * INCH
    air_target: Inches = 6 * INCH
    barrage_arrives_on: int = 1


@frozen
class Position:
    """`smoke` lists the markers whose strikes are still to come."""

    holders: Mapping[str, Holder] = field(factory=dict)
    smoke_fired: int = 0
    smoke: tuple[Point, ...] = ()


@hells_highway.setup
@frozen
class Terms:
    """`objectives` names features of the terrain, each with its holder at the start."""

    objectives: Mapping[str, Holder] = field(factory=dict)
    limits: Limits = field(factory=Limits)
    position: Position | None = None
