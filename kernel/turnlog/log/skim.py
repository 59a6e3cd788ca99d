"""Replay's fast path: folds whole turns of ordinary play, and keeps nothing that a turn needs.

At the first command of a turn nothing earlier can be taken back, so the states are all that a
`Course` has to start from. Whatever is unusual, or wrong, ends the skim: `Course` takes it from
the last such point, and reports any fault.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from msgpack import unpackb

from turnlog.core.corrections import Overrule, TakeBack
from turnlog.core.events import Progress
from turnlog.core.questions import Answer, Question, Unseal
from turnlog.core.rulebook import Reducers
from turnlog.core.shapes import record_of
from turnlog.core.view import Moment
from turnlog.log.course import Course
from turnlog.log.frames import OVERHEAD, Frame
from turnlog.log.records import INPUT, SMALL_BODY, unpacked

Check = Callable[[Any], Any]


class Restart(NamedTuple):
    """The moment before the record with this index, which is a turn's first command."""

    record: int
    moment: Moment


def skim(course: Course, frames: Iterable[Frame], ends: list[int], every: int) -> list[Restart]:
    """From a course that has only its header: a restart every so many records, and the last.

    The end of each frame that was read is added to `ends`.
    """
    restarts: list[Restart] = []
    events, inputs = _EventTypes(course), _InputTypes(course)
    check_question = record_of(Question).checker
    states, seq, commands, end = dict(course.moment.states), 0, 0, ends[-1]
    last, due, turn, question = None, every, 0, None
    with suppress(Exception):
        for index, (body, signature, _, _) in enumerate(frames):
            small = len(body) <= SMALL_BODY
            kind, fields = unpackb(body, use_list=False) if small else unpacked(body)
            by, number, data, steps, asks = fields
            if kind != INPUT or signature or type(by) is not str or not steps:
                break
            check, is_answer = inputs[number]
            check(data)
            if not is_answer:
                if turn != (now := states[Progress].turn):
                    turn, last = now, (index, states, seq, commands)
                    if index >= due:
                        restarts.append(Restart(index, Moment(states, seq, commands)))
                        due = index + every
                    states = states.copy()
                commands += 1
            if is_answer != (question is not None):
                break
            for rows in steps:
                for number, _, _, data in rows:
                    unpack, reducers = events[number]
                    event = unpack(data)
                    for owner, reduce in reducers:
                        states[owner] = reduce(states[owner], event)
                seq += len(rows)
            if (question := asks) is not None:
                check_question(question)
            ends.append(end := end + len(body) + OVERHEAD)
    return [*restarts, Restart(last[0], Moment(*last[1:]))] if last else restarts


class _EventTypes(dict[int, tuple[Check, Reducers]]):
    def __init__(self, course: Course) -> None:
        self._legend = course.legend

    def __missing__(self, number: int) -> tuple[Check, Reducers]:
        unpack, reducers = self._legend.event_type(number)
        self[number] = (unpack if reducers else self._legend.checker(number)[1], reducers)
        return self[number]


class _InputTypes(dict[int, tuple[Check, bool]]):
    def __init__(self, course: Course) -> None:
        self._legend = course.legend

    def __missing__(self, number: int) -> tuple[Check, bool]:
        cls, check = self._legend.checker(number)
        if cls in (TakeBack, Overrule, Unseal):
            raise KeyError(number)
        self[number] = (check, issubclass(cls, Answer))
        return self[number]
