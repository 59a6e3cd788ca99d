"""An order's fields as buttons and sliders. What the rules would never take is left out."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from attrs import evolve

from turnlog import Choices, Range, Route, frozen
from turnlog.frontends.web import fields
from turnlog.frontends.web.buttons import verb_of
from turnlog.frontends.web.orders import Order
from turnlog.geometry.hexes import FACINGS
from turnlog.geometry.tabletop import Degrees
from turnlog.scene import HexMap


@frozen
class Option:
    """`order` is what a click on it makes."""

    label: str
    on: bool
    order: Order


@frozen
class Control:
    """Options to pick from, or a range. One that the offer does not name is `minor`."""

    field: str
    title: str
    options: tuple[Option, ...] = ()
    range: Range | None = None
    many: bool = False
    minor: bool = False


def controls_of(order: Order) -> list[Control]:
    controls = (
        evolve(c, options=tuple(o for o in c.options if o.on or _of_use(o.order, c.field)))
        for c in _candidates(order)
    )
    return [c for c in controls if c.range or any(_changes(order, c, o) for o in c.options)]


def _candidates(order: Order) -> Iterator[Control]:
    offer, surface = order.button.offer, order.frame.surface
    for name, hint in fields.field_types(offer.command).items():
        value, domain = getattr(order.command, name), offer.parameters.get(name)
        title, listed = name.replace("_", " "), order.is_list(name)
        words = [word for word in fields.listed(domain) if not (surface and surface.holds(word))]
        match domain:
            case Range():
                yield Control(name, title, range=domain)
            case Choices(values, True, rivals) if listed:
                toggles = tuple(_toggle(order, name, item, rivals) for item in values)
                yield Control(name, title, toggles, many=True)
            case Choices(values):
                if name == order.button.target:
                    # A click on a token means the unit, so the ground under it needs a button.
                    words += [at for at in order.frame.tokens.values() if at in values]
                    words += [value] if value and value not in words and not listed else []
                yield _one_of(order, name, {word: (word,) if listed else word for word in words})
            case Route():
                yield _one_of(order, name, {w: tuple(w.split()) if listed else w for w in words})
                if listed and isinstance(surface, HexMap):
                    way = value[:-1] if value and value[-1] in FACINGS else value
                    facings = _one_of(order, name, {each: (*way, each) for each in FACINGS})
                    yield evolve(facings, title="end facing")
            case None if name not in order.button.pinned and (known := fields.known_values(hint)):
                yield evolve(_one_of(order, name, known), minor=hint != Degrees)


def _toggle(order: Order, name: str, item: str, rivals: Iterable[tuple[str, ...]]) -> Option:
    now = getattr(order.command, name)
    displaced = {item}.union(*(group for group in rivals if item in group))
    others = tuple(other for other in now if other not in displaced)
    return Option(
        item, item in now, order.setting(name, others if item in now else (*others, item))
    )


def _one_of(order: Order, name: str, values: Mapping[str, Any]) -> Control:
    """A second click on an option lets go of it, if the order can do without."""
    now = None if name == order.missing else getattr(order.command, name)
    usual = fields.default(order.button.offer.command, name)
    optional = usual is None or (usual == "" and not getattr(order.button.example, name))
    options = tuple(
        Option(
            label, value == now, order.setting(name, usual if optional and value == now else value)
        )
        for label, value in values.items()
    )
    return Control(name, name.replace("_", " "), options)


def _of_use(order: Order, name: str) -> bool:
    """Whether a field's value is accepted now, or would be in one of the offer's examples."""
    game, button = order.game, order.button
    if verb_of(game, order.command) != button.verb and not order.missing:
        return False
    if order.accepted:
        return True
    value = getattr(order.command, name)
    if isinstance(domain := button.offer.parameters.get(name), Choices) and domain.many:
        value = value[-1:]
    examples: Iterable[Any] = (
        button.offer.examples if name in button.offer.parameters else [button.example]
    )
    tries = dict.fromkeys(evolve(example, **{name: value}) for example in examples)
    return any(
        verb_of(game, each) == button.verb and not game.preview(each, button.offer.by).refusal
        for each in tries
        if each != order.command
    )


def _changes(order: Order, control: Control, option: Option) -> bool:
    """A control whose one option is already on is worth showing only to name the target."""
    return (
        control.field == order.button.target
        or option.order.command != order.command
        or not option.on
    )
