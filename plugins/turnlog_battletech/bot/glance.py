"""The ground as a player takes it in, without working through the rules for each hex."""

from itertools import pairwise

from turnlog.geometry.hexes import Hex
from turnlog_battletech.model.board import Terrain
from turnlog_battletech.rules.terrain import Ground, Stride
from turnlog_battletech.rules.ways import Way

Look = tuple[Terrain, int, bool]
"""A step's terrain, its climb, and whether it is along a road."""


class Glance(Ground):
    """Once two hexes that look alike have cost the same, all that look so are taken to, and no hex
    is taken to call for a roll.

    That is nearly always true of the way that is best here. Ask `bears_out` before taking it.
    """

    def __init__(self, truth: Ground) -> None:
        super().__init__(truth.game, truth.mech, truth.reckless)
        self._truth = truth
        self._latest: dict[Look, tuple[Hex, int]] = {}
        self._usual: dict[Look, Stride] = {}

    def price(self, hex: Hex, terrain: Terrain, climb: int, by_road: bool) -> Stride:
        look = terrain, climb, by_road
        if usual := self._usual.get(look):
            return usual
        stride = self._truth.price(hex, *look)
        if not stride.refusal:
            other, mp = self._latest.get(look, (hex, 0))
            if other != hex and mp == stride.mp:
                self._usual[look] = stride
            self._latest[look] = hex, stride.mp
        return stride

    def rolls(self, hex: Hex, stride: Stride, first: bool) -> int:
        return 0

    def landing_rolls(self, hex: Hex) -> int:
        return 0

    def bears_out(self, way: Way) -> bool:
        """Whether the rules agree about each step of a way that was found here."""
        truth, first = self._truth, not self.mech.move.entered
        if way.mode == "jump":
            return not truth.landing_rolls(way.hex)
        for origin, hex in pairwise(way.trail):
            stride, taken = truth.stride(origin, hex), self.stride(origin, hex)
            if stride.refusal or stride.mp != taken.mp or truth.rolls(hex, stride, first):
                return False
            first = False
        return True
