"""From a typed move to its steps, each checked and priced before any is taken."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, takewhile

from turnlog import Modifier, Refusal, View, evolve, frozen, total
from turnlog.geometry.hexes import FACINGS, Edge, Facing, Hex, neighbour, turn
from turnlog_battletech.model.hooks import Hazard, extra_mp
from turnlog_battletech.model.mech import Action, Mech, Mode, MoveStep
from turnlog_battletech.model.sight import hexsides_between
from turnlog_battletech.model.tables import HEAT_SLOWS, SKID, divide_up, on_scale
from turnlog_battletech.model.typed_move import SHIFTS, Goal, Order, Stand
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules.entry import known_edge
from turnlog_battletech.rules.search import Node, search
from turnlog_battletech.rules.terrain import Ground, Stride, edges_beyond, shift_cost, thresholds

_SLACK = 6  # how far past its MP to search, so that a refusal can say what the move would cost
_FARTHEST = 60  # MP, for a move that is allowed all the same


@battletech.rule("action-cost")
def action_cost(game: View, mech: Mech, action: Action) -> tuple[Modifier, ...]:
    """Turning one hexside or dropping prone costs 1 MP, and trying to stand 2."""
    if action == "stand":
        return (Modifier(2, "standing up"),)
    return (Modifier(1, "dropping prone" if action == "drop" else "turn"),)


@battletech.rule("movement-points")
def movement_points(game: View, mech: Mech, mode: Mode) -> int:
    """A 'Mech may spend its Walk MP, less damage and heat, or half as much again if it runs,
    rounded up. A biped with a leg gone cannot run, nor can a quad with two gone."""
    legs = mech.systems.leg_points - on_scale(HEAT_SLOWS, mech.heat)
    walk = max(0, legs + total(extra_mp(game, mech, "walk")))
    if mode != "run":
        return walk
    run = divide_up(3 * walk, 2) + total(extra_mp(game, mech, "run"))
    return run if mech.systems.can_run else 0


@battletech.rule("standing-up")
def standing_forbids(game: View, mech: Mech) -> Refusal | None:
    """A 'Mech cannot stand with its gyro destroyed, with no legs, or with one leg and no arms."""
    systems = mech.systems
    if systems.gyro_destroyed:
        return Refusal(f"{mech.id} cannot stand: its gyro is destroyed")
    if not systems.can_rise:
        return Refusal(f"{mech.id} has too few limbs to stand")
    return None


@battletech.rule("standing-roll")
def rolls_to_stand(game: View, mech: Mech) -> bool:
    """Standing up takes a piloting roll, except for a quad with all four legs."""
    return not mech.systems.on_all_fours


@battletech.rule("skid-roll")
def skid_modifier(game: View, hexes: int) -> Modifier:
    """A running 'Mech that turns on pavement or a paved road and then enters a hex makes a
    piloting roll: −1 after 0 to 2 hexes, and up to +6 after 25."""
    reason = f"turning on pavement after {hexes} {'hex' if hexes == 1 else 'hexes'}"
    return Modifier(on_scale(SKID, hexes), reason)


@frozen
class Skid:
    modifier: Modifier
    way: Facing
    hexes: int


