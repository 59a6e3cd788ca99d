"""Placing templates, and their drift."""

from collections.abc import Mapping

from turnlog import Step, View
from turnlog.geometry.tabletop import INCH, Circle, Point, clock, project
from turnlog_dystopian_wars import Setup
from turnlog_sea_weather import cards, events
from turnlog_sea_weather.places import along_edge, edge_point, open_water, wholly_off
from turnlog_sea_weather.plugin import FIRST_DRIFT, weather
from turnlog_sea_weather.rules.deck import flip_direction, flip_number
from turnlog_sea_weather.setup import SEAS_ACROSS, Placing, WeatherSetup
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import CLOUDY, Flipping, Kind, Strength, Template, opposite

_BETWEEN_SQUALLS = 6 * INCH
_DRIFT: Mapping[Strength, Flipping] = {
    "gentle": "negative",
    "gusty": "straight",
    "gale": "positive",
}


@weather.rule("stock")
def in_stock(game: View, kind: Kind, count: int = 1) -> bool:
    """The setup may limit the stock of each kind of template, and one that is lacking is not
    placed. A maelstrom takes a Rough Seas template, unless it has a stock of its own."""
    stock = game[WeatherSetup].stock
    alike: tuple[Kind, ...] = (kind,)
    if kind not in CLOUDY and "maelstrom" not in stock:
        alike = ("rough-seas", "maelstrom")
    return alike[0] not in stock or len(game[Weather].of_kind(*alike)) + count <= stock[alike[0]]


def lacking(game: Step, kind: Kind, count: int = 1) -> bool:
    """Whether the stock is too low, which is then logged."""
    if in_stock(game, kind, count):
        return False
    game.emit(events.TemplateNotPlaced(kind, "out-of-stock"))
    return True


def place(game: Step, placing: Placing) -> None:
    usual = game[WeatherSetup].cloud_size if placing.kind in CLOUDY else SEAS_ACROSS
    name, across = f"W{game[Weather].placed + 1}", placing.across or usual
    template = Template(name, placing.kind, placing.at, across, placing.over, placing.partly_over)
    game.emit(events.TemplatePlaced(template))


@weather.rule("random-cloud")
def place_cloud(game: Step) -> None:
    """A cloud goes a flip in inches from the table's centre, in a random direction. On a king it
    stays at the centre, and on the red joker it is not placed."""
    if lacking(game, "cloud"):
        return None
    table, way = game[Setup].table, flip_direction(game, "cloud-direction")
    if way.card == cards.RED_JOKER:
        return game.emit(events.TemplateNotPlaced("cloud", "red-joker"))
    at: Point = table.centre
    if way.hour is not None:
        at = project(at, clock(way.hour), way.times * flip_number(game, "cloud-distance") * INCH)
    if wholly_off(table, Circle(at, game[WeatherSetup].cloud_size // 2)):
        return game.emit(events.TemplateNotPlaced("cloud", "off-the-table"))
    return place(game, Placing("cloud", at))


@weather.rule("storm-front")
def place_squalls(game: Step) -> None:
    """A storm's first squall is at the point of the edge that the wind comes from, and two more
    are 6" along the edge to either side."""
    table = game[Setup].table
    upwind = edge_point(table, opposite(game[Weather].direction))
    for length in (0, -_BETWEEN_SQUALLS, _BETWEEN_SQUALLS):
        if not lacking(game, "squall"):
            place(game, Placing("squall", along_edge(table, upwind, length)))


@weather.rule("open-water")
def place_seas(game: Step, kind: Kind) -> None:
    """Rough seas or a maelstrom go as near to the table's centre as they can without overlapping
    land."""
    if lacking(game, kind):
        return None
    setup = game[Setup]
    at = open_water(setup.table, [island.area for island in setup.islands], SEAS_ACROSS // 2)
    if at is None:
        return game.emit(events.TemplateNotPlaced(kind, "no-room"))
    return place(game, Placing(kind, at))


@weather.rule("drift", rulings=[FIRST_DRIFT])
def drift(game: Step) -> None:
    """Each turn every cloud and squall drifts downwind: a negative flip in inches in a gentle
    wind, a straight flip in a gusty one, and a positive flip in a gale. One that is wholly off
    the table is gone."""
    now = game[Weather]
    if now.strength == "calm" or (game.turn == 1 and game.ruling(FIRST_DRIFT) == "turn-2"):
        return
    for template in now.of_kind(*CLOUDY):
        if template.at is None:
            game.emit(events.TemplateRemoved(template.id, template.kind, "unmeasured"))
            continue
        length = flip_number(game, "drift", template.id, _DRIFT[now.strength]) * INCH
        to = project(template.at, clock(now.direction), length)
        game.emit(events.TemplateDrifted(template.id, to, now.direction, length))
        if wholly_off(game[Setup].table, Circle(to, template.across // 2)):
            game.emit(events.TemplateRemoved(template.id, template.kind, "off-the-table"))
