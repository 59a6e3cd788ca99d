"""The map as it is printed: levels and terrain, before anything is burnt or melted."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, groupby, product, starmap
from typing import Literal

import attrs
from attrs import evolve

from turnlog import BadInput, frozen
from turnlog.geometry.hexes import (
    EDGES,
    FACINGS,
    Edge,
    Facing,
    Hex,
    coordinates,
    direction,
    label,
    labels,
    neighbours,
    turn,
)

MAX_SIDE = 500
MAX_LEVEL = 999
MAX_NAME = 200


@attrs.frozen(cache_hash=True)
class Terrain:
    """What one hex holds. In water, `level` is the surface."""

    level: int = 0
    woods: Literal["light", "heavy"] | None = None
    water: int | None = None
    """Its depth, which may be 0; None on dry land."""
    rough: bool = False
    rubble: bool = False
    pavement: bool = False
    roads: tuple[Facing, ...] = ()
    """The hexsides by which a road leaves."""
    building: int = 0
    """Its height above `level`; 0 if there is none."""
    impassable: bool = False
    """True for every building, and for hexes that a map closes outright."""
    snow: Literal["thin", "deep"] | None = None
    mud: bool = False
    unpaved: bool = False
    """Its road is dirt or gravel."""
    loose_end: bool = False
    """Its road is at the side of a sheet, and joins any road that is laid next to it."""
    left_out: tuple[str, ...] = ()
    """What the map's file gave it that the rules cannot play, such as "swamp"."""

    def __attrs_post_init__(self) -> None:
        if abs(self.level) > MAX_LEVEL:
            raise BadInput(f"a level must be from -{MAX_LEVEL} to {MAX_LEVEL}, not {self.level}")
        for what, amount in (("water depth", self.depth), ("building height", self.building)):
            if not 0 <= amount <= MAX_LEVEL:
                raise BadInput(f"{what} must be from 0 to {MAX_LEVEL}, not {amount}")
        if self.building and not self.impassable:
            raise BadInput("a hex with a building must be impassable")

    @property
    def depth(self) -> int:
        return self.water or 0

    @property
    def floor(self) -> int:
        """The level that a 'Mech stands on: in water, the bottom."""
        return self.level - (self.water or 0)

    @property
    def top(self) -> int:
        """The level up to which solid ground or a building blocks sight."""
        return self.level + self.building


@frozen
class Sheet:
    """One of the maps that were joined to make a board: its columns, and the row of its top."""

    name: str
    first: int
    last: int
    top: int = 1
    turned: bool = False


@attrs.frozen(cache_hash=True)
class Board:
    """A map of whole, playable hexes: `board["0903"]` is a hex's `Terrain`.

    Each distinct terrain is stored once, in `legend`. `rows` runs north to south and holds
    indexes into it, which keeps a large map small in a log.
    """

    sheets: tuple[Sheet, ...]
    legend: tuple[Terrain, ...]
    rows: tuple[tuple[int, ...], ...]

    def __attrs_post_init__(self) -> None:
        check_size(self.width if self.rows else 0, self.height)
        if any(len(row) != self.width for row in self.rows):
            raise BadInput("a map's rows must all be the same length")
        if any(min(row) < 0 or max(row) >= len(self.legend) for row in self.rows):
            raise BadInput("a hex of the map has no entry in its legend")
        if not self._is_covered():
            raise BadInput("a map's sheets must cover its columns in order")
        if any(len(s.name) > MAX_NAME or not s.name.isprintable() for s in self.sheets):
            raise BadInput(f"a map's name must be at most {MAX_NAME} printable characters")

    def _is_covered(self) -> bool:
        bands = [(top, list(band)) for top, band in groupby(self.sheets, lambda s: s.top)]
        tops = [*(top for top, _ in bands), self.height + 1]
        return (tops[0] == 1 and tops == sorted(set(tops))) and all(
            [1, *(s.last + 1 for s in band)] == [*(s.first for s in band), self.width + 1]
            and all(s.first <= s.last for s in band)
            for _, band in bands
        )

    @classmethod
    def of(cls, name: str, rows: Sequence[Sequence[Terrain]]) -> "Board":
        """A board of one sheet, from its rows of hexes, north to south."""
        return _packed((Sheet(name, 1, len(rows[0]) if rows else 0),), rows)

    @property
    def name(self) -> str:
        return " + ".join(sheet.name for sheet in self.sheets)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def hexes(self) -> Mapping[Hex, Terrain]:
        """Every hex, column by column."""
        indexes = chain.from_iterable(zip(*self.rows, strict=True))
        terrain = map(self.legend.__getitem__, indexes)
        return dict(zip(labels(self.width, self.height), terrain, strict=True))

    def __getitem__(self, hex: Hex) -> Terrain:
        return self.hexes[hex]

    def __contains__(self, hex: object) -> bool:
        return hex in self.hexes

    def neighbours(self, hex: Hex) -> tuple[Hex, ...]:
        """The adjacent hexes that are on the map, clockwise from north."""
        return tuple(other for other in neighbours(hex) if other in self.hexes)

    def edge(self, edge: Edge) -> tuple[Hex, ...]:
        """The hexes along an edge, west to east or north to south."""
        return self.band(edge, 1)

    def band(self, edge: Edge, depth: int) -> tuple[Hex, ...]:
        """The hexes in so many rows or columns at an edge, column by column."""
        if (edge, depth) not in self._bands:
            columns, rows = range(1, self.width + 1), range(1, self.height + 1)
            near = slice(depth) if edge in ("north", "west") else slice(-depth, None)
            across = edge in ("north", "south")
            places = product(columns, rows[near]) if across else product(columns[near], rows)
            self._bands[edge, depth] = tuple(starmap(label, places))
        return self._bands[edge, depth]

    @cached_property
    def _bands(self) -> dict[tuple[Edge, int], tuple[Hex, ...]]:
        return {}

    def edges_at(self, hex: Hex) -> tuple[Edge, ...]:
        """The edges that a hex lies on: two in a corner, and none inland."""
        return self._rim.get(hex, ())

    @cached_property
    def _rim(self) -> Mapping[Hex, tuple[Edge, ...]]:
        rim: dict[Hex, tuple[Edge, ...]] = {}
        for edge in EDGES:
            for hex in self.edge(edge):
                rim[hex] = (*rim.get(hex, ()), edge)
        return rim

    def along_road(self, origin: Hex, destination: Hex) -> bool:
        """Whether a step between adjacent hexes follows a road, or joins one to pavement."""
        here, there = self.hexes[origin], self.hexes[destination]
        if not (here.roads or there.roads):
            return False
        way = direction(origin, destination)
        leaves, arrives = way in here.roads, turn(way, 3) in there.roads
        return (leaves and (arrives or there.pavement)) or (arrives and here.pavement)

    def rows_of(self, sheet: Sheet) -> range:
        below = (other.top for other in self.sheets if other.top > sheet.top)
        return range(sheet.top, min(below, default=self.height + 1))

    def hexes_of(self, sheet: Sheet) -> list[Hex]:
        """A sheet's hexes, column by column."""
        places = product(range(sheet.first, sheet.last + 1), self.rows_of(sheet))
        return [label(column, row) for column, row in places]

    def turned(self) -> "Board":
        """A board of one sheet, turned half way round."""
        (sheet,) = self.sheets
        if self.width % 2:
            raise BadInput(f"{self.name} has an odd number of columns, so it cannot be turned")
        legend = [
            evolve(terrain, roads=tuple(way for way in FACINGS if turn(way, 3) in terrain.roads))
            for terrain in self.legend
        ]
        rows = ([legend[index] for index in reversed(row)] for row in reversed(self.rows))
        return _packed((evolve(sheet, turned=not sheet.turned),), rows)

    def cropped(self, width: int) -> "Board":
        """The board without its columns east of `width`."""
        kept = (evolve(s, last=min(s.last, width)) for s in self.sheets if s.first <= width)
        return _packed(tuple(kept), (row[:width] for row in _unpacked(self)))


