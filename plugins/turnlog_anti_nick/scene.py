"""Snow, mud, the weather and this turn's avalanches, over BattleTech's picture."""

from collections.abc import Iterator, Mapping

from turnlog import View, hooks
from turnlog.geometry.hexes import Hex
from turnlog.scene import Hexes, Label, Look, Marker, Note, Part, Rim, Shown, once
from turnlog_anti_nick.events import AvalancheRan
from turnlog_anti_nick.plugin import anti_nick, snow
from turnlog_anti_nick.rules.raid import attacker
from turnlog_anti_nick.rules.snowpack import DEEP_FROM_TURN
from turnlog_anti_nick.state import Raid, Snow
from turnlog_anti_nick.weather import effects_in_words, in_words
from turnlog_battletech import Battle, Board

_THIN = Look("thin snow", "#f7fbff", opacity=0.45)
_DEEP = Look("deep snow", "#f7fbff", "flakes", opacity=0.7)
_MUD = Look("mud", "#8a6a43", "dots", "#5b4326", opacity=0.7)
_SPENT = Look("hill that has slid", line="#5b4326", width=3, dashed=True)
_SPREAD = Look("avalanche, with damage multipliers", "#a79bf0", None, "#372a8c", 3, opacity=0.5)


@snow.on(hooks.scene)
def scene(game: View, shown: Shown) -> Part:
    return once(_snow, game[Battle].board, game[Snow], *shown.all(AvalancheRan))


def _snow(board: Board, state: Snow, *avalanches: AvalancheRan) -> Iterator[Part]:
    yield once(_snowpack, board, state.deep, state.mud)
    yield from (once(_avalanche, ran) for ran in avalanches)
    yield from (Marker(hex, "target", "will slide") for hex in state.triggered)
    yield from (Label(hex, f"{damage} damage", "call-out") for hex, damage in state.shaken.items())
    if not (state.triggered or avalanches):
        yield once(_spent, state.spent)
    if weather := state.weather:
        yield Note("Weather", f"{in_words(weather)}: {effects_in_words(weather)}")
    yield Note("Snow", "deep" if state.deep else f"thin until turn {DEEP_FROM_TURN}")


@anti_nick.on(hooks.scene)
def entry(game: View) -> Rim | None:
    if game.turn > 1 or not (edge := game[Raid].edge):
        return None
    side = attacker(game)
    return Rim(edge, f"{side} enters", side)


def _snowpack(board: Board, deep: bool, mud: tuple[Hex, ...]) -> Iterator[Part]:
    land = (hex for hex, terrain in board.hexes.items() if terrain.water is None)
    yield Hexes([hex for hex in land if hex not in mud], _DEEP if deep else _THIN, "ground")
    yield Hexes(mud, _MUD, "ground")


def _spent(hills: Mapping[Hex, Hex]) -> Iterator[Part]:
    yield Hexes(list(hills), _SPENT, "weather")


def _avalanche(ran: AvalancheRan) -> Iterator[Part]:
    top = ran.covered[0].level
    yield Hexes([each.hex for each in ran.covered], _SPREAD)
    yield Marker(ran.hex, "burst")
    for each in ran.covered[1:]:
        yield Label(each.hex, f"×{top - max(each.level, 0) - each.flat}", "figure")
