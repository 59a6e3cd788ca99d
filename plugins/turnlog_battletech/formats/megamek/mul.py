"""MegaMek's .mul: a force, as names of designs with their pilots and damage."""

import gzip
import zlib
from base64 import b64decode
from collections.abc import Iterator, Mapping
from io import BytesIO
from xml.parsers import expat

from attrs import Factory, define

from turnlog import BadInput, frozen
from turnlog_battletech.formats.input_checks import checked, whole_number, within
from turnlog_battletech.formats.megamek.mtf import MAX_WITH_PICTURES
from turnlog_battletech.model.design import Location
from turnlog_battletech.model.names import shown, squeezed

MAX_CHARACTERS = 20_000_000
MAX_TAGS = 200_000
MAX_UNITS = 500
MAX_DEPTH = 20
DEAD = 6

_BY_INDEX: tuple[Location, ...] = ("HD", "CT", "RT", "LT", "RA", "LA", "RL", "LL")
_ON_FOOT = ("mechwarrior", "mekwarrior")


@frozen
class Slot:
    """What a force says of one critical slot. `index` counts from 0."""

    location: Location
    index: int
    type: str
    shots: int | None
    hit: bool
    wrecked: bool
    """Its equipment is destroyed or missing, though the hit may have struck another slot."""
    munition: str = ""
    """What a one-shot launcher is loaded with."""


