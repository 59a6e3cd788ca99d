"""What a log may lawfully hold, but an audit can only take on trust."""

from collections.abc import Iterator
from typing import Literal

from turnlog.auditing.differences import Comparison, Recorded
from turnlog.engine.corrections import OVERRULE
from turnlog.engine.events import (
    Allowed,
    Declared,
    DiceRolled,
    Drawn,
    Entry,
    Lapsed,
    Mended,
    Overruled,
    RollSkipped,
    TakenBack,
    is_note,
)
from turnlog.engine.runner import Task
from turnlog.log.fold import Fold
from turnlog.log.outcomes import contrasts
from turnlog.log.records import Header
from turnlog.text.narration import plainly, skipping
from turnlog.values.declaring import frozen

Kind = Literal[
    "position",
    "unknown-roll",
    "declared",
    "overrule",
    "take-back",
    "mend",
    "allowed",
    "skipped",
    "fork",
    "unchecked",
    "left-out",
]


@frozen
class Unproved:
    seq: int
    kind: Kind
    message: str


def unproved_in(
    fold: Fold, step: Recorded, compared: Comparison, *, was_over: bool
) -> Iterator[Unproved]:
    """The words are the rules' own where they can be, since the log's are not compared."""
    agreed = [
        (p.logged, p.due, p.expected) for p in compared.pairs if p.logged and p.due and p.agrees
    ]
    worded = {logged.seq: due.event for logged, due, _ in agreed}
    for entry in step.entries:
        if entry.seq >= step.first_new:
            event = worded.get(entry.seq, entry.event)
            yield from _of_event(entry.seq, event, fold.header, was_over, step)
    seqs, seq = {due.seq: logged.seq for logged, due, _ in agreed}, step.task.start.seq + 1
    for due in compared.due:
        if is_note(due.event) and isinstance(due.event, Declared):
            recorded = (entry.seq for entry in step.entries if entry.event == due.event)
            yield Unproved(next(recorded, seq), "left-out", due.event.statement)
        seq = seqs.get(due.seq, seq)
    for logged, due, expected in agreed:
        if expected != due.event and _matters(fold, step, logged, due):
            lost = "; ".join(contrasts(expected, due.event))
            message = f"this {logged.type} was stored without a newer field: {lost}"
            yield from [Unproved(logged.seq, "unchecked", message)] if lost else []


def _of_event(
    seq: int, event: object, header: Header, was_over: bool, step: Recorded
) -> Iterator[Unproved]:
    match event:
        case Declared("position", statement):
            yield Unproved(seq, "position", statement)
        case Declared("fact", statement):
            yield Unproved(seq, "declared", statement)
        case DiceRolled(purpose, unproved=True) | Drawn(purpose, unproved=True):
            yield Unproved(seq, "unknown-roll", f"nobody remembered the {purpose}")
        case RollSkipped():
            yield Unproved(seq, "skipped", skipping(event))
        case Allowed(by, rule, foul, reason):
            yield Unproved(seq, "allowed", f"{by} broke {rule}: {foul}. Allowed, because {reason}")
        case Overruled(by, reason):
            changes = "; ".join(_overruled(step.task))
            what = f" ({changes})" if changes else ""
            yield Unproved(seq, "overrule", f"{by or 'turnlog'} overruled: {reason}{what}")
        case Mended(by, since, _, was, now):
            change = f"{by} put `{now}` in place of `{was}`, and play went back to event {since}"
            why = _why_it_counts(event, header, was_over)
            yield Unproved(seq, "mend", f"{change} {why}".strip())
        case Lapsed(by, first, line):
            yield Unproved(seq, "mend", f"`{by}: {line}` of event {first} no longer stands")
        case TakenBack(by, since) if why := _why_it_counts(event, header, was_over):
            yield Unproved(seq, "take-back", f"{by or 'turnlog'} took back event {since} {why}")


def _overruled(task: Task) -> Iterator[str]:
    """What an overrule changed, whatever its reason says."""
    for roll in task.script:
        if type(roll) is DiceRolled and any(item.rule == OVERRULE for item in roll.needs):
            name = f"{roll.purpose} {roll.about}".strip()
            yield f"{name} {'passes' if roll.passed else 'fails'}"
    yield from (f"adds {plainly(event)}" for event in task.prelude[1:])


def _why_it_counts(event: TakenBack | Mended, header: Header, was_over: bool) -> str:
    if was_over:
        return "after the game had ended"
    if event.exposed:
        return "after dice were seen or others had acted"
    if header.seed is not None and header.dice != "table" and not header.has_keepers:
        return "and so changed the dice to come, which can be foreseen"
    return ""


def _matters(fold: Fold, step: Recorded, logged: Entry, due: Entry) -> bool:
    """Whether the field would have changed the state. Anyone can leave one out of a header."""
    rows = tuple(step.rows[: logged.seq - step.task.start.seq - 1])
    states = fold.folded(step.task.start.states, step.task.start.seq, rows)
    stored = fold.type_table.as_stored(due.event, step.rows[len(rows)][0])
    reducers = fold.book.reducers[type(due.event)]
    return any(fold(states[c], stored) != fold(states[c], due.event) for c, fold in reducers)
