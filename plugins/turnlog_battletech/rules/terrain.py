"""What it costs to enter a hex, what forbids it, and what must be rolled there."""

from itertools import compress
from typing import NamedTuple

from turnlog import Modifier, Refusal, View, total
from turnlog.geometry.hexes import EDGES, Edge, Facing, Hex, coordinates, neighbour, turn
from turnlog_battletech.model.board import Board, Terrain
from turnlog_battletech.model.hooks import Hazard, may_leave, step_cost, step_hazards
from turnlog_battletech.model.mech import Mech, Mode
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import WATER_ROLL, WOODS_DENSITY, on_scale
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules.bogging import boggy

MOST_LEVELS_IN_A_STEP = 2


@battletech.on(step_cost)
@battletech.rule("terrain-cost")
def terrain_cost(
    game: View, hex: Hex, terrain: Terrain, by_road: bool
) -> list[Modifier | Refusal] | Refusal:
    """A hex costs 1 MP. Unless it is entered along a road, rough, rubble, light woods and depth 1
    water add 1, heavy woods 2, and deeper water 3. A building cannot be entered."""
    if terrain.impassable:
        return Refusal(f"{hex} is impassable")
    items: list[Modifier | Refusal] = [Modifier(1, "hex")]
    if by_road:
        return items
    if terrain.woods:
        items.append(Modifier(WOODS_DENSITY[terrain.woods], f"{terrain.woods} woods"))
    if terrain.rough:
        items.append(Modifier(1, "rough"))
    if terrain.rubble:
        items.append(Modifier(1, "rubble"))
    if terrain.depth:
        items.append(Modifier(1 if terrain.depth == 1 else 3, f"depth {terrain.depth} water"))
    return items


@battletech.on(step_cost)
@battletech.rule("level-cost")
def level_cost(game: View, hex: Hex, climb: int) -> Modifier | Refusal | None:
    """Each level up or down costs 1 MP, and one step may change at most two."""
    levels, way = abs(climb), "up" if climb > 0 else "down"
    if levels > MOST_LEVELS_IN_A_STEP:
        return Refusal(f"{hex} is {levels} levels {way}, and a step may change at most 2")
    return Modifier(levels, f"{'level' if levels == 1 else 'levels'} {way}") if levels else None


@battletech.on(step_hazards)
@battletech.rule("water-roll")
def water_roll(game: View, terrain: Terrain) -> Hazard | None:
    """Entering water calls for a piloting roll: at −1 in depth 1, and at +1 in depth 3 or more."""
    if not terrain.depth:
        return None
    value, reason = on_scale(WATER_ROLL, terrain.depth), f"depth {terrain.depth} water"
    return Hazard("water", (Modifier(value, reason, "battletech.water-roll"),))


@battletech.on(step_hazards)
@battletech.rule("rubble-roll")
def rubble_roll(game: View, terrain: Terrain, by_road: bool) -> Hazard | None:
    """Entering rubble, other than along a road, calls for a piloting roll."""
    return Hazard("rubble") if terrain.rubble and not by_road else None


def is_clear(game: View, mech: Mech, hex: Hex, terrain: Terrain, by_road: bool) -> bool:
    """Whether no plugin charges extra for the hex's ground, leaving levels and careful moves
    aside."""
    items = step_cost(game, mech, hex, terrain, 0, by_road, True)
    return total(item for item in items if isinstance(item, Modifier)) <= 1


class Stride(NamedTuple):
    """A step from one hex into the next. It is legal if `refusal` is None."""

    terrain: Terrain
    climb: int
    by_road: bool
    cost: tuple[Modifier, ...]
    mp: int
    refusal: Refusal | None


@battletech.rule("gait")
def gait_forbids(game: View, mode: Mode, backward: bool, climb: int, depth: int) -> Refusal | None:
    """A running 'Mech may not step backward or enter water of depth 1 or more. A backward step may
    not change level."""
    if backward and mode == "run":
        return Refusal("a running 'Mech cannot step backward")
    if backward and climb:
        return Refusal("a backward step cannot change level")
    return Refusal("a running 'Mech cannot enter water") if depth and mode == "run" else None


@battletech.rule("lateral-shift")
def shift_cost(game: View, mech: Mech) -> Modifier | Refusal:
    """A quad with all four legs may step into a hex to the side of the one ahead or behind, and
    keep its facing, for 1 more MP."""
    if not mech.systems.on_all_fours:
        return Refusal(f"{mech.id} needs four legs to shift sideways")
    return Modifier(1, "lateral shift")


@battletech.rule("stacking")
def stacking_forbids(game: View, mech: Mech, other: Mech, stopping: bool) -> Refusal | None:
    """A 'Mech may pass through a friend's hex but not stop there, and may not enter an enemy's."""
    if game[Battle].hostile(mech.side, other.side):
        return Refusal(f"{other.hex} holds the enemy {other.id}")
    return Refusal(f"a move cannot end in {other.hex}, where {other.id} is") if stopping else None


