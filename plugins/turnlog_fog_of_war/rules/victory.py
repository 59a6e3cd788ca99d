"""The end of the game."""

from turnlog import View
from turnlog_battletech import Battle, Mech, Outcome, Setup, piloting_modifiers, victory
from turnlog_fog_of_war.plugin import END_CHECK, IMMOBILE, fog_of_war
from turnlog_fog_of_war.state import Withdrawal


@fog_of_war.on(victory)
@fog_of_war.rule("end", rulings=[END_CHECK, IMMOBILE])
def outcome(game: View, moment: str) -> Outcome | None:
    """The game ends when a side has no unit left on the map or yet to enter it, or when all such
    units are immobile. The side with more points wins, and equal points draw. A side that concedes
    loses, whatever its points."""
    battle, withdrawal = game[Battle], game[Withdrawal]
    if battle.conceded:
        return Outcome(battle.opponent(battle.conceded[0]), withdrawal.scores)
    if not _over(game, moment):
        return None
    behind, ahead = sorted(battle.sides, key=withdrawal.points)
    level = withdrawal.points(ahead) == withdrawal.points(behind)
    return Outcome(None if level else ahead, withdrawal.scores)


def _over(game: View, moment: str) -> bool:
    battle, last_turn = game[Battle], game[Setup].last_turn
    if moment == "end" and 0 < last_turn <= game.turn:
        return True
    if moment != "end" and game.ruling(END_CHECK) == "end-phase":
        return False
    strict = game.ruling(IMMOBILE) == "strict"
    still = all(
        mech.immobile if strict else stuck_for_good(game, mech) for mech in battle.in_play()
    )
    return still or not all(battle.in_play(side) for side in battle.sides)


@fog_of_war.rule("immobile")
def stuck_for_good(game: View, mech: Mech) -> bool:
    """A 'Mech can never move again if its gyro is destroyed, if damage has left it no MP, or if it
    lies prone with too few limbs to stand or too much damage to make the roll."""
    if mech.stranded or not mech.prone:
        return mech.stranded
    systems = mech.systems
    limbs = len(systems.legs) + (not (systems.dead("LA") and systems.dead("RA")))
    # Add-ons' weather may pass, but the base game's modifiers are all lasting.
    needs = piloting_modifiers(game, mech, "stand", mech.hex)
    return limbs < 2 or sum(m.value for m in needs if m.rule.startswith("battletech.")) > 12
