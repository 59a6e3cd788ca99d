"""The battle as it stands."""

from collections.abc import Iterable, Mapping

from attrs import field

from turnlog import frozen, pick
from turnlog.geometry.hexes import Hex
from turnlog_battletech.model.board import Board, Terrain
from turnlog_battletech.model.events import AttackDeclared, ChoiceFixed, Phase
from turnlog_battletech.model.mech import Mech


@frozen
class Battle:
    """`board` is the map as printed: `terrain` gives a hex as it is now.

    A side is one player's force. Teams take turns and win, and a side with no allies is a team by
    itself, under its own name.
    """

    board: Board
    sides: tuple[str, ...]
    units: Mapping[str, Mech]
    turn: int = 0
    phase: Phase = "deployment"
    begun: bool = False
    """False just before `phase`."""
    initiative: str = ""
    """The team that won it."""
    waiting: tuple[str, ...] = ()
    """The units that have yet to act in this phase."""
    slots: tuple[str, ...] = ()
    """The team that is to fill each place left in this phase's order."""
    acting: str = ""
    """A unit that has begun to act, and must finish before any other."""
    attacks: tuple[AttackDeclared, ...] = ()
    """Declared, and not yet made."""
    choices: tuple[ChoiceFixed, ...] = ()
    """What players have settled in this phase, such as the side of a divided line of sight."""
    changed: Mapping[Hex, Terrain] = field(factory=dict)
    """The hexes that are no longer as printed."""
    woods_left: Mapping[Hex, int] = field(factory=dict)
    """The terrain factor left to each damaged wood."""
    limbs: tuple[Hex, ...] = ()
    """Where blown-off limbs lie, to be picked up as clubs."""
    conceded: tuple[str, ...] = ()
    """The teams that have."""
    allied: Mapping[str, str] = field(factory=dict)
    """The team of each side that is in one."""
    order: tuple[str, ...] = ()
    """This turn's order of play, if there are more than two teams."""
    striker: str = field(default="", eq=False)  # the same orders in another order are no other game
    """The side that made the latest attack."""

    def unit(self, typed: str) -> Mech:
        """The unit with this id, in any letter case. Refuses if there is none."""
        return self.units.get(typed) or self.units[pick(typed, self.units, "unit")]

    def terrain(self, hex: Hex) -> Terrain:
        return self.changed.get(hex) or self.board.hexes[hex]

    def along(self, chain: Iterable[Hex]) -> list[Terrain | None]:
        """The terrain of each hex, or None for one that is off the map."""
        changed, printed = self.changed, self.board.hexes
        return [changed.get(hex) or printed.get(hex) for hex in chain]

    def on_map(self, side: str | None = None) -> list[Mech]:
        """The units on the map: all of them, or one side's."""
        return [m for m in self.units.values() if m.on_map and side in (None, m.side)]

    def in_play(self, side: str | None = None) -> list[Mech]:
        """The units on the map or yet to enter it."""
        return [m for m in self.units.values() if m.in_play and side in (None, m.side)]

    def unit_at(self, hex: Hex, besides: str = "") -> Mech | None:
        """The unit in a hex, if there is one other than `besides`."""
        for mech in self.units.values():
            if mech.hex == hex and mech.on_map and mech.id != besides:
                return mech
        return None

    def team(self, side: str) -> str:
        return self.allied.get(side, side)

    @property
    def teams(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.team, self.sides)))

    def hostile(self, side: str, other: str) -> bool:
        return self.team(side) != self.team(other)

    def enemies(self, side: str) -> list[Mech]:
        """The units of other teams that are on the map, and not hidden."""
        return [m for m in self.on_map() if not m.hidden and self.hostile(side, m.side)]

    def known_to(self, side: str) -> list[Mech]:
        """The units on the map, but for those that are hidden from this side."""
        return [m for m in self.on_map() if not (m.hidden and self.hostile(side, m.side))]

    def opponent(self, side: str) -> str:
        """The side that rolls against this one: of several, the last to have attacked."""
        others = [s for s in (self.striker, *self.sides) if s and self.hostile(side, s)]
        return next((s for s in others if self.team(s) not in self.conceded), others[0])

    def floor(self, mech: Mech) -> int:
        """The level that a unit's feet are on."""
        return self.terrain(mech.hex).level - self.depth(mech)

    def depth(self, mech: Mech) -> int:
        """How deep the water is that a unit is in."""
        return self.terrain(mech.hex).depth if mech.hex and not mech.airborne else 0

    def submerged(self, mech: Mech) -> bool:
        """Whether all of a unit is under water."""
        return self.depth(mech) >= (1 if mech.prone else 2)

    def wading(self, mech: Mech) -> bool:
        """Standing in depth 1: the legs are under water, and nothing else."""
        return self.depth(mech) == 1 and not mech.prone

    def under_water(self, mech: Mech, location: str) -> bool:
        return self.submerged(mech) or (location in mech.design.legs and self.wading(mech))

    def chosen(self, unit: str, target: str, matter: str) -> str | None:
        """What was settled about this pair of units, if anything."""
        wanted = (unit, target, matter)
        return next(
            (c.choice for c in self.choices if (c.unit, c.target, c.matter) == wanted), None
        )

    @property
    def side_to_act(self) -> str | None:
        """The team whose slot is next. One lapses if the units that were to fill it are lost."""
        ready = [self.team(self.units[id].side) for id in self.waiting]
        return next((team for team in self.slots if team in ready), None)

    def ready(self, side: str) -> list[Mech]:
        """The units that a side may act with now."""
        if self.team(side) != self.side_to_act:
            return []
        ids = (self.acting,) if self.acting else self.waiting
        return [self.units[id] for id in ids if self.units[id].side == side]
