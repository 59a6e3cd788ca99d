"""Holding one recorded step against what today's rules make of it."""

import json
from collections.abc import Sequence
from itertools import zip_longest

from attrs import frozen

from turnlog.core.engine import SEQUENCE, Run
from turnlog.core.events import Entry
from turnlog.core.layouts import to_json
from turnlog.core.questions import Question
from turnlog.core.sums import sums_in


@frozen
class Difference:
    """`rules` has the ids of every rule that had a hand in it."""

    seq: int
    rule: str
    message: str
    rules: tuple[str, ...] = ()


def first_difference(
    recorded: Sequence[Entry], question: Question | None, ran: Run, next_seq: int
) -> Difference | None:
    """`recorded` and `question` are the log's whole step so far; `next_seq` comes after it."""
    for logged, due in zip_longest(recorded, ran.entries):
        if logged != due:
            return _between(logged, due, ran.question, next_seq)
    if (question and _asked(question)) == (ran.question and _asked(ran.question)):
        return None
    rules = tuple(q.rule for q in (ran.question, question) if q)
    message = f"the log {_waiting(question)}, but by the rules the step {_waiting(ran.question)}"
    return Difference(next_seq, rules[0] or SEQUENCE, message, rules)


def _between(
    logged: Entry | None, due: Entry | None, asked: Question | None, seq: int
) -> Difference:
    if logged is None:
        assert due is not None
        return Difference(seq, due.rule, f"the log leaves out {_shown(due)}", (due.rule,))
    if due is None:
        message = f"the log has {_shown(logged)}, but by the rules the step {_waiting(asked)}"
        return Difference(
            logged.seq, logged.rule, message, (logged.rule, asked.rule if asked else "")
        )
    items = [{m for total in sums_in(e.event) for m in total.modifiers} for e in (logged, due)]
    # An event that today's rules also give is judged under their stamp, which no editor can choose.
    stamps = (due.rule,) if type(logged.event) is type(due.event) else (logged.rule, due.rule)
    rules = (*stamps, *sorted(modifier.rule for modifier in items[0] ^ items[1]))
    return Difference(logged.seq, due.rule, _contrast(logged, due), rules)


def _contrast(logged: Entry, due: Entry) -> str:
    if type(logged.event) is not type(due.event):
        return f"the log has {_shown(logged)}, but the rules give {_shown(due)}"
    ours, theirs = (
        to_json(e.event) | {"its rule": e.rule, "its cause": e.cause} for e in (logged, due)
    )
    changes = (
        f"{name} is {_brief(value)}, but the rules give {_brief(theirs[name])}"
        for name, value in ours.items()
        if value != theirs[name]
    )
    return f"in this {logged.type}, {'; '.join(changes)}"


def _waiting(question: Question | None) -> str:
    return f"waits for a {question.kind} ({question.purpose})" if question else "ends here"


def _shown(entry: Entry) -> str:
    return f"{entry.type} {_brief(to_json(entry.event))}"


def _brief(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=bytes.hex)
    return text if len(text) <= 200 else text[:197] + "..."


def _asked(q: Question) -> tuple[object, ...]:
    """All but the wording, which a later release may improve."""
    target = sum(modifier.value for modifier in q.needs)
    return (q.kind, q.purpose, q.about, q.by, q.options, q.dice, q.sides, q.reading, target)
