"""All that a mission knows of a game. The game answers these two hooks."""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from turnlog import Refusal, View, frozen
from turnlog.geometry.hexes import Edge, Hex
from turnlog.geometry.tabletop import Point
from turnlog_missions.model.setup import Mission
from turnlog_missions.model.zones import Zone
from turnlog_missions.plugin import missions

Status = Literal["waiting", "fielded", "carried", "destroyed", "left"]


@frozen
class Piece:
    """A unit. One that is `waiting` has yet to come on, and one that is `carried` holds no ground.

    `at` is None if only the real table shows where it is. A game file may name its `group`, such
    as a squadron, for all the units in it. One that is `stuck` can never move again, or come on.
    """

    id: str
    side: str
    status: Status
    at: Hex | Point | None = None
    value: int = 1
    group: str = ""
    stuck: bool = False

    @property
    def in_play(self) -> bool:
        return self.status not in ("destroyed", "left")


@frozen
class Ground:
    """The zones by name, and any `last_turn` and `exits` that the game reads for itself.
    `labelled` are the zones that the game's own picture names already."""

    zones: Mapping[str, Zone] = field(factory=dict)
    last_turn: int = 0
    exits: tuple[Edge, ...] = ()
    labelled: tuple[str, ...] = ()


@missions.query
def ground(game: View) -> Ground | None:
    """Where the mission is played. The last plugin decides."""


@missions.query
def pieces(game: View) -> Piece | None:
    """Every unit as it stands now, in the game or out of it."""


def ground_of(game: View) -> Ground:
    """The game's answer, with the keys that it left to the mission."""
    own, mission = ground.first(game), game[Mission]
    if own is None:
        raise Refusal("this game does not play missions")
    last_turn, exits = own.last_turn or mission.last_turn, own.exits or mission.exits
    return Ground(own.zones, last_turn, exits, own.labelled)


def sides_of(game: View) -> list[str]:
    return list(dict.fromkeys(game.seats.values()))
