"""Runs the rules: from a moment and an input to the events that follow."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from turnlog.engine import kernel
from turnlog.engine.answers import BadAnswer
from turnlog.engine.corrections import ALLOW, Allow
from turnlog.engine.events import Allowed, Entry, Lapsed, Mended, Overruled, Settled, TakenBack
from turnlog.engine.failures import failure
from turnlog.engine.fouls import Fouls, command_in
from turnlog.engine.offers import Preview
from turnlog.engine.questions import Answer, Begin, Question
from turnlog.engine.rulebook import Rulebook
from turnlog.engine.step import Answerer, Step, Stop
from turnlog.engine.view import Moment, View
from turnlog.values import limits
from turnlog.values.errors import PluginError, Refusal, TurnlogError

SEQUENCE = "turnlog.sequence"


class Task(NamedTuple):
    """One step, with all that it takes to run it again. With no `command` it is an advance.

    A correction has a `prelude` of events to start with, and a `script` of results to repeat.
    """

    start: Moment
    command: object | None = None
    by: str = ""
    answers: tuple[Answer, ...] = ()
    prelude: tuple[object, ...] = ()
    script: tuple[Settled, ...] = ()

    def answered(self, answer: Answer) -> "Task":
        return self._replace(answers=(*self.answers, answer))


class Run(NamedTuple):
    """`source` is the unit and weapon that the question is for, if the rule said.

    `answers` are the task's, and then those of any answerer.
    """

    entries: tuple[Entry, ...]
    question: Question | None
    end: Moment
    source: tuple[str, ...] = ()
    answers: tuple[Answer, ...] = ()
    doubts: tuple[str, ...] = ()


def view_of(book: Rulebook, moment: Moment) -> View:
    return View(book, moment.states, moment.seq)


def commanded(moment: Moment, command: object, by: str) -> Task:
    start = Moment(moment.states, moment.seq, moment.commands + 1, 0, moment.recent)
    return Task(start, command, by)


def run(
    book: Rulebook, task: Task, *, preview: bool = False, answerer: Answerer | None = None
) -> Run:
    """Run one step until it ends or waits. A refusal leaves no trace."""
    return _run(book, task, preview, answerer, Fouls() if type(task.command) is Allow else None)


def _run(
    book: Rulebook, task: Task, preview: bool, answerer: Answerer | None, fouls: Fouls | None
) -> Run:
    given = task.start, task.by, task.answers, task.script
    step = Step(book, *given, preview=preview, fouls=fouls, answerer=answerer)
    question = None
    try:
        _carry_out(step, task)
    except Stop as stop:
        question = stop.question
    except BadAnswer as bad:
        raise Refusal(str(bad), SEQUENCE) from None
    except Refusal as refusal:
        if type(task.command) is not Begin and (step._committed or task.command is None):
            raise PluginError(f"a rule refused too late, in mid-step: {refusal}") from refusal
        if fouls and (more := fouls.also_waiving(refusal)):
            return _run(book, task, preview, answerer, more)
        raise
    except TurnlogError:
        raise
    except Exception as error:
        raise failure("a plugin", error) from error
    if step._answers:
        raise Refusal("the rules do not ask for this answer", SEQUENCE)
    answers = (*task.answers, *step._heard)
    doubts = tuple(step._doubts or ())
    return Run(tuple(step._entries), question, step._moment, step._source, answers, doubts)


def _carry_out(step: Step, task: Task) -> None:
    command = task.command
    match task.prelude:
        case [TakenBack() as event]:
            kernel.take_back(step, event)
        case [Mended() | Lapsed() as mended]:
            kernel.mend(step, mended)
        case [Overruled() as event, *facts]:
            kernel.overrule(step, event, *facts)
    if command is None:
        if not (task.prelude and (step.result or step.to_act)):
            kernel.advance(step)
    elif type(command) is Begin:
        if step._start.commands != 1 and not task.prelude:
            raise Refusal("the game has already begun", SEQUENCE)
        kernel.begin(step)
    else:
        if type(command) is Allow:
            _record_fouls(step, command.reason)
        command = command_in(step._book, command)
        _refuse_out_of_turn(step, command)
        step._book.commands[type(command)].handler(step, command)


def _record_fouls(step: Step, reason: str) -> None:
    if not reason.strip():
        raise Refusal("`allow` needs its reason", ALLOW)
    for foul in step._fouls.waived.values() if step._fouls else ():
        kernel.allow(step, Allowed(step.actor, foul.rule, foul.reason, reason))


def out_of_order(book: Rulebook, given: object) -> bool:
    """Whether a seat whose turn it is not may give this, because nobody noted the order."""
    declared = book.commands.get(type(given))
    return bool(declared and declared.any_order) and book.settings.dice == "table"


def _refuse_out_of_turn(step: Step, command: object) -> None:
    declared = step._book.commands.get(type(command))
    if declared is None:
        if isinstance(command, Answer):
            raise Refusal("the game awaits no roll or answer", SEQUENCE)
        raise Refusal(f"{type(command).__name__} is no command of this game", SEQUENCE)
    if step._start.commands == 1:
        raise Refusal("the game has not begun", SEQUENCE)
    if step.result:
        raise Refusal("the game is over", SEQUENCE)
    to_act = step.to_act
    if step.actor in to_act:
        return
    reason = f"it is for {' or '.join(to_act)} to act, not {step.actor}"
    if step.actor not in step.seats:
        raise Refusal(reason, SEQUENCE)
    if declared.anytime or out_of_order(step._book, command):
        return
    if refusal := step.foul(reason, SEQUENCE):
        raise refusal


def answerers(game: View, question: Question) -> tuple[str, ...]:
    """The seats that may answer: the one named, those of the side named, or else any."""
    seats = game.seats
    if question.by in seats:
        return (question.by,)
    return tuple(seat for seat, side in seats.items() if side == question.by) or tuple(seats)


def at_rest(book: Rulebook, moment: Moment) -> bool:
    view = view_of(book, moment)
    return bool(view.result or view.to_act)


def advances(
    book: Rulebook, ran: Run, *, preview: bool = False, answerer: Answerer | None = None
) -> Iterator[Run]:
    """The steps after this one, until someone is to act, a question is open or the game ends."""
    last = ran.end.seq + limits.EVENTS_PER_INPUT - len(ran.entries)
    while ran.question is None and not at_rest(book, ran.end):
        ran = run(book, Task(ran.end), preview=preview, answerer=answerer)
        if not ran.entries and ran.question is None:
            raise PluginError("nobody is to act, and advancing the game emits no event")
        if ran.end.seq > last:
            raise PluginError("the game advances without end: nobody is ever to act")
        yield ran


def preview(game: View, command: object, by: str, answers: Iterable[Answer] = ()) -> Preview:
    """Run a command's real rule up to its first roll or question, and change nothing.

    With `answers` it goes further, supposing those results and choices."""
    task = commanded(Moment(game._states, game._seq, commands=1), command, by)
    try:
        ran = run(game._book, task._replace(answers=tuple(answers)), preview=True)
    except Refusal as refusal:
        return Preview(refusal=refusal)
    return Preview(ran.entries, ran.question, view=view_of(game._book, ran.end))
