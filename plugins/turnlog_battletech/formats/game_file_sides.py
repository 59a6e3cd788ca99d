"""A game file's sides: their names, teams, home edges and players."""

from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from turnlog import BadInput, frozen, pick
from turnlog.geometry.hexes import Edge, opposite_edge
from turnlog_battletech.formats.input_checks import plain_name, within

MOST_SIDES = 8
ROLES = ("attacker", "defender")
_EDGES: tuple[Edge, ...] = ("south", "north", "west", "east")


@frozen
class Sides:
    """`teams` gives the team of each side that is in one."""

    names: tuple[str, ...]
    teams: Mapping[str, str]

    @classmethod
    def of(cls, typed: Iterable[str], teams: Mapping[str, tuple[str, ...]]) -> "Sides":
        """From the side of each unit, and the sides of each team."""
        names = _names(typed)
        with within("teams"):
            return cls(names, _teams(names, teams))

    def side(self, typed: str) -> str:
        return next(side for side in self.names if side.casefold() == typed.casefold())

    def team(self, typed: str) -> str:
        """The team with this name, or the one that this side is in."""
        name = self._side_or_team(typed)
        return self.teams.get(name, name)

    def homes(self, typed: Mapping[str, Edge]) -> dict[str, Edge]:
        """A side with none given shares an ally's, or takes the edge that is least used. Of such
        edges, the one that faces the first comes first."""
        given = {self._side_or_team(name): edge for name, edge in typed.items()}
        shared = {self.team(name): edge for name, edge in reversed(given.items())}
        shared |= {team: given[team] for team in shared if team in given}
        edges = (opposite_edge(next(iter(given.values()), "north")), *_EDGES)
        for side in self.names:
            used = Counter(shared.values())
            shared.setdefault(self.team(side), min(edges, key=used.__getitem__))
        return {side: given.get(side) or shared[self.team(side)] for side in self.names}

    def players(self, typed: Mapping[str, str]) -> dict[str, str]:
        return {
            pick(side, self.names, "side"): plain_name(name, "a player's name")
            for side, name in typed.items()
        }

    def misspelt(self) -> str | None:
        """A slip in typing "defender" would otherwise make a third side in silence."""
        for side in self.names:
            close = get_close_matches(side.casefold(), set(ROLES) & set(self.names), 1, 0.8)
            if close and side not in (*ROLES, *self.teams) and len(self.names) > 2:
                return f"{side} is a side of its own, and an enemy of {close[0]}: is it misspelt?"
        return None

    def _side_or_team(self, typed: str) -> str:
        return pick(typed, dict.fromkeys([*self.names, *self.teams.values()]), "side")


def _checked(name: str, what: str) -> str:
    if not 0 < len(name) <= 60 or not name.isprintable() or '"' in name:
        raise BadInput(f"{name[:60]!r} cannot be a {what}'s name")
    return name


def _names(typed: Iterable[str]) -> tuple[str, ...]:
    """Each side keeps its first spelling. A side with no units is an attacker or a defender."""
    names: dict[str, str] = {}
    for side in typed:
        folded = _checked(side, "side").casefold()
        names.setdefault(folded, folded if folded in ROLES else side)
    if len(names) > MOST_SIDES:
        raise BadInput(f"a game has at most {MOST_SIDES} sides, not {len(names)}")
    sides = tuple(dict.fromkeys([*names.values(), *ROLES]))[: max(2, len(names))]
    return ROLES if set(sides) == set(ROLES) else sides


def _teams(sides: tuple[str, ...], typed: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    teams: dict[str, str] = {}
    taken = {side.casefold() for side in sides}
    for name, members in typed.items():
        team = _checked(name.strip(), "team")
        if team.casefold() in taken:
            raise BadInput(f"{team} is the name of a side or of another team")
        taken.add(team.casefold())
        for side in (pick(member, sides, "side") for member in members):
            if teams.setdefault(side, team) != team:
                raise BadInput(f"{side} is in both {teams[side]} and {team}")
    if len({teams.get(side, side) for side in sides}) < 2:
        raise BadInput("every side is in one team, so there is nobody to fight")
    return teams
