"""The home edges, and who has got away."""

from collections.abc import Mapping
from decimal import Decimal

from attrs import field

from turnlog import evolve, frozen
from turnlog.geometry.hexes import Edge
from turnlog_fog_of_war.events import AttackerDecided, HomeEdgeChosen, UnitExited
from turnlog_fog_of_war.plugin import fog_of_war


@fog_of_war.state
@frozen
class Withdrawal:
    attacker: str = ""
    home: Mapping[str, Edge] = field(factory=dict)
    exits: tuple[UnitExited, ...] = ()

    def points(self, side: str) -> Decimal:
        return sum((Decimal(exit.points) for exit in self.exits if exit.side == side), Decimal())

    @property
    def scores(self) -> dict[str, int | str]:
        """Each side's points: a whole number, or a decimal string if there is a half."""
        totals = {side: self.points(side) for side in self.home}
        return {side: str(total) if total % 1 else int(total) for side, total in totals.items()}


@fog_of_war.reducer
def _decided(state: Withdrawal, event: AttackerDecided) -> Withdrawal:
    return evolve(state, attacker=event.side)


@fog_of_war.reducer
def _chosen(state: Withdrawal, event: HomeEdgeChosen) -> Withdrawal:
    return evolve(state, home={**state.home, event.side: event.edge})


@fog_of_war.reducer
def _exited(state: Withdrawal, event: UnitExited) -> Withdrawal:
    if not Decimal(event.points).is_finite():
        raise ValueError(f"{event.points!r} is not a number of points")
    return evolve(state, exits=(*state.exits, event))
