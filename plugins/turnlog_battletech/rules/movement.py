"""Making a move on the ground, with each roll at the step that calls for it."""

from turnlog import Modifier, Refusal, Step, evolve
from turnlog.geometry.hexes import Facing, Hex, direction, neighbour
from turnlog_battletech.model.commands import Go, Stay
from turnlog_battletech.model.events import MovePlanned, UnitMoved, UnitSkidded, UnitStuck
from turnlog_battletech.model.mech import MoveStep
from turnlog_battletech.model.sight import hexsides_between
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import FALL_SIDES, divide_up
from turnlog_battletech.model.typed_move import read_path
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules import left_out
from turnlog_battletech.rules.bogging import keeps_free, sink_in
from turnlog_battletech.rules.damage import damage_in_groups
from turnlog_battletech.rules.displacement import displace, domino, leave
from turnlog_battletech.rules.entry import known_edge
from turnlog_battletech.rules.falls import fall, roll_or_fall, settle
from turnlog_battletech.rules.harm import flood, leaks
from turnlog_battletech.rules.hiding import lurker_in, run_into
from turnlog_battletech.rules.piloting import piloting_roll
from turnlog_battletech.rules.planning import ground_for, held_back, plan
from turnlog_battletech.rules.plotting import Leg, Plot, Skid, movement_points, rolls_to_stand
from turnlog_battletech.rules.terrain import Stride
from turnlog_battletech.rules.turns import activate, finish
from turnlog_battletech.rules.victory import check_victory
from turnlog_battletech.rules.ways import routes
from turnlog_battletech.rules.withdrawal import check_withdrawal


@battletech.command("{gait} {unit} [{reckless}] {path} [{reckless}]")
@battletech.rule("move")
def go(game: Step, command: Go) -> None:
    """A 'Mech on the ground steps straight forward or back, and turns a hexside at a time. A roll
    is made at the step that earns it, and a fall cancels the rest of the path."""
    mech = activate(game, command.unit, "movement")
    plot = plan(ground_for(game, mech, command.reckless), command.gait, read_path(command.path))
    check_withdrawal(game, mech, plot.hex)
    conclude(game, plot, Journey(game, plot).travel())


@battletech.command("stay {unit}")
@battletech.rule("stay")
def stay(game: Step, command: Stay) -> None:
    """A unit that stands still takes its slot like any other. One that is off the map must enter
    if it can."""
    mech = activate(game, command.unit, "movement", idle=True)
    if not mech.on_map:
        edge = known_edge(game, mech)
        if routes(game, mech):
            raise Refusal(f"{mech.id} must enter the map, by the {edge} edge")
    check_withdrawal(game, mech, mech.hex)
    finish(game, mech.id, idle=mech.move.mode == "still")


def conclude(game: Step, plot: Plot, arrived: bool) -> None:
    """Deal with what a move has led to, and end it unless the unit fell and can go on."""
    unit = plot.mech.id
    if not game[Battle].units[unit].prone:
        strained_run(game, unit)
    settle(game)
    if arrived or plot.minimum or not may_go_on(game, unit):
        end_move(game, unit)


def end_move(game: Step, unit: str) -> None:
    """Use up a unit's slot in the movement phase."""
    finish(game, unit)
    check_victory(game, "move")


@battletech.rule("after-a-fall")
def may_go_on(game: Step, unit: str) -> bool:
    """A 'Mech that falls while walking or running, other than in a skid, may spend the MP it has
    left."""
    mech = game[Battle].units[unit]
    if not mech.on_map or not mech.prone or mech.move.skidded or held_back(game, mech):
        return False
    return mech.move.mp < movement_points(game, mech, mech.move.mode)


@battletech.rule("running-damaged")
def strained_run(game: Step, unit: str) -> None:
    """A 'Mech that runs with a damaged hip or gyro makes a piloting roll at the end of its move,
    or before it steps off the map."""
    mech = game[Battle].units[unit]
    hips = mech.systems.legs and mech.systems.broken("hip", *mech.systems.legs)
    if mech.on_map and mech.move.mode == "run" and (hips or mech.systems.broken("gyro")):
        roll_or_fall(game, unit, "run")


