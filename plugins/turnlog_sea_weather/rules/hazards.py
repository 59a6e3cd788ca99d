"""Squalls, rough seas and maelstroms as they harm models, and losing the way in an overcast."""

from collections.abc import Mapping

from turnlog import Modifier, Step, View
from turnlog.geometry.tabletop import INCH, Circle, clock
from turnlog_dystopian_wars import (
    Battle,
    Level,
    Model,
    Setup,
    command_test,
    displace,
    hooks,
    roll_plain,
    take_hits,
)
from turnlog_sea_weather import cards
from turnlog_sea_weather.events import HazardMet, WayLost
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.rules.deck import flip_direction, flip_number
from turnlog_sea_weather.setup import WeatherSetup
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import Flipping, Kind

_SEAS: tuple[Kind, ...] = ("rough-seas", "maelstrom")
_EVERY_HOUR = tuple(str(hour) for hour in range(1, 13))


@weather.rule("in-squall")
def in_squall(game: View, model: Model) -> bool:
    """A model is in a squall if any of it is within the template, or there is a tempest. Squalls
    never affect a model under water."""
    now = game[Weather]
    return not model.under_water and (now.condition == "tempest" or now.touches(model, "squall"))


@weather.rule("in-the-sea")
def feels_seas(game: View, model: Model) -> bool:
    """Rough seas affect Surface and Submerged models, skimmers included, and no others."""
    return model.level in ("surface", "submerged")


@weather.on(hooks.move_begins)
@weather.rule("setting-out")
def set_out(game: Step, model: Model) -> None:
    """A model that starts its move in a squall, rough seas or a maelstrom tests once for each
    kind."""
    if in_squall(game, model):
        game.emit(HazardMet(model.id, "squall"))
        brave_squall(game, model.id)
    for kind in _SEAS:
        if game[Weather].touches(model, kind):
            _meet_seas(game, model.id, kind)


@weather.on(hooks.zones)
@weather.rule("seas-ahead")
def seas_ahead(game: View, model: Model) -> Mapping[str, list[Circle]] | None:
    """A model may enter rough seas or a maelstrom once in a move, unless it starts in that kind."""
    now = game[Weather]
    if not now.of_kind(*_SEAS) or not feels_seas(game, model):
        return None
    kinds = (kind for kind in _SEAS if not now.touches(model, kind))
    return {kind: [t.area for t in now.of_kind(kind) if t.area] for kind in kinds}


@weather.on(hooks.zone_entered)
@weather.rule("entering")
def enter_seas(game: Step, model: Model, zone: str) -> None:
    """A model tests as its base enters rough seas or a maelstrom, before it goes any further."""
    if zone in _SEAS:
        _meet_seas(game, model.id, zone)


def _meet_seas(game: Step, name: str, kind: Kind) -> None:
    model = game[Battle].models[name]
    if model.fate is None and feels_seas(game, model):
        whirlpool = kind == "maelstrom"
        game.emit(HazardMet(name, "maelstrom" if whirlpool else "rough-seas"))
        (brave_maelstrom if whirlpool else brave_rough_seas)(game, name)


@weather.rule("squall-test")
def brave_squall(game: Step, name: str) -> None:
    """In a squall, a model that fails a Command Test takes a flip of damage dice."""
    if not command_test(game, name, successes(game, "squall")):
        batter(game, name, "straight")


@weather.rule("rough-seas-test")
def brave_rough_seas(game: Step, name: str) -> None:
    """In rough seas, a model that fails a Command Test takes a flip of damage dice."""
    if not command_test(game, name, successes(game, "rough-seas")):
        batter(game, name, "straight")


@weather.rule("maelstrom-test")
def brave_maelstrom(game: Step, name: str) -> None:
    """A maelstrom is rough seas whose damage is a positive flip."""
    if not command_test(game, name, successes(game, "maelstrom")):
        batter(game, name, "positive")


@weather.rule("successes")
def successes(game: View, kind: Kind) -> list[Modifier]:
    """A test against the weather takes one success, and in a maelstrom one more."""
    if kind == "maelstrom":
        return [Modifier(1, "rough seas"), Modifier(1, "maelstrom")]
    return [Modifier(1, kind.replace("-", " "))]


@weather.rule("damage")
def batter(game: Step, name: str, way: Flipping) -> None:
    """The weather's damage dice are red and need 4, with no defence."""
    count, dice = flip_number(game, "damage", name, way), game[WeatherSetup].weather_dice
    take_hits(game, name, roll_plain(game, "weather", count, dice, by="", about=name))


@weather.on(hooks.level_changed)
@weather.rule("descent")
def lose_the_way(game: Step, model: Model, old: Level) -> None:
    """Under an overcast, a model that descends from Obscured scatters before it moves."""
    if game[Weather].condition == "overcast" and (old, model.level) == ("obscured", "flying"):
        game.emit(WayLost(model.id))
        scatter(game, model)


@weather.rule("scatter")
def scatter(game: Step, model: Model) -> None:
    """A model scatters a flip in inches, in a random direction. On a king its enemy chooses the
    direction, and on the red joker its owner. One that a doubled distance takes off the table
    does not count as destroyed."""
    way = flip_direction(game, "scatter-direction", model.id)
    hour = way.hour
    if hour is None:
        side = model.side if way.card == cards.RED_JOKER else game[Setup].enemy_of(model.side)
        prompt = f"Towards which hour does {model.id} scatter? 12 is north."
        hour = int(game.choose("scatter", _EVERY_HOUR, by=side, prompt=prompt, about=model.id))
    length = way.times * flip_number(game, "scatter-distance", model.id) * INCH
    displace(game, model.id, clock(hour), length, "the overcast", scores=way.times == 1)
