"""Where two copies of a game part, and who signed both."""

import json
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from itertools import zip_longest
from typing import Any, Literal

from turnlog.log.frames import Altered, Frame, Torn, read_log
from turnlog.log.jsonl import export_log
from turnlog.log.records import Join, decoded
from turnlog.log.seals import signed_by
from turnlog.values.declaring import frozen

Relation = Literal["same", "first-is-shorter", "second-is-shorter", "parted", "other-headers"]


@frozen
class Copy:
    """One log's side of a difference. `line` is its first exported line that the other lacks."""

    head: str
    events: int
    line: dict[str, Any] | None
    event: dict[str, Any] | None
    damage: str | None


@frozen
class DoubleSigner:
    """An honest key never signs on two branches of one game."""

    key: str
    seats: tuple[str, ...]


@frozen
class Diff:
    """`seq` is the first event that differs, if any does. `header` names the keys that differ."""

    relation: Relation
    seq: int | None
    header: tuple[str, ...]
    first: Copy
    second: Copy
    double_signers: tuple[DoubleSigner, ...]

    @property
    def same(self) -> bool:
        return self.relation == "same" and not (self.first.damage or self.second.damage)


class _Read:
    def __init__(self, log: bytes) -> None:
        self.frames: list[Frame] = []
        self.lines: list[dict[str, Any]] = []
        self.damage = None
        try:
            self.frames.extend(read_log(BytesIO(log)))
        except (Altered, Torn) as error:
            self.damage = str(error)
        with suppress(Altered, Torn):
            self.lines.extend(map(json.loads, export_log(log)))
        self.header = self.lines[0] if self.lines else {}
        self.events = [line for line in self.lines if "seq" in line]

    def copy(self, line: int | None, event: int | None) -> Copy:
        head = self.frames[-1].head.hex() if self.frames else ""
        lines, events = self.lines[1:], self.events
        return Copy(head, len(events), _item(lines, line), _item(events, event), self.damage)


def diff(first: bytes, second: bytes) -> Diff:
    """Compare two logs. No plugin is needed."""
    one, other = _Read(first), _Read(second)
    shared = _parting(one.frames, other.frames)
    line, event = _parting(one.lines[1:], other.lines[1:]), _parting(one.events, other.events)
    keys = dict.fromkeys([*one.header, *other.header])
    return Diff(
        _relation(shared, len(one.frames), len(other.frames)),
        None if event is None else event + 1,
        tuple(key for key in keys if one.header.get(key) != other.header.get(key)),
        one.copy(line, event),
        other.copy(line, event),
        tuple(_double_signers(one.frames, other.frames, shared or 0)),
    )


def _parting(one: Sequence[object], other: Sequence[object]) -> int | None:
    return next((n for n, (a, b) in enumerate(zip_longest(one, other)) if a != b), None)


def _item(items: list[dict[str, Any]], index: int | None) -> dict[str, Any] | None:
    return items[index] if index is not None and index < len(items) else None


def _relation(shared: int | None, first: int, second: int) -> Relation:
    if shared is None:
        return "same"
    if shared in (first, second):
        return "first-is-shorter" if shared == first else "second-is-shorter"
    return "parted" if shared else "other-headers"


def _double_signers(one: list[Frame], other: list[Frame], shared: int) -> list[DoubleSigner]:
    joins = (record for frame in one[:shared] if type(record := decoded(frame.body)) is Join)
    branches = one[shared:], other[shared:]
    # The first frames must differ in what was signed: a signature alone can be made again.
    if not all(branches) or branches[0][0].body == branches[1][0].body:
        branches = branches[0][1:], branches[1][1:]
    return [
        DoubleSigner(join.key.hex(), join.seats)
        for join in joins
        if all(any(signed_by(frame, join.key) for frame in branch) for branch in branches)
    ]
