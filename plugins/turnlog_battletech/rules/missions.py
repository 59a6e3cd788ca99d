"""Missions on a hex map: what `turnlog_missions` needs to know, and when it has its say."""

from collections.abc import Mapping
from typing import cast

from attrs import field

import turnlog_missions as missions
from turnlog import Step, View, frozen, hooks
from turnlog.geometry.hexes import FACINGS, Edge, Facing, Hex
from turnlog_battletech.model import events
from turnlog_battletech.model.hooks import (
    Outcome,
    deployment_zone,
    may_leave,
    phase_ending,
    turn_started,
    unit_left,
    victory,
)
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.setup import Setup
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech_missions as plugin
from turnlog_battletech.rules.harm import flood
from turnlog_battletech.rules.hiding import lurker_in, run_into
from turnlog_battletech.rules.victory import can_enter
from turnlog_missions import Ground, HexZones, Piece, Scoreboard

plugin.setup(HexZones)


@plugin.state
@frozen
class BattleValues:
    """Each unit's, as it was mustered."""

    units: Mapping[str, int] = field(factory=dict)


@plugin.reducer
def _mustered(values: BattleValues, event: events.UnitMustered) -> BattleValues:
    return BattleValues({**values.units, event.unit: event.battle_value})


def _zones(game: View) -> dict[str, tuple[Hex, ...]]:
    board = game[Setup].board
    return game[HexZones].on_map(board.width, board.height)


@plugin.on(missions.ground)
def ground(game: View) -> Ground:
    return Ground(_zones(game), game[Setup].last_turn, game[Setup].exits)


@plugin.on(missions.pieces)
def pieces(game: View) -> list[Piece]:
    return [_piece(game, mech) for mech in game[Battle].units.values()]


def _piece(game: View, mech: Mech) -> Piece:
    team, value = game[Battle].team(mech.side), game[BattleValues].units.get(mech.id, 0)
    stuck = mech.stranded if mech.on_map else not can_enter(mech)
    return Piece(mech.id, team, _status(mech), mech.hex, value, stuck=stuck)


def _status(mech: Mech) -> missions.Status:
    if mech.status == "active":
        return "carried" if mech.hidden else "fielded"  # to hold ground would give it away
    if mech.status == "reserve":
        return "waiting"
    return "destroyed" if mech.doom else mech.status


@plugin.on(hooks.start)
def start(game: Step) -> None:
    missions.brief(game, arrived=[mech.id for mech in game[Battle].on_map()])
    position = game[Setup].position
    if position and position.phase == "movement":
        arrive(game)


@plugin.on(deployment_zone)
@plugin.rule("deployment")
def own_zone(game: View, mech: Mech) -> tuple[Hex, ...] | None:
    """A side with a deployment zone deploys in it. A unit that arrives later does not deploy."""
    board = game[Scoreboard]
    if board.arrival_of(mech.id):
        return ()
    zone = board.deployment.get(mech.side) or board.deployment.get(game[Battle].team(mech.side), "")
    return _zones(game).get(zone)


@plugin.on(turn_started)
@plugin.rule("arrive")
def arrive(game: Step) -> None:
    """A unit that is due enters by its edge as it moves. One that arrives in a zone is put in a
    free hex of it before initiative, or waits a turn if there is none."""
    for arrival in missions.call_arrivals(game):
        for unit in arrival.units if arrival.edge else ():
            game.emit(events.EntryFixed(unit, cast(Edge, arrival.edge), named=False))
    board = game[Scoreboard]
    for mech in game[Battle].in_play():
        planned = board.arrival_of(mech.id)
        if planned and planned.zone and not (mech.on_map or mech.id in board.awaited):
            _put_down(game, mech, _zones(game)[planned.zone])


def _put_down(game: Step, mech: Mech, zone: tuple[Hex, ...]) -> None:
    def ask(purpose: str, options: tuple[str, ...], prompt: str) -> str:
        return game.choose(purpose, options, by=mech.side, prompt=prompt, about=mech.id)

    battle = game[Battle]
    passable = (hex for hex in zone if hex in battle.board and not battle.board[hex].impassable)
    taken = {other.hex for other in battle.known_to(mech.side)}
    if free := tuple(hex for hex in passable if hex not in taken):
        hex = ask("arrival-hex", free, f"In which hex does {mech.id} arrive?")
        if lurker := lurker_in(battle, hex, mech):
            run_into(game, mech, lurker)
            _put_down(game, mech, zone)
            return
        facing = ask("arrival-facing", FACINGS, f"Which way does {mech.id} face?")
        game.emit(events.UnitPlaced(mech.id, hex, cast(Facing, facing)))
        flood(game, mech.id)


@plugin.replace("battletech.actors")
@plugin.rule("actors")
def actors(game: View, phase: events.Phase) -> tuple[str, ...]:
    """A unit takes no slot until it is due."""
    board, units = game[Scoreboard], game[Battle].units
    dropping = (unit for arrival in board.arrivals if arrival.zone for unit in arrival.units)
    absent = {*board.awaited, *(unit for unit in dropping if not units[unit].on_map)}
    return tuple(unit for unit in game.original(phase) if unit not in absent)


@plugin.on(may_leave)
def open_edges(game: View, mech: Mech, edge: Edge) -> bool | None:
    return edge in missions.exits_for(game, mech.id) or None


@plugin.on(unit_left)
def left(game: Step, mech: Mech, edge: Edge, forced: bool) -> None:
    if not (forced or game[Battle].units[mech.id].doom):
        missions.note_exit(game, mech.id, edge)


@plugin.replace("battletech.settling")
@plugin.rule("losses")
def count_losses(game: Step) -> None:
    """A destroyed 'Mech is scored when its wreck is removed."""
    game.original()
    missions.score_losses(game)


@plugin.on(phase_ending)
def end_turn(game: Step, phase: events.Phase) -> None:
    if phase == "end":
        missions.end_turn(game, game[Battle].conceded)


@plugin.replace("battletech.last-standing")
@plugin.rule("last-standing")
def last_standing(game: View, moment: str) -> Outcome | None:
    """A wipe-out does not end the battle while the objectives could still change its result."""
    return None if game.turn in game[Scoreboard].played_on else game.original(moment)


@plugin.on(victory)
def decided(game: View) -> Outcome | None:
    return Outcome(None) if game[Scoreboard].winners else None


@plugin.replace("battletech.victory")
@plugin.rule("victory")
def end_battle(game: Step, outcome: Outcome) -> None:
    """However the battle ends, a mission's objectives say who has won it."""
    if missions.keeps_score(game):
        outcome = Outcome(*missions.final_result(game, game[Battle].conceded))
    game.original(outcome)
