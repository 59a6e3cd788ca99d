"""The mission as it stands."""

from collections.abc import Mapping

from attrs import field

from turnlog import View, evolve, frozen
from turnlog.geometry.hexes import Edge
from turnlog_missions.model import events
from turnlog_missions.model.setup import Arrival, Mission, Objective
from turnlog_missions.plugin import missions


@missions.state
@frozen
class Scoreboard:
    """Names are spelt here as the game spells them. `awaited` are the units that are not yet due,
    and `exited` has the edge that each unit left by. `played_on` are the turns after which play
    went on with only one side in it."""

    objectives: tuple[Objective, ...] = ()
    deployment: Mapping[str, str] = field(factory=dict)
    arrivals: tuple[Arrival, ...] = ()
    awaited: tuple[str, ...] = ()
    exited: Mapping[str, Edge] = field(factory=dict)
    awards: tuple[events.PointsAwarded, ...] = ()
    winners: tuple[str, ...] = ()
    played_on: tuple[int, ...] = ()

    def numbered(self, *goals: str) -> list[tuple[int, Objective]]:
        """The objectives with one of these goals, each after its number."""
        return [(n, each) for n, each in enumerate(self.objectives, 1) if each.goal in goals]

    def arrival_of(self, unit: str) -> Arrival | None:
        return next((arrival for arrival in self.arrivals if unit in arrival.units), None)

    def awards_for(self, side: str, objective: int) -> list[events.PointsAwarded]:
        return [a for a in self.awards if (a.side, a.objective) == (side, objective)]

    def score(self, side: str) -> int:
        return sum(award.amount for award in self.awards if award.side == side)


def keeps_score(game: View) -> bool:
    """Whether this game has objectives, which take the place of its own ways to win."""
    return Mission in game and bool(game[Mission].objectives)


@missions.reducer
def _objective(board: Scoreboard, event: events.ObjectiveSet) -> Scoreboard:
    return evolve(board, objectives=(*board.objectives, event.objective))


@missions.reducer
def _deployment(board: Scoreboard, event: events.DeploymentSet) -> Scoreboard:
    return evolve(board, deployment={**board.deployment, event.side: event.zone})


@missions.reducer
def _planned(board: Scoreboard, event: events.ArrivalPlanned) -> Scoreboard:
    awaited = (*board.awaited, *event.arrival.units)
    return evolve(board, arrivals=(*board.arrivals, event.arrival), awaited=awaited)


@missions.reducer
def _due(board: Scoreboard, event: events.UnitsDue) -> Scoreboard:
    return evolve(board, awaited=tuple(unit for unit in board.awaited if unit not in event.units))


@missions.reducer
def _exited(board: Scoreboard, event: events.ExitNoted) -> Scoreboard:
    return evolve(board, exited={**board.exited, event.unit: event.edge})


@missions.reducer
def _awarded(board: Scoreboard, event: events.PointsAwarded) -> Scoreboard:
    return evolve(board, awards=(*board.awards, event))


@missions.reducer
def _went_on(board: Scoreboard, event: events.PlayWentOn) -> Scoreboard:
    return evolve(board, played_on=(*board.played_on, event.turn))


@missions.reducer
def _won(board: Scoreboard, event: events.MissionWon) -> Scoreboard:
    return evolve(board, winners=(*board.winners, event.side))
