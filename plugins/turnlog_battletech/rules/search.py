"""The cheapest ways over the ground."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from sys import maxsize
from typing import NamedTuple

from turnlog import Modifier
from turnlog.geometry.hexes import FACINGS, Facing, Hex, neighbours, turn
from turnlog_battletech.model.mech import Mode
from turnlog_battletech.model.typed_move import SHIFTS
from turnlog_battletech.rules.terrain import Ground, shift_cost

_INDEX = {facing: index for index, facing in enumerate(FACINGS)}
_TURNS = {facing: (("L", turn(facing, -1)), ("R", turn(facing, 1))) for facing in FACINGS}
_SETTLED, _UNREACHED = (-maxsize,), (maxsize,)
_node = tuple.__new__  # a third of the time of Node(...)


class Node(NamedTuple):
    """The end of a way. Ways sort by MP, then by rolls on the way, then by backward steps."""

    mp: int
    rolls: int
    backs: int
    order: int
    hex: Hex
    facing: Facing
    entered: int = 0
    hexes: int = 0
    backward: bool = False
    word: str = ""
    parent: "Node | None" = None

    @property
    def chain(self) -> list["Node"]:
        """Every node of the way, from its start."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]


def search(
    ground: Ground, mode: Mode, starts: Iterable[Node], limit: int, turning: int, backing: bool
) -> Iterator[Node]:
    """The best way to each hex and facing within `limit` MP, cheapest first.

    `turning` is the cost of a hexside. A node off the map is a start or, with a parent, an exit.
    """
    hexes, order = ground.battle.board.hexes, count()
    heap = sorted(start._replace(order=next(order)) for start in starts)
    steps, others = _steps(ground, backing), ground.others
    # For each facing and hex: the MP, rolls and backward steps of the best way that is known.
    best: dict[Facing, dict[Hex, tuple[int, ...]]] = {facing: {} for facing in FACINGS}
    while heap:
        node = heappop(heap)
        mp, rolls, backs, _, hex, facing, entered, moved, backward, _, parent = node
        known = best[facing]
        if known.get(hex) is _SETTLED:
            continue
        known[hex] = _SETTLED
        yield node
        on_map = hex in hexes
        if mp >= limit or (parent and not on_map):
            continue
        around, index = neighbours(hex), _INDEX[facing]
        for word, hexsides, back, extra in steps if on_map else steps[:1]:
            there = around[(index + hexsides) % 6]
            if (so_far := known.get(there, _UNREACHED)) is _SETTLED:
                continue
            if (there in others or there not in hexes) and not ground.lets_into(there):
                continue
            stride = ground.stride(hex, there)
            spent = mp + stride.mp + extra
            if spent <= limit and not ground.forbids(stride, mode, back):
                cost = spent, rolls + ground.rolls(there, stride, not entered), backs + back
                if cost < so_far:
                    known[there], onward = cost, moved + 1 if back == backward else 1
                    end = next(order), there, facing, entered + 1, onward, back, word, node
                    heappush(heap, _node(Node, cost + end))
        if on_map and (cost := (mp + turning, rolls, backs))[0] <= limit:
            for word, way in _TURNS[facing]:
                if cost < best[way].get(hex, _UNREACHED):
                    best[way][hex] = cost
                    end = next(order), hex, way, entered, moved, backward, word, node
                    heappush(heap, _node(Node, cost + end))


def _steps(ground: Ground, backing: bool) -> list[tuple[str, int, bool, int]]:
    """Each way into a hex: its word, its direction, whether it is backward, and its extra MP."""
    steps = [("F", 0, False, 0), ("B", 3, True, 0)]
    shift = shift_cost(ground.game, ground.mech)
    if isinstance(shift, Modifier):
        steps += [(word, way, abs(way) > 1, shift.value) for word, way in SHIFTS.items()]
    return [step for step in steps if backing or not step[2]]
