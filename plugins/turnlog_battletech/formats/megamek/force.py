"""Matching a force's entries with their designs."""

from collections.abc import Callable, Mapping, Sequence

from turnlog import BadInput, frozen
from turnlog_battletech.formats.armoury import Armoury
from turnlog_battletech.formats.input_checks import within
from turnlog_battletech.formats.megamek.mtf import read_mtf
from turnlog_battletech.formats.megamek.mul import Entry, Slot
from turnlog_battletech.formats.slot_names import Part, read_part
from turnlog_battletech.model.design import (
    ARMS,
    INWARD,
    LOCATIONS,
    SYSTEMS,
    Design,
    Location,
)
from turnlog_battletech.model.equipment import AmmoKind
from turnlog_battletech.model.names import shown, squeezed
from turnlog_battletech.model.systems import Systems

Finder = Callable[[str], Design | None]
_Place = tuple[Location, int]


@frozen
class Veteran:
    """A 'Mech and its pilot as a force lists them. Its design has the force's ammunition.

    `armour`, `rear_armour`, `structure` and `shots` give what is left, and only where that is
    less than the design's. A hit slot is a location and an index, counted from 0.
    """

    design: Design
    pilot: str
    gunnery: int
    piloting: int
    pilot_hits: int
    armour: Mapping[str, int]
    rear_armour: Mapping[str, int]
    structure: Mapping[str, int]
    lost: tuple[Location, ...]
    breached: tuple[Location, ...]
    hit_slots: tuple[tuple[Location, int], ...]
    shots: Mapping[str, int]

    @property
    def destroyed(self) -> bool:
        vital = any(at in self.lost or at in self.breached for at in ("HD", "CT"))
        systems = Systems(self.design, self.hit_slots, self.lost, self.breached)
        return vital or bool(systems.broken("cockpit")) or systems.broken("engine") >= 3


def muster(
    entries: Sequence[Entry], finders: Sequence[Finder], armoury: Armoury, name: str
) -> tuple[tuple[Veteran, ...], tuple[str, ...]]:
    """The entries that can still fight, and warnings. `name` is the force's, for messages."""
    veterans, warnings = [], []
    with within(name):
        for entry, design in zip(entries, _designs(entries, finders, armoury), strict=True):
            title = f"{entry.name} (line {entry.line})"
            with within(title):
                veteran, surplus = _veteran(entry, design, armoury)
            if veteran.destroyed:
                warnings.append(f"{title} is left out: it is destroyed")
                continue
            veterans.append(veteran)
            if surplus:
                warnings.append(f"{title} has no more than its design's {', '.join(surplus)}")
        if not veterans:
            raise BadInput("the force has no 'Mech that can fight")
    return tuple(veterans), tuple(f"{shown(name, 200)}: {warning}" for warning in warnings)


def _designs(entries: Sequence[Entry], finders: Sequence[Finder], armoury: Armoury) -> list[Design]:
    """Each entry's design. Every one that is missing or refused is named at once."""
    designs: dict[tuple[str, str], Design] = {}
    faults = []
    for key, entry in {(entry.name, entry.embedded): entry for entry in entries}.items():
        try:
            designs[key] = _design(entry, finders, armoury)
        except BadInput as error:
            faults.append(str(error))
    if faults:
        raise BadInput("; ".join(faults))
    return [designs[entry.name, entry.embedded] for entry in entries]


def _design(entry: Entry, finders: Sequence[Finder], armoury: Armoury) -> Design:
    if entry.embedded:
        return read_mtf(entry.own_design(), f"the design inside {entry.name}", armoury)
    for find in finders:
        if design := find(entry.name) or find(f"{entry.model} {entry.chassis}"):
            return design
    raise BadInput(f"no .mtf file was found for {entry.name}")


