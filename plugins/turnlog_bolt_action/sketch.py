"""The table and the armies as plain text."""

from string import ascii_lowercase, ascii_uppercase

from turnlog import View, hooks
from turnlog.geometry.tabletop import INCH, Point, degrees, inches
from turnlog_bolt_action.plugin import bolt_action
from turnlog_bolt_action.setup import Setup
from turnlog_bolt_action.state import Battle
from turnlog_bolt_action.terrain import Kind, Table
from turnlog_bolt_action.units import Unit

_COLUMNS, _ROWS = 80, 24
_WRECK = "*"
_GLYPHS: dict[Kind, str] = {
    "field": '"',
    "rough": ",",
    "wood": "^",
    "river": "~",
    "road": "=",
    "ruin": ";",
    "trench": "_",
    "hedge": ":",
    "wall": "+",
    "tank-trap": "!",
    "building": "#",
}


@bolt_action.on(hooks.sketch)
def sketch(game: View) -> str:
    battle = game[Battle]
    letters: dict[str, str] = {}
    for side, alphabet in zip(game[Setup].edges, (ascii_uppercase, ascii_lowercase), strict=True):
        army = [unit.id for unit in battle.units.values() if unit.side == side]
        letters |= {name: alphabet[n % len(alphabet)] for n, name in enumerate(army)}
    lines = _map(battle, letters) if any(u.at for u in battle.units.values()) else []
    for side, score in battle.scores.items():
        lines += ["", f"{side}: {score} points, {battle.bag.get(side, 0)} dice in the bag"]
        lines += [f"  {letters[unit.id]} {_roll_call(unit)}" for unit in battle.army(side)]
    return "\n".join(lines).lstrip("\n")


def _map(battle: Battle, letters: dict[str, str]) -> list[str]:
    table = battle.table
    across = -(-table.length // (_COLUMNS * INCH)) * INCH
    up = max(across, 2 * INCH, -(-table.width // (_ROWS * INCH)) * INCH)
    grid = [
        [_ground(table, x, y, across, up) for x in range(0, table.length, across)]
        for y in range(0, table.width, up)
    ]
    for unit in sorted(battle.units.values(), key=lambda unit: unit.alive):
        if unit.at:
            row = grid[min(unit.at.y // up, len(grid) - 1)]
            row[min(unit.at.x // across, len(row) - 1)] = letters[unit.id] if unit.alive else _WRECK
    rows = [f"{n * up // INCH:>3} {''.join(row)}" for n, row in enumerate(grid)]
    ruler = "".join(f"{x // INCH:<10}" for x in range(0, table.length, 10 * across))
    kinds = {feature.kind for feature in table.terrain}
    key = "  ".join(f"{glyph} {kind}" for kind, glyph in _GLYPHS.items() if kind in kinds)
    scale = f"A cell is {inches(across)} by {inches(up)}."
    return [*reversed(rows), f"    {ruler}".rstrip(), f"{scale} {key}  {_WRECK} wreck"]


def _ground(table: Table, x: int, y: int, across: int, up: int) -> str:
    """What a cell's diagonal crosses, so that a thin wall shows."""
    crossed = table.along(Point(x + 1, y + 1), Point(x + across - 1, y + up - 1))
    kinds = {feature.kind for feature in crossed}
    return next((glyph for kind, glyph in reversed(_GLYPHS.items()) if kind in kinds), ".")


def _roll_call(unit: Unit) -> str:
    inside = unit.aboard or unit.building or unit.agreed_in
    place = f"in {inside}" if inside else f"at {unit.at}" if unit.at else unit.status
    notes = [
        place.replace("in-play", "on the table"),
        unit.at and not unit.building and f"facing {degrees(unit.facing)}",
        unit.men and f"{len(unit.men)} of {len(unit.profile.men)} men",
        unit.pins and f"pins {unit.pins}",
        unit.immobilised and "immobilised",
        unit.order and unit.order.title(),
    ]
    return f"{unit.id} ({unit.kind}): {', '.join(str(note) for note in notes if note)}"
