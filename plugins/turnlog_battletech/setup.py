"""A game's setup as the log holds it: the map and the designs inline."""

from collections.abc import Mapping
from typing import Literal

from attrs import field, frozen

from turnlog.geometry.hexes import Edge, Facing, Hex
from turnlog_battletech.board import Board
from turnlog_battletech.design import Design
from turnlog_battletech.events import Condition

TurnPhase = Literal["initiative", "movement", "weapon", "physical", "heat", "end"]


@frozen
class Position:
    """`initiative` is the side that won it this turn. If that matters and is not given, it is
    rolled."""

    turn: int = 1
    phase: TurnPhase = "initiative"
    initiative: str = ""


@frozen
class Unit:
    id: str
    side: str
    design: Design
    gunnery: int
    piloting: int
    condition: Condition = field(factory=Condition)
    hex: Hex = ""
    facing: Facing = "N"
    enters: Edge | None = None
    ramming: str = ""
    """The target of its charge or, if it jumped, of its death from above."""


@frozen
class Setup:
    board: Board
    sides: tuple[str, str]
    units: tuple[Unit, ...]
    home: Mapping[str, Edge]
    exits: tuple[Edge, ...] = ()
    last_turn: int = 0
    position: Position | None = None
