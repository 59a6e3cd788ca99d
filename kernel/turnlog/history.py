"""A log in memory: its bytes, its records, and the game at any of its events."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from copy import copy

from attrs import frozen

from turnlog.core.engine import view_of
from turnlog.core.errors import BadInput
from turnlog.core.events import Entry
from turnlog.core.plugin import Plugin
from turnlog.core.view import View
from turnlog.log.course import Course
from turnlog.log.frames import MAGIC, Frame
from turnlog.log.records import Input, Record, decoded
from turnlog.log.standing import Standing

_CHECKPOINT_EVERY = 64
_FRAME_OVERHEAD = 40


@frozen
class Move:
    """An input, and the numbers of the events that followed from it."""

    by: str
    given: object
    events: range


class History:
    def __init__(self, header: Frame, find: Callable[[str], Plugin]) -> None:
        self.course = Course(decoded(header.body), find)
        self.standing = Standing(self.course.header)
        self.head = header.head
        self.size = len(MAGIC) + len(header.body) + len(header.signature) + _FRAME_OVERHEAD
        self.records: list[Record] = []
        self.heads = [header.head]
        self._checkpoints = [self.course]
        self._latest = (0, self.course)

    def extend(self, frames: Iterable[Frame]) -> None:
        self._latest = (len(self.records), self.course)  # what was just added is read the most
        for body, signature, _, head in frames:
            record = decoded(body)
            course = copy(self.course)
            course.take(record)
            self.course, self.head = course, head
            self.standing = self.standing.after(record, head, course)
            self.size += len(body) + len(signature) + _FRAME_OVERHEAD
            self.records.append(record)
            self.heads.append(head)
            if len(self.records) % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(course)

    def walk(self, since: int = 0) -> Iterator[tuple[Entry, View]]:
        """Each event after number `since`, with the game as it stood just after it."""
        for course, record in self._from(since):
            if type(record) is not Input:
                course.take(record)
                continue
            for _, rows in course.steps(record):
                moment = course.moment
                for row in rows if moment.seq + len(rows) > since else ():
                    moment = course.folded(moment, (row,))
                    if moment.seq > since:
                        yield course.legend.entry(row, moment.seq), view_of(course.book, moment)

    def moves(self, since: int = 0) -> Iterator[Move]:
        for course, record in self._from(since):
            before = course.moment.seq
            course.take(record)
            if type(record) is Input and (course.moment.seq > since or before == since):
                given = course.legend.given(record.type, record.data)
                yield Move(record.by, given, range(before + 1, course.moment.seq + 1))

    def at(self, seq: int) -> View:
        if not 0 <= seq <= self.course.moment.seq:
            raise BadInput(f"there is no event {seq}: the last is {self.course.moment.seq}")
        if seq == 0:
            return view_of(self.course.book, self._checkpoints[0].moment)
        return next(self.walk(seq - 1))[1]

    def _from(self, since: int) -> Iterator[tuple[Course, Record]]:
        """The records from a checkpoint before event `since`. The caller has each one taken."""
        index = max(0, bisect_right(self._checkpoints, since - 1, key=lambda c: c.moment.seq) - 1)
        first, course = index * _CHECKPOINT_EVERY, self._checkpoints[index]
        if since and self._latest[0] > first and self._latest[1].moment.seq <= since:
            first, course = self._latest
        course = copy(course)
        for number in range(first, len(self.records)):
            yield course, self.records[number]
