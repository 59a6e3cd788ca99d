"""A log in memory: its bytes, its records, and the game at any of its events."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from io import BytesIO
from itertools import chain
from typing import Any, Literal

from turnlog.engine.events import Entry
from turnlog.engine.plugin import Plugin
from turnlog.engine.view import States, View
from turnlog.log.causes import Origin, origins
from turnlog.log.fold import Fold
from turnlog.log.frames import (
    HASH_BYTES,
    MAGIC,
    OVERHEAD,
    Altered,
    Torn,
    body_at,
    read_frames,
    read_log,
    size_of,
)
from turnlog.log.permissions import Permissions
from turnlog.log.records import Input, Record, Unreadable, decoded
from turnlog.log.trail import Link, Recall
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput

_CHECKPOINT_EVERY, _FREE_EVERY = 64, 4  # records


@frozen
class Move:
    """An input, and the numbers of the events that followed from it.

    `again` if it is an earlier input, which a correction has played again.
    """

    by: str
    given: object
    events: range
    again: bool = False


@frozen
class Damage:
    """Why a game stops short of the end of its file, and the audit's word for that fault."""

    verdict: Literal["incomplete", "altered", "rules-broken"]
    message: str

    @property
    def torn(self) -> bool:
        """Only a write that never finished is lost, so play may go on."""
        return self.verdict == "incomplete"


class _Stretch:
    """Records that a replay has taken since a checkpoint.

    To keep the state after every step would double a replay's time, and few are ever wanted. So
    the fold lets go of them, and they are worked out again if a correction or a rule looks back.
    """

    def __init__(self, start: Fold) -> None:
        self.start = start
        self.bodies: list[bytes] = []
        self._followed: dict[int, Link] = {}

    def recall(self) -> Recall | None:
        """What works out the steps before its newest record. After a look back, they are kept."""
        number = len(self.bodies) - 1
        return partial(self._recall, number) if number and not self._followed else None

    def _recall(self, number: int) -> Link:
        if number not in self._followed:
            fold, followed = copy(self.start), {}
            for place, record in enumerate(map(decoded, self.bodies)):
                if type(record) is Input:
                    followed[place] = fold.followed_by(record)
                fold.take(record)
            self._followed = followed
        return self._followed[number]


