"""Checks a log against its chain and against today's rules."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, Literal, get_args

from attrs import frozen

from turnlog.core import engine
from turnlog.core.engine import SEQUENCE, Task
from turnlog.core.errors import BadInput, PluginMissing, Refusal
from turnlog.core.events import Declared, DiceRolled, Drawn, Entry
from turnlog.core.plugin import Plugin
from turnlog.core.questions import Answer, Question
from turnlog.diagnostics import note
from turnlog.log.course import Course
from turnlog.log.file import reported
from turnlog.log.frames import Altered, Frame, NotALog, Torn, read_log
from turnlog.log.records import Input, TooNew, Unreadable, decoded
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
    kind: Literal["position", "unknown-roll", "declared", "overrule"]
    message: str


@frozen
class Audit:
    """`head` is that of the last whole record. `trust` says in words what is and is not proved."""

    verdict: Verdict
    head: str
    trust: str
    findings: tuple[Finding, ...]
    unproved: tuple[Unproved, ...]
    events: int


def audit(
    log: bytes | str | Path, *, head: str | None = None, plugins: Iterable[Plugin] = ()
) -> Audit:
    """Audit a log, from its bytes or its path. `head` is a receipt that it must contain."""
    auditor = _Auditor(plugins, _receipt(head))
    if isinstance(log, bytes):
        return auditor.audit(BytesIO(log))
    with reported(Path(log)), Path(log).open("rb") as stream:
        try:
            return auditor.audit(stream)
        except NotALog as error:
            raise NotALog(f"{log}: {error}") from None


def _receipt(head: str | None) -> bytes | None:
    if head is None:
        return None
    try:
        receipt = bytes.fromhex(head)
    except ValueError:
        receipt = b""
    if len(receipt) != 32:
        raise BadInput("a head is 64 hexadecimal digits")
    return receipt


class _Auditor:
    def __init__(self, plugins: Iterable[Plugin], receipt: bytes | None) -> None:
        self._find = finder(plugins)
        self._receipt = receipt
        self._receipt_seq: int | None = None
        self._course: Course | None = None
        self._head = b""
        self._findings: list[Finding] = []
        self._unproved: list[Unproved] = []
        self._step: list[Entry] = []
        self._step_differs = False

    @property
    def _seq(self) -> int:
        return self._course.moment.seq if self._course else 0

    def audit(self, stream: BinaryIO) -> Audit:
        frames = self._chained(stream)
        try:
            for frame in frames:
                self._take(frame)
        except (PluginMissing, TooNew) as error:
            self._report("plugin-missing", None, None, str(error))
        except Unreadable as error:
            seq = error.seq or self._seq + 1
            self._report("rules-broken", seq, error.rule, f"{error.reason}; the audit stops here")
        for _ in frames:  # the chain is checked to its end whatever the rules say
            pass
        if self._receipt is not None and self._receipt_seq is None:
            message = "the receipt's head is not in this log: it was changed, or its end cut off"
            self._report("altered", None, None, message)
        found = [finding.verdict for finding in self._findings]
        verdict = next(grade for grade in get_args(Verdict) if grade in [*found, "clean"])
        note("audited", verdict=verdict, events=self._seq)
        findings, unproved = tuple(self._findings), tuple(self._unproved)
        return Audit(verdict, self._head.hex(), self._trust(), findings, unproved, self._seq)

    def _trust(self) -> str:
        return "Anyone who holds an unsigned log can rewrite it."

    def _chained(self, stream: BinaryIO) -> Iterator[Frame]:
        try:
            for frame in read_log(stream):
                self._head = frame.head
                try:
                    yield frame
                finally:
                    if frame.head == self._receipt:
                        self._receipt_seq = self._seq
        except Altered as error:
            self._report("altered", self._seq + 1, None, f"{error}; the audit stops here")
        except Torn as error:
            self._report("incomplete", self._seq + 1, None, str(error))

    def _report(self, verdict: Verdict, seq: int | None, rule: str | None, message: str) -> None:
        self._findings.append(Finding(seq, rule, message, verdict))

    def _take(self, frame: Frame) -> None:
        record = decoded(frame.body)
        if self._course is None:
            self._course = Course(record, self._find)
        elif type(record) is Input:
            self._input(self._course, record)
        else:
            self._course.take(record)
        if len(self._findings) >= _MOST_FINDINGS:
            raise Unreadable(f"there are {_MOST_FINDINGS} findings")

    def _input(self, course: Course, record: Input) -> None:
        asked = course.open.question if course.open else None
        for number, (task, rows) in enumerate(course.steps(record), 1):
            if not task.answers:
                self._step, self._step_differs = [], False
            if number == 1:
                self._check_turn(course, record, task, asked)
            last = number == len(record.steps)
            self._check_step(course, task, rows, record.question if last else None)
        if record.question is None and not self._at_rest(course):
            self._differs(Difference(self._seq + 1, SEQUENCE, "the log leaves out the next step"))

    def _at_rest(self, course: Course) -> bool:
        try:
            return engine.at_rest(course.book, course.moment)
        except Exception:
            return False  # an edited event has left a state that the rules cannot read

    def _check_turn(
        self, course: Course, record: Input, task: Task, asked: Question | None
    ) -> None:
        if asked is None and not isinstance(task.command, Answer):
            return
        if asked is None or not task.answers:
            message = "an input ignores the open question, or answers none"
        elif record.by not in engine.answerers(engine.view_of(course.book, course.moment), asked):
            message = f"{record.by} answers a question that was for {asked.by or 'a player'}"
        else:
            return
        self._report("rules-broken", self._seq + 1, SEQUENCE, message)

    def _check_step(
        self, course: Course, task: Task, rows: tuple[Any, ...], question: Question | None
    ) -> None:
        first = self._seq + 1
        try:
            for seq, row in enumerate(rows, first):
                self._step.append(course.legend.entry(row, seq))
                self._note_unproved(self._step[-1])
        except Unreadable as error:
            # An earlier difference in the same step is still reported first.
            difference = self._difference(course, task, question, first)
            if difference and difference.seq < (error.seq or 0):
                self._differs(difference)
            raise
        if difference := self._difference(course, task, question, first):
            self._differs(difference)

    def _difference(
        self, course: Course, task: Task, question: Question | None, first: int
    ) -> Difference | None:
        if self._step_differs:
            return None
        if task.command is None and not task.answers and self._at_rest(course):
            return Difference(first, SEQUENCE, "the game goes on, though it is over or waiting")
        try:
            ran = engine.run(course.book, task)
        except Refusal as refusal:
            message = f"the rules refuse this input: {refusal.reason}"
            return Difference(first, refusal.rule or SEQUENCE, message, (refusal.rule,))
        except Exception as error:
            return Difference(first, SEQUENCE, f"the rules cannot run from here: {error}")
        return first_difference(self._step, question, ran, task.start.seq + len(self._step) + 1)

    def _differs(self, difference: Difference) -> None:
        assert self._course is not None
        self._step_differs = True
        errata = [
            f"{plugin.name} revision {erratum.revision}: {erratum.note}"
            for plugin in self._course.plugins
            for erratum in plugin.errata
            if erratum.revision > self._course.revisions[plugin.name]
            and not set(erratum.rules).isdisjoint(difference.rules)
        ]
        since = f". The rule has changed since ({'; '.join(errata)})" if errata else ""
        verdict: Verdict = "rules-differ" if errata else "rules-broken"
        self._report(verdict, difference.seq, difference.rule, difference.message + since)

    def _note_unproved(self, entry: Entry) -> None:
        match entry.event:
            case Declared("position", statement):
                self._unproved.append(Unproved(entry.seq, "position", statement))
            case Declared(_, statement):
                self._unproved.append(Unproved(entry.seq, "declared", statement))
            case DiceRolled(purpose, unproved=True) | Drawn(purpose, unproved=True):
                message = f"nobody remembered the {purpose}, so it was drawn"
                self._unproved.append(Unproved(entry.seq, "unknown-roll", message))