def _veteran(entry: Entry, design: Design, armoury: Armoury) -> tuple[Veteran, list[str]]:
    """The entry as it applies to its design, and where it claims more than the design has."""
    lost = tuple(
        at for at in LOCATIONS if at in entry.lost or (at in ARMS and INWARD[at] in entry.lost)
    )
    slots = _placed([slot for slot in entry.slots if slot.location not in lost], design, armoury)
    hit = _hit(slots, design, lost)
    kinds: dict[str, AmmoKind] = {}
    shots: dict[str, int] = {}
    for (at, index), slot in slots.items():
        if bin := design.bins_by_id.get(design.slots[at][index]):
            part = read_part(slot.type, armoury, design.clan)
            kinds[bin.id] = part.kind if part else bin.kind
            listed = bin.shots if slot.shots is None else slot.shots
            shots[bin.id] = 0 if (at, index) in hit else listed
        for bin in design.bins:
            if slot.munition and bin.launcher == design.slots[at][index]:
                kinds[bin.id] = _part(slot.munition, design, armoury).kind
    surplus: list[str] = []

    def short(what: str, left: Mapping[str, int], full: Mapping[str, int]) -> dict[str, int]:
        surplus.extend(f"{key} {what}" for key in left if left[key] > full.get(key, 0))
        left = {**left, **dict.fromkeys(lost, 0)}
        return {key: left[key] for key in full if key in left and left[key] < full[key]}

    veteran = Veteran(
        design=armoury.checked(design.loaded(kinds)),
        pilot=entry.pilot,
        gunnery=entry.gunnery,
        piloting=entry.piloting,
        pilot_hits=entry.pilot_hits,
        armour=short("armour", entry.armour, design.armour),
        rear_armour=short("rear armour", entry.rear_armour, design.rear_armour),
        structure=short("structure", entry.structure, design.structure),
        lost=lost,
        breached=tuple(at for at in LOCATIONS if at in entry.breached and at not in lost),
        hit_slots=hit,
        shots=short("shots", shots, {bin.id: bin.shots for bin in design.bins}),
    )
    return veteran, surplus


def _placed(slots: Sequence[Slot], design: Design, armoury: Armoury) -> dict[_Place, Slot]:
    """Where each listed slot is on the design, whose file may order a location differently."""
    placed: dict[_Place, Slot] = {}
    for slot in slots:
        if squeezed(slot.type) == "empty":
            continue
        at, holds = slot.location, design.slots[slot.location]
        part = None if squeezed(slot.type) in ("", "system") else _part(slot.type, design, armoury)
        tried = (slot.index, *range(len(holds))) if part else (slot.index,)
        for index in tried:
            free = index < len(holds) and (at, index) not in placed
            if free and _fits(slot, part, holds[index], design):
                placed[at, index] = slot
                break
        else:
            raise BadInput(
                f"slot {slot.index + 1} of the {design.location_name(at)} is listed as "
                f"'{shown(slot.type)}', which its design does not have there"
            )
    return placed


def _part(name: str, design: Design, armoury: Armoury) -> Part:
    if part := read_part(name, armoury, design.clan):
        return part
    raise BadInput(f"there are no rules for {shown(name)}")


def _fits(slot: Slot, part: Part | None, item: str, design: Design) -> bool:
    if part is None:
        return item in SYSTEMS if slot.type else bool(item)
    if part.type:
        whole = design.weapons_by_id.get(item) or design.devices_by_id.get(item)
        mount = design.bins_by_id.get(item) if part.shots else whole
        return mount is not None and mount.type.label == part.type.label
    return item == part.item


def _hit(slots: Mapping[_Place, Slot], design: Design, lost: Sequence[str]) -> tuple[_Place, ...]:
    """The hit slots. One hit wrecks a whole weapon, whose other slots can still be struck."""
    hit = [place for place, slot in slots.items() if slot.hit]
    disabled = {design.slots[at][index] for at, index in hit}
    disabled.update(item for at in lost for item in design.slots[at])
    for (at, index), slot in slots.items():
        item = design.slots[at][index]
        whole = item in (*design.weapons_by_id, *design.devices_by_id, "hatchet")
        if slot.wrecked and not slot.hit and not (whole and item in disabled):
            hit.append((at, index))
            disabled.add(item)
    return tuple(sorted(hit))
