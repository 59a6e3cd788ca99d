"""The battle as it stands."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from attrs import field

import turnlog_missions as missions
from turnlog import TurnStarted, View, evolve, frozen
from turnlog.geometry.tabletop import Circle, Degrees, Inches, Point, distance
from turnlog_dystopian_wars.model import events
from turnlog_dystopian_wars.model.designs import ALOFT, UNDER_WATER, Design, Level
from turnlog_dystopian_wars.model.numbers import Effect, Numbers
from turnlog_dystopian_wars.model.setup import Listing, Setup
from turnlog_dystopian_wars.plugin import dystopian_wars


@frozen
class Model:
    """A model or an SAS."""

    id: str
    side: str
    squadron: str
    design: str
    """Its design's name: `design_of(game, model)` gives the numbers."""
    commodore: bool
    """Whether it carries one."""
    radius: Inches
    level: Level
    hp: int
    """The hull points that it has left."""
    ap: int
    """The assault points that it has left."""
    placed: bool = False
    at: Point | None = None
    """None until it is `placed`, or if nobody measured."""
    heading: Degrees = 0
    effects: tuple[Effect, ...] = ()
    """Its critical effects."""
    slow: bool = False
    """Whether it has a low-speed token."""
    spent: bool = False
    """Whether it has spent its ordnance."""
    fate: events.Fate | None = None
    """How it left the game, if it has."""
    awaited: bool = False
    """It takes no part until a mission has it due."""

    @property
    def base(self) -> Circle | None:
        return Circle(self.at, self.radius) if self.at else None

    @property
    def aloft(self) -> bool:
        return self.level in ALOFT

    @property
    def under_water(self) -> bool:
        return self.level in UNDER_WATER

    def gap(self, other: "Model") -> int | None:
        """From base to base, if both have a place."""
        if self.at is None or other.at is None:
            return None
        return max(distance(self.at, other.at) - self.radius - other.radius, 0)


@frozen
class Activation:
    """`shifted` names a model once for each level that it has changed."""

    squadron: str
    side: str
    stragglers: tuple[str, ...] = ()
    shifted: tuple[str, ...] = ()
    moved: tuple[str, ...] = ()
    fired: tuple[tuple[str, str], ...] = ()
    attacks: tuple[events.AttackDeclared, ...] = ()
    closed: bool = False


@frozen
class Battle:
    """The game as it stands."""

    models: Mapping[str, Model] = field(factory=dict)
    phase: events.Phase = "deployment"
    next_side: str | None = None
    """The side that activates a squadron next."""
    active: Activation | None = None
    """The squadron that is acting, and what it has done."""
    activated: tuple[str, ...] = ()
    """The squadrons that have acted this turn."""
    disordered: tuple[str, ...] = ()
    """The squadrons that are."""
    rerolled: tuple[str, ...] = ()
    """The sides that have used their re-roll."""

    @cached_property
    def in_play(self) -> tuple[Model, ...]:
        return tuple(model for model in self.models.values() if not (model.fate or model.awaited))

    @cached_property
    def deploying(self) -> set[str]:
        """The sides that have a model to put on the table now."""
        return {model.side for model in self.in_play if not model.placed}

    def squadron(self, name: str) -> list[Model]:
        """Those of its models that are still in play."""
        return [model for model in self.in_play if model.squadron == name]

    def ready(self, side: str) -> list[str]:
        """The side's squadrons that have yet to act this turn."""
        names = dict.fromkeys(model.squadron for model in self.in_play if model.side == side)
        return [name for name in names if name not in self.activated]

    @property
    def unmoved(self) -> list[Model]:
        """The active squadron's models that have yet to move."""
        if self.active is None:
            return []
        return [m for m in self.squadron(self.active.squadron) if m.id not in self.active.moved]


def design_of(game: View, model: Model) -> Design:
    return game[Setup].designs[model.design]


def numbers(game: View) -> Numbers:
    return game[Setup].numbers


@dystopian_wars.state
def muster(game: View) -> Battle:
    setup = game[Setup]

    def fresh(m: Listing) -> Model:
        design = setup.designs[m.design]
        radius = getattr(setup.numbers.bases, design.size) // 2
        level = m.level or design.levels[0]
        return Model(
            m.id, m.side, m.squadron, m.design, m.commodore, radius, level, design.hp, design.ap
        )

    return Battle({listing.id: fresh(listing) for listing in setup.models})


def _model(battle: Battle, name: str, **changes: Any) -> Battle:
    return evolve(battle, models={**battle.models, name: evolve(battle.models[name], **changes)})


def _active(battle: Battle) -> Activation:
    if battle.active is None:
        raise ValueError("no squadron is active")
    return battle.active


def _moved(battle: Battle, *models: str) -> Battle:
    active = _active(battle)
    return evolve(battle, active=evolve(active, moved=active.moved + models))


@dystopian_wars.reducer
def start_turn(battle: Battle, event: TurnStarted) -> Battle:
    return evolve(battle, next_side=None, activated=(), rerolled=())


