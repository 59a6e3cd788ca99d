"""Holding one claim against the events of its turn, in every sense that its words can have."""

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse, islice, takewhile
from typing import Literal

from turnlog.engine.events import Entry, Progress, TurnStarted
from turnlog.engine.questions import Forgotten, Question
from turnlog.engine.runner import Task
from turnlog.engine.view import View
from turnlog.log.trail import entries_of, marks
from turnlog.referee.senses import Senses, Taking, Turn, is_check
from turnlog.session.branch import Branch
from turnlog.session.game import Game
from turnlog.text.statements import claim_forms, read_claim
from turnlog.values.declaring import frozen
from turnlog.values.names import folded, hint, quoted
from turnlog.values.packing import record_of

Decision = Literal["right", "wrong", "undecided"]
_DECISIONS: dict[bool, Decision] = {True: "right", False: "wrong"}
_MOST_EVIDENCE = 8
Names = dict[str, str]  # by their folded forms
_Steps = Sequence[tuple[Task, Sequence[Entry]]]


@frozen
class Sense:
    """One thing that a claim may mean. `words` is a claim that means this alone."""

    words: str
    decision: Decision


@frozen
class Weighed:
    """`figures` are the numbers that the events gave, by the words of each sense.

    `lacking` if the decision rests on something not having happened to the `subject`.
    """

    decision: Decision
    evidence: tuple[Entry, ...] = ()
    slip: str = ""
    senses: tuple[Sense, ...] = ()
    figures: tuple[tuple[str, int], ...] = ()
    subject: str = ""
    lacking: bool = False


def play_out(game: Game) -> None:
    """Make the rest of the turn's open rolls `?`, so that what was under way is finished."""
    turn = turn_in_question(game)
    while game.question and is_under_way(game.question, game.view, turn):
        game.submit(Forgotten())


def is_under_way(question: Question, game: View, turn: int) -> bool:
    return question.kind in ("roll", "draw") and game.turn <= turn


def turn_in_question(game: Game | Branch) -> int:
    """That of the last command, or of the position."""
    return _number(_in_question(game))


def _number(steps: _Steps) -> int:
    events = (entry.event for _, entries in steps for entry in entries)
    started = (event.turn for event in events if isinstance(event, TurnStarted))
    turn: int = steps[0][0].start.states[Progress].turn if steps else 0
    return turn or next(started, 0)


def _in_question(game: Game | Branch) -> _Steps:
    """The steps that stand, from the first command of the last command's turn."""
    if isinstance(game, Branch):
        steps = takewhile(lambda step: step.turn == game._last.turn, game._steps())
        return [(step.task, step.ran.entries) for step in steps][::-1]
    fold = game._history.fold
    return [(mark.task, entries_of(fold, mark)) for mark in marks(fold)][::-1]


def _turn(game: Game | Branch) -> Turn:
    steps = _in_question(game)
    window, number = [entry for _, entries in steps for entry in entries], _number(steps)
    turns = (e for e in window if isinstance(e.event, TurnStarted) and e.event.turn > number)
    end = next(turns, None)
    return Turn(
        number,
        {entry.seq: entry for entry in window},
        sorted(task.start.seq + 1 for task, _ in steps if task.command is not None),
        game.at(end.seq - 1) if end else game.view,
        {form.caused_by for form in claim_forms(game.view._book) if form.caused_by},
    )


def weigh(game: Game | Branch, claim: str, earlier: Callable[[], Names] = dict) -> Weighed:
    """`earlier` gives the names from before a branch was made, which its own events may lack."""
    turn = _turn(game)
    usual, unusual = _forms_meant(game, claim, turn)
    found = [(form, each) for form in usual for each in form.takings(alone=len(usual) == 1)]
    others = [(form, each) for form in unusual for each in form.takings(alone=False)]
    found = _with_unusual(found, others)
    idle = not any(
        taking.entries or (form.statement.form.holds and taking.holds) for form, taking in found
    )
    if idle and (slip := _slip(game, usual[0], turn, earlier)):
        return Weighed("undecided", slip=slip)
    senses: dict[str, Decision] = {}
    evidence: dict[int, Entry] = {}
    for form, taking in found:
        shown = _evidence(form, taking, turn)
        cited = _threats(form.subject, turn) if _only_spared(form, taking) else shown
        evidence |= {entry.seq: entry for entry in cited}
        senses.setdefault(taking.words, _decided(game, form, taking, turn, shown))
    decisions = set(senses.values())
    return Weighed(
        decisions.pop() if len(decisions) == 1 else "undecided",
        tuple(evidence[seq] for seq in sorted(evidence)[:_MOST_EVIDENCE]),
        senses=tuple(Sense(words, decision) for words, decision in senses.items()),
        figures=tuple((t.words, t.figure) for _, t in found if t.figure is not None),
        subject=usual[0].subject if usual[0].statement.form.about else "",
        lacking=idle and not any(form.statement.form.holds for form, _ in found),
    )


