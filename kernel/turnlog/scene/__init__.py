"""A game as a picture, in shapes that know no game: docs/viewer.md is the guide."""

from turnlog.scene.pictures import picture
from turnlog.scene.shapes import (
    Cards,
    Dial,
    Gauge,
    Hexes,
    Label,
    Look,
    Marker,
    Note,
    Once,
    Part,
    Region,
    Relief,
    Rim,
    Row,
    Section,
    Sheet,
    Tally,
    Token,
    Trail,
    once,
)
from turnlog.scene.shown import Shown
from turnlog.scene.surfaces import HexMap, Tabletop

__all__ = [
    "Cards",
    "Dial",
    "Gauge",
    "HexMap",
    "Hexes",
    "Label",
    "Look",
    "Marker",
    "Note",
    "Once",
    "Part",
    "Region",
    "Relief",
    "Rim",
    "Row",
    "Section",
    "Sheet",
    "Shown",
    "Tabletop",
    "Tally",
    "Token",
    "Trail",
    "once",
    "picture",
]