class History:
    """Records are numbered from 0, after the header, and decoded again whenever they are read."""

    def __init__(self, log: bytes, find: Callable[[str], Plugin]) -> None:
        try:
            header = next(read_log(BytesIO(log)))
        except Altered as error:
            advice = "That is the header, so no part can be read: take another player's copy"
            error.args = (f"{error}. {advice}",)
            raise
        self.fold = Fold(decoded(header.body), find)
        self.permissions = Permissions(self.fold.header)
        self.traced: list[Origin] = []  # of the first events, if an audit has run their steps
        self._repeats: set[int] = set()  # the inputs that a correction has played again
        self._ends = [len(MAGIC) + size_of(header)]
        self._checkpoints = [(0, copy(self.fold))]
        self.log = bytearray(log[: self._ends[0]])
        self.damage = self.extend(log[self._ends[0] :])

    def __len__(self) -> int:
        return len(self._ends) - 1

    @property
    def head(self) -> bytes:
        return self.head_after(len(self))

    def head_after(self, count: int) -> bytes:
        return bytes(self.log[self._ends[count] - HASH_BYTES : self._ends[count]])

    def records(self, first: int = 0) -> Iterator[Record]:
        for number in range(first, len(self)):
            yield decoded(body_at(self.log, self._ends[number]))

    def extend(self, added: bytes) -> Damage | None:
        """Take every sound frame. If there are bytes after them, say what is wrong with those."""
        self._latest = (len(self), self.fold)  # what was just added is read the most
        fold = self.fold = copy(self.fold)
        ends, start = self._ends, len(self.log)
        end, due = start, self._checkpoints[-1][0] + _CHECKPOINT_EVERY
        stretch = _Stretch(self._latest[1])
        try:
            for body, signature, _, head in read_frames(BytesIO(added), self.head, start):
                record = decoded(body)
                stretch.bodies.append(body)
                if fold.redo and fold.repeats(record):
                    self._repeats.add(len(self))
                fold.take(record, None, None if len(ends) % _FREE_EVERY else stretch.recall())
                self.permissions = self.permissions.after(record, head, fold)
                ends.append(end := end + OVERHEAD + len(body) + len(signature))
                if len(ends) > due:
                    stretch = _Stretch(copy(fold))
                    self._checkpoints.append((len(self), stretch.start))
                    due += _CHECKPOINT_EVERY
        except Torn as error:
            return Damage("incomplete", str(error))
        except Altered as error:
            return Damage("altered", str(error))
        except Unreadable as error:
            return Damage("rules-broken", str(error))
        finally:
            self.log += added[: self._ends[-1] - start]
        return None

    def first_unreadable(self) -> tuple[int, Damage] | None:
        """Where the first record starts whose events fold, but have a senseless rule or cause."""
        seq = 0
        for start, record in zip(self._ends, self.records(), strict=False):
            for rows in record.steps if type(record) is Input else ():
                for row in rows:
                    seq += 1
                    try:
                        self.fold.type_table.entry(row, seq)
                    except Unreadable as error:
                        return start, Damage("rules-broken", str(error))
        return None

    def walk(self, since: int = 0) -> Iterator[tuple[Entry, View]]:
        """Each event after number `since`, with the game as it stood just after it."""
        for fold, record in self._from(since):
            yield from _walked(fold, record, since)

    def entries(self, since: int = 0) -> Iterator[Entry]:
        """The same events, with no state worked out."""
        entry = self.fold.type_table.entry
        for _, record, events in self._inputs(since):
            for seq, row in enumerate(chain.from_iterable(record.steps), events.start):
                if seq > since:
                    yield entry(row, seq)

    def moves(self, since: int = 0) -> Iterator[Move]:
        for number, record, events in self._inputs(since):
            if events.stop > since + 1 or events.start == since + 1:
                given = self.fold.type_table.given(record.type, record.data)
                yield Move(record.by, given, events, number in self._repeats)

    def _inputs(self, since: int) -> Iterator[tuple[int, Input, range]]:
        """From a checkpoint before event `since`: each with its own number, and its events'."""
        first, fold = self._checkpoint_before(since)
        seq = fold.seq + 1
        for number, record in enumerate(self.records(first), first):
            if type(record) is Input:
                yield number, record, range(seq, seq := seq + sum(map(len, record.steps)))

    def origins(self, since: int = 0) -> Iterator[Origin]:
        """For each event after number `since`."""
        yield from self.traced[since:]
        since = max(since, len(self.traced))
        for fold, record in self._from(since):
            fold.take(record)
            if type(record) is Input and fold.seq > since:
                yield from (o for o in origins(fold, len(record.steps)) if o.seq > since)

    def at(self, seq: int) -> View:
        if not 0 <= seq <= self.fold.seq:
            raise BadInput(f"there is no event {seq}: the last is {self.fold.seq}")
        return next(self.walk(seq - 1))[1] if seq else self._checkpoints[0][1].view

    def _from(self, since: int) -> Iterator[tuple[Fold, Record]]:
        """The records from a checkpoint before event `since`. The caller has each one taken."""
        first, fold = self._checkpoint_before(since)
        fold = copy(fold)
        for record in self.records(first):
            yield fold, record

    def _checkpoint_before(self, since: int) -> tuple[int, Fold]:
        index = bisect_right(self._checkpoints, since - 1, key=lambda point: point[1].seq)
        first, fold = self._checkpoints[max(0, index - 1)]
        if since and self._latest[0] > first and self._latest[1].seq <= since:
            return self._latest
        return first, fold


def _walked(fold: Fold, record: Record, since: int) -> list[tuple[Entry, View]]:
    """Has the fold take a record, an event at a time."""
    seen = []

    def folded(states: States, first: int, rows: tuple[Any, ...]) -> States:
        if first + len(rows) <= since:
            return fold.folded(states, first, rows)
        for seq, row in enumerate(rows, first + 1):
            entry = fold.type_table.entry(row, seq)
            states = fold.book.reduced(states, entry.event)
            if seq > since:
                seen.append((entry, View(fold.book, states, seq)))
        return states

    fold.take(record, folded)
    return seen