def _forms_meant(game: Game | Branch, claim: str, turn: Turn) -> tuple[list[Senses], list[Senses]]:
    """The usual forms and the unusual, less those that presume something that did not happen."""
    forms: list[Senses] = []
    told: set[int] = set()
    book = game.view._book
    if claim not in book.claims_read:
        book.claims_read[claim] = read_claim(book, claim)
    for statement in book.claims_read[claim]:
        forms.append(Senses(statement, turn, told))
        told |= {e.seq for o in forms[-1].occasions for e in takewhile(is_check, turn.causes(o))}
    possible = [form for form in forms if form.occasions or not form.presumes]
    if in_full := [form for form in possible if all(form.statement.said)]:
        return in_full[:1], []
    usual = [form for form in forms if form.usual] or forms
    meant = [form for form in usual if form in possible] or usual[:1]
    return meant, [form for form in possible if form not in usual and not form.statement.form.never]


def _with_unusual(
    found: list[tuple[Senses, Taking]], others: list[tuple[Senses, Taking]]
) -> list[tuple[Senses, Taking]]:
    """An unusual sense is raised only where it would save a claim that is otherwise wrong."""
    plain = [pair for pair in found if not pair[1].part]
    if any(taking.holds for _, taking in plain):
        return plain
    named = [pair for pair in others if pair[1].holds and not pair[1].part]
    parts = [pair for pair in found if pair[1].holds]
    return plain + (named or parts)[:1]


def _decided(
    game: Game | Branch, senses: Senses, taking: Taking, turn: Turn, evidence: Sequence[Entry]
) -> Decision:
    form, decision = senses.statement.form, _DECISIONS[taking.holds]
    if taking.entries or form.holds:
        return decision
    if game.question and game.question.kind == "choice":
        return "undecided"
    # Once the turn is over, that nothing happened is an answer too.
    if game.result or game.view.turn > turn.number:
        return decision
    if form.after:
        due = any(type(entry.event) is form.after for entry in turn.entries.values())
        return decision if due else "undecided"
    # Being shot at does not settle what a unit needs, or how far it moves.
    figured = any(name in senses.statement.typed for name in senses.asserted)
    return decision if senses.near or (evidence and not figured) else "undecided"


def _evidence(senses: Senses, taking: Taking, turn: Turn) -> list[Entry]:
    if shown := taking.entries or senses.near:
        return _with_their_rolls(shown, turn)
    checks = [entry for entry in turn.entries.values() if is_check(entry, senses.subject)]
    return checks or _tried_on(senses.subject, turn)


def _only_spared(senses: Senses, taking: Taking) -> bool:
    """Whether a claim, such as that a unit survives, rests only on nothing having happened."""
    return senses.statement.form.never and not (taking.entries or senses.near)


def _threats(subject: str, turn: Turn) -> list[Entry]:
    """The subject's own tests and what was tried on it, but not its attacks on others."""

    def aimed_elsewhere(entry: Entry) -> bool:
        targets = (getattr(e.event, "target", "") for e in (entry, *islice(turn.causes(entry), 1)))
        return any(type(t) is str and folded(t) not in ("", folded(subject)) for t in targets)

    checks = [entry for entry in turn.entries.values() if is_check(entry, subject)]
    own = list(filterfalse(aimed_elsewhere, checks))
    return own or list(filterfalse(aimed_elsewhere, _tried_on(subject, turn)))


def _slip(game: Game | Branch, senses: Senses, turn: Turn, earlier: Callable[[], Names]) -> str:
    """Why a name in the claim may not be the one that was meant."""
    known: Names = {}
    for name in senses.statement.names:
        typed = senses.statement.typed[name]
        had = {folded(text): text for e in senses.near if (text := str(turn.value(e, name) or ""))}
        if typed.replace(".", "").isdigit() or folded(typed) in had:
            continue
        numbered = [text for key, text in had.items() if key.rstrip("0123456789") == folded(typed)]
        if numbered:
            return f"{quoted(typed)} may mean {' or '.join(numbered)}"
        if not known and any(
            folded(typed) in map(folded, _texts(e)) for e in turn.entries.values()
        ):
            continue
        known = known or earlier() | names_in(game)  # only when needed, as it reads every event
        if folded(typed) not in known:
            guess = hint(typed, known.values())
            return f"no event names {quoted(typed)}{guess if guess.endswith('?') else ''}"
    return ""


def names_in(game: Game | Branch) -> Names:
    texts = (text for entry in game.entries() for text in _texts(entry))
    return {folded(text): text for text in (*game.view.seats.values(), *texts)}


def _tried_on(subject: str, turn: Turn) -> list[Entry]:
    """What was rolled for and names the subject, such as a shot at it that missed."""
    window = turn.entries.values()
    by_cause = {entry.cause: entry for entry in window if is_check(entry)}
    naming = [entry for entry in window if folded(subject) in map(folded, _texts(entry))]
    rolled = [entry for entry in naming if any(map(is_check, turn.causes(entry)))]
    rolled += [by_cause[entry.seq] for entry in naming if entry.seq in by_cause]
    return _with_their_rolls(rolled, turn)


def _texts(entry: Entry) -> list[str]:
    values = (getattr(entry.event, name) for name in record_of(type(entry.event)).fields)
    return [value for value in values if type(value) is str and value]


def _with_their_rolls(shown: Iterable[Entry], turn: Turn) -> list[Entry]:
    """Each event, and the rolls against a target that led to it."""
    return [e for entry in shown for e in (entry, *filter(is_check, turn.causes(entry)))]
