"""Holding one claim against the events of its turn."""

from collections.abc import Sequence
from typing import Literal

from attrs import astuple, frozen

from turnlog.core.events import DiceRolled, Entry, Progress, TurnStarted
from turnlog.core.names import folded
from turnlog.core.questions import Forgotten
from turnlog.core.statements import Statement, read_claim, says
from turnlog.game import Game
from turnlog.log.rewind import entries_of, marks

Decision = Literal["right", "wrong", "undecided"]
_MOST_EVIDENCE = 8


@frozen
class Weighed:
    decision: Decision
    evidence: tuple[Entry, ...]


def play_out(game: Game) -> None:
    """Make the rest of the turn's open rolls `?`, so that what was under way is finished."""
    turn = _turn_in_question(game)
    while game.question and game.question.kind in ("roll", "draw") and game.view.turn <= turn:
        game.submit(Forgotten())


def _turn_in_question(game: Game) -> int:
    """That of the last command, or of the position."""
    oldest = list(marks(game._history.course))[-1:]
    started = (e.event.turn for e in in_question(game) if isinstance(e.event, TurnStarted))
    turn: int = oldest[0].task.start.states[Progress].turn if oldest else 0
    return turn or next(started, 0)


def in_question(game: Game) -> list[Entry]:
    """The events that stand, from the first command of the last command's turn."""
    course = game._history.course
    return [entry for mark in list(marks(course))[::-1] for entry in entries_of(course, mark)]


def weigh(game: Game, claim: str) -> Weighed:
    statement = read_claim(game.view._book, claim)
    form, window = statement.form, in_question(game)
    first = next(iter(statement.typed), "")
    subject = statement.typed.get(first, "")
    kindred = [entry for entry in window if type(entry.event) in form.events]
    # "Winner is red" is settled by any winner, but "B falls" by nobody else's fall.
    general = not first or not form.about
    near = [entry for entry in kindred if general or says(subject, entry.event, first)]
    matches = [entry for entry in near if _fits(statement, entry.event)]
    holds = bool(matches)
    if form.total:
        total = sum(getattr(entry.event, form.total) for entry in matches)
        holds = statement.typed[form.total].lstrip("+") == str(total)
    checks = [e for e in window if _is_check(e) and says(subject, e.event, "about")]
    shown = matches or near
    evidence = _with_their_rolls(shown, window) if shown else checks or _tried_on(subject, window)
    settled = evidence or _untouched_all_turn(game, subject)
    if not settled or (not matches and game.question and game.question.kind == "choice"):
        return Weighed("undecided", tuple(evidence[:_MOST_EVIDENCE]))
    return Weighed("right" if holds != form.never else "wrong", tuple(evidence[:_MOST_EVIDENCE]))


def _tried_on(subject: str, window: Sequence[Entry]) -> list[Entry]:
    """What was rolled for and names the subject, such as a shot at it that missed."""
    by_cause = {entry.cause: entry for entry in window if _is_check(entry)}
    naming = [entry for entry in window if _names(subject, entry)]
    rolled = [entry for entry in naming if len(_with_their_rolls([entry], window)) > 1]
    rolled += [by_cause[entry.seq] for entry in naming if entry.seq in by_cause]
    return _with_their_rolls(rolled, window)


def _untouched_all_turn(game: Game, subject: str) -> bool:
    """Once the turn is over, that nothing happened to a unit of this game is an answer too."""
    over = game.result or game.view.turn > _turn_in_question(game)
    return bool(over) and any(_names(subject, entry) for entry in game.entries())


def _names(subject: str, entry: Entry) -> bool:
    values = astuple(entry.event, recurse=False)  # type: ignore[arg-type]
    return folded(subject) in (folded(value) for value in values if type(value) is str and value)


def _fits(statement: Statement, event: object) -> bool:
    form = statement.form
    typed = (says(v, event, name) for name, v in statement.typed.items() if name != form.total)
    fixed = (getattr(event, name, None) == value for name, value in form.fields.items())
    rolled = not isinstance(event, DiceRolled) or bool(event.needs) or not form.fields
    return rolled and all(typed) and all(fixed)


def _is_check(entry: Entry) -> bool:
    return isinstance(entry.event, DiceRolled) and bool(entry.event.needs)


def _with_their_rolls(shown: Sequence[Entry], window: Sequence[Entry]) -> list[Entry]:
    """Each event, after the rolls against a target that led to it."""
    by_seq = {entry.seq: entry for entry in window}
    found = {entry.seq: entry for entry in shown}
    for entry in shown:
        while cause := by_seq.get(entry.cause or 0):
            entry = cause
            if _is_check(entry):
                found[entry.seq] = entry
    return [found[seq] for seq in sorted(found)]
