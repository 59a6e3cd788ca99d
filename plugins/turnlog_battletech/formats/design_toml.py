"""Our own format for a design: a few lines of TOML."""

import re
from collections.abc import Mapping
from typing import TypeVar

from attrs import field

from turnlog import BadInput, from_json, frozen, read_toml
from turnlog_battletech.formats.armoury import Armoury
from turnlog_battletech.formats.input_checks import checked, rekeyed, within
from turnlog_battletech.formats.slot_layout import bare_slots, fit
from turnlog_battletech.formats.slot_names import Part, read_part
from turnlog_battletech.model.design import (
    ARMS,
    LOCATIONS,
    QUAD_CODES,
    TORSOS,
    Design,
    Location,
    fixed_slots,
    hatchet_slots,
)
from turnlog_battletech.model.names import shown, squeezed

MAX_CHARACTERS = 100_000

T = TypeVar("T")

_ENTRY = re.compile(r"(?:(1[0-2]|[1-9]) ?[x×]? )?(.*?)(?: ?\((1[0-2]|[1-9]) slots?\))?", re.I)
# Each engine's slots in a side torso: on an Inner Sphere 'Mech, and on a Clan one.
_ENGINES = {"standard": (0, 0), "xl": (3, 2), "isxl": (3, 3), "clanxl": (2, 2)}


@frozen
class _File:
    chassis: str
    tons: int
    walk: int
    armour: Mapping[str, int | tuple[int, int]]
    model: str = ""
    sinks: int = 10
    double_sinks: bool = False
    engine: str = "standard"
    clan: bool = False
    quad: bool = False
    no_hand: tuple[str, ...] = ()
    no_lower_arm: tuple[str, ...] = ()
    equipment: Mapping[str, tuple[str, ...]] = field(factory=dict)


def read_design(text: str, name: str, armoury: Armoury | None = None) -> Design:
    """The design in a TOML file. `name` is for messages."""
    armoury = armoury or Armoury()
    with within(name):
        file = from_json(_File, read_toml(checked(text, MAX_CHARACTERS)), typed=True)
        front, rear = _armour(_by_location(file.armour, file.quad))
        equipment = _by_location(file.equipment, file.quad)
        parts = {at: _systems(at, file) for at in LOCATIONS}
        for at in LOCATIONS:
            with within(QUAD_CODES.get(at, at) if file.quad else at):
                for entry in equipment.get(at, ()):
                    parts[at] += _parts(entry, file, armoury)
        frame = Design(
            *(file.chassis.strip(), file.model.strip(), file.tons, file.walk, file.sinks),
            *(front, rear, bare_slots(file.quad)),
            sink_rating=2 if file.double_sinks else 1,
            quad=file.quad,
            clan=file.clan,
        )
        return fit(frame, parts, armoury)


def _by_location(table: Mapping[str, T], quad: bool) -> dict[str, T]:
    legs = {code: at for at, code in QUAD_CODES.items()} if quad else {}
    places = {key: legs.get(key.strip().upper()) or _location(key, LOCATIONS) for key in table}
    return rekeyed(table, places)


def _location(typed: str, choices: tuple[Location, ...]) -> str:
    if typed.strip().upper() not in choices:
        raise BadInput(f"'{shown(typed)}' is not one of {', '.join(choices)}")
    return typed.strip().upper()


def _armour(table: Mapping[str, int | tuple[int, int]]) -> tuple[dict[str, int], dict[str, int]]:
    front, rear = {}, {}
    for at, points in table.items():
        if isinstance(points, int) == (at in TORSOS):
            form = "[front, rear]" if at in TORSOS else "one number"
            raise BadInput(f"{at} armour must be {form}")
        if isinstance(points, int):
            front[at] = points
        else:
            front[at], rear[at] = points
    return front, rear


def _systems(at: Location, file: _File) -> list[Part]:
    items = [item for item in fixed_slots(at, file.quad) if item]
    if at in ("LT", "RT"):
        if squeezed(file.engine) not in _ENGINES:
            raise BadInput(f"engine is standard, XL, IS XL or Clan XL, not '{shown(file.engine)}'")
        items += ["engine"] * _ENGINES[squeezed(file.engine)][file.clan]
    if at in ARMS and not file.quad and at not in [_location(a, ARMS) for a in file.no_lower_arm]:
        items.append("lower-arm")
        if at not in [_location(arm, ARMS) for arm in file.no_hand]:
            items.append("hand")
    return [Part(item) for item in items]


def _parts(entry: str, file: _File, armoury: Armoury) -> list[Part]:
    """The slots of an entry such as "2 medium lasers" or "AC/20 (8 slots)"."""
    match = _ENTRY.fullmatch(" ".join(entry.split()))
    part = read_part(match[2], armoury, file.clan) if match else None
    if match is None or part is None:
        raise BadInput(f"there are no rules for '{shown(entry)}'")
    size = part.type.slots if part.type and not part.shots else 1
    if part.item == "hatchet":
        size = hatchet_slots(min(file.tons, 100))
    return [part] * int(match[1] or 1) * int(match[3] or size or 1)
