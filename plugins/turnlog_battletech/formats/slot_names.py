"""The names of what fills a critical slot, as MegaMek and players spell them."""

import re

from attrs import evolve

from turnlog import frozen
from turnlog_battletech.formats.armoury import Armoury, Equipment
from turnlog_battletech.model.design import FITTINGS, SYSTEMS
from turnlog_battletech.model.equipment import AmmoKind, WeaponType
from turnlog_battletech.model.names import squeezed


@frozen
class Part:
    """One slot's worth of a system, a fitting, or the equipment that has the code `item`."""

    item: str
    type: Equipment | None = None
    rear: bool = False
    shots: int = 0
    """If not 0, this is ammunition for `type`."""
    kind: AmmoKind = "standard"


_BUILT_IN = {
    **{squeezed(item): item for item in (*SYSTEMS, *FITTINGS)},
    "fusionengine": "engine",
    "singleheatsink": "heat-sink",
    "hs": "heat-sink",
    "jj": "jump-jet",
}
_LONGEST = 200
_MOUNT = re.compile(r"\((r|rear|split|omnipod|clan)\)", re.IGNORECASE)
_MAKERS = {"is": False, "innersphere": False, "clan": True, "cl": True}
_AMMUNITION = re.compile(r"ammunition|ammo|slug|pods$")
_HALF_TON = re.compile(r"half|100$")
_WHOLE_TON = re.compile(r"full|proto$|200$")
_COMMUNICATIONS = re.compile(r"(communicationsequipment|commsgear)(size)?[0-9]*(ton)?")


def read_part(name: str, armoury: Armoury, clan: bool = False) -> Part | None:
    """What a name such as "ISMediumLaser (R)" stands for, if anything.

    `clan` says which to prefer where a name does not say who made it.
    """
    if len(name) > _LONGEST:
        return None
    marks = {mark.lower() for mark in _MOUNT.findall(name)}
    word = squeezed(_MOUNT.sub("", name)).removesuffix("actuator")
    readings = [(word[len(m) :], by_clans) for m, by_clans in _MAKERS.items() if word.startswith(m)]
    readings += [(word, True)] if "clan" in marks else [(word, clan), (word, not clan)]
    for rest, by_clans in readings:
        if part := _ammunition(rest, by_clans, armoury) or _equipment(rest, by_clans, armoury):
            aimed = isinstance(part.type, WeaponType) and not part.shots
            return evolve(part, rear=aimed and bool(marks & {"r", "rear"}))
    return None


def _equipment(word: str, clan: bool, armoury: Armoury) -> Part | None:
    if _COMMUNICATIONS.fullmatch(word):
        return Part("communications")
    singular = word.removesuffix("s")
    if item := _BUILT_IN.get(word) or _BUILT_IN.get(singular):
        return Part(item)
    found = armoury.find(singular, clan) or armoury.find(word, clan)
    return Part(found.code, found) if found else None


def _ammunition(word: str, clan: bool, armoury: Armoury) -> Part | None:
    if not _AMMUNITION.search(word):
        return None
    rest = _AMMUNITION.sub("", _WHOLE_TON.sub("", _HALF_TON.sub("", word)))
    loaded = _load(rest, clan, armoury)
    if loaded is None:
        return None
    weapon, kind = loaded
    ton = Part(weapon.code, weapon, shots=weapon.shots, kind=kind)
    if _HALF_TON.search(word):
        return evolve(ton, shots=ton.shots // 2) if "machine-gun" in weapon.traits else None
    return ton


def _load(word: str, clan: bool, armoury: Armoury) -> tuple[WeaponType, AmmoKind] | None:
    """The weapon and the kind of ammunition in a word such as "srm4inferno"."""

    def fed(name: str) -> WeaponType | None:
        found = armoury.find(name, clan)
        if isinstance(found, WeaponType) and found.shots and "one-shot" not in found.traits:
            return found
        return None

    if weapon := fed(word):
        return weapon, "standard"
    for munition in armoury.munitions():
        for spelling in map(squeezed, (munition.kind, *munition.spellings)):
            weapon = fed(word.replace(spelling, "", 1)) if spelling in word else None
            if weapon and set(munition.traits) & set(weapon.traits):
                return weapon, munition.kind
    return None
