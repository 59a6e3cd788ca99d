"""The objectives and the smoke."""

from collections.abc import Mapping

from attrs import field

from turnlog import evolve, frozen
from turnlog.geometry.tabletop import Point
from turnlog_hells_highway.events import (
    AirStrikeArrived,
    AirStrikeDelayed,
    ObjectiveChanged,
    SmokeCounted,
    SmokeLanded,
)
from turnlog_hells_highway.plugin import hells_highway


@frozen
class Marker:
    """Purple smoke whose strike is due in `turn` or later."""

    at: Point
    far: bool
    turn: int


@hells_highway.state
@frozen
class Highway:
    holders: Mapping[str, str | None] = field(factory=dict)
    smoke_fired: int = 0
    markers: tuple[Marker, ...] = ()


@hells_highway.reducer
def _held(state: Highway, event: ObjectiveChanged) -> Highway:
    return evolve(state, holders={**state.holders, event.objective: event.holder})


@hells_highway.reducer
def _counted(state: Highway, event: SmokeCounted) -> Highway:
    return evolve(state, smoke_fired=state.smoke_fired + event.rounds)


@hells_highway.reducer
def _landed(state: Highway, event: SmokeLanded) -> Highway:
    markers = (*state.markers, Marker(event.at, event.far, event.turn))
    return evolve(state, smoke_fired=state.smoke_fired + 1, markers=markers)


@hells_highway.reducer
def _answered(state: Highway, event: AirStrikeArrived | AirStrikeDelayed) -> Highway:
    markers = list(state.markers)
    marker = min((m for m in markers if m.at == event.at), key=lambda m: m.turn)
    markers.remove(marker)
    if isinstance(event, AirStrikeDelayed):
        markers.append(evolve(marker, turn=event.turn))
    return evolve(state, markers=tuple(markers))
