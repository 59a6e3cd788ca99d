"""Where to deploy, and where to move."""

from turnlog import Luck, View, evolve
from turnlog.geometry.hexes import FACINGS, Facing, Hex, direction, distance, label
from turnlog_battletech.bot.odds import chance, fall_cost, footing, heat_cost
from turnlog_battletech.bot.prospects import Fighter, Prospects, cover, move_heat
from turnlog_battletech.bot.travel import Bearings, chart
from turnlog_battletech.model.commands import Charge, DeathFromAbove, Deploy, Go, Stay
from turnlog_battletech.model.hooks import may_be_reckless
from turnlog_battletech.model.mech import Mech, Mode
from turnlog_battletech.model.sight import arc_of, hexsides_between
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tactics import Tactic
from turnlog_battletech.rules.entry import open_zone
from turnlog_battletech.rules.planning import held_back
from turnlog_battletech.rules.ramming import can_ram
from turnlog_battletech.rules.ways import Way, jumps, routes
from turnlog_battletech.rules.withdrawal import barred_hexes

_WORTH_OF_LEAVING = 10_000
_COST_OF_WATER = 150
_COST_OF_THE_BRINK = 300  # one push from an edge hex loses the unit
_SHOVING_RANGE = 6
_SHORTLIST = 24


def _centre(battle: Battle) -> Hex:
    return label((battle.board.width + 1) // 2, (battle.board.height + 1) // 2)


def deploy(game: View, mech: Mech, tactic: Tactic, luck: Luck) -> Deploy:
    """In cover and well forward, with some variety."""
    battle = game[Battle]
    centre = _centre(battle)

    def worth(hex: Hex) -> int:
        terrain = battle.terrain(hex)
        lie = 60 * cover(battle, hex) - 500 * terrain.depth + tactic.ground.get(hex, 0)
        return lie - 30 * distance(hex, centre) + luck.below(120)

    hex = max(open_zone(game, mech), key=worth)
    return Deploy(mech.id, hex, direction(hex, centre))


def next_to_move(battle: Battle, ready: list[Mech]) -> Mech:
    """The slow go first, so that the fast can see where the enemy has gone."""
    return min(ready, key=lambda mech: 0 if mech.immobile or mech.prone else mech.run_mp)


def move(game: View, mech: Mech, tactic: Tactic) -> object:
    ways = [*routes(game, mech), *jumps(game, mech)]
    if not ways:
        return _stay(game, mech)
    scout = Scout(game, mech, tactic)
    if (
        mech.on_map
        and mech.move.mode == "still"
        and scout.hurries
        and any(may_be_reckless(game, mech))
    ):
        ways += routes(game, mech, reckless=True)
    if exits := [way for way in ways if way.exit and way.exit == tactic.exit]:
        return min(exits, key=scout.risk).command
    choices = scout.shortlist([way for way in ways if not way.exit])
    if not choices:
        return ways[0].command if barred_hexes(game, mech) else Stay(mech.id)
    best = max(choices, key=scout.worth)
    may_stay = mech.on_map and not barred_hexes(game, mech)
    if may_stay and scout.worth_of_staying() >= scout.worth(best):
        best = Way(mech.id, mech.hex, mech.facing, "still", 0, 0, 0)
    ram = None if tactic.goal or tactic.exit else _ram(game, scout, best)
    return ram or (_stay(game, mech) if best.mode == "still" else best.command)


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

    def __init__(self, game: View, mech: Mech, tactic: Tactic) -> None:
        battle = game[Battle]
        self.battle, self.mech, self.prospects = battle, mech, Prospects(battle, mech)
        self._ground = tactic.ground
        goal = tactic.goal or (battle.board.edge(tactic.exit) if tactic.exit else ())
        self._pull, self._caution = tactic.pull, tactic.caution
        if not goal:
            # It grows bolder as the game goes on, so that two snipers cannot hide for ever.
            goal = tuple(enemy.mech.hex for enemy in self.prospects.enemies) or (_centre(battle),)
            self._pull, self._caution = 30 + 3 * battle.turn, max(0, 60 - 3 * battle.turn)
        self._bearings = Bearings(chart(battle.board, mech.jump_mp), goal)
        self._places: dict[Hex, dict[Facing, int]] = {}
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

    def shortlist(self, ways: list[Way]) -> list[Way]:
        """Every way, with each facing after a jump, to the hexes that are best at a glance."""
        quickest: dict[Hex, Way] = {}
        for way in ways:
            known = quickest.get(way.hex)
            if known is None or way.rolls < known.rolls:
                quickest[way.hex] = way
        hexes = set(sorted(quickest, key=lambda hex: -self._glance(quickest[hex]))[:_SHORTLIST])
        kept = [way for way in ways if way.hex in hexes]
        leaps = [evolve(way, facing=f) for way in kept if way.mode == "jump" for f in FACINGS]
        return [*(way for way in kept if way.mode != "jump"), *leaps]

    def _glance(self, way: Way) -> int:
        """Its worth with the best facing, and nothing in the line of fire."""
        dealt, taken = self.prospects.in_the_open(way.hex, way.mode, way.hexes)
        return dealt - taken * self._caution // 100 + self._lie(way.hex) - self.risk(way)

    def worth(self, way: Way) -> int:
        heat = self._idle_heat + move_heat(way.mode, way.hexes)
        worth = self._standing(way.hex, way.facing, way.mode, way.hexes) - self.risk(way)
        return worth - way.mp - (heat_cost(self.mech, heat) if heat > 0 else 0)

    def worth_of_staying(self) -> int:
        mech = self.mech
        if not mech.prone:
            return self._standing(mech.hex, mech.facing, "still", 0)
        # Lying down it shoots as badly as after a run, and is most of the way to another fall.
        loss = _WORTH_OF_LEAVING if self._must_rise else fall_cost(mech) * 9 // 10
        return self._standing(mech.hex, mech.facing, "run", 0) - loss

    def _standing(self, hex: Hex, facing: Facing, mode: Mode, hexes: int) -> int:
        if hex not in self._places:
            lie, turns = self._lie(hex), self._bearings.turns_from(hex)
            self._places[hex] = {f: lie - self._pull * n * 2 // 3 for f, n in turns.items()}
        dealt, taken = self.prospects.at(hex, facing, mode, hexes)
        return dealt - taken * self._caution // 100 + self._places[hex][facing]

    def _lie(self, hex: Hex) -> int:
        peril = _COST_OF_WATER * self.battle.terrain(hex).depth
        if self.battle.board.edges_at(hex):
            near = (distance(hex, e.mech.hex) <= _SHOVING_RANGE for e in self.prospects.enemies)
            peril += _COST_OF_THE_BRINK * any(near)
        return self._ground.get(hex, 0) - peril - self._pull * self._bearings.mp_from(hex)


def _ram(game: View, scout: Scout, instead: Way) -> Charge | DeathFromAbove | None:
    """A charge or a death from above, if one promises more than the guns would do."""
    mech, prospects = scout.mech, scout.prospects
    if not mech.on_map or mech.prone:
        return None
    guns, _ = prospects.at(instead.hex, instead.facing, instead.mode, instead.hexes)
    worths = {
        kind(mech.id, enemy.mech.id): worth
        for enemy in prospects.enemies
        for kind in (Charge, DeathFromAbove)
        if (worth := _ram_worth(scout, enemy, kind is Charge)) > guns
    }
    best_first = sorted(worths, key=worths.__getitem__, reverse=True)
    return next((ram for ram in best_first if can_ram(game, mech, ram)), None)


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