@dystopian_wars.reducer
def start_phase(battle: Battle, event: events.PhaseStarted) -> Battle:
    return evolve(battle, phase=event.phase)


@dystopian_wars.reducer
def place(battle: Battle, e: events.ModelPlaced) -> Battle:
    return _model(battle, e.model, placed=True, at=e.at, heading=e.heading, level=e.level)


@dystopian_wars.reducer
def declare_record(battle: Battle, e: events.RecordDeclared) -> Battle:
    return _model(battle, e.model, hp=e.hp, ap=e.ap, effects=e.effects, slow=e.slow, spent=e.spent)


@dystopian_wars.reducer
def win_initiative(battle: Battle, event: events.InitiativeWon) -> Battle:
    return evolve(battle, next_side=event.side)


@dystopian_wars.reducer
def activate(battle: Battle, event: events.SquadronActivated) -> Battle:
    return evolve(battle, active=Activation(event.squadron, event.side, event.stragglers))


@dystopian_wars.reducer
def declare_moves(battle: Battle, event: events.MovesDeclared) -> Battle:
    return _moved(battle, *event.models)


@dystopian_wars.reducer
def close_orders(battle: Battle, event: events.OrdersClosed) -> Battle:
    return evolve(battle, active=evolve(_active(battle), closed=True))


@dystopian_wars.reducer
def end_activation(battle: Battle, event: events.ActivationEnded) -> Battle:
    activated = (*battle.activated, event.squadron)
    return evolve(battle, active=None, activated=activated, next_side=event.next_side)


@dystopian_wars.reducer
def change_level(battle: Battle, event: events.LevelChanged) -> Battle:
    battle = _model(battle, event.model, level=event.level)
    if event.forced:
        return battle
    active = _active(battle)
    return evolve(battle, active=evolve(active, shifted=(*active.shifted, event.model)))


@dystopian_wars.reducer
def pause(battle: Battle, event: events.ModelPaused) -> Battle:
    return _model(battle, event.model, at=event.path[-1], heading=event.heading)


@dystopian_wars.reducer
def move(battle: Battle, event: events.ModelMoved) -> Battle:
    at = event.path[-1] if event.path else None
    battle = _model(battle, event.model, at=at, heading=event.heading, slow=event.slow)
    return _moved(battle, event.model)


@dystopian_wars.reducer
def displace(battle: Battle, event: events.ModelDisplaced) -> Battle:
    return _model(battle, event.model, at=event.to)


@dystopian_wars.reducer
def declare_attack(battle: Battle, event: events.AttackDeclared) -> Battle:
    active = _active(battle)
    fired, attacks = active.fired + event.weapons, (*active.attacks, event)
    return evolve(battle, active=evolve(active, fired=fired, attacks=attacks))


@dystopian_wars.reducer
def begin_attack(battle: Battle, event: events.AttackBegun) -> Battle:
    active = _active(battle)
    return evolve(battle, active=evolve(active, attacks=active.attacks[1:]))


@dystopian_wars.reducer
def take_hits(battle: Battle, event: events.HitsTaken) -> Battle:
    return _model(battle, event.model, hp=battle.models[event.model].hp - event.hp_lost)


@dystopian_wars.reducer
def suffer_critical(battle: Battle, event: events.CriticalSuffered) -> Battle:
    model = battle.models[event.model]
    effects = (*model.effects, event.effect) if event.effect else model.effects
    hp, ap = model.hp - event.hp_lost, model.ap - event.ap_lost
    return _model(battle, model.id, hp=hp, ap=ap, effects=effects)


@dystopian_wars.reducer
def remove(battle: Battle, event: events.ModelRemoved) -> Battle:
    return _model(battle, event.model, fate=event.fate)


@dystopian_wars.reducer
def spend_ordnance(battle: Battle, event: events.OrdnanceSpent) -> Battle:
    return _model(battle, event.model, spent=True)


@dystopian_wars.reducer
def try_repair(battle: Battle, event: events.RepairTried) -> Battle:
    model = battle.models[event.model]
    effects = list(model.effects)
    if event.repaired:
        effects.remove(event.effect)
    return _model(battle, model.id, effects=tuple(effects), ap=model.ap - event.ap_lost)


@dystopian_wars.reducer
def use_reroll(battle: Battle, event: events.RerollUsed) -> Battle:
    return evolve(battle, rerolled=(*battle.rerolled, event.side))


@dystopian_wars.reducer
def change_disorder(battle: Battle, event: events.DisorderChanged) -> Battle:
    others = tuple(name for name in battle.disordered if name != event.squadron)
    return evolve(battle, disordered=(*others, event.squadron) if event.disordered else others)


@dystopian_wars.reducer
def await_models(battle: Battle, event: missions.events.ArrivalPlanned) -> Battle:
    for name in event.arrival.units:
        battle = _model(battle, name, awaited=True)
    return battle


@dystopian_wars.reducer
def call_models(battle: Battle, event: missions.events.UnitsDue) -> Battle:
    for name in event.units:
        battle = _model(battle, name, awaited=False)
    return battle
