"""What the weather does."""

from typing import Literal

from turnlog import frozen
from turnlog.geometry.tabletop import Edge, Inches, Point
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.terms import Change, Condition, Hour, Kind, Start, Strength, Template

Use = Literal["number", "damage", "maelstrom", "wave", "scatter", "direction"]


@weather.event
@frozen
class CardFlipped:
    card: str


@weather.event
@frozen
class DeckReshuffled:
    pass


@weather.event
@frozen
class DiscardsDeclared:
    cards: tuple[str, ...]


@weather.event
@frozen
class WindChanged:
    """`direction` is the hour that the wind blows to. A calm keeps the last one."""

    direction: int
    strength: Strength


@weather.event
@frozen
class WeatherStarted:
    """`card` is None if the players picked the weather."""

    card: str | None
    weather: Start


@weather.event
@frozen
class WeatherChanged:
    card: str
    change: Change


@weather.event
@frozen
class WindSettled:
    """The wind that this turn is played in, once the Weather Phase is over."""

    direction: Hour
    strength: Strength


@weather.event
@frozen
class WhimForetold:
    card: str
    weather: Start


@weather.event
@frozen
class ConditionChanged:
    old: Condition | None
    new: Condition | None


@weather.event
@frozen
class TemplatePlaced:
    template: Template


@weather.event
@frozen
class TemplateNotPlaced:
    kind: Kind
    why: Literal["out-of-stock", "red-joker", "off-the-table", "no-room"]


@weather.event
@frozen
class TemplateDrifted:
    id: str
    to: Point
    direction: int
    distance: Inches


@weather.event
@frozen
class SquallEased:
    """The squall is replaced with a cloud."""

    id: str


@weather.event
@frozen
class TemplateRemoved:
    id: str
    kind: Kind
    why: Literal["off-the-table", "wind-dropped", "out-of-stock", "whim", "unmeasured"]


@weather.event
@frozen
class HazardMet:
    model: str
    hazard: Literal["squall", "rough-seas", "maelstrom", "rogue-wave"]


@weather.event
@frozen
class WayLost:
    """It came down through the overcast."""

    model: str


@weather.event
@frozen
class WaveRose:
    """`edge` is where it comes from."""

    edge: Edge


@weather.event
@frozen
class WavePassed:
    pass


@weather.event
@frozen
class FlipMade:
    """For the players' own table. `chooser` picks the direction, if the cards gave none."""

    use: Use
    value: int | None = None
    direction: int | None = None
    chooser: Literal["enemy", "owner"] | None = None
    times: int = 1
