"""A game's setup as the log holds it: the map and the designs inline."""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from turnlog import frozen
from turnlog.geometry.hexes import Edge, Facing, Hex
from turnlog_battletech.model.board import Board
from turnlog_battletech.model.design import Design, Location
from turnlog_battletech.model.mech import Move, Torso

TurnPhase = Literal["initiative", "movement", "weapon", "physical", "heat", "end"]


@frozen
class Position:
    """`initiative` is the side or team that won it this turn. If that matters and is not given, it
    is rolled."""

    turn: int = 1
    phase: TurnPhase = "initiative"
    initiative: str = ""


@frozen
class Condition:
    """How a unit differs from a new one. Points and shots are what is left."""

    armour: Mapping[str, int] = field(factory=dict)
    rear_armour: Mapping[str, int] = field(factory=dict)
    structure: Mapping[str, int] = field(factory=dict)
    shots: Mapping[str, int] = field(factory=dict)
    hit_slots: tuple[tuple[Location, int], ...] = ()
    lost: tuple[Location, ...] = ()
    breached: tuple[Location, ...] = ()
    pilot_hits: int = 0
    heat: int = 0
    prone: bool = False
    stuck: bool = False
    shut_down: bool = False
    unconscious: bool = False
    club: bool = False
    move: Move = field(factory=Move)
    torso: Torso = "front"
    fired: tuple[str, ...] = ()
    outside_heat: int = 0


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
    pilot: str = ""
    random_damage: int = 0
    hidden: bool = False


@frozen
class Layout:
    """Maps that the dice lay out. Each place in `rows` gets one of the `maps` that it lists."""

    maps: tuple[Board, ...]
    rows: tuple[tuple[tuple[int, ...], ...], ...]


@frozen
class Setup:
    """`teams` gives the team of each side that is in one, and `players` who plays a side.

    With a `layout`, `board` is only of the right size: `Battle.board` is what the dice laid out.
    `left_out` is what a scenario's author asked for that is not played.
    """

    board: Board
    sides: tuple[str, ...]
    units: tuple[Unit, ...]
    home: Mapping[str, Edge]
    exits: tuple[Edge, ...] = ()
    last_turn: int = 0
    position: Position | None = None
    teams: Mapping[str, str] = field(factory=dict)
    players: Mapping[str, str] = field(factory=dict)
    layout: Layout | None = None
    forced_withdrawal: bool = False
    left_out: tuple[str, ...] = ()
