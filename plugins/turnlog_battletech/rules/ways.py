"""Everywhere that a unit can go: for offers and bots."""

from collections.abc import Iterator
from itertools import groupby

from attrs import define, field

from turnlog import Refusal, View, evolve
from turnlog.geometry.hexes import Edge, Facing, Hex, neighbour
from turnlog_battletech.model.commands import Go, Jump
from turnlog_battletech.model.mech import Mech, Mode, Move
from turnlog_battletech.model.typed_move import Goal, Order, Stand
from turnlog_battletech.rules.flight import flights, landing_forbids
from turnlog_battletech.rules.planning import gaits, ground_for, held_back, minimum_move
from turnlog_battletech.rules.plotting import Plot
from turnlog_battletech.rules.search import Node
from turnlog_battletech.rules.terrain import Ground, edges_beyond
from turnlog_battletech.rules.withdrawal import barred_hexes


@define(unsafe_hash=True)  # not frozen, which would make `routes` a fifth slower
class Way:
    """The cheapest way to a hex and facing at one gait, or off the map by `exit`.

    `hexes` is the count for to-hit numbers. `rolls` is those for standing and for entering hexes.
    """

    unit: str
    hex: Hex
    facing: Facing
    mode: Mode
    mp: int
    hexes: int
    rolls: int
    reckless: bool = False
    exit: Edge | None = None
    _end: Node | None = field(default=None, eq=False, repr=False)
    _entering: bool = field(default=False, eq=False, repr=False)

    @property
    def command(self) -> Go | Jump:
        if self._end is None:
            return Jump(self.unit, self.hex, self.facing)
        start, *rest = self._end.chain
        words = [node.word for node in rest]
        if start.word == "stand":
            words[:0] = ["stand", start.facing]
        elif self._entering:
            words[:1] = [rest[0].hex, rest[0].facing]
        return Go(self.unit, tuple(words), "run" if self.mode == "run" else "walk", self.reckless)

    @property
    def trail(self) -> list[Hex]:
        """On foot, the hex where it starts and each that it enters."""
        chain = self._end.chain if self._end else ()
        return [hex for hex, _ in groupby(node.hex for node in chain)]

    def arrived(self, mech: Mech) -> Mech:
        """The unit as it would stand at the end of this way."""
        move = Move(self.mode, self.hexes, self.mp, self.hexes, self.reckless)
        return evolve(
            mech,
            status="active",
            hex=self.hex,
            facing=self.facing,
            move=move,
            prone=False,
            stuck=None,
        )


def routes(game: View, mech: Mech, reckless: bool = False) -> list[Way]:
    """Every hex and facing that a unit can walk or run to, ending on its feet."""
    try:
        ground = ground_for(game, mech, reckless)
    except Refusal:
        return []
    return routes_over(ground)


def routes_over(ground: Ground) -> list[Way]:
    game, mech = ground.game, ground.mech
    if held_back(game, mech) or mech.systems.gyro_destroyed:
        return []
    try:
        plots = [Plot(ground, mode) for mode in gaits(game, mech, "move")]
        ways = [way for plot in plots for way in _within_reach(plot)]
    except Refusal:
        return []
    ways += _least(ground, plots[0].starts(), {(way.hex, way.facing) for way in ways})
    barred = barred_hexes(game, mech)
    return [way for way in ways if way.hex not in barred] if barred else ways


def _within_reach(plot: Plot) -> list[Way]:
    limit, others = plot.allowance, plot.ground.others
    nodes = plot.search(plot.starts(), limit)
    ends = [node for node in nodes if node.word and node.mp <= limit and node.hex not in others]
    return _ways(plot.ground, plot.mode, ends)


def _ways(ground: Ground, mode: Mode, ends: list[Node]) -> list[Way]:
    board, unit, entering = ground.battle.board, ground.mech.id, not ground.mech.hex
    ways, hexes, reckless = [], board.hexes, ground.reckless
    for end in ends:
        mp, rolls, _, _, hex, facing, _, moved, _, _, _ = end
        exit = None if hex in hexes else edges_beyond(board, hex)[0]
        ways.append(Way(unit, hex, facing, mode, mp, moved, rolls, reckless, exit, end, entering))
    return ways


def _least(ground: Ground, starts: list[Node], reached: set[tuple[Hex, Facing]]) -> Iterator[Way]:
    """The minimum moves that get somewhere new."""
    mech = ground.mech
    for start in starts:
        hex = start.hex if mech.prone else neighbour(start.hex, start.facing)
        if (hex, start.facing) in reached or len(edges_beyond(ground.battle.board, hex)) > 1:
            continue
        if ground.blocked(hex, stopping=True):
            continue
        order: Order = "F" if mech.on_map else Goal((hex,), start.facing)
        plot = minimum_move(ground.game, ground, [Stand(start.facing) if mech.prone else order])
        if plot:
            mp, rolls = plot.move.mp, int(plot.legs[0].risky)
            end = Node(mp, rolls, 0, 0, hex, start.facing, 1, 1, False, "F", start)
            yield from _ways(ground, "run", [start if mech.prone else end])


def jumps(game: View, mech: Mech) -> list[Way]:
    """Every hex that a unit can jump to, with the facing it has now. Any other is free."""
    return jumps_over(Ground(game, mech))


def jumps_over(ground: Ground) -> list[Way]:
    game, mech = ground.game, ground.mech
    try:
        paths = flights(game, mech)
    except Refusal:
        return []
    barred = barred_hexes(game, mech)
    return [
        Way(mech.id, hex, mech.facing, "jump", len(path), len(path), ground.landing_rolls(hex))
        for hex, path in paths.items()
        if path and hex not in barred and not landing_forbids(game, mech, hex)
    ]
