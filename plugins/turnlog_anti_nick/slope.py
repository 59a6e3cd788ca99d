"""Hills, and the way that snow runs down them: geometry alone."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache

from turnlog import frozen
from turnlog.geometry.hexes import Hex, distance
from turnlog_battletech import Board

SUMMIT = 3
"""The lowest level at which an avalanche can start."""
RUN_OUT = 3
"""Snow stops once it has crossed this many level-0 hexes."""


@frozen
class Slide:
    """The ground that an avalanche covers. `flats` holds each covered hex, origins first."""

    board: Board
    top: int
    origins: tuple[Hex, ...]
    flats: Mapping[Hex, int]

    def reach(self, hex: Hex) -> int:
        """How many hexes it is to the nearest origin."""
        return min(distance(origin, hex) for origin in self.origins)

    def drop(self, hex: Hex) -> int:
        return self.top - max(self.board[hex].level, 0)

    def multiplier(self, hex: Hex) -> int:
        return self.drop(hex) - self.flats[hex]

    @cached_property
    def multipliers(self) -> Mapping[Hex, int]:
        return {hex: self.multiplier(hex) for hex in self.flats}

    def steps(self, hex: Hex) -> list[Hex]:
        """Where the fall line leads from a hex, by label. Beyond the snow it leads nowhere."""
        if hex not in self.flats:
            return []
        level, onward = self.board[hex].level, self.reach(hex) + 1
        lower = (other for other in self.board.neighbours(hex) if self.board[other].level <= level)
        return sorted(other for other in lower if self.reach(other) == onward)


@lru_cache(maxsize=256)  # bots weigh the same slopes at every decision
def slide(board: Board, origins: tuple[Hex, ...], count: Callable[[list[int]], int]) -> Slide:
    """Run the snow out, ring by ring. The first origin is the top.

    Where routes meet, `count` picks among the numbers of level-0 hexes that they have crossed.
    """
    ring = list(origins)
    flats = dict.fromkeys(ring, 0)
    run = Slide(board, board[ring[0]].level, origins, flats)
    while ring:
        routes: dict[Hex, list[int]] = {}
        for hex in ring:
            for step in run.steps(hex):
                routes.setdefault(step, []).append(flats[hex] + (board[hex].level <= 0))
        ring = sorted(hex for hex in routes if count(routes[hex]) < RUN_OUT)
        flats.update((hex, count(routes[hex])) for hex in ring)
    return run


def connected(board: Board, start: Hex, joins: Callable[[Hex, Hex], bool]) -> tuple[Hex, ...]:
    """`start`, then every hex that it leads to, neighbour by neighbour, the nearest first."""
    seen, found = {start}, [start]
    for hex in found:
        fresh = [n for n in board.neighbours(hex) if n not in seen and joins(hex, n)]
        seen.update(fresh)
        found += fresh
    return tuple(found)
