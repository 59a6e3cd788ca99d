"""Hidden units: where one can hide, and what its enemies see of the battle meanwhile."""

from typing import Literal

from turnlog import View, evolve, frozen
from turnlog.geometry.hexes import Facing, Hex
from turnlog_battletech.model.board import Terrain
from turnlog_battletech.model.events import HeatResolved, UnitPlaced
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.reducers.changes import changed
from turnlog_battletech.model.setup import Setup
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech, hidden_units

Giveaway = Literal["acts", "in-the-way", "next-to", "detected", "disturbed", "no-cover"]


@hidden_units.event
@frozen
class UnitRevealed:
    """`by` is the unit that found it, if that is in view. `hex` is empty if it is off the map."""

    unit: str
    hex: Hex
    facing: Facing
    how: Giveaway
    by: str = ""


@battletech.reducer
def _revealed(battle: Battle, event: UnitRevealed) -> Battle:
    return changed(battle, event.unit, hidden=False)


def conceals(terrain: Terrain, prone: bool = False) -> bool:
    if (terrain.pavement or terrain.roads) and not terrain.rubble:
        return False
    if terrain.water is not None:
        return terrain.water >= (1 if prone else 2)
    return bool(terrain.woods or terrain.rough or terrain.rubble or terrain.snow or terrain.mud)


def unseen(battle: Battle, mech: Mech) -> bool:
    """Whether a unit hides with no place, as it does in the battle that its enemy sees."""
    return mech.hidden and mech.status == "reserve" and battle.phase != "deployment"


def _kept_from(game: View, seat: str | None, side: str) -> bool:
    return seat is None or game[Battle].hostile(seat, side)


@hidden_units.secret
def _place(game: View, event: UnitPlaced | HeatResolved, seat: str | None) -> object:
    """The heat that a unit sheds would tell whether it is under water."""
    mech = game[Battle].units[event.unit]
    return None if mech.hidden and _kept_from(game, seat, mech.side) else event


@hidden_units.secret
def _battle(game: View, battle: Battle, seat: str | None) -> Battle:
    def seen(mech: Mech) -> Mech:
        if not (mech.hidden and _kept_from(game, seat, mech.side)):
            return mech
        status = "reserve" if mech.on_map else mech.status
        return evolve(mech, status=status, hex="", facing="N", heat=0)

    return evolve(battle, units={id: seen(mech) for id, mech in battle.units.items()})


@hidden_units.secret
def _setup(game: View, setup: Setup, seat: str | None) -> Setup:
    units = (
        evolve(unit, hex="", facing="N")
        if unit.hidden and _kept_from(game, seat, unit.side)
        else unit
        for unit in setup.units
    )
    return evolve(setup, units=tuple(units))
