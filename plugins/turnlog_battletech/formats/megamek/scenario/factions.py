"""A scenario's factions: their teams, and where each deploys."""

from collections.abc import Mapping, Sequence

from turnlog import BadInput, frozen
from turnlog.geometry.hexes import Edge, label
from turnlog_battletech.formats.game_file_sides import MOST_SIDES
from turnlog_battletech.formats.megamek.scenario.lines import Lines
from turnlog_battletech.formats.megamek.scenario.sheets import Size
from turnlog_battletech.model.names import shown
from turnlog_battletech.rules.entry import ZONE_DEPTH

_EDGES: Mapping[str, Edge] = {"N": "north", "E": "east", "S": "south", "W": "west"}
_ZONES = {
    **{code: f"{edge} edge" for code, edge in _EDGES.items()},
    **{a + b: f"{_EDGES[a]}-{_EDGES[b]} corner" for a in "NS" for b in "EW"},
    "ANY": "anywhere",
    "EDG": "any edge",
    "CTR": "centre",
}
_LARGEST = 2**31 - 1


@frozen
class Faction:
    """`team` is 0 if it has none. `spans` are the hexes of the zone where it deploys."""

    name: str
    team: int
    location: str
    spans: tuple[str, ...]

    @property
    def zone(self) -> str:
        return _ZONES[self.location]

    @property
    def along_home_edge(self) -> bool:
        return self.location in _EDGES

    @property
    def home(self) -> Edge | None:
        return _EDGES[self.location[0]] if len(self.location) < 3 else None


def read_factions(lines: Lines, size: Size) -> list[Faction]:
    names = {name.casefold(): name for _, name in lines.items("Factions")}
    if not 2 <= len(names) <= MOST_SIDES:
        raise BadInput(f"Factions must list from 2 to {MOST_SIDES} names, with commas between")
    factions, team = [], 0
    for name in names.values():
        team = lines.number(f"Team_{name}", team + 1, 0, _LARGEST)  # as MegaMek numbers them
        location = _location(lines, name)
        factions.append(Faction(name, team, location, _spans(location, *size)))
        lines.ignore(f"Camo_{name}", "Camo")
        mines = lines.items(f"Minefields_{name}")
        if any(line.whole(count, "a number of mines", 0, _LARGEST) for line, count in mines):
            lines.leave_out(mines[0][0], f"the minefields of {shown(name)}")
    return factions


def teams_of(factions: Sequence[Faction]) -> dict[str, list[str]]:
    teams: dict[str, list[str]] = {}
    for faction in (faction for faction in factions if faction.team):
        teams.setdefault(f"team-{faction.team}", []).append(faction.name)
    return {team: members for team, members in teams.items() if len(members) > 1}


def _location(lines: Lines, faction: str) -> str:
    line = lines.one(f"Location_{faction}")
    if line is None:
        return "ANY"
    code = line.value.upper()
    if code == "R":
        lines.ignored.append(f"the random location of {shown(faction)} (Any, as in MegaMek)")
    if code.endswith("(DEEP)"):
        lines.leave_out(line, f"the depth of the deployment of {shown(faction)}")
    code = {"R": "ANY", "C": "CTR"}.get(code, code.removesuffix("(DEEP)").strip())
    if code not in _ZONES:
        raise line.fault(f"'{shown(line.value)}' is not one of {', '.join(_ZONES)}")
    return code


def _spans(location: str, width: int, height: int) -> tuple[str, ...]:
    """A corner is the two bands that meet there, each as far as the middle of its edge."""
    if location in ("ANY", "CTR"):
        first = (1, 1) if location == "ANY" else (width // 3 + 1, height // 3 + 1)
        last = (width, height) if location == "ANY" else (2 * width // 3 + 1, 2 * height // 3 + 1)
        return (f"{label(*first)}-{label(*last)}",)
    if len(location) != 2:
        edges = _EDGES.values() if location == "EDG" else [_EDGES[location]]
        return tuple(f"{edge} {min(ZONE_DEPTH, width, height)}" for edge in edges)
    row, band_row, middle_row = _from_end(height, location[0] == "S")
    column, band_column, middle_column = _from_end(width, location[1] == "E")
    ends = (label(band_column, middle_row), label(middle_column, band_row))
    return tuple(f"{label(column, row)}-{end}" for end in ends)


def _from_end(length: int, far: bool) -> tuple[int, int, int]:
    """The row or column at one end, the last of the band there, and the last before the middle."""
    if far:
        return length, max(1, length + 1 - ZONE_DEPTH), min(length, length // 2 + 2)
    return 1, min(length, ZONE_DEPTH), max(1, length // 2)
