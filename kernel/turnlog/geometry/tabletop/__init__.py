"""A table measured with a tape: lengths, points, headings, areas, and a map in text.

Lengths are whole hundredths of an inch and angles whole tenths of a degree, so every result is the
same on every platform. x grows to the east and y to the north; headings run clockwise from north.
"""

from turnlog.geometry.hexes import Edge
from turnlog.geometry.tabletop.areas import Area, Circle, Polygon
from turnlog.geometry.tabletop.headings import (
    DEGREE,
    FULL_TURN,
    Arc,
    Degrees,
    arc,
    bearing,
    clock,
    degrees,
    project,
    turn_between,
)
from turnlog.geometry.tabletop.lengths import (
    INCH,
    Inches,
    Lengths,
    Point,
    closer_than,
    distance,
    inches,
    towards,
    within,
)
from turnlog.geometry.tabletop.table import INWARD, Table
from turnlog.geometry.tabletop.text_map import TextMap

__all__ = [
    "DEGREE",
    "FULL_TURN",
    "INCH",
    "INWARD",
    "Arc",
    "Area",
    "Circle",
    "Degrees",
    "Edge",
    "Inches",
    "Lengths",
    "Point",
    "Polygon",
    "Table",
    "TextMap",
    "arc",
    "bearing",
    "clock",
    "closer_than",
    "degrees",
    "distance",
    "inches",
    "project",
    "towards",
    "turn_between",
    "within",
]
