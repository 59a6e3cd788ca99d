"""The table and the armies as a picture."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat

from turnlog import View, evolve, hooks, plural, total
from turnlog.geometry.tabletop import INCH, Point, degrees, inches
from turnlog.scene import (
    Gauge,
    Label,
    Look,
    Marker,
    Needs,
    Note,
    Part,
    Region,
    Rim,
    Row,
    Section,
    Sheet,
    Shown,
    Tabletop,
    Tally,
    Token,
    Trail,
    each,
    once,
)
from turnlog_bolt_action.hooks import to_hit
from turnlog_bolt_action.model import events as e
from turnlog_bolt_action.model.commands import Advance, Fire
from turnlog_bolt_action.model.plans import Shot
from turnlog_bolt_action.model.setup import Setup
from turnlog_bolt_action.model.state import Battle
from turnlog_bolt_action.model.terrain import Kind, Table
from turnlog_bolt_action.model.units import Unit
from turnlog_bolt_action.plugin import bolt_action
from turnlog_bolt_action.present.sketch import whereabouts
from turnlog_bolt_action.rules.orders import plan_action
from turnlog_bolt_action.rules.targeting import plan_shooting
from turnlog_missions import keeps_score

# From the bottom up, so that a road lies over a river.
_GROUND: Mapping[Kind, Look] = {
    "area": Look(line="#5d6b45", dashed=True),
    "hill": Look("hill", "#c9b57c", "grass", "#8a7440", 2.5),
    "field": Look("field", "#e3d58a", "furrows", "#a79a55", 1),
    "rough": Look("rough", "#c2b791", "rocks"),
    "wood": Look("wood", "#8fb874", "forest", "#4c7443"),
    "river": Look("river", "#86b9de", "waves", "#4d83ad"),
    "road": Look("road", "#e6dcc6", None, "#8f8468"),
    "ruin": Look("ruin", "#b9aea2", "cross", "#5c534a", dashed=True),
    "trench": Look("trench", "#ab8e66", "hatch", "#5c4628", 2.5),
    "hedge": Look("hedge", "#3f7a3c", "dots", "#27511f", 2, dashed=True),
    "wall": Look("wall", "#77736d", None, "#35322e", 2),
    "tank-trap": Look("tank traps", "", "cross", "#35322e", 1),
    "building": Look("building", "#d39a7c", "bricks", "#54301f", 2.5),
}
_DIE = {
    "fire": "Fire",
    "advance": "Adv",
    "run": "Run",
    "ambush": "Amb",
    "rally": "Rly",
    "down": "Down",
}
_MOVE = Look("move", line="#1f3f66", width=3, dashed=True)
_SHOT = Look("fire", line="#c2261c", width=2.5)
_ASSAULT = Look("assault", line="#17202b", width=5)


@bolt_action.on(hooks.scene)
def scene(game: View, shown: Shown) -> list[Part]:
    battle, setup = game[Battle], game[Setup]
    return [
        Tabletop(battle.table.width, battle.table.depth),
        once(_table, battle.table, setup),
        once(_armies, battle.units, setup),
        *_action(battle, shown.since(e.ActivationBegan, e.PhaseStarted)),
        *([] if keeps_score(game) else [Tally("Points", battle.scores)]),
        *_bag(battle),
        *(_needs(game, shown.order) if isinstance(shown.order, Fire) else ()),
    ]


def _needs(game: View, order: Fire) -> Iterator[Needs]:
    """The order test and the target's choice to go Down come first, so no preview gets this far."""
    if not order.target:
        return
    way = order.way if isinstance(order, Advance) else None
    unit = plan_action(game, order.unit, way, order.aim).firer
    obeying = evolve(unit, order="advance" if way else "fire", pins=max(unit.pins - 1, 0))
    shots = plan_shooting(game, obeying, order.aim)
    targets = sorted({_to_hit(game, shot) for shot in shots})
    scores = " or ".join(dict.fromkeys(f"{n}+" if n <= 6 else "6 then 6" for n in targets))
    guns = (shot for shot in shots if shot.weapon.he is not None and shot.weapon.pen is not None)
    loads = dict.fromkeys("HE" if shot.he else "AP" for shot in guns)
    yield Needs(" · ".join([f"needs {scores}", *loads]))


def _to_hit(game: View, shot: Shot) -> int:
    if shot.indirect:
        return shot.unit.ranged_in if shot.unit.ranged_on == shot.target.id else 6
    return max(total(to_hit(game, shot)), 2)


