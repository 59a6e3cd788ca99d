"""The weather and the ground as they stand."""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from turnlog import TurnStarted, View, evolve, frozen
from turnlog.geometry.hexes import Edge, Hex
from turnlog_anti_nick.events import (
    AvalancheRan,
    AvalancheTriggered,
    EdgeChosen,
    HexAttacked,
    HexMelted,
    HillSpent,
    SlopeHeld,
    SnowDeepened,
    WeatherRolled,
)
from turnlog_anti_nick.plugin import anti_nick, snow
from turnlog_anti_nick.weather import Weather
from turnlog_battletech import Battle

Ground = Literal["thin snow", "deep snow", "mud"]


@snow.state
@frozen
class Snow:
    weather: Weather | None = None
    deep: bool = False
    mud: tuple[Hex, ...] = ()
    shaken: Mapping[Hex, int] = field(factory=dict)
    """This phase's damage to each hex that could slide."""
    triggered: tuple[Hex, ...] = ()
    """The avalanches that will run in this turn's End Phase, in order."""
    spent: Mapping[Hex, Hex] = field(factory=dict)
    """Each hex of a hill that has been triggered, with the hex where it was."""


def ground(game: View, hex: Hex) -> Ground | None:
    """What lies on a hex: nothing on water, or off the map."""
    terrain, state = game[Battle].board.hexes.get(hex), game[Snow]
    if terrain is None or terrain.water is not None:
        return None
    if hex in state.mud:
        return "mud"
    return "deep snow" if state.deep else "thin snow"


@snow.reducer
def clear_sky(state: Snow, event: TurnStarted) -> Snow:
    return evolve(state, weather=None)


@snow.reducer
def change_weather(state: Snow, event: WeatherRolled) -> Snow:
    return evolve(state, weather=event.weather)


@snow.reducer
def deepen(state: Snow, event: SnowDeepened) -> Snow:
    return evolve(state, deep=True)


@snow.reducer
def melt(state: Snow, event: HexMelted) -> Snow:
    return evolve(state, mud=(*state.mud, event.hex))


@snow.reducer
def shake(state: Snow, event: HexAttacked) -> Snow:
    total = state.shaken.get(event.hex, 0) + event.damage
    return evolve(state, shaken={**state.shaken, event.hex: total})


@snow.reducer
def settle(state: Snow, event: SlopeHeld | AvalancheTriggered) -> Snow:
    return evolve(state, shaken={hex: n for hex, n in state.shaken.items() if hex != event.hex})


@snow.reducer
def trigger(state: Snow, event: AvalancheTriggered) -> Snow:
    return evolve(state, triggered=(*state.triggered, event.hex))


@snow.reducer
def spend(state: Snow, event: HillSpent) -> Snow:
    return evolve(state, spent={**state.spent, **dict.fromkeys(event.hill, event.hex)})


@snow.reducer
def run(state: Snow, event: AvalancheRan) -> Snow:
    return evolve(state, triggered=tuple(hex for hex in state.triggered if hex != event.hex))


@anti_nick.state
@frozen
class Raid:
    edge: Edge | None = None
    """The one that the attacker enters by."""


@anti_nick.reducer
def choose_edge(state: Raid, event: EdgeChosen) -> Raid:
    return Raid(event.edge)
