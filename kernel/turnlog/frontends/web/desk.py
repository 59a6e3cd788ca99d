"""Writing an order by clicking. The order is always a typed line, which each click rewrites."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import attrs
from attrs import evolve, frozen

import turnlog
from turnlog import BadInput, Choices, Modifier, Offer, Preview, Refusal
from turnlog.frontends.web import forms
from turnlog.frontends.web.forms import Control
from turnlog.frontends.web.overlay import overlay
from turnlog.frontends.web.reel import Reel
from turnlog.frontends.wire import Json
from turnlog.scene.board import call_out

_MOST_PRICED, _MOST_EXAMPLES = 40, 12


@frozen
class Wish:
    """What the player has so far, and what they have just done to it.

    `pick` is a control and one of its options, or a value in its range. `click` is a point of the
    board, and `unit` the token there.
    """

    offer: int | None = None
    line: str = ""
    pick: tuple[int, int] | None = None
    click: tuple[int, int] | None = None
    unit: str = ""
    onward: bool = False


class Desk:
    """The offers of one moment."""

    def __init__(self, reel: Reel) -> None:
        self.reel, self.game, self.surface = reel, reel.game, reel.frame.surface
        self._spots = reel.frame.drawing.spots
        self.head = self.game.head
        self._named = [pair for offer in self.game.offers() for pair in self._by_verb(offer)]
        self.offers = [offer for _, offer in self._named]

    def _by_verb(self, offer: Offer) -> list[tuple[str, Offer]]:
        """One command may have several verbs, such as punch and kick. Each gets a button."""
        verbs: dict[str, list[object]] = {}
        for example in offer.examples:
            verbs.setdefault(self.game.words(example).split()[0], []).append(example)
        return [(verb, evolve(offer, examples=tuple(alike))) for verb, alike in verbs.items()]

    def menu(self) -> list[Json]:
        menu = []
        for verb, offer in self._named:
            namesakes = [o for v, o in self._named if (v, o.about) == (verb, offer.about)]
            label = " ".join([verb, *forms.distinctions(offer, namesakes)])
            aimed = bool(self._targets(offer) or self._place_fields(offer))
            menu.append({"verb": label, "about": offer.about, "by": offer.by, "aimed": aimed})
        return menu

    def plan(self, wish: Wish) -> Json:
        if wish.offer is not None and not 0 <= wish.offer < len(self.offers):
            raise BadInput("there is no such offer now")
        offer = None if wish.offer is None else self.offers[wish.offer]
        blank = forms.unrouted(offer) if offer and self.surface else None
        if wish.line or not offer:
            command = self.game.parse(wish.line)
        else:
            command = blank or offer.examples[0]
        if offer is None or type(command) is not offer.command:
            return {"offer": None, "line": wish.line, **self._foreseen(command, None)}
        if wish.pick:
            command = self._picked(offer, command, *wish.pick)
        elif wish.click:
            if (clicked := self._clicked(offer, command, wish)) is None:
                return {"unused": True}
            offer, command = clicked
        prices = self._prices(offer, command)
        controls = [
            self._control(offer, command, c, prices) for c in self._controls(offer, command)
        ]
        return {
            "offer": next(n for n, other in enumerate(self.offers) if other is offer),
            "line": "" if command is blank else self.game.words(command),
            "controls": controls,
            "prices": "".join(call_out(price, *self._spots[u][0]) for u, price in prices.items()),
            "examples": [self.game.words(e) for e in offer.examples[:_MOST_EXAMPLES]],
            "waypoints": forms.takes_waypoints(offer),
            **(
                self._invited(offer, command)
                if command is blank
                else self._foreseen(command, offer)
            ),
        }

    def _controls(self, offer: Offer, command: object) -> list[Control]:
        return list(forms.controls(offer, command, self.surface))

    def _picked(self, offer: Offer, command: Any, number: int, choice: int) -> object:
        control = dict(enumerate(self._controls(offer, command))).get(number)
        if control and control.range:
            return self._with(offer, command, control.field, choice)
        if not (control and 0 <= choice < len(control.options)):
            raise BadInput("there is no such choice now")
        option = control.options[choice]
        if control.minor and option.on and _optional(offer, control):
            return evolve(command, **{control.field: None})
        return self._with(offer, command, control.field, option.value)

    def _with(self, offer: Offer, command: Any, name: str, value: object) -> object:
        """The command with a field changed. A target that it cannot take brings its own example."""
        changed = evolve(command, **{name: value})
        like = [
            e for e in offer.examples if value in self._targets(offer) and getattr(e, name) == value
        ]
        return like[0] if like and self.game.preview(changed, offer.by).refusal else changed

    def _targets(self, offer: Offer) -> list[str]:
        """The other tokens that an offer's choices name."""
        named = (v for d in offer.parameters.values() if isinstance(d, Choices) for v in d.values)
        return [name for name in named if name in self._spots and name != offer.about]

    def _place_fields(self, offer: Offer) -> list[str]:
        return forms.place_fields(offer, self.surface) if self.surface else []

    def _orders(self, offer: Offer, command: object) -> list[tuple[Offer, Any]]:
        """This order, then a start for each other offer for the same unit."""
        others = (o for o in self.offers if o.about == offer.about and o is not offer)
        return [(offer, command), *((other, other.examples[0]) for other in others)]

    def _aimed(self, offer: Offer, command: object) -> Iterator[tuple[str, Offer, object]]:
        """Each token that the unit can aim at, with the order that a click on it would give."""
        for each, order in self._orders(offer, command):
            targets = self._targets(each)
            for control in self._controls(each, order) if targets else ():
                for option in control.options:
                    if option.label in targets:
                        yield (
                            option.label,
                            each,
                            self._with(each, order, control.field, option.value),
                        )

    def _clicked(self, offer: Offer, command: Any, wish: Wish) -> tuple[Offer, object] | None:
        if wish.unit:
            aimed = self._aimed(offer, command)
            return next(((each, order) for unit, each, order in aimed if unit == wish.unit), None)
        if not (self.surface and wish.click):
            return None
        place = self.surface.place_at(*wish.click)
        uses = [
            (o, c, n) for o, c in self._orders(offer, command) for n in self._place_fields(o)[:1]
        ]
        # Beyond a walk, a click means a run. Beyond everything, the preview says why not.
        within = [use for use in uses if wish.onward or forms.reaches(use[0], use[2], place)]
        for each, order, name in within or uses:
            return each, evolve(order, **{name: forms.placed(order, name, place, wish.onward)})
        return None

    def _prices(self, offer: Offer, command: object) -> dict[str, str]:
        """What a shot at each target needs."""
        prices: dict[str, str] = {}
        for unit, each, order in islice(self._aimed(offer, command), _MOST_PRICED):
            prices[unit] = prices.get(unit) or self._price(each, order)
        return {unit: price for unit, price in prices.items() if price}

    def _price(self, offer: Offer, order: object) -> str:
        preview = self.game.preview(order, offer.by)
        if preview.refusal:
            return ""
        return self.reel.painter.needs(self.game.view, order) or _needs(preview)

    def _control(
        self, offer: Offer, command: Any, control: Control, prices: dict[str, str]
    ) -> Json:
        options = []
        for option in control.options:
            refusal, price = None, prices.get(option.label, "")
            if not control.minor and len(control.options) <= _MOST_PRICED:
                order = self._with(offer, command, control.field, option.value)
                refusal = self.game.preview(order, offer.by).refusal
                if control.many:  # such as one weapon of several
                    price = self._price(offer, evolve(command, **{control.field: (option.label,)}))
            why = refusal.reason if refusal else ""
            options.append({"label": option.label, "on": option.on, "price": price, "why": why})
        span = control.range and [control.range.low, control.range.high]
        return {
            "title": control.title,
            "minor": control.minor and not _optional(offer, control),
            "options": options,
            "range": span,
            "value": getattr(command, control.field) if span else None,
        }

    def _invited(self, offer: Offer, command: object) -> Json:
        reach = overlay(self.reel, [(offer, command)], Preview())
        return {"story": ["Click where it is to go."], "refusal": "", "overlay": reach}

    def _foreseen(self, command: object, offer: Offer | None) -> Json:
        if self.game.question:
            raise Refusal("a question is open")
        preview = self.game.preview(command, offer.by if offer else None)
        view = preview.view or self.game.view
        told = [turnlog.narrate(entry, view) for entry in preview.entries]
        # An event that the report passes over may still hold a target number.
        sums = (
            _itemised(e.event) for e, said in zip(preview.entries, told, strict=True) if not said
        )
        story = [words for words in (*told, *dict.fromkeys(sums)) if words]
        story += [f"Next: {turnlog.asking(preview.question)}"] if preview.question else []
        orders = self._orders(offer, command) if offer else []
        return {
            "story": story,
            "refusal": str(preview.refusal or ""),
            "overlay": overlay(self.reel, orders, preview),
        }


def _optional(offer: Offer, control: Control) -> bool:
    return attrs.fields_dict(offer.command)[control.field].default is None


def _needs(preview: Preview) -> str:
    """What a previewed attack needs, from its easiest roll to its hardest; or else its first."""
    sums = (getattr(entry.event, "needs", None) for entry in preview.entries)
    targets = sorted({total for needs in sums if (total := _total(needs)) is not None})
    if targets:
        return f"needs {targets[0]}" + f"–{targets[-1]}" * (len(targets) > 1)
    asked = preview.question
    return f"{asked.purpose} {_total(asked.needs)}" if asked and asked.needs else ""


def _itemised(event: object) -> str:
    needs: Any = getattr(event, "needs", None)
    total = _total(needs)
    return "" if total is None else f"Needs {total}: {turnlog.arithmetic(needs)}."


def _total(needs: object) -> int | None:
    if needs and isinstance(needs, tuple) and isinstance(needs[0], Modifier):
        return sum(modifier.value for modifier in needs)
    return None
