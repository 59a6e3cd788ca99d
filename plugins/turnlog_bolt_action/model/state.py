"""The battle as it stands, and how each event changes it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from attrs import field

import turnlog_missions as missions
from turnlog import TurnStarted, View, evolve, frozen
from turnlog.geometry.tabletop import INWARD, Inches
from turnlog_bolt_action.model import events as e
from turnlog_bolt_action.model.setup import Recruit, Setup
from turnlog_bolt_action.model.terrain import Table
from turnlog_bolt_action.model.units import UNPLACED, Unit
from turnlog_bolt_action.plugin import bolt_action

_PACES = {"advance": "advance", "reverse": "advance", "run": "run", "flight": "run"}


@frozen
class Activation:
    """The side whose die was drawn, the orders that it has left, and who has given one."""

    side: str = ""
    orders: int = 0
    served: tuple[str, ...] = ()


@frozen
class Battle:
    """The game as it stands."""

    table: Table
    units: Mapping[str, Unit]
    scores: Mapping[str, int]
    """Each side's points so far."""
    phase: e.Phase = "deployment"
    ready: tuple[str, ...] = ()
    """The players who have finished deploying."""
    bag: Mapping[str, int] = field(factory=dict)
    """How many order dice of each colour are left."""
    activation: Activation = field(factory=Activation)
    """The side whose die was drawn, and the orders that it has left."""
    agreed: tuple[tuple[str, str, Inches], ...] = ()
    """The players' own measurements: two units, and the distance between them."""
    air_calls: Mapping[str, str] = field(factory=dict)
    """Each observer's awaited target."""
    conceded: tuple[str, ...] = ()

    @cached_property
    def on_table(self) -> list[Unit]:
        """The units that can be seen and shot at."""
        return [u for u in self.units.values() if u.status == "in-play" and not u.aboard]

    def army(self, side: str) -> list[Unit]:
        """A side's units that are still in the game, on the table or not."""
        return [u for u in self.units.values() if u.side == side and u.alive]

    def without_orders(self, side: str) -> list[Unit]:
        return [u for u in self.units.values() if u.order is None and u.side == side and u.alive]

    def enemies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.on_table if other.side != unit.side]

    def friends(self, unit: Unit) -> list[Unit]:
        return [other for other in self.on_table if other.side == unit.side and other.id != unit.id]

    def passengers(self, transport: Unit) -> list[Unit]:
        return [u for u in self.units.values() if u.aboard == transport.id and u.alive]

    def occupants(self, building: str) -> list[Unit]:
        return [unit for unit in self.on_table if unit.building == building]


@bolt_action.state
def first_battle(game: View) -> Battle:
    setup = game[Setup]
    units = {recruit.id: _mustered(setup, recruit) for recruit in setup.units}
    return Battle(setup.table, units, dict.fromkeys(setup.edges, 0))


def _mustered(setup: Setup, recruit: Recruit) -> Unit:
    profile = setup.profiles[recruit.profile]
    return Unit(
        recruit.id,
        recruit.side,
        recruit.player,
        recruit.force,
        recruit.nation or "other",
        recruit.quality or "regular",
        recruit.profile,
        profile,
        profile.men,
        profile.one_shots,
        led="squad" in profile.traits or profile.officer > 0,
        facing=INWARD[setup.edges[recruit.side]],
    )


def _with(battle: Battle, unit: str, **changes: Any) -> Battle:
    return evolve(battle, units={**battle.units, unit: evolve(battle.units[unit], **changes)})


def _shifted(battle: Battle, unit: str, **changes: Any) -> Battle:
    """A unit that moves leaves behind where it was, and all that was measured to it."""
    battle = _with(battle, unit, **UNPLACED | changes)
    for other in battle.units.values():
        if other.ranged_on == unit:
            battle = _with(battle, other.id, ranged_on="")
    if battle.agreed:
        battle = evolve(battle, agreed=tuple(a for a in battle.agreed if unit not in a))
    return battle


def _carrying(battle: Battle, transport: str) -> Battle:
    """Passengers wait, or are in play, as their transport does."""
    carrier = battle.units[transport]
    for passenger in battle.passengers(carrier) if carrier.profile.seats else ():
        battle = _shifted(battle, passenger.id, aboard=transport, status=carrier.status)
    return battle


def _less(items: tuple[str, ...], gone: tuple[str, ...]) -> tuple[str, ...]:
    left = list(reversed(items))
    for item in gone:
        left.remove(item)
    return tuple(reversed(left))


@bolt_action.reducer
def _turn(battle: Battle, event: TurnStarted) -> Battle:
    units = {
        name: evolve(unit, order=None, moved=None, boarded=False)
        if unit.order or unit.boarded
        else unit
        for name, unit in battle.units.items()
    }
    return evolve(battle, units=units, bag={})


@bolt_action.reducer
def _phase(battle: Battle, event: e.PhaseStarted) -> Battle:
    return evolve(battle, phase=event.phase, ready=(), activation=Activation())


@bolt_action.reducer
def _placed(battle: Battle, event: e.UnitPlaced) -> Battle:
    status = "waiting" if event.waiting else "in-play"
    battle = _shifted(battle, event.unit, at=event.at, facing=event.facing, status=status)
    return _carrying(battle, event.unit)


@bolt_action.reducer
def _ready(battle: Battle, event: e.PlayerReady) -> Battle:
    return evolve(battle, ready=(*battle.ready, event.player))


@bolt_action.reducer
def _bag(battle: Battle, event: e.DiceBagged | e.DieRemoved) -> Battle:
    change = event.dice if isinstance(event, e.DiceBagged) else -1
    return evolve(
        battle, bag={**battle.bag, event.colour: battle.bag.get(event.colour, 0) + change}
    )


