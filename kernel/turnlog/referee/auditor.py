"""Checks a log's records one by one: who signed them, who may write them, and the rules."""

from collections.abc import Iterable
from typing import Any, Literal

from attrs import frozen

from turnlog.core import engine
from turnlog.core.engine import SEQUENCE, Task
from turnlog.core.errors import PluginMissing, Refusal
from turnlog.core.events import Declared, DiceRolled, Drawn, Entry, Overruled, TakenBack
from turnlog.core.plugin import Plugin
from turnlog.core.questions import Question
from turnlog.log.course import Course
from turnlog.log.frames import Frame
from turnlog.log.records import Input, Record, TooNew, Unreadable, decoded
from turnlog.log.rewind import entries_of
from turnlog.log.seals import signed_by
from turnlog.log.standing import Standing
from turnlog.referee.differences import Difference, first_difference
from turnlog.registry import finder

# Gravest first.
Verdict = Literal[
    "altered", "rules-broken", "plugin-missing", "incomplete", "rules-differ", "clean"
]
_MOST_FINDINGS = 1_000


@frozen
class Finding:
    """`seq` is the event in question or, for a record, the first event at or after it."""

    seq: int | None
    rule: str | None
    message: str
    verdict: Verdict


@frozen
class Unproved:
    seq: int
    kind: Literal["position", "unknown-roll", "declared", "overrule", "take-back", "fork"]
    message: str


class Auditor:
    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self.course: Course | None = None
        self.standing: Standing | None = None
        self.findings: list[Finding] = []
        self.unproved: list[Unproved] = []
        self.stopped = False
        self._find = finder(plugins)
        self._step: list[Entry] = []
        self._step_differs = False

    @property
    def seq(self) -> int:
        return self.course.moment.seq if self.course else 0

    def report(self, verdict: Verdict, seq: int | None, rule: str | None, message: str) -> None:
        self.findings.append(Finding(seq, rule, message, verdict))

    def take(self, frame: Frame, *, check: bool = True) -> None:
        """Without `check`, the record is only folded."""
        if self.stopped:
            return
        try:
            self._take(frame, decoded(frame.body), check)
            if len(self.findings) >= _MOST_FINDINGS:
                raise Unreadable(f"there are {_MOST_FINDINGS} findings")
        except (PluginMissing, TooNew) as error:
            self.stopped = True
            self.report("plugin-missing", None, None, str(error))
        except Unreadable as error:
            self.stopped = True
            message = f"{error.reason}; the audit stops here"
            self.report("rules-broken", error.seq or self.seq + 1, error.rule, message)

    def _take(self, frame: Frame, record: Record, check: bool) -> None:
        course, standing = self.course, self.standing
        if course is None or standing is None:
            return self._open(frame, record)
        if check:
            self._check_author(frame, record, course, standing)
        if check and type(record) is Input:
            self._input(course, record)
        else:
            course.take(record)
            self._step = []
        self.standing = standing.after(record, frame.head, course)
        return None

    def _open(self, frame: Frame, record: Record) -> None:
        self.course = Course(record, self._find)
        self.standing = Standing(self.course.header)
        if frame.signature:
            self.report("altered", None, None, "the header carries a signature")
        if parent := self.course.header.parent:
            message = f"this is a fork of the log whose head was {parent.head.hex()}"
            self.unproved.append(Unproved(parent.seq, "fork", message))

    def _check_author(
        self, frame: Frame, record: Record, course: Course, standing: Standing
    ) -> None:
        try:
            self._check_signature(frame, record, course, standing)
            objection = standing.objection(record, course)
        except Unreadable:
            raise
        except Refusal as refusal:
            objection = refusal.reason
        except Exception as error:
            raise Unreadable(f"the seats cannot be worked out ({error})") from error
        if objection:
            self.report("rules-broken", self.seq + 1, SEQUENCE, objection)

    def _check_signature(
        self, frame: Frame, record: Record, course: Course, standing: Standing
    ) -> None:
        if not (frame.signature or course.header.signed):
            return
        if not any(signed_by(frame, key) for key in standing.signers(record, course)):
            seat = getattr(record, "by", "")
            author = f"the key of {seat}" if seat else "a key that may write it"
            message = f"this {type(record).__name__.lower()} is not signed by {author}"
            self.report("altered", self.seq + 1, None, message)

    def _input(self, course: Course, record: Input) -> None:
        for number, (task, rows) in enumerate(course.steps(record), 1):
            if not task.answers:
                self._step, self._step_differs = [], False
            elif not self._step and course.mark:
                self._step = entries_of(course, course.mark)
            last = number == len(record.steps)
            self._check_step(course, task, rows, record.question if last else None)
        if record.question is None and not self._step_differs and not self._at_rest(course):
            message = "the log leaves out the next step"
            self._differs(course, Difference(self.seq + 1, SEQUENCE, message))

    def _at_rest(self, course: Course) -> bool:
        try:
            return engine.at_rest(course.book, course.moment)
        except Exception:
            return False  # an edited event has left a state that the rules cannot read

    def _check_step(
        self, course: Course, task: Task, rows: tuple[Any, ...], question: Question | None
    ) -> None:
        try:
            for seq, row in enumerate(rows, self.seq + 1):
                self._step.append(course.legend.entry(row, seq))
                self._note_unproved(self._step[-1])
        except Unreadable as error:
            # An earlier difference in the same step is still reported first.
            difference = self._difference(course, task, question)
            if difference and difference.seq < (error.seq or 0):
                self._differs(course, difference)
            raise
        if difference := self._difference(course, task, question):
            self._differs(course, difference)

    def _difference(
        self, course: Course, task: Task, question: Question | None
    ) -> Difference | None:
        if self._step_differs:
            return None
        first = self.seq + 1
        advance = task.command is None and not task.answers and not task.prelude
        if advance and self._at_rest(course):
            return Difference(first, SEQUENCE, "the game goes on, though it is over or waiting")
        try:
            ran = engine.run(course.book, task)
        except Refusal as refusal:
            message = f"the rules refuse this input: {refusal.reason}"
            return Difference(first, refusal.rule or SEQUENCE, message, (refusal.rule,))
        except Exception as error:
            return Difference(first, SEQUENCE, f"the rules cannot run from here: {error}")
        return first_difference(self._step, question, ran, task.start.seq + len(self._step) + 1)

    def _differs(self, course: Course, difference: Difference) -> None:
        self._step_differs = True
        errata = [
            f"{plugin.name} revision {erratum.revision}: {erratum.note}"
            for plugin in course.plugins
            for erratum in plugin.errata
            if erratum.revision > course.revisions[plugin.name]
            and not set(erratum.rules).isdisjoint(difference.rules)
        ]
        since = f". The rule has changed since ({'; '.join(errata)})" if errata else ""
        verdict: Verdict = "rules-differ" if errata else "rules-broken"
        self.report(verdict, difference.seq, difference.rule, difference.message + since)

    def _note_unproved(self, entry: Entry) -> None:
        note, seq = self.unproved.append, entry.seq
        match entry.event:
            case Declared(kind, statement):
                note(Unproved(seq, "position" if kind == "position" else "declared", statement))
            case DiceRolled(purpose, unproved=True) | Drawn(purpose, unproved=True):
                note(Unproved(seq, "unknown-roll", f"nobody remembered the {purpose}"))
            case Overruled(by, reason):
                note(Unproved(seq, "overrule", f"{by} overruled: {reason}"))
            case TakenBack(by, since, exposed=True):
                message = f"{by} took back event {since} after dice were seen or others had acted"
                note(Unproved(seq, "take-back", message))
