"""What a unit can expect to deal and to suffer from a place that it might move to."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from turnlog.geometry.hexes import FACINGS, Cube, Facing, Hex, distance, line, offset
from turnlog_battletech.bot.odds import chance, firepower
from turnlog_battletech.model.equipment import WeaponType
from turnlog_battletech.model.mech import Mech, Mode
from turnlog_battletech.model.sight import Arc, Stance, arc_at, arc_of, sights_along
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import HEAT_TO_HIT, TARGET_MOVEMENT, WOODS_DENSITY, on_scale

_MOST_ENEMIES = 4  # weighed in one move, so that a large battle is no slower for each unit
OWN_MOVE: dict[Mode, int] = {"still": 0, "walk": 1, "run": 2, "jump": 3}
# Percentages, by the arc that the other unit is in. A twist brings a side arc to bear.
BEARS: dict[Arc, int] = {"forward": 100, "left": 85, "right": 85, "rear": 20}
_EXPOSED: dict[Arc, int] = {"forward": 100, "left": 115, "right": 115, "rear": 170}
_EXPOSED_IF_IT_MAY_MOVE = 75
_BEARABLE_HEAT = 6


@lru_cache(maxsize=256)
def evasion(mode: Mode, hexes: int) -> int:
    return on_scale(TARGET_MOVEMENT, hexes) + (mode == "jump")


def move_heat(mode: Mode, hexes: int) -> int:
    return max(3, hexes) if mode == "jump" else OWN_MOVE[mode]


@lru_cache(maxsize=256)
def _effects(mode: Mode, hexes: int) -> tuple[int, int, int]:
    """What a move adds to the unit's shots, to shots at it, and to its heat."""
    return OWN_MOVE[mode], evasion(mode, hexes), move_heat(mode, hexes)


def cover(battle: Battle, hex: Hex) -> int:
    terrain = battle.terrain(hex)
    return WOODS_DENSITY[terrain.woods] + (terrain.depth == 1)


@lru_cache(maxsize=256)
def _firepower_of(weapons: tuple[WeaponType, ...]) -> Callable[[int, int, int], int]:
    return lru_cache(maxsize=1024)(partial(firepower, weapons))


class Fighter:
    """A unit's figures for this turn. One that has yet to move is taken to walk a little."""

    def __init__(self, battle: Battle, mech: Mech) -> None:
        weapons = [] if mech.immobile else [w for w in mech.usable_weapons if not w.rear]
        self.mech = mech
        self._can_kick = not (mech.immobile or mech.systems.broken("hip"))
        self._firepower = _firepower_of(tuple(weapon.type for weapon in weapons))
        self.reach = max((weapon.type.ranges[-1] for weapon in weapons), default=1)
        self.gunnery = mech.gunnery + on_scale(HEAT_TO_HIT, mech.heat)
        sinks = mech.systems.sinks * mech.design.sink_rating - 5 * mech.systems.broken("engine")
        self.spare_heat = sinks + _BEARABLE_HEAT - mech.heat
        self.placed = mech.id not in battle.waiting or mech.immobile or mech.stranded
        self.aim = OWN_MOVE[mech.move.mode] + 2 * mech.prone if self.placed else 1
        self.evasion = evasion(mech.move.mode, mech.move.hexes) if self.placed else 1
        self.evasion += cover(battle, mech.hex) - 4 * mech.immobile if mech.on_map else 0

    def flank(self, hex: Hex) -> Arc:
        """The arc in which it will have that hex."""
        return arc_of(self.mech.hex, self.mech.facing, hex) if self.placed else "forward"

    def exposure(self, flank: Arc) -> int:
        return _EXPOSED[flank] if self.placed else _EXPOSED_IF_IT_MAY_MOVE

    def attack(self, hexes: int, modifier: int, heat: int, kicks: bool) -> int:
        worth = self._firepower(hexes, self.gunnery + modifier, self.spare_heat - heat)
        if kicks and self._can_kick:
            worth += self.mech.tons // 5 * chance(self.mech.piloting - 2 + modifier)
        return worth


class Contact(NamedTuple):
    """An enemy as seen from one hex."""

    enemy: Fighter
    hexes: int
    screen: int
    kicks: bool
    arcs: tuple[Arc, ...]
    """The arc that it is in, for each facing."""
    flank: Arc


@lru_cache(maxsize=1 << 12)
def _arcs(away: Cube) -> tuple[Arc, ...]:
    return tuple(arc_at(away, facing) for facing in FACINGS)


