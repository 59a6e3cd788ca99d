"""The setup, and the sequence of play."""

from typing import Literal

from turnlog import frozen
from turnlog.geometry.hexes import Edge, Facing, Hex
from turnlog_battletech.model.board import Board
from turnlog_battletech.model.setup import Condition
from turnlog_battletech.plugin import battletech

Phase = Literal["deployment", "initiative", "movement", "weapon", "physical", "heat", "end"]


@battletech.event
@frozen
class UnitMustered:
    unit: str
    side: str
    name: str
    tons: int
    battle_value: int


@battletech.event
@frozen
class MapLaid:
    """The dice have picked the sheets."""

    board: Board


@battletech.event
@frozen
class MapCropped:
    width: int


@battletech.event
@frozen
class ConditionSet:
    unit: str
    condition: Condition


@battletech.event
@frozen
class UnitPlaced:
    unit: str
    hex: Hex
    facing: Facing


@battletech.event
@frozen
class EntryFixed:
    """The unit must enter the map by this edge. If it was `named`, it moves next."""

    unit: str
    edge: Edge
    named: bool


@battletech.event
@frozen
class PhaseReached:
    """The game stands just before this phase."""

    phase: Phase


@battletech.event
@frozen
class PhaseStarted:
    """`units` are those that get a turn to act in it."""

    phase: Phase
    units: tuple[str, ...] = ()


@battletech.event
@frozen
class InitiativeWon:
    """`side` may be a team. With more than two, `order` has all that play, the winner last."""

    side: str
    order: tuple[str, ...] = ()


@battletech.event
@frozen
class SlotsDealt:
    """The next round of activations: a side or team for each unit that is to act."""

    slots: tuple[str, ...]


@battletech.event
@frozen
class UnitActivated:
    """The unit has begun to act, and must finish before any other."""

    unit: str


@battletech.event
@frozen
class UnitActed:
    """The unit has used its slot in this phase. It is `idle` if it did nothing."""

    unit: str
    idle: bool = False