def _bag(battle: Battle) -> Iterator[Part]:
    if battle.phase != "orders":
        yield Note("Phase", battle.phase)
        return
    yield Tally(
        "Order dice in the bag", {c: n for c, n in battle.bag.items() if n or c in battle.scores}
    )
    if battle.activation.side:
        yield Note("Die drawn", battle.activation.side)


def _table(table: Table, setup: Setup) -> Iterator[Part]:
    for kind, look in _GROUND.items():
        yield from (Region(f.area, look, id=f.name) for f in table.terrain if f.kind == kind)
    for feature in table.terrain:
        if feature.is_landmark:
            north = min(feature.area.bounds[3] + INCH * 2 // 3, table.depth - INCH)
            yield Label(Point(feature.area.centre.x, north), feature.name)
    yield from (Rim(edge, side, side) for side, edge in setup.edges.items())


def _action(battle: Battle, lately: Shown) -> Iterator[Part]:
    def place(unit: str) -> list[Point]:
        at = battle.units[unit].at if unit in battle.units else None
        return [at] if at else []

    for event in lately.turn:
        match event:
            case e.UnitMoved():
                yield Trail(event.path, _MOVE)
            case e.TargetDeclared():
                yield Trail(place(event.unit) + place(event.target), _SHOT)
            case e.AssaultLaunched():
                yield Trail(place(event.unit) + place(event.target), _ASSAULT)
    match lately.event:
        case e.BarrageFell(unit) | e.ShellBurst(unit) | e.AircraftAttacked(unit):
            yield from (Marker(at, "burst") for at in place(unit))
        case e.MenLost(unit, men):
            yield from (Label(at, f"{len(men)} lost", "call-out") for at in place(unit))
        case e.VehicleDamaged(unit, damage):
            yield from (Label(at, damage, "call-out") for at in place(unit))


def _armies(units: Mapping[str, Unit], setup: Setup) -> Iterable[Part]:
    riders = Counter([unit.aboard for unit in units.values() if unit.aboard and unit.alive])
    return each(_unit, units.values(), map(riders.get, units, repeat(0)), repeat(setup))


def _unit(unit: Unit, riders: int, setup: Setup) -> Iterator[Part]:
    yield _sheet(unit, setup)
    if unit.at is None:
        return
    badges = (
        unit.pins and plural(unit.pins, "pin"),
        unit.immobilised and "immobile",
        riders and f"+{riders}",
    )
    # The floors of a building share its centre.
    upstairs = max(unit.floor - 1, 0) * 2 * INCH
    yield Token(
        unit.id,
        unit.side,
        Point(unit.at.x + upstairs, unit.at.y + upstairs),
        die=_DIE[unit.order] if unit.order else "",
        form="box" if unit.vehicle else "disc",
        heading=unit.facing if unit.vehicle or unit.profile.gait == "gun" else None,
        radius=min(unit.profile.radius, INCH * 3 // 2) if unit.building else unit.profile.radius,
        badges=[badge for badge in badges if badge],
        strength=len(unit.men) / len(unit.profile.men) if unit.profile.men else None,
        out=not unit.alive,
    )


def _sheet(unit: Unit, setup: Setup) -> Sheet:
    profile, inside = unit.profile, unit.aboard or unit.building or unit.agreed_in
    place = whereabouts(unit)
    facts: list[Row | Gauge] = []
    if profile.men:
        facts.append(Gauge("Men", len(unit.men), len(profile.men)))
    told = {
        "Player": f"{unit.player} ({unit.force})",
        "Quality": f"{unit.quality}, morale {unit.morale}",
        "Damage value": f"{profile.armour}+" if unit.vehicle else "",
        "Pins": str(unit.pins),
        "Order": unit.order or "none yet",
        "Place": place and f"{place}, facing {degrees(unit.facing)}",
        "Traits": ", ".join(profile.traits),
    }
    facts += (Row(name, text) for name, text in told.items() if text)
    carried = Counter([*unit.men, *unit.one_shots, *(mount.weapon for mount in profile.mounts)])
    weapons = [
        Row(f"{count} × {name}", f"range {inches(weapon.range)}, shots {weapon.shots}")
        for name, count in carried.items()
        if (weapon := setup.weapons.get(name))
    ]
    notes = (
        unit.status != "in-play" and unit.status,
        unit.alive and inside and f"in {inside}",
        unit.alive and unit.immobilised and "immobilised",
        unit.alive and unit.order,
    )
    status = ", ".join(note for note in notes if note)
    out = unit.status in ("destroyed", "left")
    sections = (Section("Unit", facts), Section("Weapons", weapons))
    return Sheet(unit.id, sections, unit.side, unit.kind, status, out, unit.status == "destroyed")
