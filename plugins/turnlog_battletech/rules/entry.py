"""Getting onto the map: deploying before the game, or entering by an edge."""

from typing import Literal

from turnlog import Refusal, Step, View
from turnlog.geometry.hexes import Edge, Hex
from turnlog_battletech.model.commands import Deploy, Name
from turnlog_battletech.model.events import EntryFixed, UnitPlaced
from turnlog_battletech.model.hiding import conceals
from turnlog_battletech.model.hooks import deployment_zone, entry_edge, may_leave, unit_named
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.setup import Setup
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules import left_out
from turnlog_battletech.rules.harm import flood
from turnlog_battletech.rules.hiding import lurker_in, run_into
from turnlog_battletech.rules.turns import activate, finish

ZONE_DEPTH = 3


@battletech.on(deployment_zone)
@battletech.rule("deployment-zone")
def near_home(game: View, mech: Mech) -> tuple[Hex, ...]:
    """A unit deploys in the three rows or columns at its side's home edge."""
    board, home = game[Battle].board, game[Setup].home[mech.side]

    return board.band(home, ZONE_DEPTH)


@battletech.on(entry_edge)
@battletech.rule("entry-edge")
def home_edge(game: View, mech: Mech) -> Edge:
    """A unit that is not on the map enters by its side's home edge."""
    return game[Setup].home[mech.side]


@battletech.on(may_leave)
@battletech.rule("exits")
def open_edges(game: View, edge: Edge) -> bool:
    """A unit may leave the map only by an edge that the setup or the scenario opens."""
    return edge in game[Setup].exits


def open_zone(game: View, mech: Mech) -> list[Hex]:
    """The hexes where a unit can deploy now."""
    battle = game[Battle]
    zone = () if mech.entry else deployment_zone.first(game, mech) or ()
    taken, terrain = {other.hex for other in battle.known_to(mech.side)}, battle.board.hexes
    free = [hex for hex in zone if not (hex in taken or terrain[hex].impassable)]
    return [hex for hex in free if conceals(battle.terrain(hex))] if mech.hidden else free


def edge_of_entry(game: View, mech: Mech) -> Edge | Literal["undecided"]:
    return mech.entry or entry_edge.first(game, mech) or "undecided"


def known_edge(game: View, mech: Mech) -> Edge:
    edge = edge_of_entry(game, mech)
    if edge == "undecided":
        raise Refusal(f"{mech.id}'s edge is decided when it is named: type `name {mech.id}` first")
    return edge


@battletech.command("deploy {unit} [in|at] {hex} [facing] {facing}", any_order=True)
@battletech.rule("deploy")
def deploy(game: Step, command: Deploy) -> None:
    """Before turn 1 the sides take turns to place units in empty hexes of their zones. A game
    with table dice takes them in any order, since records seldom give it."""
    mech = activate(game, command.unit, "deployment")
    zone = open_zone(game, mech)
    if command.hex not in zone:
        span = f"from {min(zone)} to {max(zone)}" if zone else "and none is left"
        place = "a free hex of its zone" + (" that has cover" if mech.hidden else "")
        raise Refusal(f"{mech.id} deploys in {place}, {span}; not in {command.hex}")
    if lurker := lurker_in(game[Battle], command.hex, mech):
        run_into(game, mech, lurker)
        return
    game.emit(UnitPlaced(mech.id, command.hex, command.facing))
    if not mech.hidden:
        left_out.in_hexes(game, [command.hex])
    flood(game, mech.id)
    finish(game, mech.id)


@battletech.command("name {unit}")
@battletech.rule("name")
def name(game: Step, command: Name) -> None:
    """Where chance decides a unit's edge, the player names the unit first, and it must enter
    next."""
    mech = activate(game, command.unit, "movement")
    if mech.on_map or edge_of_entry(game, mech) != "undecided":
        raise Refusal(f"{mech.id} has no edge to be decided: just move it")
    home = game[Setup].home[mech.side]
    game.emit(EntryFixed(mech.id, unit_named.first(game, mech) or home, True))
