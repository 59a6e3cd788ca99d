"""The changes that several reducers make."""

from collections.abc import Mapping
from typing import Any, TypeVar

from turnlog import evolve
from turnlog_battletech.model.design import Location
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.state import Battle

T = TypeVar("T")


def changed(battle: Battle, unit: str, **changes: Any) -> Battle:
    return evolve(battle, units={**battle.units, unit: evolve(battle.units[unit], **changes)})


def with_mech(battle: Battle, mech: Mech) -> Mapping[str, Mech]:
    """The units, for an event that changes more of the battle than one of them."""
    return {**battle.units, mech.id: mech}


def less(points: Mapping[str, int], key: str, amount: int) -> Mapping[str, int]:
    return {**points, key: points[key] - amount} if amount else points


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Without the first that is equal, if any is."""
    at = items.index(item) if item in items else len(items)
    return items[:at] + items[at + 1 :]


def stripped(points: Mapping[str, int], *lost: Location) -> dict[str, int]:
    return {at: 0 if at in lost else left for at, left in points.items()}


def gone(battle: Battle, unit: str, status: str) -> Battle:
    battle = changed(battle, unit, status=status, ram=None)
    return evolve(battle, waiting=without(battle.waiting, unit))
