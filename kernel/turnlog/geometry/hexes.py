"""A grid of flat-topped hexes, with even columns half a hex lower and 0101 at the top left.

A hex is its label: column, then row, in two digits each, or in three each if either needs it.
The grid has no edge: the hex north of 0301 is 0300, and a map decides which hexes it holds.
"""

import re
from functools import lru_cache
from typing import Annotated, Literal

from turnlog.values.errors import BadInput
from turnlog.values.spelling import Spelling

__all__ = [
    "EDGES",
    "FACINGS",
    "Cube",
    "Edge",
    "Facing",
    "Hex",
    "TypedFacing",
    "TypedHex",
    "coordinates",
    "direction",
    "distance",
    "label",
    "labels",
    "line",
    "neighbour",
    "neighbours",
    "offset",
    "opposite_edge",
    "read_facing",
    "read_hex",
    "rotate",
    "shift",
    "turn",
]

Hex = str
Facing = Literal["N", "NE", "SE", "S", "SW", "NW"]
Edge = Literal["north", "east", "south", "west"]
Cube = tuple[int, int, int]
"""An offset (q, r, s), summing to 0. North is (0, -1, 1), and q grows eastward."""

FACINGS: tuple[Facing, ...] = ("N", "NE", "SE", "S", "SW", "NW")
EDGES: tuple[Edge, ...] = ("north", "east", "south", "west")

