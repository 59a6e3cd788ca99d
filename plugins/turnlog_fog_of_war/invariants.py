"""What holds after every move of any game with the fog or the scenario in it."""

from decimal import Decimal

from turnlog import Game
from turnlog_battletech import Battle
from turnlog_fog_of_war.events import UnitExited
from turnlog_fog_of_war.rules.fog import foggy
from turnlog_fog_of_war.state import Withdrawal


def nothing_scores_in_the_fog(game: Game) -> bool:
    if Withdrawal not in game.view or not foggy(game.view):
        return True
    return all(exit.points == "0" for exit in game[Withdrawal].exits)


def no_unit_enters_by_its_home_edge(game: Game) -> bool:
    if Withdrawal not in game.view:
        return True
    home = game[Withdrawal].home
    return all(m.entry != home[m.side] for m in game[Battle].units.values() if m.entry)


def a_score_is_the_sum_of_its_sides_exits(game: Game) -> bool:
    if Withdrawal not in game.view or not game.result:
        return True
    exits = game.events(UnitExited)
    return all(
        Decimal(game.result.scores[side]) == sum(Decimal(e.points) for e in exits if e.side == side)
        for side in game[Battle].sides
    )
