"""The weather's keys in a game file."""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from turnlog import BadInput, Files, Term, View, departures, frozen, hooks
from turnlog.geometry.tabletop import INCH, Inches, Point
from turnlog_dystopian_wars import Dice, check_all
from turnlog_sea_weather.cards import Card
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.terms import CLOUDY, STRONG, Condition, Hour, Kind, Start, Strength

SEAS_ACROSS = 12 * INCH
_MOST_TEMPLATES = 100
_RED_DICE = Dice("red", 4)


def _require_cloud_size(across: int) -> None:
    if not 3 * INCH <= across <= 6 * INCH:
        raise BadInput('a cloud or a squall is 3" to 6" across')


@frozen
class Wind:
    """`direction` is the hour that it blows to. What is left out is flipped."""

    direction: Hour | None = None
    strength: Strength | None = None


@frozen
class Placing:
    """A template that the players put down, by its place or by the models under it."""

    kind: Kind
    at: Point | None = None
    across: Inches | None = None
    over: tuple[str, ...] = ()
    partly_over: tuple[str, ...] = ()

    def check(self) -> None:
        if (self.at is None) != bool(self.over or self.partly_over):
            raise BadInput("a template needs either `at`, or else `over` or `partly-over`")
        if self.across is not None and self.kind in CLOUDY:
            _require_cloud_size(self.across)
        elif self.across not in (None, SEAS_ACROSS):
            raise BadInput('rough seas and a maelstrom are 12" across')


@frozen
class Position:
    """`weather` is the table-wide condition, and `whim` the card of a Whim that is yet to come."""

    wind: Wind = Wind()
    weather: Condition | Literal["clear"] | None = None
    templates: tuple[Placing, ...] = ()
    discards: tuple[Card, ...] = ()
    whim: Card | None = None

    def check(self) -> None:
        if len(set(self.discards)) < len(self.discards):
            raise BadInput("a card is among the discards twice")
        _require_wind(self.wind, self.weather, self.templates)


@frozen
class WeatherSetup:
    """`weather` picks a row of the starting table, in place of a flip."""

    wind: Wind = Wind()
    weather: Start | None = None
    templates: tuple[Placing, ...] = ()
    stock: Mapping[Kind, int] = field(factory=dict)
    cloud_size: Inches = 6 * INCH
    weather_dice: Dice = _RED_DICE
    position: Position | None = None

    def check(self) -> None:
        _require_cloud_size(self.cloud_size)
        _require_wind(self.wind, self.weather, self.templates)
        if any(count < 0 for count in self.stock.values()):
            raise BadInput("a stock of templates cannot be negative")
        if any(placing.at is None for placing in self.templates):
            raise BadInput("templates with no `at` belong in a [position]")
        picked = (self.wind, self.weather, self.templates) != (Wind(), None, ())
        if picked and self.position is not None:
            raise BadInput("with a [position], wind, weather and templates go inside it")


@weather.setup
def read_setup(setup: WeatherSetup, files: Files) -> WeatherSetup:
    check_all(setup)
    return setup


@weather.on(hooks.terms)
def terms(game: View) -> list[Term]:
    setup = game[WeatherSetup]
    try:
        check_all(setup)
    except BadInput as error:
        return [Term(f"weather: {error}", impossible=True)]
    return [Term(f"weather: {departure}") for departure in departures(setup, WeatherSetup())]


def _require_wind(wind: Wind, picked: str | None, templates: tuple[Placing, ...]) -> None:
    if len(templates) > _MOST_TEMPLATES:
        raise BadInput(f"a setup has at most {_MOST_TEMPLATES} templates")
    if picked == "fogbound" and any(p.kind in ("squall", "maelstrom") for p in templates):
        raise BadInput("fog cannot last in the gusty wind that a squall or a maelstrom needs")
    if wind.strength is None:
        return
    if picked == "tempest" and wind.strength != "gale":
        raise BadInput("a tempest needs a gale")
    if picked == "fogbound" and wind.strength in STRONG:
        raise BadInput("fog cannot last in a gusty wind or a gale")
    for thing in (picked, *(placing.kind for placing in templates)):
        if thing in ("squall", "storm", "maelstrom") and wind.strength not in STRONG:
            raise BadInput(f"a {thing} needs a gusty wind or a gale")
