"""The table as text: a map, and a roster."""

from turnlog import View, hooks
from turnlog.geometry.tabletop import INCH, Point, degrees
from turnlog_dystopian_wars.hooks import map_mark
from turnlog_dystopian_wars.plugin import dystopian_wars
from turnlog_dystopian_wars.setup import Setup
from turnlog_dystopian_wars.state import Battle, Model, design_of

_MOST_COLUMNS = 72
_ARROWS = "↑↗→↘↓↙←↖"


@dystopian_wars.on(hooks.sketch)
def sketch(game: View) -> str | None:
    models = game[Battle].models.values()
    if not models:
        return None
    lines = [*_map(game), "North is up, and inches run from the south-west corner. # is land."]
    for side in game[Setup].sides:
        lines += ["", f"{side}:", *(f"  {_line(game, m)}" for m in models if m.side == side)]
    return "\n".join(lines)


def _map(game: View) -> list[str]:
    table = game[Setup].table
    wide = -(-table.width // (_MOST_COLUMNS * INCH)) * INCH
    tall = 2 * wide  # a character is about twice as tall as it is wide
    columns, rows = -(-table.width // wide), -(-table.depth // tall)
    grid = [
        [_ground(game, Point(x * wide + wide // 2, y * tall + wide)) for x in range(columns)]
        for y in range(rows)
    ]
    taken: set[tuple[int, int]] = set()
    for model in game[Battle].in_play:
        if model.at is None:
            continue
        label = model.id[:3] + _ARROWS[(model.heading + 225) // 450 % 8]
        x, y = min(model.at.x // wide, columns - len(label)), min(model.at.y // tall, rows - 1)
        span = range(x, x + len(label))
        nearest = sorted(range(rows), key=lambda row: abs(row - y))
        y = next((row for row in nearest if not any((n, row) in taken for n in span)), y)
        grid[y][x : x + len(label)] = label
        taken.update((n, y) for n in span)
    lines = [f"{(y * tall + wide) // INCH:>3} |{''.join(row)}|" for y, row in enumerate(grid)]
    scale = "".join(f"{x * wide // INCH:<12}" for x in range(0, columns, 12))
    return [*reversed(lines), f"     {scale}".rstrip()]


def _ground(game: View, at: Point) -> str:
    if any(island.area.contains(at) for island in game[Setup].islands):
        return "#"
    return map_mark.first(game, at) or " "


def _line(game: View, model: Model) -> str:
    battle, design = game[Battle], design_of(game, model)
    squadron = "" if model.squadron == model.id else f" of {model.squadron}"
    name = f"{model.id} ({model.design}{squadron})"
    if model.fate:
        return f"{name}: {model.fate}"
    place = f"{model.at or 'unmeasured'} heading {degrees(model.heading)}"
    flags = {
        "Commodore": model.commodore,
        "low speed": model.slow,
        "spent": model.spent,
        "disordered": model.squadron in battle.disordered,
        "has acted": model.squadron in battle.activated,
        "to move": model in battle.unmoved,
    }
    notes = [
        place if model.placed else "to deploy",
        model.level,
        f"{model.hp}/{design.hp} {'wings' if design.kind == 'sas' else 'HP'}",
        *model.effects,
        *(flag for flag, holds in flags.items() if holds),
    ]
    return f"{name}: {', '.join(notes)}"
