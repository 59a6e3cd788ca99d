"""The weather as text, beside the map and on it."""

from collections.abc import Mapping

from turnlog import View, hooks
from turnlog.geometry.tabletop import Point
from turnlog_dystopian_wars.hooks import map_mark
from turnlog_sea_weather import cards, wording
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.rules.starting import starting_row
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import Kind

_MARKS: Mapping[Kind, str] = {"maelstrom": "@", "squall": "%", "rough-seas": "~", "cloud": "o"}


@weather.on(map_mark)
def mark(game: View, at: Point) -> str | None:
    kinds = {t.kind for t in game[Weather].templates if t.area and t.area.contains(at)}
    return next((mark for kind, mark in _MARKS.items() if kind in kinds), None)


@weather.on(hooks.sketch)
def sketch(game: View) -> str:
    now = game[Weather]
    if not game.turn and now == Weather():
        return "The weather is yet to be flipped."
    lines = [f"Now {wording.wind(now)}.", *wording.wind_effects(game)]
    if now.condition:
        lines.append(wording.condition(game, now.condition))
    for template in now.templates:
        under = ", ".join((*template.over, *template.partly_over))
        place = f"at {wording.spot(game, template.at)}" if template.at else f"over {under}"
        lines.append(f"  {_MARKS[template.kind]} {template.kind} {template.id} {place}")
    if wording.beside_a_table(game):
        lines += [words for kind, words in wording.TEMPLATES.items() if now.of_kind(kind)]
    if now.whim:
        lines.append(f"Next turn: {wording.WEATHERS[starting_row(game, now.whim)]}.")
    return "\n".join([*lines, f"Cards left in the deck: {len(cards.DECK) - len(now.discards)}."])
