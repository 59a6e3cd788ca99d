"""Where to deploy, and where to move."""

from collections import defaultdict
from itertools import starmap
from operator import attrgetter

from turnlog import Luck, View, evolve
from turnlog.geometry.hexes import FACINGS, Edge, Facing, Hex, direction, distance, label, neighbour
from turnlog_battletech.bot.glance import Glance
from turnlog_battletech.bot.odds import chance, fall_cost, footing, heat_cost
from turnlog_battletech.bot.prospects import (
    Exchange,
    Fighter,
    Prospects,
    cover,
    move_heat,
)
from turnlog_battletech.bot.travel import Bearings, chart
from turnlog_battletech.model.board import Board
from turnlog_battletech.model.commands import Charge, DeathFromAbove, Deploy, Go, Stay
from turnlog_battletech.model.hooks import may_be_reckless
from turnlog_battletech.model.mech import Mech, Mode
from turnlog_battletech.model.sight import arc_of, hexsides_between
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tactics import Tactic
from turnlog_battletech.rules.entry import open_zone
from turnlog_battletech.rules.planning import ground_for, held_back
from turnlog_battletech.rules.ramming import can_ram
from turnlog_battletech.rules.terrain import Ground, edges_beyond, thresholds
from turnlog_battletech.rules.ways import Way, jumps_over, routes, routes_over
from turnlog_battletech.rules.withdrawal import barred_hexes

_WORTH_OF_LEAVING = 10_000
_WORTHLESS = -(10**18)
_COST_OF_WATER = 150
_COST_OF_THE_BRINK = 300  # one push from an edge hex loses the unit
_SHOVING_RANGE = 6
_SHORTLIST = 6
_VARIETY = 120
_rolls = attrgetter("rolls")


