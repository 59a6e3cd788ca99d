"""Checks a log's records one by one: who signed them, who may write them, and the rules."""

from collections.abc import Iterable
from itertools import count
from typing import Any, Literal

from attrs import define, field

from turnlog.auditing.differences import Comparison, Difference, Recorded, rests
from turnlog.auditing.errata import OldRules
from turnlog.auditing.unproved import Unproved, unproved_in
from turnlog.engine.events import Entry, Progress
from turnlog.engine.plugin import Plugin
from turnlog.engine.questions import Question
from turnlog.engine.registry import finder
from turnlog.engine.runner import SEQUENCE
from turnlog.engine.view import Moment
from turnlog.log.causes import Origin, traced
from turnlog.log.fold import Fold
from turnlog.log.frames import Frame
from turnlog.log.permissions import Permissions
from turnlog.log.records import Input, Record, TooNew, Unreadable, decoded
from turnlog.log.seals import signed_by
from turnlog.log.trail import Mark, entries_of
from turnlog.values.declaring import frozen
from turnlog.values.errors import PluginMissing, Refusal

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


@define
class _Step:
    """What is known of the step in hand, which may take several inputs."""

    entries: list[Entry] = field(factory=list)
    listed: set[Unproved] = field(factory=set)
    differs: bool = False
    excused: bool = False
    outdated: bool = False


class Auditor:
    """`errata` has the events that follow from an old rule, and today's would decide otherwise.

    If it is `tracing`, `origins` has what led to each event, as far as the first finding.
    """

    def __init__(self, plugins: Iterable[Plugin], *, tracing: bool = False) -> None:
        self.fold: Fold | None = None
        self.permissions: Permissions | None = None
        self.findings: list[Finding] = []
        self.unproved: list[Unproved] = []
        self.errata: list[Difference] = []
        self.origins: list[Origin] = []
        self.stopped = False
        self._tracing = tracing
        self._find = finder(plugins)
        self._old: OldRules | None = None
        self._step = _Step()
        self._faults = 0

    @property
    def seq(self) -> int:
        return self.fold.seq if self.fold else 0

    def report(self, verdict: Verdict, seq: int | None, rule: str | None, message: str) -> None:
        self.findings.append(Finding(seq, rule, message, verdict))
        self._faults += verdict != "rules-differ"

    def take(self, frame: Frame, *, check: bool = True) -> None:
        """Without `check`, the record is only folded."""
        if self.stopped:
            return
        try:
            self._take(frame, decoded(frame.body), check)
            if self._faults >= _MOST_FINDINGS:
                raise Unreadable(f"there are {_MOST_FINDINGS} findings")
        except (PluginMissing, TooNew) as error:
            self.stopped = True
            self.report("plugin-missing", None, None, str(error))
        except Unreadable as error:
            self.stopped = True
            message = f"{error.reason}; the audit stops here"
            self.report("rules-broken", error.seq or self.seq + 1, error.rule, message)

    def _take(self, frame: Frame, record: Record, check: bool) -> None:
        fold, permissions = self.fold, self.permissions
        if fold is None or permissions is None:
            return self._open(frame, record)
        if check:
            self._check_author(frame, record, fold, permissions)
        if check and type(record) is Input:
            self._input(fold, record)
        else:
            fold.take(record)
            self._step.entries = []
        self.permissions = permissions.after(record, frame.head, fold)
        return None

    def _open(self, frame: Frame, record: Record) -> None:
        self.fold = Fold(record, self._find)
        self.permissions = Permissions(self.fold.header)
        if frame.signature:
            self.report("altered", None, None, "the header carries a signature")
        if parent := self.fold.header.parent:
            message = f"this is a fork of the log whose head was {parent.head.hex()}"
            self.unproved.append(Unproved(parent.seq, "fork", message))

    def _check_author(
        self, frame: Frame, record: Record, fold: Fold, permissions: Permissions
    ) -> None:
        try:
            self._check_signature(frame, record, fold, permissions)
            objection = permissions.objection(record, fold)
        except Unreadable:
            raise
        except Refusal as refusal:
            objection = refusal.reason
        except Exception as error:
            raise Unreadable(f"the seats cannot be worked out ({error})") from error
        if objection:
            self.report("rules-broken", self.seq + 1, SEQUENCE, objection)

    def _check_signature(
        self, frame: Frame, record: Record, fold: Fold, permissions: Permissions
    ) -> None:
        if not (frame.signature or fold.header.signed):
            return
        if not any(signed_by(frame, key) for key in permissions.signers(record, fold)):
            seat = getattr(record, "by", "")
            author = f"the key of {seat}" if seat else "a key that may write it"
            message = f"this {type(record).__name__.lower()} is not signed by {author}"
            self.report("altered", self.seq + 1, None, message)

    def _input(self, fold: Fold, record: Input) -> None:
        if self._old is None or self._old.errata is not fold.errata:
            self._old = OldRules(fold)
        old, was_over = self._old, bool(fold.last.states[Progress].result)

        def check(mark: Mark, rows: tuple[Any, ...], number: int) -> Moment | None:
            if not mark.task.answers:
                self._step = _Step()
            question = record.question if number == len(record.steps) else None
            compared = self._check_step(fold, old, mark, rows, question, was_over)
            if self._tracing and not self.findings:
                entries, first = self._step.entries, self.seq + 1
                self.origins += traced(entries, compared.pairs, first, opens=number == 1)
            return compared.end

        fold.take_checked(record, check)
        if record.question is None and not self._step.differs:
            old.forget()
            if not rests(old.book, Moment(fold.last.states)):
                message = "the log leaves out the next step"
                self._differs(old, Difference(self.seq + 1, SEQUENCE, message))

    def _check_step(
        self,
        fold: Fold,
        old: OldRules,
        mark: Mark,
        rows: tuple[Any, ...],
        question: Question | None,
        was_over: bool,
    ) -> Comparison:
        step, first, unreadable = self._step, self.seq + 1, None
        step.entries = step.entries or entries_of(fold, mark)
        try:
            step.entries.extend(map(fold.type_table.entry, rows, count(first)))
        except Unreadable as error:
            unreadable = error
        task, whole = mark.task, mark.rows + rows
        recorded = Recorded(fold.type_table, task, whole, tuple(step.entries), question, first)
        old.forget()
        compared = Comparison(None) if step.differs else recorded.against(old.book)
        for item in unproved_in(fold, recorded, compared, was_over=was_over):
            if item not in step.listed:
                step.listed.add(item)
                self.unproved.append(item)
        difference = compared.difference
        # An earlier difference in the same step is reported before a row that cannot be read.
        if difference and (unreadable is None or difference.seq < (unreadable.seq or 0)):
            self._differs(old, difference)
            first = difference.seq + 1
        if unreadable:
            raise unreadable
        if step.excused and first < recorded.next_seq:
            events = f"events {first} to {recorded.next_seq - 1}"
            message = f"{events} follow a changed rule in the same step, and could not be checked"
            self.unproved.append(Unproved(first, "unchecked", message))
        if not (step.differs or step.outdated) and (outdated := old.decided_otherwise(recorded)):
            step.outdated = True
            self.errata.append(outdated)
        return compared

    def _differs(self, old: OldRules, difference: Difference) -> None:
        excuse = old.excuse()
        self._step.differs, self._step.excused = True, bool(excuse)
        since = f". The rule has changed since ({excuse})" if excuse else ""
        verdict: Verdict = "rules-differ" if excuse else "rules-broken"
        self.report(verdict, difference.seq, difference.rule, difference.message + since)
