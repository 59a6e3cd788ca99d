"""Fight while there is time, be near home when the fog lifts, and then leave."""

from turnlog import Question, View, hooks
from turnlog.geometry.hexes import coordinates, label
from turnlog_battletech import Battle, Concede, Mech, Tactic, bot_tactic
from turnlog_fog_of_war.plugin import fog_of_war
from turnlog_fog_of_war.rules.exits import is_crippled
from turnlog_fog_of_war.rules.fog import foggy
from turnlog_fog_of_war.setup import Fog
from turnlog_fog_of_war.state import Withdrawal

_SPARE_TURNS = 2
_PATIENCE = 25  # turns after the fog


@fog_of_war.on(hooks.bot)
def give_up(game: View, seat: str, question: Question | None) -> Concede | None:
    """If nobody can get off the map, the side that is behind ends the game with the same winner."""
    if question or foggy(game) or game.turn <= (game[Fog].fog_turns or 0) + _PATIENCE:
        return None
    points = game[Withdrawal].points
    return Concede() if points(seat) < points(game[Battle].opponent(seat)) else None


@fog_of_war.on(bot_tactic)
def tactic(game: View, mech: Mech) -> Tactic | None:
    board, home = game[Battle].board, game[Withdrawal].home[mech.side]
    if not foggy(game):
        return Tactic(exit=home, pull=400, caution=80)
    row = 2 if home == "north" else board.height - 1
    spare = (game[Fog].fog_turns or 0) + 1 - game.turn - _turns_to(row, mech, board.height)
    if spare > _SPARE_TURNS and not _battered(game, mech):
        return None
    goal = tuple(label(column, row) for column in range(2, board.width))
    return Tactic(goal, pull=60 if spare > 0 else 200, caution=110)


def _turns_to(row: int, mech: Mech, height: int) -> int:
    rows = abs(coordinates(mech.hex)[1] - row) if mech.on_map else height // 2
    return rows // max(1, mech.run_mp // 2, mech.jump_mp)


def _battered(game: View, mech: Mech) -> bool:
    worn = 3 * sum(mech.armour.values()) < 2 * sum(mech.design.armour.values())
    return worn or is_crippled(game, mech)