def _centre(battle: Battle) -> Hex:
    return label((battle.board.width + 1) // 2, (battle.board.height + 1) // 2)


def _beyond(board: Board, edge: Edge) -> list[Hex]:
    """The hexes that a unit steps into to leave by this edge."""
    return [hex for hex, _ in thresholds(board, edge) if edges_beyond(board, hex) == (edge,)]


def deploy(game: View, mech: Mech, tactic: Tactic, luck: Luck) -> Deploy:
    """In cover and well forward, with some variety."""
    battle = game[Battle]
    centre = _centre(battle)

    def worth(hex: Hex) -> int:
        lie = 60 * cover(battle, hex) - 500 * battle.terrain(hex).depth + tactic.ground.get(hex, 0)
        return lie - 30 * distance(hex, centre)

    worths = {hex: worth(hex) for hex in open_zone(game, mech)}
    least = max(worths.values()) - _VARIETY
    good = (hex for hex in worths if worths[hex] > least)
    hex = max(good, key=lambda hex: worths[hex] + luck.below(_VARIETY))
    return Deploy(mech.id, hex, direction(hex, centre))


def next_to_move(battle: Battle, ready: list[Mech]) -> Mech:
    """The slow go first, so that the fast can see where the enemy has gone."""
    return min(ready, key=lambda mech: 0 if mech.immobile or mech.prone else mech.run_mp)


def move(game: View, mech: Mech, tactic: Tactic) -> object:
    ground = ground_for(game, mech, False)
    glance = Glance(ground)
    ways = _ways(glance) or _ways(ground)
    if not ways:
        return _stay(game, mech)
    scout = Scout(game, mech, tactic, mech.hex or ways[len(ways) // 2].hex)
    hurries = mech.on_map and mech.move.mode == "still" and scout.hurries
    hasty = routes(game, mech, True) if hurries and any(may_be_reckless(game, mech)) else []
    best = _choose(game, scout, ways + hasty, tactic)
    if not (best and (best in hasty or glance.bears_out(best))):
        best = _choose(game, scout, _ways(ground) + hasty, tactic)
    if best is None:
        return _stay(game, mech)
    ram = None if tactic.goal or tactic.exit or best.exit else _ram(game, scout, ways, best)
    return ram or (_stay(game, mech) if best.mode == "still" else best.command)


def _ways(ground: Ground) -> list[Way]:
    return routes_over(ground) + jumps_over(ground)


def _choose(game: View, scout: "Scout", ways: list[Way], tactic: Tactic) -> Way | None:
    """The best of these ways, or else one that stands still. None if none of them will do."""
    mech = scout.mech
    if tactic.exit and (exits := [way for way in ways if way.exit == tactic.exit]):
        return min(exits, key=scout.risk)
    ways_on = [way for way in ways if not way.exit]
    if not ways_on:
        return ways[0] if ways and barred_hexes(game, mech) else None
    best, worth = scout.best(ways_on)
    if mech.on_map and scout.worth_of_staying() >= worth and not barred_hexes(game, mech):
        return Way(mech.id, mech.hex, mech.facing, "still", 0, 0, 0)
    return best


def _stay(game: View, mech: Mech) -> Go | Stay:
    """A 'Mech that stays down still turns toward the nearest enemy."""
    battle = game[Battle]
    enemies = [enemy.hex for enemy in battle.enemies(mech.side)]
    fresh = mech.prone and mech.walk_mp and mech.move.mode == "still"
    if fresh and enemies and not held_back(game, mech):
        hex = min(enemies, key=lambda hex: distance(mech.hex, hex))
        if arc_of(mech.hex, mech.facing, hex) != "forward":
            clockwise = hexsides_between(mech.facing, direction(mech.hex, hex)) <= 3
            return Go(mech.id, ("R" if clockwise else "L",), "walk")
    return Stay(mech.id)


class Scout:
    """Puts a worth on each way that one unit could go."""

    def __init__(self, game: View, mech: Mech, tactic: Tactic, origin: Hex) -> None:
        battle = game[Battle]
        self.battle, self.mech, self.prospects = battle, mech, Prospects(battle, mech, origin)
        self._ground = tactic.ground
        goal = tactic.goal or (battle.board.edge(tactic.exit) if tactic.exit else ())
        self._pull, self._caution = tactic.pull, tactic.caution
        if not goal:
            # It grows bolder as the game goes on, so that two snipers cannot hide for ever.
            goal = tuple(enemy.hex for enemy in battle.enemies(mech.side)) or (_centre(battle),)
            self._pull, self._caution = 30 + 3 * battle.turn, max(0, 60 - 3 * battle.turn)
        beyond = _beyond(battle.board, tactic.exit) if tactic.exit else ()
        self._bearings = Bearings(chart(battle.board, mech.jump_mp), goal, beyond)
        self._lies: dict[Hex, int] = {}
        self._idle_heat = mech.heat - mech.systems.sinks * mech.design.sink_rating
        steady = footing(game, mech)
        self._must_rise = bool(steady and tactic.exit)
        self.roll_cost = (100 - steady) * fall_cost(mech) // 100
        self.hurries = self.roll_cost < self._pull * mech.run_mp // 2 + 100
        broken = mech.systems.broken
        limps = bool(broken("gyro") or broken("hip"))
        lame = limps or mech.systems.walk < mech.design.walk
        self._strains: dict[Mode, bool] = {"run": limps, "jump": lame}

    def risk(self, way: Way) -> int:
        return (way.rolls + self._strains.get(way.mode, False)) * self.roll_cost

    def best(self, ways: list[Way]) -> tuple[Way, int]:
        """The way that is worth most, facing anywhere after a jump, and its worth.

        Only the hexes that are best at a glance are tried, and a way is passed over as soon as it
        is plain that it cannot beat the best so far.
        """
        most, best, faced = _WORTHLESS, ways[0], ways[0].facing
        for alike in self._shortlist(ways):
            hex = alike[0].hex
            lie = self._lie(hex)
            for way in alike:
                exchange = self.prospects.at(hex, way.mode, way.hexes)
                if lie + self._net(exchange.dealt, exchange.taken) - way.mp <= most:
                    continue
                effort = self._effort(way)
                for facing in FACINGS if way.mode == "jump" else (way.facing,):
                    worth = self._standing(hex, facing, exchange) - effort
                    if worth > most:
                        most, best, faced = worth, way, facing
        return evolve(best, facing=faced), most

    def worth_of_staying(self) -> int:
        mech = self.mech
        # Lying down it shoots as badly as after a run, and is most of the way to another fall.
        exchange = self.prospects.at(mech.hex, "run" if mech.prone else "still", 0)
        loss = _WORTH_OF_LEAVING if self._must_rise else fall_cost(mech) * 9 // 10
        return self._standing(mech.hex, mech.facing, exchange) - loss * mech.prone

    def _shortlist(self, ways: list[Way]) -> list[list[Way]]:
        by_hex: dict[Hex, list[Way]] = defaultdict(list)
        for way in ways:
            by_hex[way.hex].append(way)
        return sorted(by_hex.values(), key=self._at_best, reverse=True)[:_SHORTLIST]

    def _at_best(self, alike: list[Way]) -> int:
        """The safest way to a hex, with the best facing and nothing in the line of fire."""
        way = min(alike, key=_rolls)
        dealt, taken = self.prospects.in_the_open(way.hex, way.mode, way.hexes)
        return self._net(dealt, taken) + self._lie(way.hex) - self.risk(way)

    def _net(self, dealt: int, taken: int) -> int:
        return dealt - taken * self._caution // 100

    def _effort(self, way: Way) -> int:
        heat = self._idle_heat + move_heat(way.mode, way.hexes)
        return way.mp + self.risk(way) + (heat_cost(self.mech, heat) if heat > 0 else 0)

    def _standing(self, hex: Hex, facing: Facing, exchange: Exchange) -> int:
        turning = self._pull * self._bearings.turns_from(hex)[facing] * 2 // 3
        return self._net(*exchange.facing(facing)) + self._lie(hex) - turning

    def _lie(self, hex: Hex) -> int:
        if hex not in self._lies:
            peril = _COST_OF_WATER * self.battle.terrain(hex).depth
            if self.battle.board.edges_at(hex):
                nearest = min(self.prospects.ranges(hex), default=_SHOVING_RANGE + 1)
                peril += _COST_OF_THE_BRINK * (nearest <= _SHOVING_RANGE)
            far = self._pull * self._bearings.mp_from(hex)
            self._lies[hex] = self._ground.get(hex, 0) - peril - far
        return self._lies[hex]


def _ram(game: View, scout: Scout, ways: list[Way], instead: Way) -> Charge | DeathFromAbove | None:
    """A charge or a death from above, if one promises more than the guns would do."""
    mech, prospects = scout.mech, scout.prospects
    if not mech.on_map or mech.prone:
        return None
    guns, _ = prospects.at(instead.hex, instead.mode, instead.hexes).facing(instead.facing)
    worths = {
        kind(mech.id, enemy.mech.id): worth
        for enemy in prospects.enemies
        for kind in (Charge, DeathFromAbove)
        if (worth := _ram_worth(scout, enemy, kind is Charge)) > guns
        if kind is not Charge or _has_run_up(mech, ways, enemy.mech.hex)
    }
    best_first = sorted(worths, key=worths.__getitem__, reverse=True)
    return next((ram for ram in best_first if can_ram(game, mech, ram)), None)


def _has_run_up(mech: Mech, ways: list[Way], hex: Hex) -> bool:
    """Whether it can face the hex from next to it, with MP to spare."""
    spare = mech.run_mp - 1
    ends = [(way.hex, way.facing) for way in ways if way.mp <= spare and way.mode != "jump"]
    return hex in starmap(neighbour, [(mech.hex, mech.facing), *ends])


def _ram_worth(scout: Scout, enemy: Fighter, charging: bool) -> int:
    mech, target = scout.mech, enemy.mech
    hexes = distance(mech.hex, target.hex)
    if not enemy.placed or hexes > (mech.run_mp if charging else mech.jump_mp):
        return 0
    odds = chance(2 * mech.piloting - target.piloting + (2 if charging else 3) + enemy.evasion)
    upset = fall_cost(target) // 2 - 2 * scout.roll_cost
    if charging:
        return odds * (10 * mech.tons * (hexes - 1) - 10 * target.tons + upset) // 100
    hit = 45 * mech.tons - 20 * mech.tons + upset  # a hit on the punch table counts half again
    return (odds * hit - (100 - odds) * (fall_cost(mech) + 20 * mech.tons)) // 100
