"""The event that a scene is drawn for, and what led up to it."""

from collections.abc import Sequence
from typing import Any, TypeVar

from attrs import define, field

from turnlog import View

E = TypeVar("E")


@define  # there are several at every event, and a frozen one takes twice as long to make
class Shown:
    """`turn` holds this turn's events, up to the one shown. Those taken back are left out.

    `opening` is the game as the turn began, for where a move started.
    `order` is a command that a player at a live table is thinking of.
    """

    turn: Sequence[object] = ()
    opening: View | None = None
    order: object | None = None
    # For each question put to `all`: how much of the turn it has been through, and what it found.
    _sifted: dict[object, tuple[int, tuple[Any, ...]]] = field(
        factory=dict, init=False, eq=False, repr=False
    )

    @property
    def event(self) -> object | None:
        return self.turn[-1] if self.turn else None

    def all(self, cls: type[E], *others: type[E]) -> list[E]:
        classes = cls, *others
        count, found = self._sifted.get(classes, (0, ()))
        for event in self.turn[count:]:
            if isinstance(event, classes):
                found += (event,)
        self._sifted[classes] = len(self.turn), found
        return list(found)

    def last(self, cls: type[E]) -> E | None:
        for event in reversed(self.turn):
            if isinstance(event, cls):
                return event
        return None

    def since(self, *classes: type) -> "Shown":
        """From the latest event of one of these classes on; all of the turn if there is none."""
        for index in range(len(self.turn) - 1, -1, -1):
            if isinstance(self.turn[index], classes):
                return Shown(self.turn[index:], self.opening, self.order)
        return self

    def _then(self, *events: object) -> "Shown":
        later = Shown(tuple(self.turn) + events, self.opening)
        later._sifted = self._sifted.copy()
        return later
