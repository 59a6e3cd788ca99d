"""Finding hidden units. In a game that has none, nothing here has anything to do."""

from turnlog import Step
from turnlog.geometry.hexes import Hex, distance
from turnlog_battletech.model.hiding import Giveaway, UnitRevealed
from turnlog_battletech.model.hooks import detects
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import hidden_units
from turnlog_battletech.rules import left_out


def reveal(game: Step, unit: str, how: Giveaway, by: Mech | None = None) -> None:
    mech = game[Battle].units[unit]
    finder = by.id if by and not by.hidden else ""
    game.emit(UnitRevealed(unit, mech.hex, mech.facing, how, finder))
    left_out.in_hexes(game, [mech.hex])
    if how in ("in-the-way", "next-to") and game[Battle].phase == "movement":
        game.left_out(f"{unit} might make a pointblank shot as it is found")


@hidden_units.rule("breaking-cover")
def break_cover(game: Step, unit: str) -> None:
    """A hidden 'Mech is revealed when it does anything but stay or hold its fire."""
    reveal(game, unit, "acts")


def lurker_in(battle: Battle, hex: Hex, mech: Mech) -> Mech | None:
    """The enemy that is hidden from this unit in a hex."""
    lurkers = (m for m in battle.units.values() if m.hidden and m.hex == hex and m.on_map)
    return next((other for other in lurkers if battle.hostile(mech.side, other.side)), None)


@hidden_units.rule("in-the-way")
def run_into(game: Step, mech: Mech, lurker: Mech) -> None:
    """A hidden 'Mech is revealed when an enemy tries to enter its hex. On the ground, the enemy's
    move ends in the hex before. One that lands there shoves it on, and one that is being placed
    picks another hex."""
    reveal(game, lurker.id, "in-the-way", mech)


@hidden_units.rule("disturbed")
def _disturbed(game: Step, unit: str) -> None:
    """A hidden 'Mech is revealed when it is damaged or displaced, or makes a piloting roll."""
    reveal(game, unit, "disturbed")


def disturb(game: Step, unit: str) -> None:
    if game[Battle].units[unit].hidden and game.turn:  # damage from before the game does not count
        _disturbed(game, unit)


def look_around(game: Step, mover: str) -> None:
    for mech in game[Battle].on_map():
        if mech.hidden:
            search(game, mech, mover)


@hidden_units.rule("found")
def search(game: Step, hidden: Mech, mover: str) -> None:
    """A hidden 'Mech is revealed when an enemy ends its move next to it, or stays there. After any
    unit's move, it is also revealed if an enemy's equipment detects it."""
    battle = game[Battle]
    for enemy in (m for m in battle.on_map() if battle.hostile(m.side, hidden.side)):
        if enemy.id == mover and distance(enemy.hex, hidden.hex) <= 1:
            return reveal(game, hidden.id, "next-to", enemy)
        if any(detects(game, enemy, hidden)):
            return reveal(game, hidden.id, "detected", enemy)
    return None
