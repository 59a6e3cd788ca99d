"""Blundering onto the map."""

from typing import Literal

from turnlog import Step, View
from turnlog.geometry.hexes import EDGES, Edge, Hex
from turnlog_battletech import Mech, deployment_zone, entry_edge, unit_named
from turnlog_fog_of_war.events import EntryRolled
from turnlog_fog_of_war.plugin import fog_of_war
from turnlog_fog_of_war.state import Withdrawal


@fog_of_war.on(deployment_zone)
@fog_of_war.rule("no-deployment")
def no_zone(game: View) -> tuple[Hex, ...]:
    """No unit deploys: all move onto the map in the first turn."""
    return ()


@fog_of_war.on(entry_edge)
@fog_of_war.rule("name-first")
def undecided(game: View) -> Literal["undecided"]:
    """A player names the unit that is to enter before its edge is rolled."""
    return "undecided"


@fog_of_war.on(unit_named)
@fog_of_war.rule("entry")
def roll_entry(game: Step, mech: Mech) -> Edge:
    """On 1 or 2 of 1D6 a unit enters by the short edge clockwise from its home, on 3 or 4 by the
    opposite edge, and on 5 or 6 by the other short edge."""
    roll = game.roll("entry", 1, by=mech.side, about=mech.id).total
    home = game[Withdrawal].home[mech.side]
    edge = EDGES[(EDGES.index(home) + (roll + 1) // 2) % len(EDGES)]
    game.emit(EntryRolled(mech.id, mech.side, roll, edge))
    return edge
