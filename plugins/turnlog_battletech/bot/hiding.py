"""A bot's hidden units wait for the enemy to come close."""

from turnlog import Question, View, hooks
from turnlog.geometry.hexes import distance
from turnlog_battletech.model.commands import Hold, Stay
from turnlog_battletech.model.hiding import unseen
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import hidden_units
from turnlog_battletech.rules.withdrawal import barred_hexes

_STRIKING_RANGE = 6
_LAST_TURN_IN_WAIT = 8  # or two hidden forces would wait for ever


@hidden_units.on(hooks.bot)
def lie_in_wait(game: View, seat: str, question: Question | None) -> Stay | Hold | None:
    battle = game[Battle]
    if question or battle.phase not in ("movement", "weapon"):
        return None
    for mech in battle.ready(seat):
        if unseen(battle, mech) or (mech.hidden and _waits(game, mech)):
            return Stay(mech.id) if battle.phase == "movement" else Hold(mech.id)
    return None


def _waits(game: View, mech: Mech) -> bool:
    if game.turn > _LAST_TURN_IN_WAIT or barred_hexes(game, mech):
        return False
    ranges = (distance(mech.hex, enemy.hex) for enemy in game[Battle].enemies(mech.side))
    return all(hexes > _STRIKING_RANGE for hexes in ranges)