class Exchange:
    """The fire that a unit would trade from a hex. `dealt` and `taken` are at their best, as if it
    could face every enemy at once."""

    def __init__(self, trades: list[tuple[int, int, tuple[Arc, ...]]]) -> None:
        self._trades = trades
        self.dealt, self.taken = self.facing(None)

    def facing(self, facing: Facing | None) -> tuple[int, int]:
        """The damage to its best target, and the damage from all who are likely to pick on it."""
        best = worst = total = 0
        for dealt, taken, arcs in self._trades:
            arc = arcs[FACINGS.index(facing)] if facing else "forward"
            dealt, taken = dealt * BEARS[arc], taken * _EXPOSED[arc]
            best = dealt if dealt > best else best
            worst = taken if taken > worst else worst
            total += taken
        return best // 100, (2 * worst + total) // 300


class Prospects:
    """The enemies nearest to `origin`, as one unit finds them in one move."""

    def __init__(self, battle: Battle, mech: Mech, origin: Hex) -> None:
        self.battle, self.own = battle, Fighter(battle, mech)
        enemies = battle.enemies(mech.side)
        if len(enemies) > _MOST_ENEMIES:
            enemies.sort(key=lambda enemy: distance(origin, enemy.hex))
        self.enemies = [Fighter(battle, enemy) for enemy in enemies[:_MOST_ENEMIES]]
        self._stances = [Stance.of(battle, enemy.mech) for enemy in self.enemies]
        self._ranges: dict[Hex, list[int]] = {}
        self._duels: dict[tuple[Fighter, int, Mode, int], tuple[int, int]] = {}
        self._contacts: dict[Hex, list[Contact]] = {}
        self._exchanges: dict[tuple[Hex, tuple[int, ...]], Exchange] = {}

    def ranges(self, hex: Hex) -> list[int]:
        """To each enemy."""
        if hex not in self._ranges:
            self._ranges[hex] = [distance(hex, enemy.mech.hex) for enemy in self.enemies]
        return self._ranges[hex]

    def in_the_open(self, hex: Hex, mode: Mode, hexes: int) -> tuple[int, int]:
        """What is dealt and taken against the nearest enemy alone, whatever lies between."""
        if not self.enemies:
            return 0, 0
        ranges = self.ranges(hex)
        apart = min(ranges)
        enemy = self.enemies[ranges.index(apart)]
        key = enemy, apart, mode, evasion(mode, hexes) + cover(self.battle, hex)
        if key not in self._duels:
            self._duels[key] = self._duel(*key)
        (dealt, taken), flank = self._duels[key], enemy.flank(hex)
        return dealt * enemy.exposure(flank) // 100, taken * BEARS[flank] // 100

    def _duel(self, enemy: Fighter, apart: int, mode: Mode, dodge: int) -> tuple[int, int]:
        kicks = apart == 1 and enemy.placed
        dealt = self.own.attack(apart, OWN_MOVE[mode] + enemy.evasion, 2, kicks)
        return dealt, enemy.attack(apart, enemy.aim + dodge, 2, kicks)

    def at(self, hex: Hex, mode: Mode, hexes: int) -> Exchange:
        key = hex, _effects(mode, hexes)
        if key not in self._exchanges:
            self._exchanges[key] = self._exchange(hex, *key[1])
        return self._exchanges[key]

    def _exchange(self, hex: Hex, aim: int, dodge: int, heat: int) -> Exchange:
        if hex not in self._contacts:
            self._contacts[hex] = self._look_from(hex)
        dodge += cover(self.battle, hex)
        trades = []
        for enemy, hexes, screen, kicks, arcs, flank in self._contacts[hex]:
            dealt = self.own.attack(hexes, aim + enemy.evasion + screen, heat, kicks)
            taken = enemy.attack(hexes, enemy.aim + dodge + screen, 2, kicks)
            dealt, taken = dealt * enemy.exposure(flank) // 100, taken * BEARS[flank] // 100
            trades.append((dealt, taken, arcs))
        return Exchange(trades)

    def _look_from(self, hex: Hex) -> list[Contact]:
        battle, terrain, found = self.battle, self.battle.terrain(hex), []
        own = Stance.upright(terrain)
        for enemy, stance, hexes in zip(self.enemies, self._stances, self.ranges(hex), strict=True):
            other = enemy.mech
            if hexes > enemy.reach and hexes > self.own.reach:
                continue
            views = sights_along(battle, line(hex, other.hex, corners=True), own, stance)
            blocked = own.submerged != stance.submerged or views[0].blocked or views[-1].blocked
            if blocked and enemy.placed:
                continue
            screen = 3 if blocked else views[0].woods
            kicks = hexes == 1 and enemy.placed and terrain.floor == battle.floor(other)
            arcs = _arcs(offset(hex, other.hex))
            found.append(Contact(enemy, hexes, screen, kicks, arcs, enemy.flank(hex)))
        return found
