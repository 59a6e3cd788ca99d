"""Running one recorded step through the rules again, and saying where the two part."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from turnlog.engine import runner
from turnlog.engine.events import Entry
from turnlog.engine.questions import Question
from turnlog.engine.rulebook import Rulebook
from turnlog.engine.runner import SEQUENCE, Task
from turnlog.engine.view import Moment
from turnlog.log.matching import Pair, paired
from turnlog.log.outcomes import brief, contrasts
from turnlog.log.type_table import TypeTable
from turnlog.values.declaring import frozen
from turnlog.values.errors import Refusal
from turnlog.values.packing import record_of


@frozen
class Difference:
    seq: int
    rule: str
    message: str


class Comparison(NamedTuple):
    """`due` is what the rules gave. Where that is the log to the letter, there are no `pairs`,
    and `end` is where the rules ended."""

    difference: Difference | None
    due: Sequence[Entry] = ()
    pairs: Sequence[Pair] = ()
    end: Moment | None = None


class Recorded(NamedTuple):
    """A step as far as the log has it. Its latest input's events start at `first_new`."""

    type_table: TypeTable
    task: Task
    rows: Sequence[Any]
    entries: tuple[Entry, ...]
    question: Question | None
    first_new: int

    @property
    def next_seq(self) -> int:
        return self.task.start.seq + len(self.entries) + 1

    def against(self, book: Rulebook) -> Comparison:
        task, first = self.task, self.first_new
        if task.command is None and not (task.answers or task.prelude) and rests(book, task.start):
            message = "the game goes on, though it is over or waiting"
            return Comparison(Difference(first, SEQUENCE, message))
        try:
            ran = runner.run(book, task)
        except Refusal as refusal:
            message = f"the rules refuse this input: {refusal.reason}"
            return Comparison(Difference(first, refusal.rule or SEQUENCE, message))
        except Exception as error:
            message = f"the rules cannot run from here: {error}"
            return Comparison(Difference(first, SEQUENCE, message))
        if ran.entries == self.entries:
            return Comparison(self._waits(ran.question), ran.entries, (), ran.end)
        pairs = list(paired(self.type_table, self.entries, self.rows, ran.entries))
        parted = (self._between(pair, ran.question) for pair in pairs if not pair.agrees)
        return Comparison(next(parted, None) or self._waits(ran.question), ran.entries, pairs)

    def _between(self, pair: Pair, asked: Question | None) -> Difference:
        logged, due, expected = pair
        if logged is None:
            assert due is not None
            return Difference(self.next_seq, due.rule, f"the log leaves out {_shown(due)}")
        if due is None:
            message = f"the log has {_shown(logged)}, but by the rules the step {_waiting(asked)}"
            return Difference(logged.seq, logged.rule, message)
        if expected is None:
            message = f"the log has {_shown(logged)}, but the rules give {_shown(due)}"
        else:
            message = f"in this {logged.type}, {'; '.join(contrasts(logged.event, expected))}"
        return Difference(logged.seq, due.rule, message)

    def _waits(self, due: Question | None) -> Difference | None:
        logged = self.question
        if logged and due and _waiting(logged) == _waiting(due):
            items = "; ".join(contrasts(logged, due))
            message = f"in the {due.kind} for {due.purpose}, {items}"
            return Difference(self.next_seq, due.rule, message) if items else None
        if asked := due or logged:
            message = f"the log {_waiting(logged)}, but by the rules the step {_waiting(due)}"
            return Difference(self.next_seq, asked.rule or SEQUENCE, message)
        return None


def rests(book: Rulebook, moment: Moment) -> bool:
    try:
        return runner.at_rest(book, moment)
    except Exception:
        return False  # an edited event has left a state that the rules cannot read


def _waiting(question: Question | None) -> str:
    return f"waits for a {question.kind} ({question.purpose})" if question else "ends here"


def _shown(entry: Entry) -> str:
    return f"{entry.type} {brief(record_of(type(entry.event)), entry.event)}"
