"""About how many MP it is from anywhere to a goal, round cliffs and buildings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from turnlog.geometry.hexes import FACINGS, Facing, Hex, distance, neighbours
from turnlog_battletech.model.board import Board, Terrain
from turnlog_battletech.model.tables import WOODS_DENSITY
from turnlog_battletech.rules.terrain import MOST_LEVELS_IN_A_STEP

_HORIZON = 80  # MP; farther than this, the crow's flight will do


class Chart(dict[Hex, list[tuple[Hex, int]]]):
    """The steps into each hex of the printed map, with their MP, priced when first wanted."""

    def __init__(self, board: Board, leap: int) -> None:
        self._board, self._leap = board, leap

    def __missing__(self, hex: Hex) -> list[tuple[Hex, int]]:
        board = self._board
        priced = ((h, self._price(board[h], board[hex])) for h in board.neighbours(hex))
        self[hex] = [(origin, mp) for origin, mp in priced if mp]
        return self[hex]

    def _price(self, origin: Terrain, terrain: Terrain) -> int:
        """0 if there is no way."""
        climb = abs(terrain.floor - origin.floor)
        if terrain.impassable or climb > max(MOST_LEVELS_IN_A_STEP, self._leap):
            return 0
        if self._leap >= 3:
            return 1
        rough = terrain.rough + 2 * terrain.rubble + 3 * min(terrain.depth, 2)
        return 1 + climb + WOODS_DENSITY[terrain.woods] + rough


@lru_cache(maxsize=16)
def chart(board: Board, leap: int) -> Chart:
    """For a unit with `leap` Jump MP."""
    return Chart(board, leap)


class Bearings:
    """The way to the nearest hex of a goal, and from there to any hex `beyond` the map."""

    def __init__(self, chart: Chart, goal: tuple[Hex, ...], beyond: Iterable[Hex]) -> None:
        self._chart, self._goal = chart, goal
        self._least = dict.fromkeys(goal, 0)  # so far; it is final up to `_radius`
        self._least.update(dict.fromkeys(beyond, -1))
        self._rings = defaultdict(list, {0: list(goal)})
        self._radius = 0
        self._turns: dict[Hex, Mapping[Facing, int]] = {}

    def mp_from(self, hex: Hex) -> int:
        least = self._least
        while least.get(hex, _HORIZON) > self._radius and self._radius < _HORIZON:
            self._spread()
        if hex not in least:
            return _HORIZON + min(distance(hex, goal) for goal in self._goal)
        return least[hex]

    def _spread(self) -> None:
        chart, least, rings, mp = self._chart, self._least, self._rings, self._radius
        for reached in rings.pop(mp, ()):
            if least[reached] == mp:
                for origin, cost in chart[reached]:
                    if mp + cost < least.get(origin, _HORIZON):
                        least[origin] = mp + cost
                        rings[mp + cost].append(origin)
        self._radius += 1

    def turns_from(self, hex: Hex) -> Mapping[Facing, int]:
        """For each facing, the hexsides to turn before a step gets nearer."""
        if hex not in self._turns:
            here = self.mp_from(hex)
            onward = [i for i, h in enumerate(neighbours(hex)) if self._least.get(h, here) < here]
            self._turns[hex] = _turns_toward(*onward)
        return self._turns[hex]


@cache
def _turns_toward(*ways: int) -> Mapping[Facing, int]:
    return {
        facing: min((min((i - way) % 6, (way - i) % 6) for way in ways), default=0)
        for i, facing in enumerate(FACINGS)
    }
