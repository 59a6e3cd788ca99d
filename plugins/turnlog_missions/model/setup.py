"""A mission's keys. Its names are matched to the game's sides, units and zones in the briefing."""

from collections.abc import Iterator, Mapping
from typing import Literal

from attrs import field

from turnlog import BadInput, Files, frozen
from turnlog.geometry.hexes import Edge
from turnlog_missions.plugin import missions

Goal = Literal["hold", "exit", "survive", "destroy"]

MOST_ITEMS = 100
MOST_TURNS = 9_999
MOST_POINTS = 1_000_000
LONGEST_NAME = 100


@frozen
class Objective:
    """With no `side` it is everyone's. If it `wins`, it does so once `count` units have scored it
    or, for `hold`, once it has been scored that often."""

    goal: Goal
    side: str = ""
    zone: str = ""
    edge: Edge | None = None
    units: tuple[str, ...] = ()
    points: int | Literal["value"] | None = None
    each: Literal["turn"] | None = None
    wins: bool = False
    count: int = 1

    def points_for(self, value: int) -> int:
        """What it scores for a unit of this value."""
        if self.points is None:
            return 0 if self.wins else 1
        return value if self.points == "value" else self.points

    def is_for(self, side: str) -> bool:
        return self.side in ("", side)

    def covers(self, unit: str) -> bool:
        return not self.units or unit in self.units


@frozen
class Arrival:
    """Some `units`, or all of a `side`, come on in `turn`. With a `roll`, they come in the first
    turn from then on in which a D6 shows that or more."""

    units: tuple[str, ...] = ()
    side: str = ""
    turn: int = 1
    roll: int | None = None
    edge: Edge | None = None
    zone: str = ""


@frozen
class Mission:
    """`last_turn` and `exits` are empty in a game that has keys of those names itself."""

    title: str = ""
    last_turn: int = 0
    exits: tuple[Edge, ...] = ()
    objectives: tuple[Objective, ...] = ()
    scores: Mapping[str, int] = field(factory=dict)
    arrivals: tuple[Arrival, ...] = ()
    deployment: Mapping[str, str] = field(factory=dict)
    caps: int | Mapping[str, int] | None = None


@missions.setup
def read_setup(mission: Mission, files: Files) -> Mission:
    files.each("objectives", mission.objectives, lambda each: _refuse(_fault_of_objective(each)))
    files.each("arrivals", mission.arrivals, lambda each: _refuse(_fault_of_arrival(each)))
    _refuse(next(faults(mission), None))
    return mission


def _refuse(fault: str | None) -> None:
    if fault:
        raise BadInput(fault)


def faults(mission: Mission) -> Iterator[str]:
    """What is wrong with a mission, whatever game it is in."""
    if not 0 <= mission.last_turn <= MOST_TURNS:
        yield f"last-turn: it must be from 1 to {MOST_TURNS}"
    if max(len(mission.objectives), len(mission.arrivals)) > MOST_ITEMS:
        yield f"a mission has at most {MOST_ITEMS} objectives and {MOST_ITEMS} arrivals"
    if not all(map(is_name, _names(mission))):
        yield f"a title or a name is one line of at most {LONGEST_NAME} characters"
    if mission.scores and not mission.objectives:
        yield "scores: they need objectives. Without any, the game keeps its own score"
    if any(abs(points) > MOST_POINTS for points in mission.scores.values()):
        yield f"scores: a side starts with at most {MOST_POINTS} points, either way"
    for number, objective in enumerate(mission.objectives, 1):
        if fault := _fault_of_objective(objective):
            yield f"objectives[{number}]: {fault}"
    for number, arrival in enumerate(mission.arrivals, 1):
        if fault := _fault_of_arrival(arrival):
            yield f"arrivals[{number}]: {fault}"


def is_name(name: str) -> bool:
    return len(name) <= LONGEST_NAME and name.isprintable()


def _names(mission: Mission) -> Iterator[str]:
    yield mission.title
    parts: list[Objective | Arrival] = [*mission.objectives, *mission.arrivals]
    for part in parts:
        yield from (part.side, part.zone, *part.units)


def _fault_of_objective(objective: Objective) -> str | None:
    goal = objective.goal
    if goal == "hold" and not objective.zone:
        return "`hold` needs a zone"
    if goal != "hold" and objective.zone:
        return f"a zone goes with `hold`, not with `{goal}`"
    if goal != "exit" and objective.edge:
        return f"an edge goes with `exit`, not with `{goal}`"
    if goal in ("exit", "destroy") and objective.each:
        return f"`{goal}` scores once for each unit, not each turn"
    if goal == "hold" and objective.points == "value":
        return "a zone has no value: give its points as a number"
    if abs(objective.points_for(0)) > MOST_POINTS:
        return f"points are at most {MOST_POINTS}, either way"
    if objective.count < 1 or (objective.count > 1 and not objective.wins):
        return "a count is 1 or more, and goes with `wins = true`"
    if goal == "hold" and objective.count > 1 and not objective.each:
        return 'to count the turns that a zone is held, add `each = "turn"`'
    return None


def _fault_of_arrival(arrival: Arrival) -> str | None:
    if not (arrival.units or arrival.side):
        return "say which `units` arrive, or which `side`"
    if not 1 <= arrival.turn <= MOST_TURNS:
        return f"the turn must be from 1 to {MOST_TURNS}"
    if arrival.roll is not None and not 2 <= arrival.roll <= 6:
        return "the roll is what a D6 needs, from 2 to 6"
    if arrival.edge and arrival.zone:
        return "give an edge or a zone, not both"
    return None
