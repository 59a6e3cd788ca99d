"""What a unit should be after, for a game's own bot to act on."""

from turnlog import View, frozen
from turnlog.geometry.hexes import Edge
from turnlog_missions.model.ground import Piece, ground_of, pieces
from turnlog_missions.model.setup import Objective
from turnlog_missions.model.state import Scoreboard
from turnlog_missions.model.zones import Zone

_WORTH_OF_WINNING = 10**9
_GUESSED_TURNS = 6


@frozen
class Aim:
    """One of: a zone to stand in, an edge to leave by, an enemy to hunt. With none, just fight."""

    zone: Zone | None = None
    edge: Edge | None = None
    quarry: Piece | None = None


def aim(game: View, unit: str) -> Aim:
    """A side's units share its objectives out. Each in turn takes the one that is worth most, and a
    zone or a hunt is worth less for each friend that is after it already."""
    everyone, objectives = pieces(game), game[Scoreboard].objectives
    side = next(piece.side for piece in everyone if piece.id == unit)
    taken: list[Objective] = []
    for piece in (p for p in everyone if p.side == side and (p.in_play or p.id == unit)):
        options = [
            (_worth(game, each, piece, taken.count(each)), each, found)
            for each in objectives
            if (found := _aim_for(game, each, piece, everyone))
        ]
        worth, best, found = max(options, key=lambda option: option[0], default=(0, None, Aim()))
        if piece.id == unit:
            return found if worth > 0 else Aim()
        if best:
            taken.append(best)
    return Aim()


def _aim_for(game: View, objective: Objective, piece: Piece, everyone: list[Piece]) -> Aim | None:
    own = objective.is_for(piece.side)
    opposed = any(other.in_play and other.side != piece.side for other in everyone)
    if objective.goal == "hold" and (objective.covers(piece.id) if own else opposed):
        # An enemy's zone is worth as much, because one unit inside denies it.
        return Aim(zone=ground_of(game).zones[objective.zone])
    if objective.goal == "exit" and own and objective.covers(piece.id):
        return Aim(edge=objective.edge or ground_of(game).exits[-1])
    hunted = own if objective.goal == "destroy" else objective.goal != "hold"
    for other in everyone if hunted else ():
        if other.id in objective.units and other.side != piece.side and other.status == "fielded":
            return Aim(quarry=other)
    return None


def _worth(game: View, objective: Objective, piece: Piece, friends: int) -> int:
    worth = _WORTH_OF_WINNING if objective.wins else 100 * objective.points_for(piece.value)
    if objective.each:
        worth *= max((ground_of(game).last_turn or game.turn + _GUESSED_TURNS) - game.turn, 1)
    return worth if objective.goal == "exit" else worth // (1 + friends)
