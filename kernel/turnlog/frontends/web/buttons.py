"""The offers of one moment as buttons: one for each verb, and no two with one name."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

import attrs
from attrs import evolve

from turnlog import Choices, Game, Offer, Route, Spot, Zone, frozen
from turnlog.frontends.web import fields
from turnlog.geometry.tabletop import Point
from turnlog.scene import Frame

_MOST_GUESSES = 40


@frozen
class Button:
    """An offer whose examples share a verb.

    A click on a token or a region sets the field `target`, and one on the ground sets `place`.
    The flags that are `pinned` tell this button from another. One whose offer had no example is
    `minor` or, if it would be refused, only says `why_not`.
    """

    label: str
    verb: str
    offer: Offer
    target: str = ""
    place: str = ""
    pinned: frozenset[str] = frozenset()
    minor: bool = False
    why_not: str = ""

    @property
    def example(self) -> Any:
        return self.offer.examples[0]


def verb_of(game: Game, command: object) -> str:
    return game.words(command).split()[0]


def buttons_for(game: Game, frame: Frame) -> list[Button]:
    found = [button for offer in game.offers() for button in _by_verb(game, offer)]
    names = Counter((button.offer.by, button.offer.about, button.label) for button in found)

    def finished(button: Button) -> Button:
        unique = names[button.offer.by, button.offer.about, button.label] == 1
        return evolve(
            button,
            label=button.label if unique else game.words(button.example),
            target=_target_field(button, frame),
            place=_place_field(button, frame),
            pinned=frozenset(_pinned(button, found)),
        )

    return [finished(button) for button in found]


def _by_verb(game: Game, offer: Offer) -> Iterator[Button]:
    """One command may have several verbs, such as punch and kick."""
    examples, why_not = list(offer.examples), ""
    for guess in () if examples else _guesses(offer):
        refusal = game.preview(guess, offer.by).refusal
        if refusal is None:
            examples.append(guess)
        elif not offer.parameters:
            examples, why_not = [guess], refusal.reason
    verbs: dict[str, list[object]] = {}
    for example in examples:
        verbs.setdefault(verb_of(game, example), []).append(example)
    for verb, alike in verbs.items():
        own = evolve(offer, examples=tuple(alike))
        yield Button(offer.label or verb, verb, own, minor=not offer.examples, why_not=why_not)


def _guesses(offer: Offer) -> Iterator[object]:
    """Commands made from the listed values of the fields that must be given."""
    values = {
        name: fields.listed(offer.parameters.get(name)) or fields.known_values(hint).values()
        for name, hint in fields.field_types(offer.command).items()
        if fields.default(offer.command, name) is attrs.NOTHING
    }
    if not any(fields.is_list(offer.command, name) for name in values):
        for each in islice(product(*values.values()), _MOST_GUESSES):
            yield offer.command(**dict(zip(values, each, strict=True)))


def _target_field(button: Button, frame: Frame) -> str:
    on_board = {*frame.tokens, *frame.regions} - {button.offer.about}
    for name, domain in button.offer.parameters.items():
        if isinstance(domain, Choices) and not domain.many and on_board & set(domain.values):
            return name
    return ""


def _place_field(button: Button, frame: Frame) -> str:
    surface, offer = frame.surface, button.offer
    if surface is None:
        return ""
    for name, domain in offer.parameters.items():
        if isinstance(domain, Spot | Zone) or any(map(surface.holds, fields.listed(domain))):
            return name
    for name, hint in fields.field_types(offer.command).items():
        if hint in (Point, tuple[Point, ...]) and getattr(button.example, name):
            return name
    return ""


def _pinned(button: Button, every: list[Button]) -> Iterator[str]:
    offer = button.offer
    for other in every:
        kin = other.offer.command is offer.command and other.offer.about == offer.about
        for name, hint in fields.field_types(offer.command).items() if kin else ():
            if hint is bool and getattr(other.example, name) != getattr(button.example, name):
                yield name


def open_field(button: Button, frame: Frame) -> str:
    """The field, if any, that the player must set before there is an order: where it goes."""
    for name, domain in button.offer.parameters.items():
        if isinstance(domain, Route):
            return name
    value = getattr(button.example, button.place) if button.place else None
    return button.place if value and value not in frame.tokens else ""
