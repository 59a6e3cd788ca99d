"""A 'Mech's record sheet, for the viewer."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from turnlog.geometry.hexes import Facing, Hex
from turnlog.scene import Chart, Gauge, Part, Row, Section, Sheet, once
from turnlog_battletech.model import tables
from turnlog_battletech.model.design import LOCATIONS, Bin, Design, Device, Weapon
from turnlog_battletech.model.equipment import WeaponType
from turnlog_battletech.model.mech import Mech, Move, Torso
from turnlog_battletech.model.systems import Systems

Counts = Mapping[str, int]

_BODY = (
    ("", "", "HD", "", ""),
    ("LA", "LT", "CT", "RT", "RA"),
    ("", "LL", "", "RL", ""),
)
_QUAD = (
    ("", "LA", "HD", "RA", ""),
    ("", "LT", "CT", "RT", ""),
    ("", "LL", "", "RL", ""),
)
_BACK = (("", "LT", "CT", "RT", ""),)
_HEAT_EFFECTS = {
    "Movement": (tables.HEAT_SLOWS, "−{} MP"),
    "To hit": (tables.HEAT_TO_HIT, "+{}"),
}
_TOP_OF_SCALE = max(tables.HEAT_SHUTDOWN)
_FELT = min(tables.HEAT_TO_HIT)
_FATAL_HITS = 6
# Most of a section is as it was, and the same object is the quickest to make and to compare.
_gauge, _row = lru_cache(1024)(Gauge), lru_cache(1024)(Row)


def strength(mech: Mech) -> float:
    """The share of its armour and structure that is left."""
    return _points(mech) / _points(mech.design)


def _points(body: Mech | Design) -> int:
    return sum(body.armour.values()) + sum(body.rear_armour.values()) + sum(body.structure.values())


def troubles(mech: Mech) -> list[str]:
    """What an opponent should see at a glance."""
    states = (
        mech.doom and "destroyed",
        mech.hidden and "hidden",
        mech.prone and "prone",
        mech.stuck and "stuck",
        mech.shut_down and "shut down",
        mech.unconscious and "unconscious",
        mech.heat >= _FELT and f"heat {mech.heat}",
    )
    return [state for state in states if state]


def record_sheet(mech: Mech, waiting: bool, team: str, player: str) -> Iterator[Part]:
    """In several parts, since an event seldom changes more than one."""
    unit, systems, design = mech.id, mech.systems, mech.design
    yield _front(mech, waiting, team)
    yield once(
        _facts, unit, design, mech.walk_mp, mech.run_mp, mech.jump_mp,
        mech.hex if mech.on_map else None, mech.facing, mech.torso, mech.move,
        mech.club, mech.crippled, mech.doom,
    )  # fmt: skip
    yield once(_protection, unit, design, "Armour", mech.armour, design.armour)
    yield once(_protection, unit, design, "Rear armour", mech.rear_armour, design.rear_armour)
    yield once(_protection, unit, design, "Structure", mech.structure, design.structure)
    yield once(_arms, unit, systems, mech.shots, mech.fired)
    yield once(_works, unit, systems, mech.heat)
    skills = mech.gunnery, mech.piloting
    yield once(_pilot, unit, mech.pilot, player, *skills, mech.pilot_hits, mech.unconscious)


def _front(mech: Mech, waiting: bool, team: str) -> Sheet:
    if mech.on_map:
        notes = "crippled" if mech.crippled else "", "to act" if waiting else ""
        status = ", ".join([*troubles(mech), *filter(None, notes)])
    else:
        away = "hidden" if mech.hidden else "off the map"
        status = {"reserve": away, "destroyed": "destroyed", "left": "left the map"}[mech.status]
    out, destroyed = not mech.in_play, bool(mech.doom) or mech.status == "destroyed"
    return Sheet(mech.id, (), team, mech.design.name, status, out, destroyed)


def _protection(
    unit: str, design: Design, title: str, left: Counts, full: Counts
) -> Iterator[Sheet]:
    places = _BACK if title == "Rear armour" else _QUAD if design.quad else _BODY
    rows = [
        [_gauge(design.location_code(at), left[at], full[at]) if at else None for at in row]
        for row in places
    ]
    yield Sheet(unit, [Section(title, [Chart(rows)])])


def _arms(unit: str, systems: Systems, shots: Counts, fired: tuple[str, ...]) -> Iterator[Sheet]:
    bins = systems.loaded(shots)
    guides = [device for device in systems.design.devices if device.type.guides]
    weapons = [_weapon(systems, w, bins, guides, w.id in fired) for w in systems.design.weapons]
    ammunition = list(_ammunition(systems, shots))
    yield Sheet(unit, [Section("Weapons", weapons), Section("Ammunition", ammunition)])


def _works(unit: str, systems: Systems, heat: int) -> Iterator[Sheet]:
    if equipment := list(_equipment(systems)):
        yield Sheet(unit, [Section("Equipment", equipment)])
    yield Sheet(unit, [Section("Critical hits", list(_criticals(systems)))])
    yield Sheet(unit, [Section("Heat", list(_heat(systems, heat)))])


def _facts(
    unit: str,
    design: Design,
    walk: int,
    run: int,
    jump: int,
    hex: Hex | None,
    facing: Facing,
    torso: Torso,
    move: Move,
    club: bool,
    crippled: str,
    doom: str,
) -> Iterator[Sheet]:
    hexes = "1 hex" if move.hexes == 1 else f"{move.hexes} hexes"
    facts = {
        "Tons": str(design.tons),
        "Built with": ", ".join(design.features),
        "Walk / run / jump": f"{walk} / {run} / {jump}",
        "Place": "" if hex is None else f"{hex}, facing {facing}",
        "Torso": {"front": "", "flipped": "arms flipped"}.get(torso, f"twisted {torso}"),
        "This turn": f"{move.mode}, {move.mp} MP, {hexes}" if move.mode != "still" else "",
        "Carrying": "a club" if club else "",
        "Crippled": crippled,
        "Destroyed": doom,
    }
    yield Sheet(unit, [Section("'Mech", _rows(facts))])


def _rows(facts: Mapping[str, str]) -> list[Row]:
    return [_row(name, text) for name, text in facts.items() if text]


def _places(design: Design, mount: Weapon | Device) -> str:
    return "/".join(map(design.location_code, mount.locations))


def _weapon(
    systems: Systems, weapon: Weapon, bins: list[Bin], guides: list[Device], fired: bool
) -> Row:
    kind, place = weapon.type, _places(systems.design, weapon)
    name = f"{weapon.id} ({place}, rear)" if weapon.rear else f"{weapon.id} ({place})"
    facts = [_described(kind, weapon.record is not None)]
    if guides:
        facts += dict.fromkeys(device.type.name for device in guides if device.guides(weapon))
    if kind.explosion:
        facts.append(f"explodes for {kind.explosion}")
    if fired:
        facts.append("fired")
    fed = not kind.shots or any(bin.feeds(weapon) for bin in bins)
    return _row(name, " · ".join(facts), bool(systems.broken(weapon.id)) or not fed)


@lru_cache(256)
def _described(kind: WeaponType, by_name: bool) -> str:
    damage = f"{kind.missiles}×{kind.damage}" if kind.missiles else kind.damage
    reach = "/".join(map(str, kind.ranges))
    facts = {
        f"Clan {kind.name}" if kind.clan else kind.name: by_name,
        f"damage {damage}": kind.damage,
        f"heat {kind.heat}": True,
        f"{reach}, min {kind.minimum}" if kind.minimum else reach: reach,
        f"{kind.to_hit:+} to hit".replace("-", "−"): kind.to_hit,
    }
    return " · ".join(fact for fact, holds in facts.items() if holds)


def _ammunition(systems: Systems, shots: Counts) -> Iterator[Row | Gauge]:
    for bin in systems.design.bins:
        name = f"{bin.type.name} ({systems.design.location_code(bin.location)})"
        if bin.kind != "standard":
            name = f"{name} {bin.kind}"
        if systems.broken(bin.launcher or bin.id):
            yield Row(name, "lost", struck=True)
        else:
            yield _gauge(name, shots[bin.id], bin.shots)


def _equipment(systems: Systems) -> Iterator[Row]:
    """Heat sinks are counted with the heat."""
    for device in systems.design.devices:
        if "heat-sink" not in device.type.traits:
            name, traits = device.type.name, device.type.traits
            facts = {
                _places(systems.design, device): True,
                f"for {device.serves}": device.serves,
                f"reach {device.type.reach}": device.type.reach,
            }
            wrecked = "filler" not in traits and bool(systems.broken(device.id))
            text = " · ".join(fact for fact, holds in facts.items() if holds)
            yield Row(name[0].upper() + name[1:], text, struck=wrecked)


def _criticals(systems: Systems) -> Iterator[Row]:
    design = systems.design
    for at in LOCATIONS:
        hits = [
            design.describe(design.slots[at][slot]) for place, slot in systems.hit if place == at
        ]
        if at in systems.lost:
            hits = ["lost"]
        elif at in systems.breached:
            hits.append("flooded")
        if hits:
            yield Row(design.location_name(at).capitalize(), ", ".join(hits))


def _heat(systems: Systems, heat: int) -> Iterator[Row]:
    yield Row("Heat", f"{heat} of {_TOP_OF_SCALE}")
    sinks, rating = systems.sinks, systems.design.sink_rating
    doubled = f", double: {sinks * rating} heat" if rating == 2 else ""
    yield Row("Heat sinks", f"{sinks} of {systems.design.sinks}{doubled}")
    for name, (scale, words) in _HEAT_EFFECTS.items():
        if effect := tables.on_scale(scale, heat):
            yield Row(name, words.format(effect))


def _pilot(
    unit: str, name: str, player: str, gunnery: int, piloting: int, hits: int, unconscious: bool
) -> Iterator[Sheet]:
    facts = {
        "Name": name,
        "Player": player,
        "Gunnery / piloting": f"{gunnery} / {piloting}",
        "Hits": f"{hits} of {_FATAL_HITS}" + (", unconscious" if unconscious else ""),
    }
    yield Sheet(unit, [Section("Pilot", _rows(facts))])
