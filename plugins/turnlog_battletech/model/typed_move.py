"""A move as it is typed."""

import re
from collections.abc import Sequence

from attrs import evolve

from turnlog import BadInput, Refusal, frozen
from turnlog.geometry.hexes import EDGES, Edge, Facing, Hex, read_facing, read_hex

MOST_ORDERS = 200
_SPELT_OUT = {"forward": "f", "back": "b", "backward": "b", "left": "l", "right": "r"}
SHIFTS = {"SL": -1, "SR": 1, "SBL": -2, "SBR": 2}
"""A quad's lateral shifts, each with the hexsides clockwise from its facing that it steps."""
_FILLERS = ("to", "via", "then", "facing", "face", "up", "prone")


@frozen
class Goal:
    """Go through these hexes by the cheapest way, then face a way or step off an edge."""

    hexes: tuple[Hex, ...] = ()
    facing: Facing | None = None
    edge: Edge | None = None


@frozen
class Stand:
    facing: Facing | None = None


Order = str | Goal | Stand
"""A string is F, B, L, R, drop or one of `SHIFTS`."""


def read_path(words: Sequence[str]) -> list[Order]:
    orders: list[Order] = []
    typed = iter(word.lower() for word in words)
    for word in typed:
        word = _SPELT_OUT.get(word, word)
        if re.fullmatch(r"([fblr]([1-9][0-9]?)?)+", word):
            runs = re.findall(r"([fblr])([0-9]*)", word)
            orders += [letter.upper() for letter, times in runs for _ in range(int(times or 1))]
        elif word.upper() in SHIFTS:
            orders.append(word.upper())
        elif word == "off":
            edge = next(typed, "")
            if edge not in EDGES:
                raise Refusal(f"after `off`, give the edge: {', '.join(EDGES)}")
            _extend(orders, Goal(edge=EDGES[EDGES.index(edge)]))
        elif word in ("stand", "drop"):
            orders.append(Stand() if word == "stand" else word)
        elif word not in _FILLERS:
            _extend(orders, _place(word))
        if len(orders) > MOST_ORDERS:
            raise Refusal(f"a move has at most {MOST_ORDERS} steps")
    return orders


def _place(word: str) -> Goal:
    try:
        return Goal((read_hex(word),)) if word[:1].isdigit() else Goal(facing=read_facing(word))
    except BadInput:
        known = "F, B, L, R, a hex, a facing, stand, drop, or off and an edge"
        raise Refusal(f"cannot read {word[:40]!r} as part of a move: use {known}") from None


def _extend(orders: list[Order], goal: Goal) -> None:
    """Join a hex, a facing or an edge to the order that it completes."""
    last = orders[-1] if orders else None
    if last == Stand():
        # A goal stands a prone 'Mech up by itself, facing the best way.
        orders[-1] = Stand(goal.facing) if goal.facing else goal
    elif isinstance(last, Goal) and not (last.facing or last.edge):
        orders[-1] = evolve(goal, hexes=last.hexes + goal.hexes)
    else:
        orders.append(goal)
