"""Weather for the tests. The table is 48" square, so its centre is 24,24."""

import turnlog
from tests.plugins.dystopian_wars.table import BYSTANDER, battle, game_file
from turnlog.testing import given
from turnlog_sea_weather import Weather
from turnlog_sea_weather.events import CardFlipped

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
CARDS = (*(rank + suit for suit in "HDCS" for rank in RANKS), "RJ", "BJ")


def wind(strength, direction=3):
    return {"direction": direction, "strength": strength}


def template(kind, x, y, **more):
    return {"kind": kind, "at": (x, y), **more}


def opening(card, strength="gusty", direction=3, dice=None, **keys):
    """The starting table's result for a card, before anything drifts."""
    rulings = {"first-drift": "turn-2", **keys.pop("rulings", {})}
    text = game_file("weather-only", wind=wind(strength, direction), rulings=rulings, **keys)
    return given(text, dice={"weather": card, **(dice or {})})


def beside(strength="gusty", direction=3, keys=None, **position):
    """Turn 1 on a real table, once its weather is settled."""
    position = {"phase": "activations", "wind": wind(strength, direction), **position}
    return given(game_file("weather-only", position=position, **(keys or {})))


def turn(trial, card, **dice):
    """Go on to the next turn, with this card on the changing table."""
    dice = {purpose.replace("_", "-"): cards for purpose, cards in dice.items()}
    return trial.when("next", dice={"change": [card], **dice})


def at_sea(*models, strength="gusty", direction=3, weather=None, templates=(), **keys):
    """The first model's squadron is active."""
    position = {"wind": wind(strength, direction), "templates": templates}
    position |= {"weather": weather} if weather else {}
    position |= keys.pop("position", {})
    return battle(*models, BYSTANDER, scenario="sea-weather", position=position, **keys)


def blowing(trial):
    return trial[Weather].strength, trial[Weather].direction


def templates(trial):
    return [(t.kind, t.at.x / 100, t.at.y / 100) for t in trial[Weather].templates]


def flipped(trial):
    return [event.card for event in trial.events(CardFlipped)]


def told(trial):
    return "\n".join(line.text for line in turnlog.report(trial.game))