@frozen
class Leg:
    """One step of a move, from `origin`, with the rolls that it calls for."""

    step: MoveStep
    origin: Hex
    stride: Stride | None = None
    skid: Skid | None = None
    exits: tuple[Edge, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    boggy: bool = False

    @property
    def risky(self) -> bool:
        return bool(self.hazards or self.boggy or self.skid) or self.step.action == "stand"


def _best_facing(ends: Iterable[Node], facing: Facing | None) -> Node:
    """The cheapest of the ends with this facing, or else the cheapest of all."""
    passed = []
    for node in ends:
        if facing in (None, node.facing):
            return node
        passed.append(node)
    return passed[0]


class Plot:
    """A move on paper. Each order adds legs to it, or is refused."""

    def __init__(self, ground: Ground, mode: Mode, backing: bool = True) -> None:
        mech = ground.mech
        self.ground, self.game, self.mech, self.mode = ground, ground.game, mech, mode
        self.backing, self.minimum = backing, False
        self.excused = False  # once `allow` has waived the MP
        self.allowance = movement_points(self.game, mech, mode)
        self.hex, self.facing, self.prone = mech.hex, mech.facing, mech.prone
        self.move = evolve(mech.move, mode=mode)
        self.legs: list[Leg] = []
        self._heading, self._on_road = mech.facing, False

    @property
    def on_map(self) -> bool:
        return self.hex in self.ground.battle.board

    def follow(self, orders: Sequence[Order]) -> "Plot":
        for order in orders:
            self._check_not_gone()
            if isinstance(order, Goal) and (order.hexes or order.edge):
                self._go_to(order)
            elif not self.hex:
                edge = known_edge(self.game, self.mech)
                raise Refusal(f"{self.mech.id} enters by the {edge} edge: start with a hex")
            elif isinstance(order, Goal):
                self._face(order.facing or self.facing)
            elif isinstance(order, Stand):
                self._stand(order.facing or self.facing)
            else:
                self._do(order)
        return self

    def approach(self, hex: Hex) -> None:
        """Take the cheapest way to face `hex` from next to it, and pay to enter it."""
        self._check_not_gone()

        def entry(node: Node) -> int | None:
            if neighbour(node.hex, node.facing) != hex or node.hex in self.ground.others:
                return None
            stride = self.ground.stride(node.hex, hex)
            closed = abs(stride.climb) > 1 or self.ground.forbids(stride, self.mode, False)
            return None if closed or node.hex not in self.ground.battle.board else stride.mp

        ends = self._ends(self.starts(), lambda node: entry(node) is not None, f"a charge at {hex}")
        self._take(min(ends, key=lambda node: node.mp + (entry(node) or 0)))
        cost = self.ground.stride(self.hex, hex).cost
        self._add(Leg(MoveStep("attempt", hex, self.facing, cost), self.hex))

    def starts(self) -> list[Node]:
        """Where a search begins: here, or off the map, or standing up with any facing."""
        move = self.move
        here = Node(
            move.mp, 0, 0, 0, self.hex, self.facing, move.entered, move.hexes, move.backward
        )
        if not self.hex:
            places = thresholds(self.ground.battle.board, known_edge(self.game, self.mech))
            return [here._replace(hex=hex, facing=way) for hex, way in places]
        if not self.prone:
            return [here]
        if refusal := standing_forbids(self.game, self.mech):
            raise refusal
        mp, rolls = move.mp + self._price("stand"), int(rolls_to_stand(self.game, self.mech))
        return [here._replace(mp=mp, rolls=rolls, facing=way, word="stand") for way in FACINGS]

    def search(self, starts: Sequence[Node], limit: int) -> Iterator[Node]:
        backing = self.backing and self.mode != "run"
        return search(self.ground, self.mode, starts, limit, self._price("left"), backing)

    def _check_not_gone(self) -> None:
        if self.legs and not self.on_map:
            raise Refusal("a unit that steps off the map goes no farther")

    def _price(self, action: Action) -> int:
        return total(action_cost(self.game, self.mech, action))

    def _go_to(self, goal: Goal) -> None:
        nodes: Iterable[Node] = self.starts()
        board = self.ground.battle.board
        for hex in goal.hexes:
            starts = list(nodes)
            if hex not in board:
                raise Refusal(f"{hex} is off the map: to leave it, type `off` and an edge")
            if refusal := self.ground.blocked(hex, stopping=False):
                raise refusal
            nodes = self._ends_in(starts, hex)
        if edge := goal.edge:
            starts = list(nodes)
            if not self.ground.may_leave(edge):
                raise Refusal(f"{self.mech.id} may not leave by the {edge} edge")

            def leaves(node: Node) -> bool:
                return bool(node.parent) and edges_beyond(board, node.hex) == (edge,)

            nodes = self._ends(starts, leaves, f"the {edge} edge")
        self._take(_best_facing(nodes, goal.facing))
        self._face(goal.facing or self.facing)

    def _ends_in(self, starts: list[Node], hex: Hex) -> Iterator[Node]:
        return self._ends(starts, lambda node: node.hex == hex, hex)

    def _ends(
        self, starts: list[Node], wanted: Callable[[Node], bool], what: str
    ) -> Iterator[Node]:
        """The best ways to what is wanted: all that are within three turns of the cheapest.

        There is at least one, and the search goes only as far as they are read.
        """
        nodes = self.search(starts, _FARTHEST if self.excused else self.allowance + _SLACK)
        if cheapest := next(filter(wanted, nodes), None):
            most = cheapest.mp + 3 * self._price("left")
            return chain([cheapest], filter(wanted, takewhile(lambda n: n.mp <= most, nodes)))
        why = f"{self.mech.id} cannot {self.mode} to {what} with {self.allowance} MP"
        if self.excused:
            raise Refusal(f"{why}, or with any", "battletech.movement-points")
        if refusal := self.game.foul(why, "battletech.movement-points"):
            raise refusal
        self.excused = True
        return self._ends(starts, wanted, what)

    def _take(self, end: Node) -> None:
        start, *rest = end.chain
        if start.word == "stand":
            self._stand(start.facing)
        elif not self.hex:
            self.hex, self.facing, self._heading = start.hex, start.facing, start.facing
        for node in rest:
            self._do(node.word)

    def _face(self, facing: Facing) -> None:
        clockwise = hexsides_between(self.facing, facing)
        for word in "R" * clockwise if clockwise <= 3 else "L" * (6 - clockwise):
            self._do(word)

    def _stand(self, facing: Facing) -> None:
        if not self.prone:
            raise Refusal(f"{self.mech.id} is already standing")
        if refusal := standing_forbids(self.game, self.mech):
            raise refusal
        self.prone, self.facing, self._heading = False, facing, facing
        self._act("stand")

    def _do(self, word: str) -> None:
        if word in "LR":
            self.facing = turn(self.facing, 1 if word == "R" else -1)
            self._act("right" if word == "R" else "left")
        elif self.prone:
            raise Refusal(f"{self.mech.id} is prone: it can only turn, or stand")
        elif word == "drop":
            self.prone = True
            self._act("drop")
        else:
            self._step({"F": 0, "B": 3, **SHIFTS}[word])

    def _act(self, action: Action) -> None:
        cost = action_cost(self.game, self.mech, action)
        self._add(Leg(MoveStep(action, self.hex, self.facing, cost), self.hex))

    def _step(self, hexsides: int) -> None:
        """Into the hex that is this far clockwise from straight ahead."""
        backward = abs(hexsides) > 1
        shift = shift_cost(self.game, self.mech) if hexsides % 3 else None
        if isinstance(shift, Refusal):
            raise shift
        if backward and not self.backing:
            raise Refusal("a charging 'Mech cannot step backward")
        ground, board = self.ground, self.ground.battle.board
        hex = neighbour(self.hex, turn(self.facing, hexsides))
        beyond = () if hex in board else edges_beyond(board, hex)
        exits = tuple(filter(ground.may_leave, beyond))
        if beyond and not exits:
            why = f"{self.mech.id} may not leave by the {beyond[0]} edge"
            raise Refusal(why, "battletech.exits")
        stride = ground.stride(self.hex, hex)
        if refusal := ground.blocked(hex, False) or ground.forbids(stride, self.mode, backward):
            raise refusal
        cost = (*stride.cost, shift) if shift else stride.cost
        step = MoveStep("backward" if backward else "forward", hex, self.facing, cost)
        hazards = tuple(ground.hazards(hex, stride, first=not self.move.entered))
        self._add(Leg(step, self.hex, stride, self._skid(), exits, hazards, ground.boggy(hex)))
        self.hex, self._heading, self._on_road = hex, self.facing, stride.by_road

    def _skid(self) -> Skid | None:
        if self.mode != "run" or self.facing == self._heading or not self.on_map:
            return None
        terrain = self.ground.battle.terrain(self.hex)
        if not (terrain.pavement or (self._on_road and not terrain.unpaved)):
            return None
        return Skid(skid_modifier(self.game, self.move.hexes), self._heading, self.move.hexes)

    def _add(self, leg: Leg) -> None:
        self.legs.append(leg)
        self.move = self.move.after(leg.step)
