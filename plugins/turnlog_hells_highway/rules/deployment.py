"""Where each force sets up. Every limit is on the centre of a unit's base."""

from turnlog import Refusal, View
from turnlog.geometry.tabletop import Circle, Point, Polygon, inches
from turnlog_bolt_action import Battle, Unit, hooks
from turnlog_hells_highway.plugin import hells_highway
from turnlog_hells_highway.rules.places import (
    BRIDGEHEAD,
    FALLSCHIRMJAGER,
    FARM,
    FIRST_LINE,
    HEER,
    ROAD,
    SS,
    TOWN,
    area,
    by_the_road,
    is_inside,
)
from turnlog_hells_highway.setup import Terms

_ZONES = {HEER: (FIRST_LINE, BRIDGEHEAD), FALLSCHIRMJAGER: (TOWN,)}


@hells_highway.replace("bolt-action.home-zone")
@hells_highway.rule("zones")
def zones(game: View, unit: Unit) -> list[Polygon]:
    """Each force has a zone of its own."""
    table, limits = game[Battle].table, game[Terms].limits
    if unit.nation == "british":
        _, south, _, north = area(game, ROAD).bounds
        corners = Point(0, south - limits.verge), Point(limits.corridor, north + limits.verge)
        return [Polygon.box(*corners)]
    if unit.force == SS:
        corners = Point(table.width - limits.ss_depth, 0), Point(table.width, table.depth)
        return [Polygon.box(*corners)]
    return [area(game, name) for name in _ZONES.get(unit.force, (FARM,))]


@hells_highway.replace("bolt-action.deployment-zone")
@hells_highway.rule("only-british-wait")
def only_british_wait(game: View, unit: Unit) -> Refusal | None:
    """Only British units may wait off the table, to enter as they are activated."""
    if unit.status == "waiting" and unit.nation != "british":
        return Refusal(f"{unit.id} is not British, and must start on the table")
    return None


@hells_highway.on(hooks.may_deploy)
@hells_highway.rule("british-depth")
def british_depth(game: View, unit: Unit) -> Refusal | None:
    """The British deploy up to 30" in from their edge."""
    depth = game[Terms].limits.corridor
    if unit.nation == "british" and unit.at and unit.at.x > depth:
        return Refusal(f"{unit.id} would be {inches(unit.at.x)} in, past {inches(depth)}")
    return None


@hells_highway.on(hooks.may_deploy)
@hells_highway.rule("british-verge")
def british_verge(game: View, unit: Unit) -> Refusal | None:
    """The British deploy on the road or within 4" of it."""
    if unit.nation == "british" and unit.at and not by_the_road(game, unit.at):
        return Refusal(f"{unit.id} would be over {inches(game[Terms].limits.verge)} from the road")
    return None


@hells_highway.on(hooks.may_deploy)
@hells_highway.rule("us-farm")
def us_farm(game: View, unit: Unit) -> Refusal | None:
    """The US airborne deploy in the farm."""
    if unit.nation == "us" and unit.at and not is_inside(game, unit, FARM):
        return Refusal(f"{unit.id} would be outside the farm")
    return None


@hells_highway.on(hooks.may_deploy)
@hells_highway.rule("heer-lines")
def heer_lines(game: View, unit: Unit) -> Refusal | None:
    """The Heer deploy in the first line, 42" in, or on the British side of the bridge."""
    if unit.force == HEER and unit.at and not any(is_inside(game, unit, z) for z in _ZONES[HEER]):
        return Refusal(f"{unit.id} would be in neither the first line nor the bridgehead")
    return None


@hells_highway.on(hooks.may_deploy)
@hells_highway.rule("fallschirmjager-town")
def fallschirmjager_town(game: View, unit: Unit) -> Refusal | None:
    """The Fallschirmjäger deploy in the town."""
    if unit.force == FALLSCHIRMJAGER and unit.at and not is_inside(game, unit, TOWN):
        return Refusal(f"{unit.id} would be outside the town")
    return None


@hells_highway.on(hooks.may_deploy)
@hells_highway.rule("ss-depth")
def ss_depth(game: View, unit: Unit) -> Refusal | None:
    """The SS deploy within 48" of the exit edge."""
    depth = game[Terms].limits.ss_depth
    if unit.force == SS and unit.at and unit.at.x < game[Battle].table.width - depth:
        return Refusal(f"{unit.id} would be over {inches(depth)} from the exit edge")
    return None


@hells_highway.on(hooks.may_deploy)
@hells_highway.rule("ss-clearance")
def ss_clearance(game: View, unit: Unit) -> Refusal | None:
    """The SS deploy no closer than 18" to the farm."""
    clearance = game[Terms].limits.ss_clearance
    if unit.force == SS and unit.at and area(game, FARM).overlaps(Circle(unit.at, clearance - 1)):
        return Refusal(f"{unit.id} would be closer than {inches(clearance)} to the farm")
    return None
