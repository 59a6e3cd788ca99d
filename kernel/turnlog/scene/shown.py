"""The event that a scene is drawn for, and what led up to it."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve, frozen

from turnlog import View

E = TypeVar("E")


@frozen
class Shown:
    """`turn` holds this turn's events, up to the one shown. Those taken back are left out.

    `opening` is the game as the turn began, for where a move started.
    `order` is a command that a player at a live table is thinking of.
    """

    turn: Sequence[object] = ()
    opening: View | None = None
    order: object | None = None

    @property
    def event(self) -> object | None:
        return self.turn[-1] if self.turn else None

    def all(self, cls: type[E]) -> list[E]:
        return [event for event in self.turn if isinstance(event, cls)]

    def last(self, cls: type[E]) -> E | None:
        return next((event for event in reversed(self.turn) if isinstance(event, cls)), None)

    def since(self, *classes: type) -> "Shown":
        """From the latest event of one of these classes on; all of the turn if there is none."""
        for index in range(len(self.turn) - 1, -1, -1):
            if isinstance(self.turn[index], classes):
                return evolve(self, turn=self.turn[index:])
        return self
