"""Objectives and victory points."""

from itertools import pairwise

from turnlog import Step, View, pick
from turnlog.geometry.tabletop import Edge, Point
from turnlog_bolt_action import Battle, Unit, hooks
from turnlog_bolt_action.events import PlaceAgreed, PointsScored
from turnlog_hells_highway.events import ObjectiveChanged, UnitExited
from turnlog_hells_highway.plugin import OCCUPYING, WINNING_LEAD, hells_highway
from turnlog_hells_highway.rules.places import area, is_inside, may_be_inside
from turnlog_hells_highway.setup import Terms
from turnlog_hells_highway.state import Highway


@hells_highway.replace("bolt-action.unit-value")
@hells_highway.rule("unit-value")
def unit_value(game: View, unit: Unit) -> int:
    """An infantry section or a vehicle is worth 2 points, and a team 1."""
    return 1 if unit.team else 2


@hells_highway.on(hooks.unit_left)
@hells_highway.rule("exit-points")
def score_exit(game: Step, unit: Unit, edge: Edge) -> None:
    """A British tank that leaves by the exit scores 1 point. No other unit does."""
    points = int(unit.nation == "british" and unit.has("tank"))
    game.emit(UnitExited(unit.id, unit.side, edge, points))
    if points:
        game.emit(PointsScored(unit.side, points, f"{unit.id} exited"))


@hells_highway.on(hooks.mustering)
@hells_highway.rule("first-holders")
def first_holders(game: Step) -> None:
    """The allies start with the farm, and the Germans with the bridge, chateau and hotel."""
    terms = game[Terms]
    given = terms.position.holders if terms.position else {}
    holders = {pick(name, terms.objectives, "objective"): side for name, side in given.items()}
    for name, side in {**terms.objectives, **holders}.items():
        game.emit(ObjectiveChanged(name, None if side == "nobody" else side, opening=True))


@hells_highway.on(hooks.positions_changed)
@hells_highway.rule("objectives")
def hold_objectives(game: Step) -> None:
    """A side holds an objective if no enemy is inside and the last unit to stop inside was its own.
    With both sides inside, nobody holds it.
    """
    for name, holder in game[Highway].holders.items():
        sides = [unit.side for unit in game[Battle].on_table if is_inside(game, unit, name)]
        taker = sides[0] if len(set(sides)) == 1 else None
        if taker and taker != holder and _contested(game, name, taker):
            taker = None
        if sides and taker != holder:
            game.emit(ObjectiveChanged(name, taker))


def _contested(game: Step, name: str, taker: str) -> bool:
    """Ask about enemies whose whereabouts only the real table shows."""
    enemies = [unit for unit in game[Battle].on_table if unit.side != taker]
    unsure = [unit.id for unit in enemies if may_be_inside(game, unit, name)]
    if not unsure:
        return False
    side, prompt = enemies[0].side, f"Which of your units is inside the {name}? One is enough."
    answer = game.choose("contested", ["nobody", *unsure], by=side, prompt=prompt)
    game.declare(f"{answer if answer in unsure else f'no unit of {side}'} is inside {name}")
    if answer in unsure:
        game.emit(PlaceAgreed(answer, name))
    return answer in unsure


@hells_highway.on(hooks.unit_moved)
@hells_highway.rule("passing-through", rulings=[OCCUPYING])
def pass_through(game: Step, unit: Unit, path: tuple[Point, ...]) -> None:
    """A unit that only crosses an objective takes it if the players rule so, and no enemy is in."""
    if game.ruling(OCCUPYING) != "passing":
        return
    for name, holder in game[Highway].holders.items():
        crossed = any(area(game, name).crossed_by(*leg) for leg in pairwise(path))
        defended = any(is_inside(game, enemy, name) for enemy in game[Battle].enemies(unit))
        if crossed and holder != unit.side and not defended:
            game.emit(ObjectiveChanged(name, unit.side))


@hells_highway.on(hooks.battle_ends)
@hells_highway.rule("objective-points")
def score_objectives(game: Step) -> None:
    """Each objective held at the end scores 10 points."""
    for name, holder in game[Highway].holders.items():
        if holder:
            game.emit(PointsScored(holder, 10, f"{name} held"))


@hells_highway.replace("bolt-action.winning-lead")
@hells_highway.rule("winning-lead", rulings=[WINNING_LEAD])
def winning_lead(game: View) -> int:
    """The side with more points wins."""
    return int(game.ruling(WINNING_LEAD))