class Ground:
    """The map as one unit finds it in one move. Each step is priced once."""

    def __init__(self, game: View, mech: Mech, reckless: bool = False) -> None:
        self.game, self.mech, self.reckless = game, mech, reckless
        self.battle = game[Battle]
        self.others = {m.hex: m for m in self.battle.known_to(mech.side) if m.id != mech.id}
        self._steps: dict[tuple[Hex, Hex], Stride] = {}
        self._strides: dict[tuple[Hex, int, bool], Stride] = {}
        self._hazards: dict[tuple[Hex, int, bool, bool], list[Hazard]] = {}
        self._bogs: dict[Hex, bool] = {}
        self._exits: dict[Edge, bool] = {}
        self._gaits: dict[tuple[Mode, bool, int, int], Refusal | None] = {}

    def stride(self, origin: Hex, hex: Hex) -> Stride:
        """Either hex may be off the map, where the ground is clear and level with the other."""
        stride = self._steps.get((origin, hex))
        if stride is None:
            here, there = self.battle.along((origin, hex))
            if here and there:
                roads = bool(here.roads or there.roads)
                by_road = roads and self.battle.board.along_road(origin, hex)
                stride = self.price(hex, there, there.floor - here.floor, by_road)
            else:
                stride = self.price(hex, there or Terrain(here.floor if here else 0), 0, False)
            self._steps[origin, hex] = stride
        return stride

    def price(self, hex: Hex, terrain: Terrain, climb: int, by_road: bool) -> Stride:
        key = (hex, climb, by_road)
        if key not in self._strides:
            items = step_cost(self.game, self.mech, hex, terrain, climb, by_road, self.reckless)
            cost = tuple([item for item in items if isinstance(item, Modifier)])
            refusal = next((item for item in items if isinstance(item, Refusal)), None)
            self._strides[key] = Stride(terrain, climb, by_road, cost, total(cost), refusal)
        return self._strides[key]

    def hazards(self, hex: Hex, stride: Stride, first: bool) -> list[Hazard]:
        key = (hex, stride.climb, stride.by_road, first)
        if key not in self._hazards:
            step = (hex, stride.terrain, stride.climb, stride.by_road)
            self._hazards[key] = step_hazards(self.game, self.mech, *step, self.reckless, first)
        return self._hazards[key]

    def boggy(self, hex: Hex) -> bool:
        if hex not in self._bogs:
            self._bogs[hex] = boggy(self.game, hex)
        return self._bogs[hex]

    def rolls(self, hex: Hex, stride: Stride, first: bool) -> int:
        return len(self.hazards(hex, stride, first)) + self.boggy(hex)

    def landing_rolls(self, hex: Hex) -> int:
        terrain = self.battle.terrain(hex)
        hazards = step_hazards(self.game, self.mech, hex, terrain, 0, False, False, False)
        return len(hazards) + self.boggy(hex)

    def forbids(self, stride: Stride, mode: Mode, backward: bool) -> Refusal | None:
        """Why this step cannot be taken at this gait, if it cannot."""
        if stride.refusal:
            return stride.refusal
        key = (mode, backward, stride.climb, stride.terrain.depth)
        if key not in self._gaits:
            self._gaits[key] = gait_forbids(self.game, *key)
        return self._gaits[key]

    def blocked(self, hex: Hex, stopping: bool) -> Refusal | None:
        other = self.others.get(hex)
        return stacking_forbids(self.game, self.mech, other, stopping) if other else None

    def may_leave(self, edge: Edge) -> bool:
        if edge not in self._exits:
            self._exits[edge] = bool(may_leave.first(self.game, self.mech, edge))
        return self._exits[edge]

    def lets_into(self, hex: Hex) -> bool:
        """Whether a search may step here: into a hex that is not blocked, or off one open edge."""
        if hex in self.battle.board:
            return not self.blocked(hex, stopping=False)
        edges = edges_beyond(self.battle.board, hex)
        return len(edges) == 1 and self.may_leave(edges[0])


def edges_beyond(board: Board, hex: Hex) -> tuple[Edge, ...]:
    """The edge that a hex off the map lies beyond; two, diagonally out from a corner."""
    column, row = coordinates(hex)
    beyond = (row < 1, column > board.width, row > board.height, column < 1)
    return tuple(compress(EDGES, beyond))


_INWARD: dict[Edge, tuple[Facing, ...]] = {
    "north": ("S", "SE", "SW"),
    "east": ("SW", "NW"),
    "south": ("N", "NE", "NW"),
    "west": ("NE", "SE"),
}


def thresholds(board: Board, edge: Edge) -> list[tuple[Hex, Facing]]:
    """Each place just off an edge, with the facing from which a step enters the map."""
    places = ((neighbour(h, turn(way, 3)), way) for way in _INWARD[edge] for h in board.edge(edge))
    return [(hex, way) for hex, way in places if edge in edges_beyond(board, hex)]
