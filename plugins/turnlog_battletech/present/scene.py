"""The map, the 'Mechs and this turn's moves and attacks, as a picture."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product, repeat
from operator import attrgetter
from typing import Any

from turnlog import Choose, DiceRolled, View, evolve, hooks, preview
from turnlog.geometry.hexes import FACINGS, Facing, Hex, neighbour
from turnlog.scene import (
    Hexes,
    HexMap,
    Label,
    Look,
    Marker,
    Needs,
    Note,
    Part,
    Relief,
    Shown,
    Token,
    Trail,
    each,
    once,
)
from turnlog_battletech.model import events as e
from turnlog_battletech.model.board import Board, Terrain
from turnlog_battletech.model.commands import Fire
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.setup import Setup
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech
from turnlog_battletech.present.record_sheet import record_sheet, strength, troubles
from turnlog_battletech.rules.bogging import overruled

_CAPTION_LENGTH = 12
# From the bottom up. Tints are thin, so that a hill's shading shows through them.
_GROUND: Mapping[Look, Callable[[Terrain], object]] = {
    Look("pavement", "#c9c9c6", "furrows", "#6f6f6c", 1): lambda t: t.pavement,
    Look("mud", "#8a6a43", "dots", opacity=0.55): lambda t: t.mud,
    Look("thin snow", "#ffffff", "flakes", opacity=0.45): lambda t: t.snow == "thin",
    Look("deep snow", "#ffffff", "flakes", "#4f7296", opacity=0.8): lambda t: t.snow == "deep",
    Look("water", "#9cc9e8", "waves", "#3f77a5"): lambda t: t.water is not None,
    Look("deep water", "#5f9fd0", "waves", "#2a5d88"): lambda t: t.depth > 1,
    Look("rough", "#a89c80", "rocks", opacity=0.35): lambda t: t.rough,
    Look("rubble", "#9a938a", "cross", opacity=0.6): lambda t: t.rubble,
    Look("light woods", "#86bb68", "trees", opacity=0.45): lambda t: t.woods == "light",
    Look("heavy woods", "#4f9150", "forest", opacity=0.6): lambda t: t.woods == "heavy",
    Look("impassable", "#a39e98", "hatch", "#2c2926", 2): lambda t: t.impassable and not t.building,
    Look("building", "#d39a7c", "bricks", "#54301f", 2.5): lambda t: t.building,
}
_ROAD = Look("road", line="#8d887e", width=9)
# Moves are dashed and attacks are not, so that they differ without colour.
_MOVE = Look("move", line="#1f3f66", width=2.2, dashed=True)
_FORCED = Look("forced move", line="#6a3d9a", width=4, dashed=True)
_AIMED = Look("attack declared", line="#c2261c", width=1.2)
_MADE = Look("attack made", line="#c2261c", width=3.5)
_MOVES = e.UnitPlaced, e.UnitMoved, e.UnitSkidded, e.UnitDisplaced
_AIM = attrgetter("unit", "hex")
_TWISTS = {"left": -600, "right": 600, "flipped": 1800}
_surface = lru_cache(8)(HexMap)  # the same object needs no comparing


@battletech.on(hooks.scene)
def scene(game: View, shown: Shown) -> list[Part]:
    battle = game[Battle]
    board = battle.board
    lately = _latest_action(shown)
    parts: list[Part] = [
        _surface(board.width, board.height),
        once(_ground, board, battle.changed, shown.opening or game),
        once(
            _forces, battle.units, battle.waiting, game[Setup], board, battle.changed, battle.allied
        ),
        once(_routes, board, shown.opening, *shown.all(*_MOVES)),
        once(_declared, battle.units, battle.attacks),
        *_attack(battle, lately),
        *_outcome(battle, lately),
        once(_notes, battle.phase, battle.begun, battle.initiative),
    ]
    if isinstance(shown.order, Fire):
        parts += _needs(game, shown.order)
    return parts


def _notes(phase: str, begun: bool, initiative: str) -> Iterator[Note]:
    yield Note("Phase", phase if begun else f"before {phase}")
    if initiative:
        yield Note("Initiative", initiative)


def _latest_action(shown: Shown) -> Shown:
    roll = shown.event
    # A roll against a number comes before the event that tells of its action.
    if isinstance(roll, DiceRolled) and roll.needs and roll.purpose != "breach":
        return shown.since(DiceRolled)
    return shown.since(e.AttackMade, e.UnitActed, e.PhaseStarted, e.PilotingRolled, e.HeatResolved)


def _needs(game: View, order: Fire) -> Iterator[Needs]:
    mech = game[Battle].unit(order.unit)
    outcomes = [preview(game, order, mech.side)]
    if line := outcomes[0].question:  # along hexsides, the target's player picks a side
        outcomes = [preview(game, order, mech.side, [Choose(side)]) for side in line.options]
    volleys = [
        [entry.event for entry in outcome.entries if isinstance(entry.event, e.AttackDeclared)]
        for outcome in outcomes
    ]
    shots, weapons = [shot for volley in volleys for shot in volley], mech.design.weapons_by_id
    heat = max((sum(weapons[s.means].type.heat for s in volley) for volley in volleys), default=0)
    targets = sorted({sum(item.value for item in shot.needs) for shot in shots if shot.needs})
    if targets:
        spread = f"–{targets[-1]}" if len(targets) > 1 else ""
        yield Needs(f"needs {targets[0]}{spread} · {heat} heat")


def _ground(board: Board, changed: Mapping[Hex, Terrain], opening: View) -> list[Part]:
    """Asking the rules about every soft hex is too slow to do at each event of a turn."""
    return [once(_map, board, changed, *(hex for hex in overruled(opening) if hex in board))]


def _map(board: Board, changed: Mapping[Hex, Terrain], *bare: Hex) -> Iterator[Part]:
    hexes = {**board.hexes, **changed}
    hexes |= {hex: evolve(hexes[hex], mud=False, snow=None) for hex in bare}
    alike: dict[Terrain, list[Hex]] = defaultdict(list)
    for hex, terrain in hexes.items():
        alike[terrain].append(hex)
    yield Relief({hex: terrain.level for hex, terrain in hexes.items()})
    for look, holds in _GROUND.items():
        yield Hexes([hex for terrain in filter(holds, alike) for hex in alike[terrain]], look)
    for terrain, area in alike.items():
        for way, hex in product(terrain.roads, area):
            if (other := neighbour(hex, way)) not in board or board.along_road(hex, other):
                yield Trail([hex, other], _ROAD, arrow=False, layer="terrain")
        if terrain.building:
            yield from (Label(hex, f"height {terrain.building}", "small") for hex in area)
        elif terrain.water is not None:
            yield from (Label(hex, f"depth {terrain.water}", "small") for hex in area)


def _heading(facing: Facing) -> int:
    return 600 * FACINGS.index(facing)


def _forces(units: Mapping[str, Mech], waiting: tuple[str, ...], *setting: Any) -> Iterable[Part]:
    return each(_mech, units.values(), map(set(waiting).__contains__, units), *map(repeat, setting))


def _mech(
    mech: Mech,
    waiting: bool,
    setup: Setup,
    board: Board,
    changed: Mapping[Hex, Terrain],
    allied: Mapping[str, str],
) -> Iterator[Part]:
    team = allied.get(mech.side, mech.side)
    yield from record_sheet(mech, waiting, team, setup.players.get(mech.side, ""))
    terrain = changed.get(mech.hex) or board.hexes.get(mech.hex)
    if terrain is None or mech.status in ("reserve", "left"):
        return
    heading, move, badges = _heading(mech.facing), mech.move, troubles(mech)
    # The token hides its hex's level. Badges take the name's place, to keep clear of the next hex.
    caption = "" if badges else _short_name(mech.design.chassis)
    if level := terrain.level - (0 if mech.airborne else terrain.depth):
        caption += f" L{level}"
    yield Token(
        mech.id,
        team,
        mech.hex,
        caption=caption.strip(),
        die="" if move.mode == "still" else f"{move.mode[0].upper()}{move.hexes}",
        heading=heading,
        turret=heading + _TWISTS[mech.torso] if mech.torso in _TWISTS else None,
        badges=badges,
        strength=strength(mech),
        faded=mech.immobile,
        out=not mech.on_map,
    )


def _routes(board: Board, opening: View | None, *moves: object) -> Iterator[Part]:
    units = opening[Battle].units.values() if opening else ()
    places = {mech.id: mech.hex for mech in units}
    for event in moves:
        match event:
            case e.UnitPlaced(unit, hex):
                places[unit] = hex
                continue
            case e.UnitMoved(unit, mode, _, steps):
                look, way = _MOVE, [step.hex for step in steps if step.action != "attempt"]
                way = way[-1:] if mode == "jump" and places.get(unit) else way
            case e.UnitSkidded(unit, hexes):
                look, way = _FORCED, list(hexes)
            case e.UnitDisplaced(unit, origin, hex):
                look, way = _FORCED, [origin, hex]
            case _:
                continue
        if way := [hex for hex in (places.get(unit, ""), *way) if hex in board]:
            places[unit] = way[-1]
            yield Trail(way, look)


def _declared(units: Mapping[str, Mech], attacks: tuple[e.AttackDeclared, ...]) -> Iterator[Part]:
    rams = [(mech.id, mech.ram.hex) for mech in units.values() if mech.ram and mech.on_map]
    declared = dict.fromkeys([*rams, *map(_AIM, attacks)])
    yield once(_lines_of_fire, *[end for unit, hex in declared for end in (units[unit].hex, hex)])


def _lines_of_fire(*ends: Hex) -> Iterator[Part]:
    for first in range(0, len(ends), 2):
        yield Trail(ends[first : first + 2], _AIMED)


def _attack(battle: Battle, lately: Shown) -> Iterator[Part]:
    if isinstance(roll := lately.event, DiceRolled) and roll.purpose == "to-hit":
        for attack in battle.attacks:
            if attack.unit == roll.about:
                yield Trail([battle.units[attack.unit].hex, attack.hex], _MADE)
                break
    if made := lately.last(e.AttackMade):
        yield Trail([battle.units[made.unit].hex, made.hex], _MADE)
        if made.outcome == "hit":
            yield Marker(made.hex, "burst")


def _outcome(battle: Battle, lately: Shown) -> Iterator[Part]:
    """A few words over each unit, for what the latest action did to it."""
    damage: dict[str, int] = defaultdict(int)
    words: dict[str, str] = {}
    for event in lately.turn:
        match event:
            case e.AttackMade(target=target, outcome="miss") if target:
                words[target] = "miss"
            case e.PilotingRolled(unit, passed=False):
                words[unit] = "fails its roll"
            case e.UnitDamaged(unit):
                damage[unit] += event.damage
            case e.UnitFell(unit):
                words[unit] = "falls"
            case e.AmmoExploded(unit):
                words[unit] = "ammunition explodes"
            case e.UnitDestroyed(unit):
                words[unit] = "destroyed"
    for unit in {**words, **damage}:
        said = (words.get(unit), unit in damage and f"{damage[unit]} damage")
        if hex := battle.units[unit].hex:
            yield Label(hex, ", ".join(part for part in said if part), "call-out")


@lru_cache(256)
def _short_name(chassis: str) -> str:
    """Its first name in full if that fits under a token, and else the first word."""
    name = chassis.partition("(")[0].strip()
    return name if len(name) <= _CAPTION_LENGTH else name.partition(" ")[0][:_CAPTION_LENGTH]
