"""Light fog: the whole of the add-on."""

from turnlog import Modifier, Step, View
from turnlog.geometry.hexes import Hex
from turnlog_battletech import (
    Hazard,
    Mech,
    Terrain,
    is_clear,
    may_be_reckless,
    step_cost,
    step_hazards,
    turn_started,
)
from turnlog_fog_of_war.events import FogLifted
from turnlog_fog_of_war.plugin import RECKLESS, light_fog
from turnlog_fog_of_war.setup import Fog


@light_fog.rule("duration")
def foggy(game: View) -> bool:
    """The fog lasts all game, or for the turns that the setup gives."""
    last = game[Fog].fog_turns
    return last is None or max(game.turn, 1) <= last


@light_fog.on(turn_started)
@light_fog.rule("lifting")
def lift(game: Step) -> None:
    """The fog lifts as the turn after its last begins."""
    last = game[Fog].fog_turns
    if last and game.turn == last + 1:
        game.emit(FogLifted())


@light_fog.on(step_cost)
@light_fog.rule("careful")
def careful(game: View, reckless: bool) -> Modifier | None:
    """In light fog each hex entered on the ground costs 1 MP more, unless the move is reckless."""
    return Modifier(1, "light fog") if not reckless and foggy(game) else None


@light_fog.on(may_be_reckless)
@light_fog.rule("haste")
def haste(game: View) -> bool:
    """While the fog lasts, a walk or a run may be declared reckless."""
    return foggy(game)


@light_fog.on(step_hazards)
@light_fog.rule("reckless", rulings=[RECKLESS])
def reckless_roll(
    game: View,
    mech: Mech,
    hex: Hex,
    terrain: Terrain,
    climb: int,
    by_road: bool,
    reckless: bool,
    first: bool,
) -> Hazard | None:
    """A reckless 'Mech makes a piloting roll in the first hex that it enters, and one in each later
    hex that is not clear or is on another level."""
    if not (reckless and foggy(game)):
        return None
    certain = first or climb or game.ruling(RECKLESS) == "every-hex"
    if certain or not is_clear(game, mech, hex, terrain, by_road):
        return Hazard("reckless", (Modifier(0, "reckless in fog", "light-fog.reckless"),))
    return None
