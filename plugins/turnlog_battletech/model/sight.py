"""Line of sight, firing arcs and the side that an attack strikes: geometry alone."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from turnlog import frozen
from turnlog.geometry.hexes import FACINGS, Cube, Facing, Hex, line, offset, rotate
from turnlog_battletech.model.board import Terrain
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import WOODS_DENSITY, Side

Arc = Literal["forward", "left", "right", "rear"]
Chains = tuple[tuple[Hex, ...], ...]
"""The hexes between two others: one chain, or a left and a right one along hexsides."""


@frozen
class Sight:
    """What lies along one chain of hexes. `blocked` says by what, if anything."""

    blocked: str = ""
    woods: int = 0
    cover: bool = False
    """The target's legs are behind a rise."""
    masked: bool = False
    """The attacker's own legs are."""


class Stance(NamedTuple):
    """One end of a line of sight. `eye` is the level that it is seen at."""

    eye: int
    standing: bool = False
    submerged: bool = False

    @classmethod
    def of(cls, battle: Battle, mech: Mech) -> "Stance":
        eye = battle.floor(mech) + (1 if mech.prone else 2)
        return cls(eye, not mech.prone, battle.submerged(mech))

    @classmethod
    def upright(cls, terrain: Terrain) -> "Stance":
        """Of any 'Mech that stands in such a hex."""
        return cls(terrain.floor + 2, True, terrain.depth >= 2)


def hexsides_between(facing: Facing, other: Facing) -> int:
    """How many hexsides clockwise the other facing is, from 0 to 5."""
    return (FACINGS.index(other) - FACINGS.index(facing)) % 6


@lru_cache(maxsize=1 << 14)
def arc_of(origin: Hex, facing: Facing, target: Hex) -> Arc:
    """The firing arc that `target` lies in."""
    return arc_at(offset(origin, target), facing)


@lru_cache(maxsize=1 << 14)
def arc_at(away: Cube, facing: Facing) -> Arc:
    """The firing arc that holds the hex at this offset."""
    _, r, s = rotate(away, facing)
    if r <= 0:
        return "forward" if s >= 0 else "right"
    return "left" if s >= 0 else "rear"


def sides_struck(hex: Hex, facing: Facing, attacker: Hex) -> tuple[Side, ...]:
    """The side that an attack from `attacker` strikes; two if it lies exactly between them."""
    q, r, s = rotate(offset(hex, attacker), facing)
    tests: dict[Side, bool] = {
        "front": r <= s,
        "right": q >= r >= s,
        "left": r >= s >= q,
        "rear": r >= q >= s,
    }
    return tuple(side for side, holds in tests.items() if holds)


def sights(
    battle: Battle, attacker: Mech, hex: Hex, target: Mech | None, chains: Chains | None = None
) -> tuple[Sight, ...]:
    """The view of a unit or a hex: one, or left and right if the line runs along hexsides."""
    seen = Stance.of(battle, target) if target else Stance(battle.terrain(hex).level + 1)
    chains = chains or line(attacker.hex, hex, corners=True)
    return sights_along(battle, chains, Stance.of(battle, attacker), seen)


def sights_along(battle: Battle, chains: Chains, own: Stance, other: Stance) -> tuple[Sight, ...]:
    look = _through_water if own.submerged or other.submerged else _over_land
    return tuple([look(battle, chain, own, other) for chain in chains])


def line_is_submerged(battle: Battle, attacker: Mech, target: Mech | None) -> bool:
    return battle.submerged(attacker) or (target is not None and battle.submerged(target))


def _thresholds(chain: Sequence[Hex], own: Stance, other: Stance) -> list[int]:
    """For each hex, the height from which something in it intervenes."""
    heights = [max(own.eye, other.eye)] * len(chain)
    if chain:
        heights[0] = own.eye
        heights[-1] = min(heights[-1], other.eye)
    return heights


def _over_land(battle: Battle, chain: Sequence[Hex], own: Stance, other: Stance) -> Sight:
    woods, ground = 0, battle.along(chain)
    for hex, terrain, height in zip(chain, ground, _thresholds(chain, own, other), strict=True):
        if terrain is None:
            continue
        if terrain.top >= height:
            return Sight(f"the {'building' if terrain.building else 'ground'} in {hex}")
        if terrain.woods and terrain.level + 2 >= height:
            woods += WOODS_DENSITY[terrain.woods]
            if woods >= 3:
                return Sight(f"the woods up to {hex}")
    near, far = (ground[0], ground[-1]) if ground else (None, None)
    cover = far is not None and _hides_legs(far.top, other, own)
    return _open(woods, cover, near is not None and _hides_legs(near.top, own, other))


def _through_water(battle: Battle, chain: Sequence[Hex], own: Stance, other: Stance) -> Sight:
    ground = battle.along(chain)
    for hex, terrain, height in zip(chain, ground, _thresholds(chain, own, other), strict=True):
        if terrain and (not terrain.depth or terrain.floor >= height):
            return Sight(f"the ground in {hex}")
    near, far = (ground[0], ground[-1]) if ground else (None, None)
    cover = far is not None and _hides_legs(far.floor, other, own)
    return _open(0, cover, near is not None and _hides_legs(near.floor, own, other))


def _hides_legs(height: int, unit: Stance, viewer: Stance) -> bool:
    """Whether ground of this height, next to a unit, hides its legs from the viewer."""
    return unit.standing and viewer.eye <= unit.eye and height == unit.eye - 1


@cache  # there are only a dozen
def _open(woods: int, cover: bool, masked: bool) -> Sight:
    return Sight("", woods, cover, masked)
