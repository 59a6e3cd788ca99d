"""A scenario's units, with their pilots, places, damage and ammunition."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from turnlog import BadInput, frozen
from turnlog.geometry.hexes import FACINGS, label
from turnlog_battletech.formats.game_file import MOST_TURNS, MOST_UNITS, unit_letters
from turnlog_battletech.formats.game_file_units import MOST_RANDOM_DAMAGE
from turnlog_battletech.formats.megamek.scenario.factions import Faction
from turnlog_battletech.formats.megamek.scenario.install import Install
from turnlog_battletech.formats.megamek.scenario.lines import Line, Lines
from turnlog_battletech.formats.megamek.scenario.sheets import Size
from turnlog_battletech.formats.slot_names import read_part
from turnlog_battletech.model.design import TORSOS, Bin, Design, Location
from turnlog_battletech.model.names import shown
from turnlog_battletech.model.systems import Systems

_NUMBERED: tuple[Location, ...] = ("HD", "CT", "RT", "LT", "RA", "LA", "RL", "LL")
# The order of `Armor`, in the terms of `DamageSpecific`.
_ARMOUR_LIST = (
    "N0", "N1", "R1", "N2", "R2", "N3", "R3", "N4", "N5", "N6", "N7",
    "I0", "I1", "I2", "I3", "I4", "I5", "I6", "I7",
)  # fmt: skip
_LAYERS = {"N": "armour", "R": "rear_armour", "I": "structure"}
_COSMETIC = {
    "AutoEject": "AutoEject (no pilot ejects)",
    **{key: key for key in ("Camo", "Commander", "ExternalID", "Altitude")},
}
_PLAYED = ("Armor", "Damage", "DamageSpecific", "CritHit", "SetAmmoTo", "SetAmmoType", "PilotHits")
_POINTS = re.compile(r"([NRI])\s*([0-7])\s*:\s*([0-9]{1,9})", re.IGNORECASE)
_SLOT = re.compile(r"([0-7])\s*:\s*([0-9]{1,2})(?:\s*-\s*(.+))?")
_GROUP = 5


@frozen
class Fielded:
    """`keys` are a game file's for one unit. `turn` is 0 unless it arrives late."""

    faction: Faction
    keys: dict[str, Any]
    turn: int


def read_units(
    lines: Lines, factions: Sequence[Faction], install: Install, size: Size
) -> list[Fielded]:
    listed = [(faction, key) for faction in factions for key in _unit_keys(lines, faction)]
    if len(listed) > MOST_UNITS:
        raise BadInput(f"a game has at most {MOST_UNITS} units, not {len(listed)}")
    units, ids = [], unit_letters()
    for faction, key in listed:
        given = lines.all(key)
        if len(given) > 1:
            raise given[0].fault("this unit is given twice")
        if given and (unit := _unit(lines, given[0], faction, install, size)):
            unit.keys["id"] = next(ids)
            units.append(unit)
    return units


def _unit_keys(lines: Lines, faction: Faction) -> list[str]:
    """In the order of their numbers. MegaMek takes any word for a number."""
    pattern = re.compile(rf"unit_{re.escape(faction.name.casefold())}_[^_]+")
    return sorted(filter(pattern.fullmatch, lines.keys), key=lambda key: (len(key), key))


def _unit(
    lines: Lines, line: Line, faction: Faction, install: Install, size: Size
) -> Fielded | None:
    name, *words = (word.strip() for word in line.value.rstrip(", ").split(","))
    if len(words) < 3:
        raise line.fault("a unit is its design, pilot, gunnery and piloting, with commas between")
    keys = {
        "side": faction.name,
        "pilot": shown(words[0], 90),
        "gunnery": line.whole(words[1], "gunnery", 0, 8),
        "piloting": line.whole(words[2], "piloting", 0, 8),
    }
    turn = lines.number(f"{line.key}_DeploymentRound", 0, 0, MOST_TURNS)
    place = _place(line, words[3:], size)
    if place and turn:
        lines.ignored.append(f"the hex of {line.key}, which arrives late (as in MegaMek)")
    for key, told in _COSMETIC.items():
        lines.ignore(f"{line.key}_{key}", told)
    for advantages in lines.all(f"{line.key}_Advantages"):
        lines.leave_out(advantages, f"the pilot's abilities {shown(advantages.value)}")
    try:
        keys["design"], design = install.design(name)
    except BadInput as error:
        lines.leave_out(line, f"the unit {shown(name)}: {error}")
        for key in _PLAYED:
            lines.all(f"{line.key}_{key}")
        return None
    keys |= _Wear(lines, line.key, design, install).keys()
    return Fielded(faction, keys if turn else keys | place, turn)


