"""Sides, who leads, and giving up. Any game can use these, with a mission or without."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal

from turnlog import Plugin, Step, frozen


@frozen
class Concede:
    pass


def opponent(sides: Iterable[str], side: str) -> str:
    """The other of two sides."""
    return next(other for other in sides if other != side)


def leader(scores: Mapping[str, int | Decimal], by: int = 0) -> str | None:
    """The side that is ahead of all the others, and at least `by` ahead. None is a draw."""
    first, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    leads = (scores[first] - scores[other] for other in others)
    return first if all(lead > 0 and lead >= by for lead in leads) else None


def allow_conceding(plugin: Plugin, give_up: Callable[[Step, str], None]) -> None:
    """Give a base game the command and the rule `concede`, which calls `give_up(game, side)`."""

    @plugin.command("concede", anytime=True)
    @plugin.rule("concede")
    def concede(game: Step, command: Concede) -> None:
        """A side may concede at any time, and then loses whatever the score."""
        give_up(game, game.seats[game.actor])
