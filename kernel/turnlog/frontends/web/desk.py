"""Writing an order by clicking. The order is always a typed line, which each click rewrites."""

from collections.abc import Iterator
from typing import Any

import attrs
from attrs import evolve, frozen

import turnlog
from turnlog import BadInput, Choices, Modifier, Offer, Preview, Refusal, Route, Spot
from turnlog.frontends.web import forms
from turnlog.frontends.web.forms import Control
from turnlog.frontends.web.reel import Reel
from turnlog.frontends.wire import Json
from turnlog.geometry.tabletop import Circle, Point
from turnlog.scene import Hexes, Label, Look, Marker, Part, Region, Trail
from turnlog.scene.board import call_out
from turnlog.scene.ink import tag
from turnlog.scene.painter import LAYERS
from turnlog.scene.shapes import Layer

_REACH = Look(fill="#ffd75e", opacity=0.35, line="#17202b", width=2.5, dashed=True)
_PLAN = Look(line="#17202b", width=3, dashed=True)
_GHOSTLY: tuple[Layer, ...] = ("marks", "units")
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
        self.head = self.game.head
        self.offers = [offer for offer in self.game.offers() if offer.examples]

    def menu(self) -> list[Json]:
        return [
            {
                "verb": self.game.words(offer.examples[0]).split()[0],
                "about": offer.about,
                "by": offer.by,
                "aimed": any(
                    isinstance(d, Route | Spot | Choices) for d in offer.parameters.values()
                ),
            }
            for offer in self.offers
        ]

    def plan(self, wish: Wish) -> Json:
        if wish.offer is not None and not 0 <= wish.offer < len(self.offers):
            raise BadInput("there is no such offer now")
        offer = None if wish.offer is None else self.offers[wish.offer]
        command = self.game.parse(wish.line) if wish.line or not offer else offer.examples[0]
        if offer is None or type(command) is not offer.command:
            return {"offer": None, "line": wish.line, **self._foreseen(command, None)}
        if wish.pick:
            command = self._picked(offer, command, *wish.pick)
        elif wish.click:
            if (clicked := self._clicked(offer, command, wish)) is None:
                return {"unused": True}
            offer, command = clicked
        controls = [self._control(offer, command, c) for c in self._controls(offer, command)]
        return {
            "offer": next(n for n, other in enumerate(self.offers) if other is offer),
            "line": self.game.words(command),
            "controls": controls,
            "prices": self._prices(controls),
            "examples": [self.game.words(e) for e in offer.examples[:_MOST_EXAMPLES]],
            "waypoints": forms.takes_waypoints(offer),
            **self._foreseen(command, offer),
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
        default = attrs.fields_dict(offer.command)[control.field].default
        if control.minor and option.on and default is None:
            return evolve(command, **{control.field: None})
        return self._with(offer, command, control.field, option.value)

    def _with(self, offer: Offer, command: Any, name: str, value: object) -> object:
        """The command with a field changed; if that is refused, an example that has the value."""
        changed = evolve(command, **{name: value})
        like = [e for e in offer.examples if name in offer.parameters and getattr(e, name) == value]
        return like[0] if like and self.game.preview(changed, offer.by).refusal else changed

    def _clicked(self, offer: Offer, command: Any, wish: Wish) -> tuple[Offer, object] | None:
        """A click that this offer has no use for goes to another for the same unit."""
        others = [(o, o.examples[0]) for o in self.offers if o.about == offer.about]
        orders = [(offer, command), *others]
        if wish.unit:
            for each, order in orders if wish.unit != offer.about else ():
                for control in self._controls(each, order):
                    for option in control.options:
                        if option.label == wish.unit and not control.minor:
                            return each, self._with(each, order, control.field, option.value)
            return None
        assert wish.click is not None
        place = self.surface and self.surface.place_at(*wish.click)
        for each, order in orders:
            if place and (name := forms.place_field(each, place)):
                value = forms.placed(order, name, place, wish.onward)
                return each, self._with(each, order, name, value)
        return None

    def _control(self, offer: Offer, command: Any, control: Control) -> Json:
        options = []
        for option in control.options:
            price, why = "", ""
            if not control.minor and len(control.options) <= _MOST_PRICED:
                order = self._with(offer, command, control.field, option.value)
                preview = self.game.preview(order, offer.by)
                why = preview.refusal.reason if preview.refusal else ""
                if not why and option.label in self.reel.frame.drawing.spots:
                    price = self.reel.painter.needs(self.game.view, order) or _needs(preview)
            options.append({"label": option.label, "on": option.on, "price": price, "why": why})
        span = control.range and [control.range.low, control.range.high]
        return {
            "title": control.title,
            "minor": control.minor,
            "options": options,
            "range": span,
            "value": getattr(command, control.field) if span else None,
        }

    def _prices(self, controls: list[Json]) -> str:
        """What each shot needs, written over its target."""
        spots = self.reel.frame.drawing.spots
        priced = (option for c in controls for option in c["options"] if option["price"])
        return "".join(call_out(o["price"], *spots[o["label"]][0]) for o in priced)

    def _foreseen(self, command: object, offer: Offer | None) -> Json:
        if self.game.question:
            raise Refusal("a question is open")
        preview = self.game.preview(command, offer.by if offer else None)
        view = preview.view or self.game.view
        story = [words for entry in preview.entries if (words := turnlog.narrate(entry, view))]
        story += [f"Then {turnlog.asking(preview.question)}"] if preview.question else []
        ghosts = self._ghosts(preview)
        parts = self._reach(offer, command, bool(ghosts["units"])) if offer and self.surface else ()
        layers = self.reel.painter.draw(parts, self.surface).layers
        overlay = [svg for layer in LAYERS for svg in layers.get(layer, ())]
        return {
            "story": story,
            "refusal": str(preview.refusal or ""),
            "overlay": "".join(overlay)
            + "".join(
                tag("g", *strokes, class_=f"ghost-{layer}") for layer, strokes in ghosts.items()
            ),
        }

    def _ghosts(self, preview: Preview) -> dict[str, list[str]]:
        """What the scene would gain: a path, a line of fire, the unit where it would end."""
        now = then = self.reel.frame
        if preview.view:
            then = self.reel.painter.frame(preview.view, [e.event for e in preview.entries])
        old, new = now.drawing.layers, then.drawing.layers
        return {
            layer: [svg for svg in new.get(layer, ()) if svg not in old.get(layer, ())]
            for layer in _GHOSTLY
        }

    def _reach(self, offer: Offer, command: object, drawn: bool) -> Iterator[Part]:
        """Where the unit can go, and the way that it is told to, unless that is `drawn`."""
        assert self.surface is not None
        if not _leads_somewhere(offer):
            others = (o for o in self.offers if o.about == offer.about and _leads_somewhere(o))
            offer, command = next(others, offer), None
        for name, domain in offer.parameters.items():
            match domain:
                case Spot(x, y, radius):
                    yield Region(Circle(Point(x, y), radius), _REACH)
                    value: Any = getattr(command, name, ())
                    path = value if isinstance(value, tuple) else (value,) * bool(value)
                    yield from (Marker(point, "target") for point in path[-1:])
                    if not drawn:
                        yield Trail([Point(x, y), *path], _PLAN)
                case Route(ends):
                    costs = {hex: cost for hex, cost in ends.items() if self.surface.holds(hex)}
                    yield Hexes(costs, _REACH)
                    yield from (Label(hex, str(cost), "figure") for hex, cost in costs.items())
                case Choices(values):
                    yield Hexes([hex for hex in values if self.surface.holds(hex)], _REACH)


def _leads_somewhere(offer: Offer) -> bool:
    return any(isinstance(domain, Route | Spot) for domain in offer.parameters.values())


def _needs(preview: Preview) -> str:
    """What a previewed attack needs, from its easiest roll to its hardest; or else its first."""
    sums = (getattr(entry.event, "needs", None) for entry in preview.entries)
    targets = sorted({total for needs in sums if (total := _total(needs)) is not None})
    if targets:
        return f"needs {targets[0]}" + f"–{targets[-1]}" * (len(targets) > 1)
    asked = preview.question
    return f"{asked.purpose} {_total(asked.needs)}" if asked and asked.needs else ""


def _total(needs: object) -> int | None:
    if needs and isinstance(needs, tuple) and isinstance(needs[0], Modifier):
        return sum(modifier.value for modifier in needs)
    return None