@frozen
class Entry:
    """One 'Mech of a force, before its design is found. Points are those that remain."""

    chassis: str
    model: str
    line: int
    pilot: str
    gunnery: int
    piloting: int
    pilot_hits: int
    armour: Mapping[str, int]
    rear_armour: Mapping[str, int]
    structure: Mapping[str, int]
    lost: tuple[Location, ...]
    breached: tuple[Location, ...]
    slots: tuple[Slot, ...]
    embedded: str = ""
    """Its own .mtf file, gzipped and in base 64."""

    @property
    def name(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    def own_design(self) -> str:
        """The embedded file's text, cut off just past the limit on a design."""
        try:
            with gzip.open(BytesIO(b64decode(self.embedded))) as file:
                return file.read(MAX_WITH_PICTURES + 1).decode(errors="replace")
        except (OSError, EOFError, ValueError, zlib.error):
            raise BadInput(f"the design inside {self.name} (line {self.line}) is damaged") from None


@define
class _Element:
    """An XML element, with its tag and its attributes' names in lower case."""

    tag: str
    line: int
    attributes: dict[str, str]
    children: list["_Element"] = Factory(list)
    content: list[str] = Factory(list)

    def all(self, *tags: str) -> list["_Element"]:
        return [child for child in self.children if child.tag in tags]

    def text(self, key: str) -> str:
        return " ".join(self.attributes.get(key, "").split())

    def flag(self, key: str) -> bool:
        return self.text(key).lower() == "true"

    def number(self, key: str, lowest: int, highest: int, default: int | None = None) -> int:
        if default is not None and not self.text(key):
            return default
        with within(f"line {self.line}"):
            number = whole_number(self.text(key), f"{self.tag} {key}")
            if not lowest <= number <= highest:
                raise BadInput(f"{self.tag} {key} must be {lowest} to {highest}, not {number}")
        return number


def read_mul(text: str, name: str) -> tuple[tuple[Entry, ...], tuple[str, ...]]:
    """The 'Mechs in a .mul file, and warnings of who and what was left out."""
    with within(name):
        entities, warnings = _entities(_parsed(checked(text, MAX_CHARACTERS)))
        if len(entities) > MAX_UNITS:
            raise BadInput(f"a force has at most {MAX_UNITS} units, not {len(entities)}")
        crewed = []
        for entity in entities:
            if absence := _absence(entity):
                warnings.append(f"{_title(entity)} is left out: {absence}")
            else:
                crewed.append(entity)
        if others := [e for e in crewed if e.text("type").lower() not in ("", "biped", "quad")]:
            listed = "; ".join(f"{_title(e)} is {shown(e.text('type'))}" for e in others[:20])
            raise BadInput(f"only biped and quad 'Mechs can play: {listed}")
        if any(_pilot(entity).text(key) for entity in crewed for key in ("advantages", "edge")):
            warnings.append("pilots' special abilities and Edge are not played")
        entries = tuple(map(_entry, crewed))
    return entries, tuple(f"{shown(name, 200)}: {warning}" for warning in warnings)


def _parsed(text: str) -> _Element:
    """The root element. With no DOCTYPE allowed, no entity can expand or name another file."""
    if text.count("<") > MAX_TAGS:
        raise BadInput(f"the file is over the limit of {MAX_TAGS:,} tags")
    parser = expat.ParserCreate()
    parser.buffer_text = True
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))
    stack = [_Element("", 0, {})]

    def start(tag: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber + skipped
        if len(stack) > MAX_DEPTH:
            raise BadInput(f"line {line}: elements are nested more than {MAX_DEPTH} deep")
        element = _Element(tag.lower(), line, {k.lower(): v for k, v in attributes.items()})
        stack[-1].children.append(element)
        stack.append(element)

    def refuse_doctype(*_: object) -> None:
        raise BadInput("a force may not have a DOCTYPE, or declare XML entities")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: stack.pop()
    parser.CharacterDataHandler = lambda data: stack[-1].content.append(data)
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        fault = expat.ErrorString(error.code)
        raise BadInput(f"line {error.lineno + skipped}: bad XML: {fault}") from None
    return stack[0].children[0]


def _entities(root: _Element) -> tuple[list[_Element], list[str]]:
    if root.tag == "entity":
        return [root], []
    if root.tag == "unit":
        return root.all("entity"), []
    if root.tag != "record":
        raise BadInput(f"a force starts with <unit>, <entity> or <record>, not <{shown(root.tag)}>")
    survivors = [entity for group in root.all("survivors") for entity in group.all("entity")]
    others = [shown(g.tag) for g in root.children if g.tag != "survivors" and g.all("entity")]
    warning = f"only a battle's survivors play, not its {', '.join(others[:10])}"
    return survivors, [warning] if others else []


def _title(entity: _Element) -> str:
    name = f"{entity.text('chassis')} {entity.text('model')}".strip()
    return f"{shown(name)} (line {entity.line})"


def _pilot(entity: _Element) -> _Element:
    """The pilot's attributes, which a crew shares out between itself and its first member."""
    for pilot in entity.all("pilot", "crew"):
        members = pilot.all("crewmember")
        own = members[0].attributes if members else {}
        return _Element("pilot", pilot.line, pilot.attributes | own)
    return _Element("pilot", entity.line, {})


def _pilot_hits(pilot: _Element) -> int:
    return DEAD if pilot.text("hits").lower() == "dead" else pilot.number("hits", 0, DEAD, 0)


def _absence(entity: _Element) -> str | None:
    if squeezed(entity.text("chassis")) in _ON_FOOT:
        return "a pilot on foot cannot play"
    if _pilot(entity).flag("ejected"):
        return "its pilot has ejected"
    return "its pilot is dead" if _pilot_hits(_pilot(entity)) == DEAD else None


def _entry(entity: _Element) -> Entry:
    if not entity.text("chassis"):
        raise BadInput(f"line {entity.line}: an entity needs a chassis")
    pilot = _pilot(entity)
    places = [(_BY_INDEX[e.number("index", 0, 7)], e) for e in entity.all("location")]
    points: dict[str, dict[str, int]] = {"front": {}, "rear": {}, "internal": {}}
    for at, location in places:
        for layer, left in _points(location):
            points[layer][at] = left
    return Entry(
        chassis=shown(entity.text("chassis"), 100),
        model=shown(entity.text("model"), 100),
        line=entity.line,
        pilot=shown(pilot.text("name")),
        gunnery=pilot.number("gunnery", 0, 8, default=4),
        piloting=pilot.number("piloting", 0, 8, default=5),
        pilot_hits=_pilot_hits(pilot),
        armour=points["front"],
        rear_armour=points["rear"],
        structure=points["internal"],
        lost=tuple(
            at
            for at, location in places
            if location.flag("isdestroyed")
            or location.all("blownoff")
            or points["internal"].get(at) == 0
        ),
        breached=tuple(at for at, location in places if location.all("breached")),
        slots=tuple(slot for at, location in places for slot in _slots(at, location)),
        embedded="".join(t for e in entity.all("construction_data") for t in e.content).strip(),
    )


def _points(location: _Element) -> Iterator[tuple[str, int]]:
    for armour in location.all("armor"):
        layer, points = armour.text("type").lower() or "front", armour.text("points").lower()
        if layer not in ("front", "rear", "internal"):
            raise BadInput(f"line {armour.line}: armor type must be Front, Rear or Internal")
        if points != "n/a":
            yield layer, 0 if points == "destroyed" else armour.number("points", 0, 2000)


def _slots(at: Location, location: _Element) -> Iterator[Slot]:
    for slot in location.all("slot"):
        if slot.text("index").lower() == "n/a":
            continue
        counted = slot.text("shots").lower() not in ("", "n/a")
        yield Slot(
            location=at,
            index=slot.number("index", 1, 12) - 1,
            type=slot.text("type"),
            shots=slot.number("shots", 0, 2000) if counted else None,
            hit=slot.flag("ishit"),
            wrecked=slot.flag("isdestroyed") or slot.flag("ismissing"),
            munition=slot.text("munition"),
        )
