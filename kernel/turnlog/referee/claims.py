"""Holding one claim against the events of its turn."""

from collections.abc import Sequence
from typing import Literal

from attrs import frozen

from turnlog.core.events import DiceRolled, Entry, Progress, TurnStarted
from turnlog.core.names import folded, hint, quoted
from turnlog.core.questions import Forgotten
from turnlog.core.shapes import record_of
from turnlog.core.statements import Statement, read_claim, says
from turnlog.game import Game
from turnlog.log.rewind import entries_of, marks

Decision = Literal["right", "wrong", "undecided"]
_MOST_EVIDENCE = 8


@frozen
class Weighed:
    decision: Decision
    evidence: tuple[Entry, ...]
    slip: str = ""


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
    near = [entry for entry in kindred if general or says(statement, entry.event, first)]
    matches = [entry for entry in near if _fits(statement, entry.event)]
    if not matches and (slip := _slip(game, statement, near)):
        return Weighed("undecided", (), slip)
    holds = bool(matches)
    if form.total:
        total = sum(getattr(entry.event, form.total) for entry in matches)
        holds = statement.values[form.total] == total
    checks = [entry for entry in window if _is_check(entry, about=subject)]
    shown = matches or near
    evidence = _with_their_rolls(shown, window) if shown else checks or _tried_on(subject, window)
    # Once the turn is over, that nothing happened is an answer too.
    settled = evidence or game.result or game.view.turn > _turn_in_question(game)
    if not settled or (not matches and game.question and game.question.kind == "choice"):
        return Weighed("undecided", tuple(evidence[:_MOST_EVIDENCE]))
    return Weighed("right" if holds != form.never else "wrong", tuple(evidence[:_MOST_EVIDENCE]))


def _slip(game: Game, statement: Statement, near: Sequence[Entry]) -> str:
    """Why a name in the claim may not be the one that was meant."""
    known: dict[str, str] = {}
    for name in statement.names:
        typed = statement.typed[name]
        had = {folded(text): text for e in near if (text := str(getattr(e.event, name, "")))}
        if typed.replace(".", "").isdigit() or folded(typed) in had:
            continue
        numbered = [text for key, text in had.items() if key.rstrip("0123456789") == folded(typed)]
        if numbered:
            return f"{quoted(typed)} may mean {' or '.join(numbered)}"
        known = known or _names_in(game)  # this replays the game, so only when it is needed
        if folded(typed) not in known:
            guess = hint(typed, known.values())
            return f"no event names {quoted(typed)}{guess * guess.endswith('?')}"
    return ""


def _names_in(game: Game) -> dict[str, str]:
    texts = (text for entry in game.entries() for text in _texts(entry))
    return {folded(text): text for text in (*game.view.seats.values(), *texts)}


def _tried_on(subject: str, window: Sequence[Entry]) -> list[Entry]:
    """What was rolled for and names the subject, such as a shot at it that missed."""
    by_cause = {entry.cause: entry for entry in window if _is_check(entry)}
    naming = [entry for entry in window if folded(subject) in map(folded, _texts(entry))]
    rolled = [entry for entry in naming if len(_with_their_rolls([entry], window)) > 1]
    rolled += [by_cause[entry.seq] for entry in naming if entry.seq in by_cause]
    return _with_their_rolls(rolled, window)


def _texts(entry: Entry) -> list[str]:
    values = (getattr(entry.event, name) for name in record_of(type(entry.event)).fields)
    return [value for value in values if type(value) is str and value]


def _fits(statement: Statement, event: object) -> bool:
    form = statement.form
    typed = (says(statement, event, name) for name in statement.typed if name != form.total)
    fixed = (getattr(event, name, None) == value for name, value in form.fields.items())
    rolled = not isinstance(event, DiceRolled) or bool(event.needs) or not form.fields
    return rolled and all(typed) and all(fixed)


def _is_check(entry: Entry, about: str | None = None) -> bool:
    roll = entry.event
    if not (isinstance(roll, DiceRolled) and roll.needs):
        return False
    return about is None or folded(roll.about) == folded(about)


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