def _place(line: Line, words: list[str], size: Size) -> dict[str, Any]:
    if words and re.fullmatch(r"-?[0-9]+", words[0]) and len(words) in (1, 2, 5):
        words = words[2:]  # the pilot's gender, and whether of the Clans
    if not words:
        return {}
    if len(words) != 3 or words[0].upper() not in FACINGS:
        raise line.fault(f"a unit's place is a facing ({', '.join(FACINGS)}), a column and a row")
    column, row = line.whole(words[1], "x", 1, size[0]), line.whole(words[2], "y", 1, size[1])
    return {"hex": label(column, row), "facing": words[0].upper(), "deployed": True}


class _Wear:
    """How one unit differs from a new one. Like MegaMek, it gives none more than its design has."""

    def __init__(self, lines: Lines, unit: str, design: Design, install: Install) -> None:
        self._lines, self._unit, self._design, self._install = lines, unit, design, install

    def keys(self) -> dict[str, Any]:
        groups = self._lines.all(f"{self._unit}_Damage")
        most = MOST_RANDOM_DAMAGE // _GROUP
        kinds = dict(self._kinds())
        return {
            **self._points(),
            "criticals": list(dict.fromkeys(self._criticals())),
            "ammo": kinds,
            "shots": dict(self._shots(self._design.loaded(kinds))),
            "pilot-hits": min(self._lines.number(f"{self._unit}_PilotHits", 0, 0, 6), 5),
            "random-damage": _GROUP * sum(g.whole(g.value, "it", 0, most) for g in groups),
        }

    def _items(self, key: str) -> list[tuple[Line, str]]:
        return self._lines.items(f"{self._unit}_{key}")

    def _points(self) -> dict[str, dict[str, int]]:
        listed = self._items("Armor")
        if listed and len(listed) != len(_ARMOUR_LIST):
            raise listed[0][0].fault(f"it needs {len(_ARMOUR_LIST)} numbers, not {len(listed)}")
        spelt = [(line, f"{at}:{n}") for at, (line, n) in zip(_ARMOUR_LIST, listed, strict=False)]
        points: dict[str, dict[str, int]] = {layer: {} for layer in _LAYERS.values()}
        for line, item in (*spelt, *self._items("DamageSpecific")):
            if not (match := _POINTS.fullmatch(item)):
                raise line.fault(f"'{shown(item)}' is not like N2:10, with a location from 0 to 7")
            layer, at, left = _LAYERS[match[1].upper()], _NUMBERED[int(match[2])], int(match[3])
            if layer == "rear_armour" and at not in TORSOS:
                layer = "armour"
            if left < getattr(self._design, layer)[at]:
                points[layer][at] = left
        return points

    def _slots(self, key: str, example: str) -> Iterator[tuple[Line, Location, int, str]]:
        """Each slot that is named, as an index, with the words after it."""
        for line, item in self._items(key):
            match = _SLOT.fullmatch(item)
            if not match or bool(match[3]) != ("-" in example):
                raise line.fault(f"'{shown(item)}' is not like {example}")
            at = _NUMBERED[int(match[1])]
            # MegaMek closes up empty slots, except in the head.
            filled = [i for i, held in enumerate(self._design.slots[at]) if held or at == "HD"]
            if 1 <= int(match[2]) <= len(filled):
                yield line, at, filled[int(match[2]) - 1], match[3] or ""
            else:
                self._pass_over(line, "an empty slot")

    def _criticals(self) -> Iterator[str]:
        for line, at, index, _ in self._slots("CritHit", "1:8"):
            if index in Systems(self._design).open_slots(at):
                yield f"{at} {index + 1}"
            else:
                self._pass_over(line, "a slot that cannot be hit")

    def _bins(self, key: str, example: str) -> Iterator[tuple[Line, Bin, str]]:
        for line, at, index, words in self._slots(key, example):
            if bin := self._design.bins_by_id.get(self._design.slots[at][index]):
                yield line, bin, words
            else:
                self._pass_over(line, "a slot with no ammunition")

    def _kinds(self) -> Iterator[tuple[str, str]]:
        for line, bin, name in self._bins("SetAmmoType", "3:1-ISSRM6 Inferno Ammo"):
            part = read_part(name, self._install.armoury, self._design.clan)
            if not (part and part.shots and part.type):
                self._lines.leave_out(line, f"the ammunition {shown(name)}")
            elif part.type.label == bin.type.label:
                yield bin.id, part.kind
            else:
                self._pass_over(line, "another weapon's ammunition")

    def _shots(self, loaded: Design) -> Iterator[tuple[str, int]]:
        for line, bin, shots in self._bins("SetAmmoTo", "2:11-3"):
            yield bin.id, min(line.whole(shots, "shots", 0, 9999), loaded.bins_by_id[bin.id].shots)

    def _pass_over(self, line: Line, what: str) -> None:
        self._lines.ignored.append(f"{shown(line.key)} (line {line.number}), where it names {what}")
