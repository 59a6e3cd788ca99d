"""Our own ways to give a map: a TOML file with a grid, or just the few hexes that matter."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import evolve, field

from turnlog import BadInput, from_json, frozen, read_toml
from turnlog.geometry.hexes import FACINGS, coordinates, label, neighbours, read_facing, read_hex
from turnlog_battletech.formats.input_checks import checked, rekeyed, stem, within
from turnlog_battletech.model.board import MAX_NAME, Board, Terrain, check_size
from turnlog_battletech.model.names import shown

MAX_CHARACTERS = 2_000_000
SHEET = (16, 17)


class Cell(NamedTuple):
    """A hex as a file gives it. A road with no exits of its own `joins` those around it."""

    terrain: Terrain = Terrain()
    joins: bool = False


class _Feature(NamedTuple):
    word: str
    symbol: str
    field: str
    value: Callable[[str], Any]


_N = "[0-9]{1,4}"
_EXITS = r"(?:[ -](?:[ns][ew]?)\b)"
# How each feature is spelt in words and in a grid; a group, if any, is passed to `value`.
_FEATURES = (
    _Feature("heavy[ -]?woods", "ww", "woods", lambda _: "heavy"),
    _Feature("(?:light[ -]?)?woods", "w", "woods", lambda _: "light"),
    _Feature("rubble", "rr", "rubble", lambda _: True),
    _Feature("rough", "r", "rough", lambda _: True),
    _Feature("deep[ -]?snow", "ss", "snow", lambda _: "deep"),
    _Feature("(?:thin[ -]?)?snow", "s", "snow", lambda _: "thin"),
    _Feature("mud", "m", "mud", lambda _: True),
    _Feature("(?:dirt|gravel)", "d", "unpaved", lambda _: True),
    _Feature("pavement", "p", "pavement", lambda _: True),
    _Feature("impassable", "x", "impassable", lambda _: True),
    _Feature(f"water(?:[ -]?({_N}))?", f"~({_N})?", "water", lambda n: int(n or 1)),
    _Feature(f"building(?:[ -]?({_N}))?", f"b({_N})?", "building", lambda n: int(n or 1)),
    _Feature(f"road({_EXITS}*)", "=", "roads", lambda exits: _exits(exits)),
)
_WORDS = (
    "a level, then any of light-woods, heavy-woods, water-1, rough, rubble, pavement, road, "
    "road-N-S, dirt road, building-2, impassable, thin-snow, deep-snow, mud"
)
_SYMBOLS = "a level or a dot, then any of w ww ~1 r rr p = d= b2 x s ss m"


@frozen
class _File:
    name: str = ""
    size: tuple[int, int] | None = None
    grid: str = ""
    hexes: Mapping[str, int | str] = field(factory=dict)


def read_map(text: str, name: str) -> Board:
    """The map in a TOML file. `name` is for messages, and names a map that has no name."""
    with within(name):
        file = from_json(_File, read_toml(checked(text, MAX_CHARACTERS)), typed=True)
        title = shown(file.name, MAX_NAME) or stem(name)
        if not file.grid.strip():
            if not file.hexes and not file.size:
                raise BadInput("a map needs a `grid`, some `hexes` or a `size`")
            return sketch(file.hexes, file.size, title)
        rows = _grid(file.grid)
        if file.size not in (None, (len(rows[0]), len(rows))):
            raise BadInput(
                f"`size` disagrees with the grid, which is {len(rows[0])} by {len(rows)}"
            )
        return draw(title, _marked(rows, _by_hex(file.hexes)))


def sketch(
    hexes: Mapping[str, int | str], size: tuple[int, int] | None = None, name: str = "sketch"
) -> Board:
    """A board that is clear and level 0 but for some hexes: {"1403": 3, "1304": "3 woods"}.

    Without a `size` it is one mapsheet, or as much more as those hexes need.
    """
    given = _by_hex(hexes)
    corners = [SHEET, *map(coordinates, given)]
    width, height = size or (max(c for c, _ in corners), max(r for _, r in corners))
    check_size(width, height)
    return draw(name, _marked([[Cell()] * width for _ in range(height)], given))


def read_terrain(typed: int | str) -> Terrain:
    """A hex in words, such as "3 light-woods" or "water-2"."""
    return _in_words(typed).terrain


def draw(name: str, rows: Sequence[Sequence[Cell]], to_pavement: bool = True) -> Board:
    """The board of these cells, with each open road led to the roads and pavement beside it."""

    def paved(hex: str) -> bool:
        column, row = coordinates(hex)
        if not (1 <= row <= len(rows) and 1 <= column <= len(rows[0])):
            return False
        terrain, joins = rows[row - 1][column - 1]
        return joins or bool(terrain.roads) or (to_pavement and terrain.pavement)

    def linked(cell: Cell, column: int, row: int) -> Terrain:
        if not cell.joins:
            return cell.terrain
        around = zip(FACINGS, neighbours(label(column, row)), strict=True)
        roads = tuple(way for way, hex in around if paved(hex))
        at_side = column in (1, len(rows[0])) or row in (1, len(rows))
        return evolve(cell.terrain, roads=roads, loose_end=at_side)

    return Board.of(
        name,
        [[linked(cell, c, r) for c, cell in enumerate(row, 1)] for r, row in enumerate(rows, 1)],
    )


def _by_hex(hexes: Mapping[str, int | str]) -> dict[str, int | str]:
    return rekeyed(hexes, {key: read_hex(key) for key in hexes})


def _marked(rows: list[list[Cell]], hexes: Mapping[str, int | str]) -> list[list[Cell]]:
    for hex, typed in hexes.items():
        column, row = coordinates(hex)
        with within(f"hex {hex}"):
            if not (1 <= column <= len(rows[0]) and 1 <= row <= len(rows)):
                raise BadInput(f"it is off the map, which is {len(rows[0])} by {len(rows)}")
            rows[row - 1][column - 1] = _in_words(typed)
    return rows


def _grid(grid: str) -> list[list[Cell]]:
    lines = [words for line in grid.lower().splitlines() if (words := line.split("#")[0].split())]
    check_size(len(lines[0]) if lines else 0, len(lines))
    cells: dict[str, Cell] = {}
    for row, words in enumerate(lines, 1):
        if len(words) != len(lines[0]):
            raise BadInput(f"grid row {row} has {len(words)} hexes, and row 1 has {len(lines[0])}")
        for column, word in enumerate(words, 1):
            if word not in cells:
                with within(f"grid row {row}, column {column}"):
                    cells[word] = _cell(word, symbols=True)
    return [[cells[word] for word in words] for words in lines]


def _in_words(typed: int | str) -> Cell:
    words = " ".join(re.sub("[,;]", " ", str(typed).lower().replace("_", "-")).split())
    return _cell(re.sub(r"^level ?|\bclear\b", "", words).strip(), symbols=False)


def _cell(text: str, symbols: bool) -> Cell:
    level = re.match(rf"[-+]?{_N}|\.|", text)
    assert level is not None
    rest = text[level.end() :].lstrip()
    fields: dict[str, Any] = {}
    while rest:
        for feature in _FEATURES:
            match = re.match(feature.symbol if symbols else rf"{feature.word}(?: +|$)", rest)
            if match and feature.field not in fields:
                fields[feature.field] = feature.value(match[1] if match.lastindex else "")
                rest = rest[match.end() :]
                break
        else:
            expected = _SYMBOLS if symbols else _WORDS
            raise BadInput(f"cannot read '{shown(rest)}' in '{shown(text)}': give {expected}")
    if "unpaved" in fields and "roads" not in fields:
        raise BadInput(f"in '{shown(text)}', only a road can be dirt or gravel")
    if "building" in fields:
        fields["impassable"] = True
    return Cell(Terrain(int(level[0].strip(".") or 0), **fields), joins=fields.get("roads") == ())


def _exits(typed: str) -> tuple[str, ...]:
    ways = [read_facing(word) for word in typed.replace("-", " ").split()]
    return tuple(way for way in FACINGS if way in ways)
