"""Initiative, and whose turn it is to act."""

from collections import Counter

from turnlog import Refusal, Step, View
from turnlog_battletech.model.events import InitiativeWon, Phase, SlotsDealt, UnitActed
from turnlog_battletech.model.hiding import unseen
from turnlog_battletech.model.hooks import attacks_declared
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules.hiding import break_cover, look_around

_ABSENT = {"destroyed": "is destroyed", "left": "has left the map", "reserve": "is not on the map"}


@battletech.rule("initiative")
def roll_initiative(game: Step) -> None:
    """Each side or team rolls 2D6, and those that tie roll again between them. They act from the
    lowest to the highest in every phase of the turn."""
    _give_initiative(game, _ranked(game, _contenders(game[Battle])))


def set_initiative(game: Step, winner: str) -> None:
    """A position names only the winner, so any others roll for the order before it."""
    others = [team for team in _contenders(game[Battle]) if team != winner]
    _give_initiative(game, [*_ranked(game, others), winner])


def _contenders(battle: Battle) -> list[str]:
    """Teams that are out of the fight do not roll, so long as two others are in it."""
    fighting = {battle.team(mech.side) for mech in battle.in_play()}
    return [team for team in battle.teams if team in fighting or len(fighting) < 2]


def _ranked(game: Step, teams: list[str]) -> list[str]:
    order: list[str] = []
    unsettled = [teams]
    while unsettled:
        level = unsettled.pop()
        if len(level) < 2:
            order += level
            continue
        rolls = {team: game.roll("initiative", by=team, about=team).total for team in level}
        totals = sorted(set(rolls.values()), reverse=True)
        unsettled += ([team for team in level if rolls[team] == total] for total in totals)
    return order


def _give_initiative(game: Step, order: list[str]) -> None:
    game.emit(InitiativeWon(order[-1], tuple(order) if len(game[Battle].teams) > 2 else ()))


@battletech.rule("alternation")
def next_slots(game: View) -> tuple[str, ...]:
    """The sides or teams take turns. Before each round of turns, count the units yet to act: each
    acts with its own count divided by the smallest, rounded down."""
    battle = game[Battle]
    counts = Counter(battle.team(battle.units[id].side) for id in battle.waiting)
    fewest = min(counts.values()) if len(counts) > 1 else 1
    order = battle.order or sorted(battle.teams, key=lambda team: team == battle.initiative)
    return tuple(team for team in order for _ in range(counts[team] // fewest))


def deal_slots(game: Step) -> None:
    battle = game[Battle]
    if battle.waiting and battle.side_to_act is None:
        game.emit(SlotsDealt(next_slots(game)))


def finish(game: Step, unit: str, idle: bool = False) -> None:
    """Use up a unit's slot."""
    game.emit(UnitActed(unit, idle))
    if game[Battle].phase == "movement":
        look_around(game, unit)
    if game[Battle].attacks and not game[Battle].waiting:
        attacks_declared(game)
    deal_slots(game)


def _to_do_nothing(phase: Phase, unit: str) -> str:
    verb = "stay" if phase == "movement" else "hold"
    return f"; to do nothing more, type `{verb} {unit}`" if unit and phase != "deployment" else ""


def _refuse_extra_turn(game: Step, mech: Mech, idle: bool) -> None:
    """It is a foul only if the unit does something, and a table could have thought that it may."""
    battle = game[Battle]
    why = _ABSENT.get(mech.status, "has acted, or has nothing that it can do in this phase")
    others = [id for id in battle.waiting if battle.units[id].side == mech.side]
    reason = f"{mech.id} {why}" + (f"; yet to act: {', '.join(others)}" if others else "")
    if idle or battle.phase == "deployment" or not mech.on_map or mech.immobile or mech.ram:
        raise Refusal(reason)
    if refusal := game.foul(reason):
        raise refusal


@battletech.rule("activation")
def activate(game: Step, typed: str, *phases: Phase, idle: bool = False) -> Mech:
    """A player acts with their own units, one at a time, and with each once in a phase."""
    battle = game[Battle]
    mech = battle.unit(typed)
    if battle.phase not in phases:
        wrong = f"that is for the {' or '.join(phases)} phase, and this is the {battle.phase} phase"
        ready = [each.id for each in battle.ready(game.actor)]
        due = mech.id if mech.id in ready else next(iter(ready), "")
        raise Refusal(wrong + _to_do_nothing(battle.phase, due))
    if mech.side != game.actor:
        if not battle.hostile(mech.side, game.actor):
            raise Refusal(f"{mech.id} belongs to {mech.side}: begin the line with `{mech.side}:`")
        raise Refusal(f"{mech.id} belongs to {mech.side}, and it is for {game.actor} to act")
    if battle.acting not in ("", mech.id):
        busy = f"{battle.acting} has begun to act, and must finish first"
        raise Refusal(busy + _to_do_nothing(battle.phase, battle.acting))
    if mech.id not in battle.waiting:
        _refuse_extra_turn(game, mech, idle)
    if unseen(battle, mech):
        raise Refusal(f"this seat does not know where {mech.id} hides, so it can only stay or hold")
    if mech.hidden and mech.on_map:
        break_cover(game, mech.id)
    return game[Battle].units[mech.id]
