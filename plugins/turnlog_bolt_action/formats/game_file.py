"""What a game file may say, and how it is checked and completed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from attrs import field

from turnlog import BadInput, Files, at_key, evolve, from_json, frozen, pick
from turnlog.geometry.tabletop import Table as Surface
from turnlog_bolt_action.model.profiles import CREW, PROFILES, Profile
from turnlog_bolt_action.model.setup import Force, Position, Recruit, Setup, Side
from turnlog_bolt_action.model.tables import WEAPONS, Numbers, Weapon
from turnlog_bolt_action.model.terrain import Feature, Table
from turnlog_bolt_action.plugin import bolt_action

T = TypeVar("T", Profile, Weapon)

MOST_UNITS = 500
MOST_FEATURES = 500
MOST_PLAYERS = 12
MOST_MEN = 50
MOST_TURNS = 100


@frozen
class Keys:
    sides: tuple[Side, ...] = ()
    players: int | Mapping[str, int | tuple[str, ...]] = 1
    forces: tuple[Force, ...] = ()
    units: tuple[Recruit, ...] = ()
    table: Surface = field(factory=lambda: Surface(0, 0))
    terrain: tuple[Feature, ...] = ()
    more_terrain: tuple[Feature, ...] = ()
    measured: bool = True
    turns: int = 6
    last_turn: int | None = None
    extra_turn_on: int | None = None
    bombardment: str = ""
    profiles: Mapping[str, Mapping[str, Any]] = field(factory=dict)
    weapons: Mapping[str, Mapping[str, Any]] = field(factory=dict)
    numbers: Numbers = field(factory=Numbers)
    position: Position | None = None


@bolt_action.setup
def read_setup(keys: Keys, files: Files) -> Setup:
    sides = _names("side", (side.id for side in keys.sides), 2)
    if len(sides) != 2:
        raise BadInput("a battle has two sides")
    with at_key("turns" if keys.last_turn is None else "last-turn"):
        turns, extra_turn_on = _length(keys)
    keys = evolve(keys, terrain=keys.terrain + keys.more_terrain)
    _check_table(keys)
    with at_key("players"):
        players = _players(keys.players, sides)
    profiles = _overridden(Profile, PROFILES, keys.profiles)
    units = _recruits(keys, players, profiles, files)
    used = {unit.profile: profiles[unit.profile] for unit in units}
    return Setup(
        keys.sides,
        players,
        units,
        Table(keys.table.width, keys.table.depth, keys.terrain),
        keys.measured,
        turns,
        extra_turn_on,
        keys.bombardment and pick(keys.bombardment, sides, "side"),
        used,
        _armoury(used, _overridden(Weapon, WEAPONS, keys.weapons)),
        keys.numbers,
        keys.position and _position(keys.position, turns + (extra_turn_on > 0), sides),
    )


@bolt_action.setup_keys
def keys_for(setup: Setup) -> Iterator[Keys]:
    """Each force takes the nation and quality of its first unit."""
    forces: dict[str, Force] = {}
    units = []
    for unit in setup.units:
        own = Force(unit.force, unit.side, unit.nation or "other", unit.quality or "regular")
        force = forces.setdefault(unit.force, own)
        nation = None if unit.nation == force.nation else unit.nation
        quality = None if unit.quality == force.quality else unit.quality
        player = "" if unit.player == unit.side else unit.player
        units.append(evolve(unit, side="", player=player, nation=nation, quality=quality))
    yield Keys(
        sides=setup.sides,
        players=setup.players,
        forces=tuple(forces.values()),
        units=tuple(units),
        table=Surface(setup.table.width, setup.table.depth),
        terrain=tuple(setup.table.features.values()),
        measured=setup.measured,
        turns=setup.turns,
        extra_turn_on=setup.extra_turn_on,
        bombardment=setup.bombardment,
        numbers=setup.numbers,
        position=setup.position,
    )


def _length(keys: Keys) -> tuple[int, int]:
    """The turns, and what the roll for one more needs. After a `last-turn` there is none."""
    if keys.last_turn is not None and keys.extra_turn_on:
        raise BadInput("no turn follows the last-turn: for a roll to play on, give `turns`")
    turns, usual = (keys.turns, 4) if keys.last_turn is None else (keys.last_turn, 0)
    extra_turn_on = usual if keys.extra_turn_on is None else keys.extra_turn_on
    if not (0 < turns <= MOST_TURNS and 0 <= extra_turn_on <= 6):
        raise BadInput(f"turns must be 1 to {MOST_TURNS}, and extra-turn-on 0 (never) to 6")
    return turns, extra_turn_on


def _names(what: str, names: Iterable[str], most: int) -> list[str]:
    listed = list(names)
    if len(listed) > most:
        raise BadInput(f"a battle has at most {most} {what}s")
    seen = set()
    for name in listed:
        if not name.strip() or name.casefold() in seen:
            raise BadInput(f"each {what} needs a name of its own: {name!r} will not do")
        seen.add(name.casefold())
    return listed


def _check_table(keys: Keys) -> None:
    if min(keys.table.width, keys.table.depth) <= 0:
        raise BadInput("the table needs a width and a depth")
    _names("feature", (feature.name for feature in keys.terrain), MOST_FEATURES)
    for feature in keys.terrain:
        feature.area.check()
        if not (0 < feature.floors <= 20 and feature.openings > 0):
            raise BadInput(f"{feature.name} needs 1 to 20 floors, and at least one opening")
    if not any(row.up_to >= 6 for row in keys.numbers.aircraft):
        raise BadInput("the aircraft table must go up to 6")


def _players(
    given: int | Mapping[str, int | tuple[str, ...]], sides: list[str]
) -> dict[str, tuple[str, ...]]:
    if isinstance(given, int):
        given = dict.fromkeys(sides, given)
    by_side = {pick(side, sides, "side"): seats for side, seats in given.items()}
    players = {}
    for side in sides:
        seats = by_side.get(side, 1)
        if not 0 < (seats if isinstance(seats, int) else len(seats)) <= MOST_PLAYERS:
            raise BadInput(f"a side has 1 to {MOST_PLAYERS} players")
        if isinstance(seats, int):
            seats = (side,) if seats == 1 else tuple(f"{side}-{n + 1}" for n in range(seats))
        if seats != (side,) and set(seats) & set(sides):
            raise BadInput("only a side's sole player may go by a side's name")
        players[side] = seats
    _names("player", (seat for seats in players.values() for seat in seats), 2 * MOST_PLAYERS)
    return players


def _overridden(
    cls: type[T], known: Mapping[str, T], changes: Mapping[str, Mapping[str, Any]]
) -> dict[str, T]:
    """The built-in entries, with the fields that a setup changes and the entries that it adds."""
    entries = dict(known)
    for typed, keys in changes.items():
        name = typed.lower() if typed.lower() in known else typed
        given = from_json(cls, keys, typed=True)
        fields = ["_".join(key.lower().replace("-", " ").split()) for key in keys]
        entries[name] = evolve(entries.get(name, given), **{f: getattr(given, f) for f in fields})
    return entries


def _armoury(profiles: Mapping[str, Profile], weapons: Mapping[str, Weapon]) -> dict[str, Weapon]:
    armoury = {}
    for name, profile in profiles.items():
        vehicle = profile.gait not in ("infantry", "gun")
        if vehicle != (profile.armour > 0) or vehicle == bool(profile.men):
            raise BadInput(f"{name} needs armour and no men if it is a vehicle, or else only men")
        if len(profile.men) + len(profile.mounts) > MOST_MEN or profile.radius <= 0:
            raise BadInput(f"{name} needs a radius, and at most {MOST_MEN} men or mounts")
        for carried in (*profile.men, *profile.one_shots, *(m.weapon for m in profile.mounts)):
            if carried == CREW:
                continue
            if carried not in weapons:
                raise BadInput(f"{name} has no known weapon {carried!r}: {', '.join(weapons)}")
            if not (weapons[carried].range > 0 and 0 < weapons[carried].shots <= 10):
                raise BadInput(f"the weapon {carried} needs a range, and 1 to 10 shots")
            armoury[carried] = weapons[carried]
    return armoury


def _recruits(
    keys: Keys,
    players: Mapping[str, tuple[str, ...]],
    profiles: Mapping[str, Profile],
    files: Files,
) -> tuple[Recruit, ...]:
    with at_key("units"):
        ids = _names("unit", (unit.id for unit in keys.units), MOST_UNITS)
    with at_key("forces"):
        _names("force", (force.id for force in keys.forces), MOST_UNITS)
    places = [*ids, *(feature.name for feature in keys.terrain)]
    _names("unit and feature", places, MOST_UNITS + MOST_FEATURES)
    forces = [evolve(force, side=pick(force.side, players, "side")) for force in keys.forces]
    forces += [Force(side, side) for side in players if all(f.side != side for f in forces)]
    recruits: list[Recruit] = []

    def enlist(unit: Recruit) -> None:
        if unit.points is not None and unit.points < 0:
            raise BadInput(f"the points of {unit.id} cannot be negative")
        force = _force_of(unit, forces, players)
        seats, allied = players[force.side], [f for f in forces if f.side == force.side]
        # Whole forces are dealt out if there are enough to go round, and otherwise single units.
        whole = len(allied) >= len(seats)
        dealt = allied.index(force) if whole else sum(r.side == force.side for r in recruits)
        player = unit.player or force.player or seats[dealt % len(seats)]
        recruits.append(
            evolve(
                unit,
                profile=pick(unit.profile, profiles, "profile"),
                force=force.id,
                side=force.side,
                player=pick(player, seats, f"{force.side} player"),
                nation=unit.nation or force.nation,
                quality=unit.quality or force.quality,
                spotter=unit.spotter and pick(unit.spotter, ids, "unit"),
                inside=unit.inside and pick(unit.inside, places, "transport or feature"),
                ranged_on=unit.ranged_on and pick(unit.ranged_on, ids, "unit"),
            )
        )

    files.each("units", keys.units, enlist)
    sides = {unit.id: unit.side for unit in recruits}
    files.each("units", recruits, lambda unit: _check_sides(unit, sides))
    return tuple(recruits)


def _check_sides(unit: Recruit, sides: Mapping[str, str]) -> None:
    if unit.spotter and (sides[unit.spotter] != unit.side or unit.spotter == unit.id):
        raise BadInput(f"the spotter of {unit.id} must be another unit of {unit.side}")
    if sides.get(unit.inside, unit.side) != unit.side:
        raise BadInput(f"{unit.id} cannot be inside {unit.inside}, which is an enemy")
    if sides.get(unit.ranged_on) == unit.side:
        raise BadInput(f"{unit.id} cannot be ranged on {unit.ranged_on}, which is a friend")


def _force_of(unit: Recruit, forces: list[Force], sides: Iterable[str]) -> Force:
    if not (unit.force or unit.side):
        raise BadInput(f"{unit.id} needs a force or a side")
    side = unit.side and pick(unit.side, sides, "side")
    among = {force.id: force for force in forces if side in ("", force.side)}
    return among[pick(unit.force or next(iter(among)), among, f"{side} force".strip())]


@at_key("position")
def _position(position: Position, last: int, sides: list[str]) -> Position:
    if not 0 < position.turn <= last:
        raise BadInput(f"the position's turn must be 1 to {last}")
    if position.drawn and position.phase == "end":
        raise BadInput("no die is drawn at the end of a turn")
    return evolve(
        position,
        drawn=position.drawn and pick(position.drawn, sides, "side"),
        scores={pick(side, sides, "side"): points for side, points in position.scores.items()},
    )