_STEPS: tuple[Cube, ...] = ((0, -1, 1), (1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1))
_INDEX = {facing: index for index, facing in enumerate(FACINGS)}
_COMPASS = ("NORTH", "NORTHEAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "NORTHWEST")
_CACHED = 1 << 16


def label(column: int, row: int) -> Hex:
    """The hex at a column and row: (9, 3) is 0903, and (100, 3) is 100003."""
    if 0 <= column <= 99 and 0 <= row <= 99:
        return f"{column:02d}{row:02d}"
    return f"{column:03d}{row:03d}"


def labels(width: int, height: int) -> list[Hex]:
    """Every hex of a map, column by column."""
    rows, found = range(1, height + 1), list[Hex]()
    two_digits, three_digits = [f"{row:02d}" for row in rows[:99]], [f"{row:03d}" for row in rows]
    for column in range(1, width + 1):
        short = two_digits if column <= 99 else []
        found += map(f"{column:02d}".__add__, short)
        found += map(f"{column:03d}".__add__, three_digits[len(short) :])
    return found


@lru_cache(maxsize=_CACHED)
def coordinates(hex: Hex) -> tuple[int, int]:
    """A hex's column and row."""
    half = len(hex) // 2
    return int(hex[:half]), int(hex[half:])


def read_hex(typed: str) -> Hex:
    """The hex that a player means by 0903, 903, 009003 or 9,3."""
    word = typed.strip()
    if pair := re.fullmatch(r"([0-9]{1,3}) *, *([0-9]{1,3})", word):
        return label(int(pair[1]), int(pair[2]))
    if re.fullmatch(r"[0-9]{3,4}|[0-9]{6}", word):
        return label(*coordinates(word.zfill(4)))
    raise BadInput(
        f"{typed[:40]!r} is not a hex: give its column and row, as in 0903 (or 100003 past 99)"
    )


def read_facing(typed: str) -> Facing:
    """The facing that a player means by NE, ne or north-east."""
    word = re.sub(r"[\s-]", "", typed).upper()
    for facing, spelt_out in zip(FACINGS, _COMPASS, strict=True):
        if word in (facing, spelt_out):
            return facing
    raise BadInput(f"{typed[:40]!r} is not a facing: choose from {', '.join(FACINGS)}")


TypedHex = Annotated[Hex, Spelling(read_hex, format="hex")]
"""A `Hex` in a command or a game file, where it may be typed in any way that `read_hex` takes."""

TypedFacing = Annotated[Facing, Spelling(read_facing, format="facing")]
"""A `Facing` in a command or a game file."""


def turn(facing: Facing, hexsides: int) -> Facing:
    """The facing after turning clockwise, or anticlockwise if `hexsides` is negative."""
    return FACINGS[(_INDEX[facing] + hexsides) % 6]


def opposite_edge(edge: Edge) -> Edge:
    """The edge across the map."""
    return EDGES[(EDGES.index(edge) + 2) % 4]


@lru_cache(maxsize=_CACHED)
def neighbours(hex: Hex) -> tuple[Hex, ...]:
    """The six adjacent hexes, in the order of `FACINGS`."""
    return tuple(shift(hex, step) for step in _STEPS)


def neighbour(hex: Hex, facing: Facing) -> Hex:
    """The adjacent hex in that direction."""
    return neighbours(hex)[_INDEX[facing]]


def offset(origin: Hex, target: Hex) -> Cube:
    """The cube offset that leads from `origin` to `target`."""
    q0, r0 = _axial(origin)
    q1, r1 = _axial(target)
    return q1 - q0, r1 - r0, q0 - q1 + r0 - r1


def shift(hex: Hex, by: Cube) -> Hex:
    """The hex at a cube offset from this one."""
    q, r = _axial(hex)
    return _from_axial(q + by[0], r + by[1])


def rotate(cube: Cube, facing: Facing) -> Cube:
    """An offset as seen by someone with that facing: what lies straight ahead comes out north."""
    q, r, s = cube
    for _ in range(_INDEX[facing]):
        q, r, s = -s, -q, -r
    return q, r, s


@lru_cache(maxsize=_CACHED)
def distance(origin: Hex, target: Hex) -> int:
    """The fewest steps from one hex to the other."""
    q0, r0 = _axial(origin)
    q1, r1 = _axial(target)
    q, r = q1 - q0, r1 - r0
    return (abs(q) + abs(r) + abs(q + r)) // 2


def direction(origin: Hex, target: Hex) -> Facing:
    """The facing that points most nearly at `target`; of two as near, the first in `FACINGS`."""
    toward = offset(origin, target)
    return max(FACINGS, key=lambda facing: _dot(toward, _STEPS[_INDEX[facing]]))


@lru_cache(maxsize=_CACHED)
def line(origin: Hex, target: Hex, corners: bool = False) -> tuple[tuple[Hex, ...], ...]:
    """The hexes that a line from centre to centre crosses, in order and without its two ends.

    There is one chain of hexes or, if the line runs along hexsides, two: left, then right, as
    seen from `origin`. A hex that is touched only at a corner is crossed only with `corners`.
    """
    q, r = _axial(origin)
    chains = _chains(offset(origin, target), corners)
    return tuple([tuple([_from_axial(q + dq, r + dr) for dq, dr, _ in chain]) for chain in chains])


@lru_cache(maxsize=1 << 12)
def _chains(end: Cube, corners: bool) -> tuple[tuple[Cube, ...], ...]:
    q, r, s = end
    if end == (0, 0, 0):
        return ((),)
    # How far a hex's corners reach to either side of its centre, in the units of `_aside`.
    reach = max(abs(q - r), abs(r - s), abs(s - q))
    if q == r or r == s or s == q:
        return _walk(end, range(-reach, reach)), _walk(end, range(1 - reach, reach + 1))
    farthest = reach if corners else reach - 1
    return (_walk(end, range(-farthest, farthest + 1)),)


def _walk(end: Cube, strip: range) -> tuple[Cube, ...]:
    """Step toward `end` through every hex whose centre lies in a strip along the line."""
    onward = sorted((step for step in _STEPS if _dot(step, end) > 0), key=lambda s: _dot(s, end))
    chain: list[Cube] = [(0, 0, 0)]
    while chain[-1] != end:
        q, r, s = chain[-1]
        ahead = ((q + dq, r + dr, s + ds) for dq, dr, ds in onward)
        chain.append(next(cube for cube in ahead if _aside(cube, end) in strip))
    return tuple(chain[1:-1])


def _aside(cube: Cube, end: Cube) -> int:
    """How far a centre lies to the right of the line, scaled so that corners are whole too."""
    return 3 * (end[0] * cube[1] - end[1] * cube[0])


def _dot(a: Cube, b: Cube) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@lru_cache(maxsize=_CACHED)
def _axial(hex: Hex) -> tuple[int, int]:
    column, row = coordinates(hex)
    return column - 1, row - 1 - (column - 1) // 2


@lru_cache(maxsize=_CACHED)
def _from_axial(q: int, r: int) -> Hex:
    return label(q + 1, r + 1 + q // 2)
