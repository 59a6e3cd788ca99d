"""An order in the making: a button's example, with the fields that the player has chosen."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from attrs import evolve, field

import turnlog
from turnlog import Choices, Game, Preview, Range, frozen
from turnlog.frontends.web import fields
from turnlog.frontends.web.buttons import Button, open_field
from turnlog.frontends.wire import Json
from turnlog.scene import Frame, Place


@frozen
class Order:
    game: Game
    frame: Frame
    button: Button
    chosen: Mapping[str, Any] = field(factory=dict)

    @cached_property
    def command(self) -> Any:
        """A target brings its own example, which may have what it takes, such as a twist."""
        name, offer = self.button.target, self.button.offer
        alike = (e for e in offer.examples if name and getattr(e, name) == self.chosen.get(name))
        blank = {self.missing: ()} if self.missing and self.is_list(self.missing) else {}
        example: Any = next(alike, self.button.example)
        return evolve(example, **blank, **self.chosen)

    @cached_property
    def missing(self) -> str:
        """The field that is still to be clicked. Until it is, there is nothing to give."""
        name = open_field(self.button, self.frame)
        return "" if name in self.chosen else name

    @cached_property
    def preview(self) -> Preview:
        return self.game.preview(self.command, self.button.offer.by)

    @property
    def accepted(self) -> bool:
        return self.preview.refusal is None

    def is_list(self, name: str) -> bool:
        return fields.is_list(self.button.offer.command, name)

    def setting(self, name: str, value: object) -> "Order":
        return evolve(self, chosen={**self.chosen, name: value})

    def without(self, name: str) -> "Order":
        return evolve(self, chosen={key: v for key, v in self.chosen.items() if key != name})

    def aimed(self, target: str) -> "Order":
        name = self.button.target
        return self.setting(name, (target,) if self.is_list(name) else target)

    def placed(self, place: Place, onward: bool) -> "Order":
        """Going `onward`, a path gains the place, and does not start anew."""
        name = self.button.place
        if not self.is_list(name):
            return self.setting(name, place)
        return self.setting(name, (*self.chosen.get(name, ()), place) if onward else (place,))

    def switched(self, button: Button) -> "Order":
        """The same unit's order under another verb, with the choices that still make sense."""
        old, new = self.button.offer, button.offer
        types = fields.field_types(old.command), fields.field_types(new.command)
        kept = {
            name: value
            for name, value in self.chosen.items()
            if old.about == new.about and name in old.parameters and name in new.parameters
            if types[0][name] == types[1][name] and _allows(new.parameters[name], value)
        }
        return evolve(self, button=button, chosen=kept)

    def stored(self) -> Json:
        """The choices as the page keeps them between clicks."""
        data = turnlog.to_json(self.command)
        return {name: data[name] for name in self.chosen}

    def restored(self, stored: Json) -> "Order":
        data = turnlog.to_json(self.button.example) | stored
        command: object = turnlog.from_json(self.button.offer.command, data)
        return evolve(self, chosen={name: getattr(command, name) for name in stored})


def _allows(domain: object, value: Any) -> bool:
    """A path is kept even if it is now too long: the preview says so."""
    match domain:
        case Choices(values):
            return set(value if isinstance(value, tuple) else [value]) <= set(values)
        case Range(low, high):
            return bool(low <= value <= high)
    return True
