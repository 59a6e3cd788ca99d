"""Flipping cards for numbers and directions."""

from typing import NamedTuple

from turnlog import BadInput, Step
from turnlog_sea_weather import cards
from turnlog_sea_weather.events import CardFlipped, DeckReshuffled
from turnlog_sea_weather.plugin import weather
from turnlog_sea_weather.state import Weather
from turnlog_sea_weather.terms import Flipping


class Direction(NamedTuple):
    """The last card flipped, and what black jokers before it multiply the distance by."""

    card: str
    times: int

    @property
    def hour(self) -> int | None:
        """None for a king or the red joker."""
        return cards.value(self.card) if cards.value(self.card) < cards.KING else None


@weather.rule("deck")
def flip(game: Step, purpose: str, about: str = "", note: str = "") -> str:
    """The deck has 54 cards. A card that is flipped stays out until the deck runs out, and then
    the discards are shuffled into a new one.

    `note` is for whoever flips a real card.
    """
    if len(game[Weather].discards) == len(cards.DECK):
        game.emit(DeckReshuffled())
    discards = game[Weather].discards

    def read(words: str) -> str:
        card = cards.read(words)
        if card in discards:
            raise BadInput(f"the {cards.name(card)} has already been flipped since the shuffle")
        return card

    left = [card for card in cards.DECK if card not in discards]
    prompt = f"flip a card and type it, such as KH or `red joker`{note and f' ({note})'}"
    card = game.draw(purpose, left, about=about, prompt=prompt, read=read, always=True)
    game.emit(CardFlipped(card))
    return card


@weather.rule("number")
def flip_number(game: Step, purpose: str, about: str = "", way: Flipping = "straight") -> int:
    """Ace to king count 1 to 13, the red joker 14 and the black joker 0. A positive flip is the
    higher of two cards, and a negative flip the lower."""
    if way == "straight":
        return cards.value(flip(game, purpose, about))
    which, best = ("higher", max) if way == "positive" else ("lower", min)
    notes = (f"{n} of 2: the {which} counts" for n in (1, 2))
    return best(cards.value(flip(game, purpose, about, note)) for note in notes)


@weather.rule("direction")
def flip_direction(game: Step, purpose: str, about: str = "") -> Direction:
    """A card's value is an hour on a clock with 12 to the north. The black joker is flipped
    again, and doubles the distance."""
    times = 1
    while (card := flip(game, purpose, about)) == cards.BLACK_JOKER:
        times *= 2
    return Direction(card, times)
