"""The weather's offers, and what bots need to know of it."""

from turnlog import Choices, Offer, Question, View, evolve, hooks
from turnlog.geometry.tabletop import INCH, Point, clock, distance, project
from turnlog_dystopian_wars import Battle, Model, Setup
from turnlog_dystopian_wars.hooks import peril
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.rules.hazards import feels_seas
from turnlog_sea_weather.rules.table import Flip
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import CLOUDY

_FLIPS = (
    Flip("damage"),
    Flip("maelstrom"),
    Flip("scatter"),
    Flip("wave"),
    Flip("direction"),
    Flip(),
)


@weather.on(hooks.offers)
def offers(game: View, seat: str) -> Offer | None:
    if game[Battle].models:
        return None
    return Offer(Flip, seat, _FLIPS, {"use": Choices(tuple(flip.use for flip in _FLIPS))})


@weather.on(hooks.bot)
def scatter(game: View, seat: str, question: Question | None) -> str | None:
    """Its own model goes towards the middle of the table, and an enemy towards an edge."""
    if question is None or question.purpose != "scatter":
        return None
    model, centre = game[Battle].models[question.about], game[Setup].table.centre

    def astray(hour: str) -> int:
        return distance(project(model.at or centre, clock(int(hour)), 7 * INCH), centre)

    return (min if model.side == seat else max)(question.options, key=astray)


@weather.on(peril)
def weather_peril(game: View, model: Model, at: Point) -> int | None:
    now = game[Weather]
    if not now.templates or model.level == "deep-diving":
        return None
    there = evolve(model, at=at)
    dice = 4 * (not model.under_water and now.touches(there, "squall"))
    if model.aloft:
        return dice + 8 * now.covers(there, *CLOUDY)
    seas = 2 * now.touches(there, "rough-seas") + 12 * now.touches(there, "maelstrom")
    return dice + seas * feels_seas(game, model)
