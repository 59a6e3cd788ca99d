"""Flips for a battle on a real table."""

from turnlog import Refusal, Step, frozen
from turnlog_dystopian_wars import Battle
from turnlog_sea_weather import cards
from turnlog_sea_weather.events import FlipMade, Use
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.rules.deck import flip_direction, flip_number
from turnlog_sea_weather.terms import Flipping


@frozen
class Flip:
    use: Use = "number"
    way: Flipping | None = None


@weather.command("flip [{use}] [{way}]", "flip for {use} [{way}]")
@weather.rule("flip")
def flip_for_the_table(game: Step, command: Flip) -> None:
    """In a game with no models, the players make their own damage, scatter and wave flips from
    the weather's deck."""
    use = command.use
    if game[Battle].models:
        raise Refusal("with models in the game, the rules make every flip")
    if command.way and use not in ("number", "damage"):
        raise Refusal("only a flip for a number or for damage can be made positive or negative")
    if use not in ("scatter", "direction"):
        way = "positive" if use == "maelstrom" else command.way or "straight"
        return game.emit(FlipMade(use, flip_number(game, use, way=way)))
    course = flip_direction(game, "direction")
    length = course.times * flip_number(game, "distance") if use == "scatter" else None
    if course.hour is not None:
        return game.emit(FlipMade(use, length, course.hour, None, course.times))
    red = course.card == cards.RED_JOKER
    return game.emit(FlipMade(use, length, None, "owner" if red else "enemy", course.times))
