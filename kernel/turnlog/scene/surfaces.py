"""What a game is played on, and where its places lie in a picture: x to the east, y down."""

from collections.abc import Iterator
from math import dist
from typing import Literal

from turnlog import frozen
from turnlog.geometry import hexes
from turnlog.geometry.hexes import Hex
from turnlog.geometry.tabletop import INCH, Point

Place = Hex | Point
XY = tuple[float, float]

COLUMN, ROW = 45, 52
CORNERS = ((-15, -26), (15, -26), (30, 0), (15, 26), (-15, 26), (-30, 0))
PER_INCH = 16


def centre(hex: Hex) -> tuple[int, int]:
    column, row = hexes.coordinates(hex)
    return COLUMN * column - 15, ROW * row - (ROW // 2 if column % 2 else 0)


@frozen
class HexMap:
    columns: int
    rows: int
    colour: str = "#d5dbae"

    @property
    def size(self) -> XY:
        return COLUMN * self.columns + 15, ROW * self.rows + (ROW // 2 if self.columns > 1 else 0)

    def __iter__(self) -> Iterator[Hex]:
        columns, rows = range(1, self.columns + 1), range(1, self.rows + 1)
        return (hexes.label(column, row) for column in columns for row in rows)

    def holds(self, place: object) -> bool:
        if not (isinstance(place, str) and place.isdecimal() and len(place) in (4, 6)):
            return False
        column, row = hexes.coordinates(place)
        return 1 <= column <= self.columns and 1 <= row <= self.rows

    def place_at(self, x: float, y: float) -> Hex:
        near = hexes.label(max(1, round((x + 15) / COLUMN)), max(1, round(y / ROW)))
        return min((near, *hexes.neighbours(near)), key=lambda hex: dist(centre(hex), (x, y)))


@frozen
class Tabletop:
    """`length` runs from west to east. Both are in hundredths of an inch."""

    length: int
    width: int
    colour: str = "#cdd6a3"
    cloth: Literal["grass", "swell"] = "grass"

    @property
    def size(self) -> XY:
        return scaled(self.length), scaled(self.width)

    def holds(self, place: object) -> bool:
        if not isinstance(place, Point):
            return False
        return 0 <= place.x <= self.length and 0 <= place.y <= self.width

    def place_at(self, x: float, y: float) -> Point:
        """To the nearest tenth of an inch, which is as near as a finger gets."""
        east, south = (round(value * INCH / PER_INCH / 10) * 10 for value in (x, y))
        return Point(east, self.width - south)


Surface = HexMap | Tabletop


def scaled(length: int) -> float:
    return length * PER_INCH / INCH


def located(surface: Surface, place: Place) -> XY:
    if isinstance(place, str):
        return centre(place)
    return scaled(place.x), surface.size[1] - scaled(place.y)
