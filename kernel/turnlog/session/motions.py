"""A proposal as the other side is shown it, with all that it would do."""

from collections.abc import Iterator
from itertools import takewhile

from turnlog.engine import runner
from turnlog.engine.corrections import Mend, TakeBack
from turnlog.engine.events import Overruled, Progress, TakenBack
from turnlog.engine.questions import Forgotten
from turnlog.engine.runner import Task
from turnlog.log.fold import Fold
from turnlog.log.permissions import Permissions
from turnlog.log.replaying import doubts
from turnlog.log.standing import Said, lines_in_reach
from turnlog.log.trail import Mark, every_mark
from turnlog.session.mend_effects import mend_effects
from turnlog.text.lines import write_line
from turnlog.text.narration import asking, plainly, words_for
from turnlog.values.declaring import frozen
from turnlog.values.errors import TurnlogError


@frozen
class Motion:
    """`effects` says what agreeing would undo and record, as far as the next roll or decision.

    `swapped_for` has the seats that never answered an earlier proposal, and may have that in mind.
    """

    by: str
    words: str
    awaited: tuple[str, ...]
    effects: tuple[str, ...] = ()
    swapped_for: tuple[str, ...] = ()


def motion_of(fold: Fold, permissions: Permissions) -> Motion | None:
    if (proposal := permissions.proposal) is None:
        return None
    given = fold.type_table.given(proposal.type, proposal.data)
    words = write_line(fold.book, given)
    try:
        effects = tuple(_all_effects(fold, given, proposal.by))
    except TurnlogError as error:
        effects = (f"It cannot be carried out: {error}",)
    else:
        if isinstance(given, TakeBack | Mend):
            verb, _, new = words.partition(" ")
            old = _lines_from(fold, given)[0]
            if isinstance(given, Mend) and given.seat != old.by:
                new = f"{given.seat}: {new}"
            words = f"{verb} {old.seq} {new}".strip()
    counts = permissions.unanswered.items() if fold.header.signed else ()
    swapped_for = tuple(seat for seat, count in counts if count > 1)
    return Motion(proposal.by, words, permissions.consent_awaited(fold), effects, swapped_for)


def _lines_from(fold: Fold, given: TakeBack | Mend) -> list[Said]:
    place = (given.command, given.answer)
    return list(takewhile(lambda line: line.place >= place, lines_in_reach(fold)))[::-1]


def _all_effects(fold: Fold, given: object, by: str) -> Iterator[str]:
    mark = fold.mark_for(given, by)
    yield from (f"In doubt: {doubt}." for doubt in doubts(fold, given, by))
    if type(given) is Mend:
        yield from mend_effects(fold, given, by)
    elif type(given) is TakeBack and given.answer:
        lines = _lines_from(fold, given)
        yield f"Events {lines[0].seq} to {fold.seq} no longer count."
        if fold.view.result:
            yield "The game's result no longer stands."
        yield from (f"Undoes `{line.by}: {write_line(fold.book, line.given)}`." for line in lines)
    else:
        yield from _effects(fold, mark)
    for kept in fold.redo.commands if fold.redo and type(given) is TakeBack else ():
        line = f"{kept.by}: {write_line(fold.book, kept.given)}"
        yield f"Drops `{line}`, which waits to be played again."


def _effects(fold: Fold, mark: Mark) -> Iterator[str]:
    task = mark.task
    if task.answers and fold.question and type(task.answers[-1]) is Forgotten:
        yield f"Draws a result in place of a real one for this: {asking(fold.question)}"
        return
    correction = task.prelude[0] if task.prelude and not task.answers else None
    if isinstance(correction, TakenBack | Overruled):
        yield from _undone(fold, task, correction)
    yield from _recorded(fold, task, correction)


def _undone(fold: Fold, task: Task, correction: TakenBack | Overruled) -> Iterator[str]:
    if correction.since <= fold.seq:
        yield f"Events {correction.since} to {fold.seq} no longer count."
    if fold.view.result and not task.start.states[Progress].result:
        yield "The game's result no longer stands."
    undone = takewhile(lambda m: m.task.start.seq + 1 >= correction.since, every_mark(fold))
    for later in [m.task for m in undone][::-1]:
        if later.command is not None and later.by:
            again = task.command is not None and later.start.seq + 1 == correction.since
            does = "Plays again" if again else "Undoes"
            yield f"{does} `{later.by}: {write_line(fold.book, later.command)}`."


def _recorded(fold: Fold, task: Task, correction: object) -> Iterator[str]:
    first = runner.run(fold.played_by, task, preview=True)
    states = dict(task.start.states)
    for ran in (first, *runner.advances(fold.played_by, first, preview=True)):
        for entry in ran.entries:
            for owner, reduce in fold.book.reducers[type(entry.event)]:
                states[owner] = reduce(states[owner], entry.event)
            view = runner.view_of(fold.book, task.start._replace(states=states, seq=entry.seq))
            if entry.event != correction and entry.seq > fold.seq:
                told = words_for(entry, view)
                if told or entry.event in task.prelude:
                    yield f"Records: {told or plainly(entry.event)}"
    if ran.question:
        yield f"Then: {asking(ran.question)}"
