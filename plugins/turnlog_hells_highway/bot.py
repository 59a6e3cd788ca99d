"""Offers and a bot for the scenario: tanks make for the exit, and men for the objectives."""

from collections.abc import Iterator

from turnlog import Luck, Offer, Question, Spot, View, hooks, preview
from turnlog.geometry.tabletop import INCH, Point, distance
from turnlog_bolt_action import Battle, Feature, Setup, Unit
from turnlog_bolt_action.bot import Commander
from turnlog_hells_highway.commands import Smoke
from turnlog_hells_highway.plugin import ALLIES, hells_highway
from turnlog_hells_highway.rules.places import ROAD, SS, area, is_inside
from turnlog_hells_highway.rules.smoke import ROUNDS
from turnlog_hells_highway.setup import Terms
from turnlog_hells_highway.state import Highway

_LOOK_AHEAD = 40 * INCH
_COUNTERATTACK = 30 * INCH
_THREAT = 30 * INCH


class HighwayCommander(Commander):
    def goal(self, unit: Unit) -> Feature | Point | None:
        riders = self.battle.passengers(unit) if unit.profile.seats else []
        if unit.profile.seats:
            return self.goal(riders[0]) if riders else None
        if unit.vehicle:
            return self._tank_goal(unit)
        return self._objective(unit) if unit.infantry else None

    def waypoints(self, unit: Unit, start: Point, goal: Point) -> list[Point]:
        """Vehicles keep to the road's three lanes, and so does anyone with a river to cross."""
        _, south, _, north = area(self.game, ROAD).bounds
        lanes = [south + 30, (south + north) // 2, north - 30]
        lanes.sort(key=lambda y: abs(y - start.y))
        ahead = 1 if goal.x > start.x else -1
        for river in self.battle.table.terrain:
            west, _, east, _ = river.area.bounds
            if (
                river.kind == "river"
                and min(start.x, goal.x) <= east
                and west <= max(start.x, goal.x)
            ):
                bank = (west if ahead > 0 else east) - ahead * 2 * INCH
                if not south <= start.y <= north and (bank - start.x) * ahead < _LOOK_AHEAD:
                    return [Point(bank, y) for y in lanes]
                return [Point(start.x + ahead * _LOOK_AHEAD, y) for y in lanes]
        if unit.vehicle and (abs(goal.x - start.x) > _LOOK_AHEAD or south <= goal.y <= north):
            x = start.x + ahead * min(_LOOK_AHEAD, abs(goal.x - start.x))
            return [Point(x, y) for y in lanes]
        return [goal]

    def remaining(self, unit: Unit, point: Point, aim: Point) -> int:
        """A vehicle that is bound along the road loses much by leaving it."""
        _, south, _, north = area(self.game, ROAD).bounds
        astray = max(south - point.y, point.y - north, 0)
        if unit.vehicle and south <= aim.y <= north:
            return abs(aim.x - point.x) + (3 * INCH + 2 * astray if astray else 0)
        return distance(point, aim)

    def haste(self, unit: Unit) -> tuple[int, int]:
        """The column has twenty feet to go, and stops only for a good shot."""
        if unit.profile.seats or (unit.side == ALLIES and unit.vehicle):
            return 45, 90
        return super().haste(unit)

    def specials(self, unit: Unit) -> Iterator[object]:
        """One round is for the first line or the bridge, and one is saved for the far half."""
        state, halfway = self.game[Highway], self.game[Terms].limits.halfway
        if unit.side != ALLIES or not unit.has("tank") or state.smoke_fired >= ROUNDS:
            return
        late = self.game.turn >= self.game[Setup].turns - 2
        for apart, enemy in self.enemies(unit):
            prize = enemy.has("tank") or enemy.profile.gait == "gun" or len(enemy.men) > 5
            timely = enemy.at and (late or not state.smoke_fired or enemy.at.x > halfway)
            if enemy.at and prize and timely and 10 * INCH < apart <= 84 * INCH:
                yield Smoke(unit.id, enemy.at)

    def _tank_goal(self, unit: Unit) -> Point | None:
        _, south, _, north = area(self.game, ROAD).bounds
        if unit.side == ALLIES:
            return Point(self.battle.table.length + _LOOK_AHEAD, (south + north) // 2)
        goal = super().goal(unit)
        return goal if isinstance(goal, Point) else None

    def _objective(self, unit: Unit) -> Feature | None:
        """The nearest objective to take, unless the unit is needed where it is."""
        holders, features = self.game[Highway].holders, self.battle.table.features
        at = (self.battle.units[unit.aboard] if unit.aboard else unit).at or Point(0, 0)
        wanted = [features[name] for name, side in holders.items() if side != unit.side]
        goal = min(wanted, key=lambda f: distance(at, f.area.centre), default=None)
        for name in holders:
            if unit.on_table and is_inside(self.game, unit, name) and self._garrisons(unit, name):
                return None
        attacker = unit.side == ALLIES or unit.force == SS
        close = goal and unit.has("squad") and distance(at, goal.area.centre) <= _COUNTERATTACK
        lobs = any("mortar" in man for man in unit.men) and not unit.aboard
        return goal if (attacker or close) and not lobs else None

    def _garrisons(self, unit: Unit, name: str) -> bool:
        enemies = self.enemies(unit)
        threatened = bool(enemies) and enemies[0][0] <= _THREAT
        squads = [
            f for f in self.battle.friends(unit) if f.has("squad") and is_inside(self.game, f, name)
        ]
        contested = self.game[Highway].holders[name] is None
        return contested or (threatened and not (unit.has("squad") and squads))


@hells_highway.on(hooks.bot)
def bot(game: View, seat: str, question: Question | None, luck: Luck) -> object | None:
    return None if question else HighwayCommander(game, seat, luck).decide()


@hells_highway.on(hooks.offers)
def offers(game: View, seat: str) -> list[Offer]:
    battle, found = game[Battle], []
    if game[Highway].smoke_fired >= ROUNDS or battle.phase != "orders":
        return []
    for unit in battle.without_orders(ALLIES):
        guns = [game[Setup].weapons[m.weapon] for m in unit.profile.mounts if m.main_gun]
        if unit.player == seat and unit.at and guns:
            points = [
                Point(unit.at.x + 12 * INCH, unit.at.y),
                *(e.at for e in battle.enemies(unit)),
            ]
            tries = [
                Smoke(unit.id, p) for p in points if p and distance(unit.at, p) <= guns[0].range
            ]
            if examples := tuple(t for t in tries if not preview(game, t, seat).refusal):
                spot = Spot(unit.at.x, unit.at.y, guns[0].range)
                found.append(Offer(Smoke, seat, examples, {"at": spot}, unit.id))
    return found
