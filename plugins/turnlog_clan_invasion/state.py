"""What the new equipment has to remember."""

from collections.abc import Mapping

from attrs import field

from turnlog import TurnStarted, evolve, frozen
from turnlog_clan_invasion import events as e
from turnlog_clan_invasion.plugin import clan_invasion

reducer = clan_invasion.reducer


@frozen
class MascUse:
    turn: int
    strain: int
    works: bool = False


@clan_invasion.state
@frozen
class Invasion:
    """`spotting` and `defences` last for one turn."""

    masc: Mapping[str, MascUse] = field(factory=dict)
    """Each unit's latest use of it."""
    pods: tuple[e.PodAttached, ...] = ()
    networks: tuple[e.NetworkLinked, ...] = ()
    spotting: Mapping[str, str] = field(factory=dict)
    """Each spotter's target."""
    defences: tuple[e.DefenceReadied, ...] = ()
    """The anti-missile systems that have yet to fire."""


@reducer
def _turn(state: Invasion, event: TurnStarted) -> Invasion:
    return evolve(state, spotting={}, defences=())


@reducer
def _masc(state: Invasion, event: e.MascEngaged | e.MascStrained) -> Invasion:
    use = MascUse(event.turn, event.strain, isinstance(event, e.MascEngaged) and event.works)
    return evolve(state, masc={**state.masc, event.unit: use})


@reducer
def _pod(state: Invasion, event: e.PodAttached) -> Invasion:
    return evolve(state, pods=(*state.pods, event))


@reducer
def _linked(state: Invasion, event: e.NetworkLinked) -> Invasion:
    return evolve(state, networks=(*state.networks, event))


@reducer
def _spotted(state: Invasion, event: e.TargetSpotted) -> Invasion:
    return evolve(state, spotting={**state.spotting, event.unit: event.target})


@reducer
def _readied(state: Invasion, event: e.DefenceReadied) -> Invasion:
    return evolve(state, defences=(*state.defences, event))


@reducer
def _engaged(state: Invasion, event: e.MissilesEngaged) -> Invasion:
    fired = (event.unit, event.weapon)
    return evolve(state, defences=tuple(d for d in state.defences if (d.unit, d.weapon) != fired))
