"""A table drawn in characters, for a terminal."""

from collections.abc import Callable

from turnlog.geometry.tabletop.lengths import INCH, Point, inches
from turnlog.geometry.tabletop.table import Table

_MOST_COLUMNS, _MOST_ROWS = 80, 24
_BETWEEN_NUMBERS = 10


class TextMap:
    """North is up. `ground` gives a cell's character, from its south-west and north-east points."""

    def __init__(self, table: Table, ground: Callable[[Point, Point], str]) -> None:
        across = -(-table.width // (_MOST_COLUMNS * INCH)) * INCH
        # A character is about twice as tall as it is wide.
        up = max(across, 2 * INCH, -(-table.depth // (_MOST_ROWS * INCH)) * INCH)
        self._table, self._across, self._up = table, across, up
        self._written: set[tuple[int, int]] = set()
        self._rows = [
            [
                ground(Point(x + 1, y + 1), Point(x + across - 1, y + up - 1))
                for x in range(0, table.width, across)
            ]
            for y in range(0, table.depth, up)
        ]

    def write(self, at: Point, text: str, *, dodge: bool = False) -> None:
        """Put text at a point, or as near as it fits. With `dodge`, it takes the nearest row in
        which it hides no earlier text."""
        at, rows = self._table.nearest(at), range(len(self._rows))
        text = text[: len(self._rows[0])]
        x = min(at.x // self._across, len(self._rows[0]) - len(text))
        y, span = min(at.y // self._up, rows[-1]), range(x, x + len(text))
        if dodge:
            free = (row for row in rows if not any((n, row) in self._written for n in span))
            y = min(free, key=lambda row: abs(row - y), default=y)
        self._rows[y][x : span.stop] = text
        self._written.update((n, y) for n in span)

    def lines(self, key: str = "") -> list[str]:
        """The rows and their rulers, in inches, and then the scale and any key."""
        rows = [f"{n * self._up // INCH:>3} {''.join(row)}" for n, row in enumerate(self._rows)]
        numbered = range(0, self._table.width, _BETWEEN_NUMBERS * self._across)
        ruler = "".join(f"{x // INCH:<{_BETWEEN_NUMBERS}}" for x in numbered)
        scale = f"A cell is {inches(self._across)} by {inches(self._up)}. {key}"
        return [*reversed(rows), f"    {ruler}".rstrip(), scale.rstrip()]