def join(*rows: Sequence[Board]) -> Board:
    """Lay boards side by side, west to east. Each further row of them goes south of the last."""
    if not rows or not all(rows):
        raise BadInput("a game needs at least one map, and so does each row of maps")
    widths = [sum(board.width for board in row) for row in rows]
    check_size(max(widths), sum(row[0].height for row in rows))
    if len(set(widths)) > 1:
        raise BadInput(f"each row of maps must be as wide as the first, not {widths} columns")
    sheets: list[Sheet] = []
    hexes: list[list[Terrain]] = []
    for row in rows:
        more_sheets, more_hexes = _side_by_side(row)
        sheets += (evolve(sheet, top=sheet.top + len(hexes)) for sheet in more_sheets)
        hexes += more_hexes
    return _with_roads_joined(_packed(tuple(sheets), hexes))


def _side_by_side(boards: Sequence[Board]) -> tuple[list[Sheet], list[list[Terrain]]]:
    sheets: list[Sheet] = []
    rows: list[list[Terrain]] = [[] for _ in boards[0].rows]
    for board in boards:
        west = len(rows[0])
        if board.height != len(rows):
            raise BadInput(
                f"{board.name} has {board.height} rows and {boards[0].name} has {len(rows)}, "
                "so they cannot be joined"
            )
        if west % 2:
            raise BadInput(
                f"{sheets[-1].name} has an odd number of columns, so the hexes of {board.name} "
                "would not line up east of it"
            )
        sheets += (evolve(s, first=west + s.first, last=west + s.last) for s in board.sheets)
        for row, more in zip(rows, _unpacked(board), strict=True):
            row += more
    return sheets, rows


def _with_roads_joined(board: Board) -> Board:
    """Lead each loose end of a road to the roads and pavement across the seam from it."""
    if not any(terrain.loose_end for terrain in board.legend):
        return board
    rows = _unpacked(board)
    for sheet in board.sheets:
        own = set(board.hexes_of(sheet))
        for hex in (hex for hex in board.hexes_of(sheet) if board[hex].loose_end):
            across = (other for other in board.neighbours(hex) if other not in own)
            exits = {direction(hex, other) for other in across if _takes_a_road(board[other])}
            roads = tuple(way for way in FACINGS if way in exits or way in board[hex].roads)
            column, row = coordinates(hex)
            rows[row - 1][column - 1] = evolve(board[hex], roads=roads, loose_end=False)
    return _packed(board.sheets, rows)


def _takes_a_road(terrain: Terrain) -> bool:
    return bool(terrain.roads) or terrain.loose_end or terrain.pavement


def check_size(width: int, height: int) -> None:
    """Refuse a size before anything of that size is built."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BadInput(f"a map has 1 to {MAX_SIDE} columns and rows, not {width} by {height}")


def _packed(sheets: tuple[Sheet, ...], rows: Iterable[Sequence[Terrain]]) -> Board:
    legend: dict[Terrain, int] = {}
    packed = tuple(tuple(legend.setdefault(hex, len(legend)) for hex in row) for row in rows)
    return Board(sheets, tuple(legend), packed)


def _unpacked(board: Board) -> list[list[Terrain]]:
    return [[board.legend[index] for index in row] for row in board.rows]