class Journey:
    """Takes a plot's steps. Those between one mishap and the next make one event."""

    def __init__(self, game: Step, plot: Plot) -> None:
        self.game, self.plot, self.unit = game, plot, plot.mech.id
        self._taken: list[MoveStep] = []

    def travel(self) -> bool:
        """Whether the unit got to the end."""
        plot = self.plot
        if any(leg.risky for leg in plot.legs):
            steps = tuple(leg.step for leg in plot.legs)
            self.game.emit(MovePlanned(self.unit, plot.mode, plot.ground.reckless, steps))
        for leg in plot.legs:
            if not (self._take(leg) and self._stays_dry(leg)):
                self._make_room(leg)
                return False
        if self._taken:
            self._record()
        return True

    def _record(self, *steps: MoveStep) -> None:
        self._taken += steps
        mode = self.plot.mode
        if self._taken or self.game[Battle].units[self.unit].move.mode != mode:
            reckless = self.plot.ground.reckless
            self.game.emit(UnitMoved(self.unit, mode, reckless, tuple(self._taken)))
            left_out.in_hexes(self.game, [step.hex for step in self._taken])
        self._taken = []

    def _take(self, leg: Leg) -> bool:
        if leg.stride:
            return self._enter(leg, leg.stride)
        if leg.step.action == "stand" and rolls_to_stand(self.game, self.plot.mech):
            if self._taken:
                self._record()
            if not piloting_roll(self.game, self.unit, "stand"):
                facing = self.game[Battle].units[self.unit].facing
                self._record(evolve(leg.step, action="fail-to-stand", facing=facing))
                fall(self.game, self.unit)
                return False
        self._taken.append(leg.step)
        return True

    def _enter(self, leg: Leg, stride: Stride) -> bool:
        game, unit = self.game, self.unit
        if lurker := lurker_in(game[Battle], leg.step.hex, self.plot.mech):
            if self._taken:
                self._record()
            run_into(game, game[Battle].units[unit], lurker)
            self.plot.minimum = True  # that ends the move
            return False
        if leg.skid and not piloting_roll(game, unit, "skid", [leg.skid.modifier], hex=leg.origin):
            self._record()
            skid(game, unit, leg.skid)
            return False
        for hazard in leg.hazards:
            if not piloting_roll(game, unit, hazard.kind, hazard.modifiers, hex=leg.step.hex):
                short = stride.climb > 0 or leg.exits
                self._record(evolve(leg.step, action="attempt") if short else leg.step)
                fall_between_hexes(game, unit, stride.climb, hazard.modifiers)
                return False
        if leg.exits:
            return self._step_off(leg)
        self._taken.append(leg.step)
        if leg.boggy and not keeps_free(game, unit, leg.step.hex):
            self._record()
            game.emit(UnitStuck(unit, from_jump=False))
            return False
        return True

    def _step_off(self, leg: Leg) -> bool:
        game, mech = self.game, self.plot.mech
        if self.plot.mode == "run" and mech.systems.hit:
            self._record()
            strained_run(game, mech.id)
            if game[Battle].units[mech.id].prone:
                self.plot.minimum = True  # that roll ends the move
                return False
        prompt = f"{mech.id} leaves from the corner: by which edge?"
        edge = game.choose("edge", leg.exits, by=mech.side, prompt=prompt, about=mech.id)
        self._record(leg.step)
        leave(game, mech.id, leg.exits[leg.exits.index(edge)], forced=False)
        return True

    def _stays_dry(self, leg: Leg) -> bool:
        """False if flooding stops the unit here."""
        battle, step = self.game[Battle], leg.step
        if step.action == "attempt" or step.hex not in battle.board:
            return True
        if not battle.terrain(step.hex).depth:
            return True
        if not leaks(battle, evolve(self.plot.mech, hex=step.hex, prone=step.action == "drop")):
            return True
        self._record()
        flood(self.game, self.unit)
        mech = self.game[Battle].units[self.unit]
        return not (mech.doom or mech.strain.rolls)

    def _make_room(self, leg: Leg) -> None:
        """A unit that is stopped in a friend's hex shoves the friend on."""
        battle = self.game[Battle]
        mech = battle.units[self.unit]
        if mech.on_map and (friend := battle.unit_at(mech.hex, besides=mech.id)):
            way = direction(leg.origin, leg.step.hex) if leg.stride else leg.step.facing
            domino(self.game, friend.id, way)


@battletech.rule("fall-between-hexes")
def fall_between_hexes(game: Step, unit: str, climb: int, modifiers: tuple[Modifier, ...]) -> None:
    """A 'Mech that falls while changing hexes lands in the lower one, or the new one if they are
    level, and falls the difference between them."""
    fall(game, unit, abs(climb), modifiers)


@battletech.rule("skid")
def skid(game: Step, unit: str, slide: Skid) -> None:
    """A skidding 'Mech falls, then slides half the hexes it has moved, rounded up, in its old
    direction, taking half its falling damage for each. Its move ends. It stops short of a 'Mech,
    a building or higher ground, and goes over a drop or the edge of the map."""
    before = game[Battle].units[unit].facing
    fall(game, unit, 0, [slide.modifier])
    battle = game[Battle]
    mech = battle.units[unit]
    length = divide_up(slide.hexes, 2)
    hexes, over = _slide(battle, mech.hex, slide.way, length)
    amount = divide_up(divide_up(mech.tons, 10), 2) * len(hexes)
    game.emit(UnitSkidded(unit, tuple(hexes), amount))
    left_out.in_hexes(game, hexes)
    if not over and len(hexes) < length:
        left_out.collision(game, unit, neighbour(hexes[-1] if hexes else mech.hex, slide.way))
    damage_in_groups(game, unit, amount, FALL_SIDES[hexsides_between(before, mech.facing)])
    flood(game, unit)
    if over:
        displace(game, unit, slide.way, "slides into")
    else:
        sink_in(game, unit, from_jump=False)


def _slide(battle: Battle, hex: Hex, way: Facing, length: int) -> tuple[list[Hex], bool]:
    """The hexes slid into, and whether the slide then goes over a drop or the edge."""
    hexes: list[Hex] = []
    for _ in range(length):
        floor, hex = battle.terrain(hex).floor, neighbour(hex, way)
        if hex not in battle.board:
            return hexes, True
        terrain = battle.terrain(hex)
        if terrain.impassable or terrain.floor > floor:
            break
        if terrain.floor <= floor - 2:
            return hexes, True
        if battle.unit_at(hex):
            break
        hexes.append(hex)
    return hexes, False
