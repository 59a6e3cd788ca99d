"""The features that the scenario's rules speak of."""

from turnlog import View
from turnlog.geometry.tabletop import Point, Polygon
from turnlog_bolt_action import Battle, Unit
from turnlog_hells_highway.setup import Terms

ROAD, FIRST_LINE, BRIDGEHEAD, TOWN, FARM = "road", "first-line", "bridgehead", "town", "farm"
NAMED = (ROAD, FIRST_LINE, BRIDGEHEAD, TOWN, FARM)
HEER, FALLSCHIRMJAGER, SS = GERMAN_FORCES = ("heer", "fallschirmjager", "ss")


def area(game: View, name: str) -> Polygon:
    return game[Battle].table.features[name].area


def by_the_road(game: View, point: Point) -> bool:
    return area(game, ROAD).distance_to(point) <= game[Terms].limits.verge


def is_inside(game: View, unit: Unit, name: str) -> bool:
    """Whether a unit's centre is in a feature, or the players say that it is."""
    if unit.at:
        return area(game, name).contains(unit.at)
    said = unit.building or unit.agreed_in
    if not said or said == name:
        return said == name
    return all(area(game, name).contains(corner) for corner in area(game, said).corners)


def may_be_inside(game: View, unit: Unit, name: str) -> bool:
    """Whether nothing known keeps a unit out of a feature. Who is indoors is known."""
    if unit.at or unit.building or game[Battle].table.features[name].kind == "building":
        return False
    if not unit.agreed_in:
        return unit.agreed_in is None
    return area(game, unit.agreed_in).contains(area(game, name).centre)
