"""Writing an order by clicking. A click sets one of its fields, and never changes its verb."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

import attrs
from attrs import field

from turnlog import BadInput, Choose, Draw, Forgotten, Manual, Preview, Roll, frozen
from turnlog.frontends.web import fields, previews
from turnlog.frontends.web.buttons import Button, buttons_for, verb_of
from turnlog.frontends.web.controls import Control, controls_of
from turnlog.frontends.web.moments import Moments
from turnlog.frontends.web.orders import Order
from turnlog.frontends.wire import Json
from turnlog.geometry.tabletop import Point
from turnlog.scene import Label, Look, Marker, Part, Place, Trail

if TYPE_CHECKING:
    from turnlog.frontends.web.lighting import Lit

_MOST_EXAMPLES, _MOST_KEPT = 12, 64
_WAY = Look(line="#17202b", width=3, dashed=True)


@frozen
class Edit:
    """The `button` and the fields that a player has `chosen` so far, and one change to them.

    That is a `switch` to another button; a `pick` of a control and its option or value, each by
    name, as an earlier click may have moved them; a typed `line`; or a `click` on the board, on the
    token of `unit`, which may be `ready` for orders.
    """

    button: int | None = None
    chosen: dict[str, Any] = field(factory=dict)
    switch: int | None = None
    pick: tuple[str, str] | None = None
    line: str = ""
    click: tuple[int, int] | None = None
    unit: str = ""
    ready: bool = False
    onward: bool = False


class OrderForm:
    """What can be ordered at one moment. `seats` are those that the asker speaks for."""

    def __init__(self, moments: Moments) -> None:
        self._game, self._frame, self._painter = moments.game, moments.frame, moments.painter
        self.head = self._game.head
        self._lit: dict[str, Lit] = {}

    @cached_property
    def _buttons(self) -> list[Button]:
        """They cost more than the rest of a move, so they wait until a player asks."""
        return buttons_for(self._game, self._frame)

    def menu(self, seats: Collection[str], manual: Manual) -> list[Json]:
        sentences = {command.cls: command.sentence for command in manual.commands}
        return [
            {
                "number": number,
                "label": button.label,
                "about": button.offer.about,
                "by": button.offer.by,
                "help": sentences.get(button.offer.command, ""),
                "aimed": bool(button.target or button.place),
                "minor": button.minor,
                "why_not": button.why_not,
            }
            for number, button in self._own(seats).items()
        ]

    def plan(self, edit: Edit, seats: Collection[str]) -> Json:
        """The order after an edit, with all that the page shows of it."""
        if edit.line:
            return self._typed(edit, seats)
        first = edit.switch if edit.button is None else edit.button
        order = Order(self._game, self._frame, self._button(first, seats)).restored(edit.chosen)
        if edit.switch is not None:
            order = order.switched(self._button(edit.switch, seats))
        elif edit.pick:
            order = _picked(order, *edit.pick)
        elif edit.click:
            if (clicked := self._clicked(order, edit, *edit.click)) is None:
                return {"unused": True}
            order = clicked
        return self._shown(order, edit.onward)

    def _own(self, seats: Collection[str]) -> dict[int, Button]:
        return {n: button for n, button in enumerate(self._buttons) if button.offer.by in seats}

    def _button(self, number: int | None, seats: Collection[str]) -> Button:
        if number is None or (button := self._own(seats).get(number)) is None:
            raise BadInput("there is no such offer now")
        return button

    def _typed(self, edit: Edit, seats: Collection[str]) -> Json:
        """A typed command takes up the button that is most like it, so that clicks can go on."""
        game = self._game
        command = game.parse(edit.line)
        if game.question or isinstance(command, Roll | Draw | Forgotten | Choose):
            return {"line": edit.line}
        given = attrs.asdict(command, recurse=False)  # type: ignore[arg-type]

        def differences(button: Button) -> dict[str, Any]:
            return {k: value for k, value in given.items() if value != getattr(button.example, k)}

        def fits(button: Button) -> bool:
            about = button.offer.about
            return (
                button.offer.command is type(command)
                and button.verb == verb_of(game, command)
                and not button.pinned & differences(button).keys()
                and all(
                    getattr(button.example, k) not in (about, (about,))
                    for k in differences(button)
                    if about
                )
            )

        fitting = [button for button in self._own(seats).values() if fits(button)]
        if not fitting:
            by = next((seat for seat in game.awaited if seat in seats), next(iter(seats), ""))
            return {"line": edit.line, **self._foreseen(command, by, game.preview(command, by), [])}
        button = min(fitting, key=lambda each: len(differences(each)))
        named = {k: given[k] for k in (*button.offer.parameters, button.place) if k}
        return self._shown(Order(game, self._frame, button, named | differences(button)), False)

    def _clicked(self, order: Order, edit: Edit, x: int, y: int) -> Order | None:
        button, frame = order.button, self._frame
        if frame.surface is None:
            return None
        place = frame.surface.place_at(x, y)
        targets = fields.listed(button.offer.parameters.get(button.target))
        here = [edit.unit, *(unit for unit, at in frame.tokens.items() if at == place)]
        if isinstance(place, Point):
            here += (name for name, area in frame.regions.items() if area.contains(place))
        if target := next((name for name in here if name in targets), None):
            return order.aimed(target)
        if edit.ready:
            return None
        placed = self._placed(order, place, edit.onward) if button.place else None
        if placed and placed.accepted:
            return placed
        if edit.unit and edit.unit == button.offer.about:
            return None
        # An old target must not stand after a click on another: the refusal says what is wrong.
        if button.target and edit.unit in frame.tokens:
            return order.aimed(edit.unit)
        return placed

    def _placed(self, order: Order, place: Place, onward: bool) -> Order:
        placed = order.placed(place, onward)
        if placed.accepted:
            return placed
        return order.placed(self._lit_for(order, onward).mended(place), onward)

    def _lit_for(self, order: Order, onward: bool) -> "Lit":
        from turnlog.frontends.web.lighting import lit_places  # shapely is slow to import

        onward = onward and order.button.place in order.chosen
        basis = order if onward else order.without(order.button.place)
        key = repr((self._buttons.index(order.button), basis.chosen, onward))
        if key not in self._lit:
            if len(self._lit) >= _MOST_KEPT:
                self._lit.clear()
            self._lit[key] = lit_places(basis, onward)
        return self._lit[key]

    def _shown(self, order: Order, onward: bool) -> Json:
        from turnlog.frontends.web.lighting import lit_regions

        button, game = order.button, self._game
        lit = [*self._lit_for(order, onward).parts, *lit_regions(order)]
        prices = {unit: price for unit, price in self._prices(order) if price}
        call_outs = [Label(self._frame.tokens[u], price, "call-out") for u, price in prices.items()]
        controls = controls_of(order)
        shown = {
            "button": self._buttons.index(button),
            "chosen": order.stored(),
            "by": button.offer.by,
            "note": button.offer.note,
            "controls": [self._control(order, control, prices) for control in controls],
            "prices": self._svg(call_outs),
            "examples": [game.words(e) for e in button.offer.examples[:_MOST_EXAMPLES]],
            "waypoints": bool(button.place) and order.is_list(button.place),
        }
        if order.missing:
            invitation = "Click a lit place." if button.place else f"Pick its {order.missing}."
            return shown | {"line": "", "story": [invitation], "overlay": self._svg(lit)}
        foreseen = self._foreseen(
            order.command, button.offer.by, order.preview, lit, self._way(order)
        )
        return shown | {"line": game.words(order.command), **foreseen}

    def _foreseen(
        self,
        command: object,
        by: str,
        preview: Preview,
        lit: list[Part],
        way: Collection[Part] = (),
    ) -> Json:
        marks, units = self._painter.foreseen(self._frame, preview)
        under = self._svg(lit if units else [*lit, *way])
        return {
            "story": previews.story(self._game, command, by, preview),
            "refusal": preview.refusal.reason if preview.refusal else "",
            "overlay": f'{under}{marks}<g opacity="0.65">{units}</g>',
        }

    def _way(self, order: Order) -> list[Part]:
        """Where the order points, for when its preview moves nothing."""
        surface, name = self._frame.surface, order.button.place
        value = getattr(order.command, name) if name else ()
        values = value if isinstance(value, tuple) else [value]
        path: list[Place] = [place for place in values if surface and surface.holds(place)]
        start = self._frame.tokens.get(order.button.offer.about)
        trail = [Trail([start, *path], _WAY)] if start else []
        return [*trail, *(Marker(place, "target") for place in path[-1:])]

    def _svg(self, parts: Collection[Part]) -> str:
        surface = self._frame.surface
        return self._painter.svg(parts, surface) if surface else ""

    def _prices(self, order: Order) -> Iterator[tuple[str, str]]:
        """What a shot at each target needs."""
        for unit in fields.listed(order.button.offer.parameters.get(order.button.target)):
            if unit in self._frame.tokens:
                yield unit, self._price(order.aimed(unit))

    def _price(self, order: Order) -> str:
        if order.missing or not order.accepted:
            return ""
        game, command = self._game, order.command
        said = self._painter.needs(game.view, command)
        return said or previews.needs(game, command, order.button.offer.by, order.preview)

    def _control(self, order: Order, control: Control, prices: dict[str, str]) -> Json:
        options = []
        for option in control.options:
            price = prices.get(option.label, "") if control.field == order.button.target else ""
            if control.many:  # such as one weapon of several
                price = self._price(order.setting(control.field, (option.label,)))
            refusal = None if option.on or option.order.missing else option.order.preview.refusal
            why = refusal.reason if refusal else ""
            options.append({"label": option.label, "on": option.on, "price": price, "why": why})
        span = control.range and [control.range.low, control.range.high]
        return {
            "title": control.title,
            "minor": control.minor,
            "options": options,
            "range": span,
            "value": getattr(order.command, control.field) if span else None,
        }


def _picked(order: Order, title: str, choice: str) -> Order:
    for control in (each for each in controls_of(order) if each.title == title):
        if control.range and re.fullmatch(r"-?[0-9]{1,9}", choice):
            return order.setting(control.field, int(choice))
        for option in control.options:
            if option.label == choice:
                return option.order
    raise BadInput(f"there is no {choice} among the choices of {title} now")
