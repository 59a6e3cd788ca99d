"""What a base game supplies so that its positions can be laid out by clicks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from attrs import field

from turnlog import View, frozen
from turnlog.geometry.tabletop import INCH, Point
from turnlog.scene.surfaces import Place

Keys = Mapping[str, Any]
"""Keys of a game file. Among changes to them, None takes a key out."""


@frozen
class Pieces:
    """The setup's list of units, which is under `key`. Each entry has an `id` and a `side`.

    `kind`, `place` and `heading` are keys of an entry, and its `foremost` keys are shown first.
    `gauges` has the key that a gauge of its record sheet sets: by the gauge's name, or by its
    section's title if the key is a table of gauges. `choices` has what a unit's keys may hold.
    """

    key: str
    kind: str
    kinds: Callable[[], Iterable[str]]
    place: str
    heading: str
    foremost: Sequence[str] = ()
    gauges: Mapping[str, str] = field(factory=dict)
    choices: Callable[[View, str], Mapping[str, Sequence[str]]] = lambda game, unit: {}


@frozen
class Brush:
    """After its `clicks` on the board, `paint(game, keys, places)` gives changes to the keys."""

    group: str
    label: str
    paint: Callable[[View, Keys, Sequence[Place]], Keys]
    clicks: int = 1


@frozen
class Editor:
    """A dispute starts from the `blank` keys. Each of `maps` is a label, with the changes it makes.

    `map_keys` are asked for beside those. The position is shown at the first `laid` event, as the
    rules may then move on without a question. `choices` has what the keys of `[position]` may hold.
    """

    pieces: Pieces
    blank: Keys = field(factory=dict)
    maps: Mapping[str, Keys] = field(factory=dict)
    brushes: Sequence[Brush] = ()
    map_keys: Sequence[str] = ()
    laid: type | None = None
    choices: Callable[[View], Mapping[str, Sequence[str]]] = lambda game: {}


def written(place: Place) -> str | list[float]:
    """A place as a game file has it."""
    return [place.x / INCH, place.y / INCH] if isinstance(place, Point) else place
