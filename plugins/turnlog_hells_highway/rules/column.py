"""The tank troop at the head of the British column."""

from collections.abc import Iterator

from turnlog import Refusal, View
from turnlog.geometry.tabletop import INCH, Circle, Point, closer_than
from turnlog_bolt_action import Battle, Setup, Unit, hooks
from turnlog_hells_highway.plugin import hells_highway

_STEP = INCH // 2


@hells_highway.on(hooks.may_be_ready)
@hells_highway.rule("tanks-lead")
def tanks_lead(game: View, player: str) -> Refusal | None:
    """A whole tank troop leads the British column: nothing but a troop's tank is ahead of it. Who
    is ready before the tanks are must leave them room in front.
    """
    battle, named = game[Battle], troops(game)
    if not named or all(u.player != player for u in battle.units.values() if u.nation == "british"):
        return None
    if places_in_front(game, (player, *battle.ready)) is not None:
        return None
    return Refusal(f"a whole tank troop ({' or '.join(named)}) must lead, or have room to")


def troops(game: View) -> dict[str, list[Unit]]:
    recruits = game[Setup].recruits
    found: dict[str, list[Unit]] = {}
    for unit in game[Battle].units.values():
        if unit.nation == "british" and unit.has("tank") and recruits[unit.id].troop:
            found.setdefault(recruits[unit.id].troop, []).append(unit)
    return found


def places_in_front(game: View, settled: tuple[str, ...]) -> dict[str, Point] | None:
    """Where the other players' tanks must go for a troop to lead; None if no troop still can."""
    every = troops(game).values()
    tanks = {tank.id for troop in every for tank in troop}
    fixed = [u for u in game[Battle].on_table if u.nation == "british" and u.player in settled]
    head = max((unit.at.x for unit in fixed if unit.at and unit.id not in tanks), default=0)
    for troop in every:
        behind = [tank for tank in troop if not (tank.at and tank.at.x >= head)]
        if any(tank.player in settled for tank in behind):
            continue
        bases = [unit.base for unit in (*fixed, *troop) if unit.base and unit not in behind]
        places = {}
        for tank in behind:
            if (point := next(_free_points(game, tank, head, bases), None)) is None:
                break
            places[tank.id] = point
            bases.append(Circle(point, tank.profile.radius))
        else:
            return places
    return None


def _free_points(game: View, tank: Unit, head: int, bases: list[Circle]) -> Iterator[Point]:
    table, radius = game[Battle].table, tank.profile.radius
    for zone in hooks.deployment_zones(game, tank):
        _, south, east, north = zone.bounds
        for x in range(east, head - 1, -_STEP):
            for point in (Point(x, y) for y in range(south, north + 1, _STEP)):
                if any(closer_than(point, base.centre, base.radius + radius) for base in bases):
                    continue
                grounds = {feature.effect.ground for feature in table.under(point)}
                if table.holds(point) and grounds <= {"open", "road"}:
                    yield point
