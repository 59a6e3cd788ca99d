"""What one seat sees of a state, an event or a question. A spectator's seat is None."""

from typing import Any

from attrs import evolve

from turnlog.engine.events import Allowed, DiceRolled, Drawn, Entry, Lapsed, Mended, RollSkipped
from turnlog.engine.questions import Question
from turnlog.engine.runner import answerers
from turnlog.engine.view import View
from turnlog.values.declaring import frozen
from turnlog.values.errors import PluginError


@frozen
class Withheld:
    """Stands for an event that a seat may not see. No log holds one."""


def view_seen(game: View, seat: str | None) -> View:
    states = {cls: _seen(game, state, seat) for cls, state in game._states.items()}
    for cls, state in states.items():
        if state is None:
            raise PluginError(f"a secret gives None for {cls.__name__}: blank its secret part")
    return View(game._book, states, game._seq)


def entry_seen(game: View, entry: Entry, seat: str | None) -> Entry:
    """`game` is the whole game just after the event."""
    event = _seen(game, entry.event, seat)
    if type(event) is RollSkipped:
        skipped = Question("roll", event.purpose, event.about, event.by, needs=event.needs)
        event = event if _sees_result(game, skipped, seat) else None
    if event is None:
        return Entry(entry.seq, "turnlog", Withheld(), "", None)
    return evolve(entry, event=_blanked(event, seat))


def _blanked(event: object, seat: str | None) -> object:
    """The kernel's own events, without the lines, refusals and counts that could tell a secret."""
    match event:
        case Drawn():
            return evolve(event, alike=0)
        case Mended():
            return evolve(event, was="a line", now="another")
        case Lapsed():
            line = event.line if event.by == seat else "a line"
            return evolve(event, line=line, reason="of a mend")
        case Allowed():
            return evolve(event, rule="a rule", foul="the details are secret")
    return event


def question_seen(game: View, question: Question, seat: str | None) -> Question:
    """A question is for the seat that it names, and for any that will see its result."""
    named = bool(question.by) and seat in answerers(game, question)
    if named or _sees_result(game, question, seat):
        return evolve(question, options=()) if question.kind == "draw" else question
    return Question(question.kind, "", by=question.by)


def _sees_result(game: View, question: Question, seat: str | None) -> bool:
    result = _result_of(question)
    return result is not None and _seen(game, result, seat) == result


def _result_of(question: Question) -> DiceRolled | Drawn | None:
    """With values that no blank could be taken for."""
    matter = (question.purpose, question.about, question.by)
    if question.kind == "roll":
        dice = (question.dice, question.sides)
        return DiceRolled(*matter, *dice, (-1,), -1, question.reading, question.needs)
    return Drawn(*matter, "\0", -1, -1) if question.kind == "draw" else None


def _seen(game: View, thing: Any, seat: str | None) -> Any:
    cls = type(thing)
    for veil in game._book.secrets.get(cls, ()):
        try:
            thing = veil(game, thing, seat)
        except Exception as error:
            # Its own message might quote the secret.
            raise PluginError(f"{veil.__name__} failed: {type(error).__name__}") from error
        if thing is None:
            break
        if type(thing) is not cls:
            raise PluginError(f"{veil.__name__} must give a {cls.__name__}, or None")
    return thing
