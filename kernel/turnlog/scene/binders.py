"""Record sheets, which a scene gives in pieces."""

from collections.abc import Iterable, Iterator, Sequence

from turnlog import evolve
from turnlog.scene.shapes import Sheet


class Binder:
    """Sheets and other binders, in order. One that has not changed is the same object."""

    __slots__ = ("contents",)

    def __init__(self, contents: Sequence["Sheet | Binder"]) -> None:
        self.contents = contents


def bound(contents: Iterable[Sheet | Binder]) -> list[Sheet]:
    """One sheet for each unit."""
    units: dict[str, list[Sheet]] = {}
    for sheet in _loose(contents):
        units.setdefault(sheet.id, []).append(sheet)
    return list(map(_as_one, units.values()))


def _loose(contents: Iterable[Sheet | Binder]) -> Iterator[Sheet]:
    for item in contents:
        yield from _loose(item.contents) if isinstance(item, Binder) else [item]


def _as_one(sheets: Sequence[Sheet]) -> Sheet:
    sections = tuple(section for sheet in sheets for section in sheet.sections)
    status = ", ".join(sheet.status for sheet in sheets if sheet.status)
    return evolve(sheets[0], sections=sections, status=status)