@bolt_action.reducer
def _activation(battle: Battle, event: e.ActivationBegan) -> Battle:
    return evolve(battle, activation=Activation(event.side, event.orders))


@bolt_action.reducer
def _order(battle: Battle, event: e.OrderGiven) -> Battle:
    unit, now = evolve(battle.units[event.unit], order=event.order, keeps=None), battle.activation
    if event.how == "drawn":
        now = Activation(now.side, now.orders - 1, (*now.served, unit.player))
    return evolve(battle, units={**battle.units, unit.id: unit}, activation=now)


@bolt_action.reducer
def _changed(battle: Battle, event: e.OrderChanged) -> Battle:
    return _with(battle, event.unit, order=event.order)


@bolt_action.reducer
def _kept(battle: Battle, event: e.OrderKept) -> Battle:
    return _with(battle, event.unit, keeps=event.order)


@bolt_action.reducer
def _pins(battle: Battle, event: e.PinsChanged) -> Battle:
    return _with(battle, event.unit, pins=event.pins)


@bolt_action.reducer
def _moved(battle: Battle, event: e.UnitMoved) -> Battle:
    at = event.path[-1] if event.path else None
    pace = _PACES.get(event.manner) or battle.units[event.unit].moved
    battle = _shifted(battle, event.unit, at=at, facing=event.facing, status="in-play", moved=pace)
    return _carrying(battle, event.unit)


@bolt_action.reducer
def _pivoted(battle: Battle, event: e.UnitPivoted) -> Battle:
    return _with(battle, event.unit, facing=event.facing)


@bolt_action.reducer
def _mounted(battle: Battle, event: e.UnitMounted) -> Battle:
    status = battle.units[event.transport].status
    battle = _shifted(battle, event.unit, aboard=event.transport, status=status)
    return _with(battle, event.transport, boarded=battle.phase == "orders")


@bolt_action.reducer
def _entered(battle: Battle, event: e.BuildingEntered) -> Battle:
    inside = {"building": event.building, "floor": event.floor}
    return _shifted(battle, event.unit, at=event.at, status="in-play", **inside)


@bolt_action.reducer
def _collapsed(battle: Battle, event: e.BuildingCollapsed) -> Battle:
    terrain = tuple(
        evolve(feature, kind="ruin") if feature.name == event.building else feature
        for feature in battle.table.terrain
    )
    return evolve(battle, table=evolve(battle.table, terrain=terrain))


@bolt_action.reducer
def _left(battle: Battle, event: e.UnitLeftTable) -> Battle:
    return _shifted(battle, event.unit, status="left")


@bolt_action.reducer
def _distance(battle: Battle, event: e.DistanceAgreed) -> Battle:
    others = (a for a in battle.agreed if not (event.unit in a and event.other in a))
    return evolve(battle, agreed=(*others, (event.unit, event.other, event.distance)))


@bolt_action.reducer
def _place(battle: Battle, event: e.PlaceAgreed) -> Battle:
    return _with(battle, event.unit, at=None, building="", floor=0, agreed_in=event.feature)


@bolt_action.reducer
def _spent(battle: Battle, event: e.OneShotSpent) -> Battle:
    left = _less(battle.units[event.unit].one_shots, (event.weapon,))
    return _with(battle, event.unit, one_shots=left)


@bolt_action.reducer
def _ranged(battle: Battle, event: e.RangeFound) -> Battle:
    return _with(battle, event.unit, ranged_on=event.target, ranged_in=event.needs)


@bolt_action.reducer
def _lost(battle: Battle, event: e.MenLost) -> Battle:
    unit = battle.units[event.unit]
    men = _less(unit.men[1:], event.men[1:]) if event.leader else _less(unit.men, event.men)
    return _with(battle, event.unit, men=men, led=unit.led and not event.leader)


@bolt_action.reducer
def _replaced(battle: Battle, event: e.LeaderReplaced) -> Battle:
    men = battle.units[event.unit].men
    return _with(battle, event.unit, led=True, men=(men[-1], *men[:-1]))


@bolt_action.reducer
def _damaged(battle: Battle, event: e.VehicleDamaged) -> Battle:
    return _with(battle, event.unit, immobilised=True) if event.damage == "immobilised" else battle


@bolt_action.reducer
def _destroyed(battle: Battle, event: e.UnitDestroyed) -> Battle:
    """A vehicle's wreck keeps its place."""
    unit = battle.units[event.unit]
    at = unit.at if unit.vehicle else None
    return _with(battle, event.unit, status="destroyed", at=at, aboard="", building="")


@bolt_action.reducer
def _called(battle: Battle, event: e.AirStrikeCalled) -> Battle:
    return evolve(battle, air_calls={**battle.air_calls, event.unit: event.target})


@bolt_action.reducer
def _answered(battle: Battle, event: e.AirStrikeAnswered) -> Battle:
    if event.unit and event.answer != "delayed":
        return evolve(battle, air_calls={**battle.air_calls, event.unit: ""})
    return battle


@bolt_action.reducer
def _scored(battle: Battle, event: e.PointsScored) -> Battle:
    total = battle.scores[event.side] + event.points
    return evolve(battle, scores={**battle.scores, event.side: total})


@bolt_action.reducer
def _conceded(battle: Battle, event: e.SideConceded) -> Battle:
    return evolve(battle, conceded=(event.side,))


@bolt_action.reducer
def _awaited(battle: Battle, event: missions.events.ArrivalPlanned) -> Battle:
    for unit in event.arrival.units:
        battle = _with(battle, unit, status="awaited")
    return battle
