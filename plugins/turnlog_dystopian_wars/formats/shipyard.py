"""The built-in designs, and a game file's changes and additions to them."""

from collections.abc import Mapping
from functools import cache

from attrs import NOTHING, asdict, fields

from turnlog import BadInput, from_json, frozen, pick, read_toml
from turnlog.geometry.tabletop import Inches
from turnlog_dystopian_wars.model.checks import check_all
from turnlog_dystopian_wars.model.designs import Design, Kind, Size, Special, Template, Weapon
from turnlog_dystopian_wars.plugin import DATA


@frozen
class Refit:
    """A `[designs.NAME]` table. What it leaves out comes from the built-in design that it is
    `like`, or else from the one of its own name."""

    like: str | None = None
    kind: Kind | None = None
    size: Size | None = None
    points: int | None = None
    dr: int | None = None
    cr: int | None = None
    hp: int | None = None
    move: Inches | None = None
    minimum: Inches | None = None
    template: Template | None = None
    turn_limit: Inches | None = None
    capital: bool | None = None
    ap: int | None = None
    aa: int | None = None
    cc: int | None = None
    ir: int | None = None
    strategic_value: int | None = None
    special: tuple[Special, ...] | None = None
    weapons: tuple[Weapon, ...] | None = None


@frozen
class _Catalogue:
    designs: Mapping[str, Design]


@cache
def _built_in() -> Mapping[str, Design]:
    data = read_toml((DATA / "designs.toml").read_text("utf-8"))
    return from_json(_Catalogue, data, typed=True).designs


def designs_with(refits: Mapping[str, Refit]) -> dict[str, Design]:
    named = {name.strip().lower(): refit for name, refit in refits.items()}
    return {**_built_in(), **{name: _build(name, refit) for name, refit in named.items()}}


def _build(name: str, refit: Refit) -> Design:
    changes = asdict(refit, recurse=False, filter=lambda _, value: value is not None)
    changes.pop("like", None)
    like = pick(refit.like, _built_in(), "built-in design") if refit.like else name
    stats = (asdict(_built_in()[like], recurse=False) if like in _built_in() else {}) | changes
    if missing := [f.name for f in fields(Design) if f.default is NOTHING and f.name not in stats]:
        raise BadInput(f"designs.{name} needs {', '.join(missing)}, or a design that it is `like`")
    design = Design(**stats)
    check_all(design, f"designs.{name}")
    return design
