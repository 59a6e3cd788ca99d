"""Dice in any order: an answer that is typed early is held until its question comes up."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import takewhile

from turnlog.engine import runner
from turnlog.engine.events import Drawn
from turnlog.engine.questions import Choose, Draw, Forgotten, Question, Roll, Skip
from turnlog.engine.runner import SEQUENCE
from turnlog.log.fold import Fold
from turnlog.log.trail import entries_of, marks
from turnlog.session import handfuls
from turnlog.session.draft import Draft
from turnlog.session.unnoted import take_unnoted
from turnlog.text.lines import read_named, write_line
from turnlog.text.narration import asking
from turnlog.text.patterns import uncommented
from turnlog.text.roll_names import full_name, name_in, names_of
from turnlog.values import limits
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, Refusal
from turnlog.values.names import folded, listed, plural

_KINDS: dict[type, tuple[str, ...]] = {
    Roll: ("roll",),
    Skip: ("roll",),
    Forgotten: ("roll", "draw"),
    Draw: ("draw",),
    Choose: ("choice",),
}


class Unmatched(Refusal):
    """The fault lies with `line`, which was typed earlier and held."""

    def __init__(self, line: str, reason: str) -> None:
        super().__init__(reason, SEQUENCE)
        self.line = line


@frozen
class _Early:
    """A held line. `by` is empty if it speaks for whoever is asked."""

    by: str
    line: str
    answer: object
    name: str


def roll_name(fold: Fold) -> str:
    """The fullest name of the roll or draw that is awaited, if one is."""
    question = _chance(fold)
    return full_name(question, _source(fold)) if question else ""


def comes_early(draft: Draft, given: object, name: str) -> bool:
    """Whether this is an answer to a question that is still to come."""
    fold, question = draft.fold, draft.fold.question
    if type(given) not in _KINDS or fold.header.dice != "table":
        return False
    if question and question.kind in _KINDS[type(given)]:
        return bool(name) and folded(name) not in names_of(question, _source(fold))
    return bool(name) or (
        type(given) in (Draw, Choose) and bool(_chance(fold) or (_ours(draft) and not question))
    )


def needs_no_answer(fold: Fold, given: object) -> bool:
    """Whether it is a draw that was certain, and so has just been made without being asked for."""
    if type(given) is not Draw or fold.question or fold.header.dice != "table":
        return False
    since_the_command = takewhile(lambda mark: mark.task.command is None, marks(fold))
    events = (entry.event for mark in since_the_command for entry in entries_of(fold, mark))
    drawn = next((event for event in events if isinstance(event, Drawn)), None)
    return bool(drawn and drawn.alike == drawn.among and folded(drawn.item) == folded(given.item))


def may_wait(line: str) -> bool:
    """Whether the line is an answer that says what it is for, by its name or by its verb."""
    try:
        answer, words = read_named(line)
    except BadInput:
        return False
    return bool(name_in(words)) or type(answer) in (Draw, Choose)


def is_unnamed_dice(line: str) -> bool:
    """Whether the line is a draw, or a roll that does not say what it is for."""
    try:
        answer, words = read_named(line)
    except BadInput:
        return False
    return type(answer) is not Choose and not name_in(words)


def is_line(typed: str, line: str) -> bool:
    """Whether what was typed is held as this line."""
    return may_wait(typed) and read_named(typed) == read_named(line)


def hold(draft: Draft, line: str, by: str | None) -> None:
    seat = draft.seat(by, ())[0] if by or draft.fold.header.signed else ""
    lines = draft.permissions.held.get(seat, ())
    if len(lines) >= limits.HELD_ROLLS:
        raise BadInput(f"at most {limits.HELD_ROLLS} rolls can be held")
    if _dice_are_over(draft.fold) and draft.strays is None:
        raise Refusal(_no_match(_read(seat, line), ()) + _now(draft.fold), SEQUENCE)
    draft.hold(seat, (*lines, line))
    if draft.file_line is None:
        _try_ahead(copy(draft), line)


def _try_ahead(trial: Draft, line: str) -> None:
    """At a prompt, a roll that waits only for an unanswered reaction is checked as it is typed."""
    while take_unnoted(trial):
        if (misfit := use_held(trial)) and misfit.line == line:
            raise Refusal(f"{misfit.reason}. If anyone reacted, answer that first", SEQUENCE)


def give(draft: Draft, given: object, line: str, by: str | None) -> None:
    """Give what a line says. A handful for several rolls gives the first, and holds the rest."""
    fold = draft.fold
    if type(given) is not Roll or not handfuls.is_miscounted(fold.question, given):
        return draft.give(given, by)
    faces, name = given.values, _read("", line).name
    shares = handfuls.shares_of(fold, faces, name)
    wanted = handfuls.wanted_by(shares)
    answers: list[Roll | Forgotten] = [Forgotten(share.faces) for share in shares]
    if sum(share.question.dice for share in shares) != len(faces):
        if not draft.hears and len(shares) == 1:
            return draft.give(given, by)  # the question has its own words for this
        if not draft.hears:
            raise Refusal(handfuls.miscount(faces, shares), SEQUENCE)
        draft.miscounts.append((fold.seq + 1, line, handfuls.miscount(faces, shares)))
    elif not handfuls.order_matters(fold, faces, name):
        answers = [Roll(share.faces) for share in shares]
        draft.notes.append(f"`{line}` is taken in order, as {wanted}")
    elif draft.hears:
        draft.notes.append(f"`{line}` counts as `?`, since it does not say which were {wanted}")
    else:
        raise Refusal(f"it matters which die is whose, so give a line each: {wanted}", SEQUENCE)
    draft.give(answers[0], by)
    later = zip(answers[1:], shares[1:], strict=True)
    if lines := [f"{write_line(fold.book, answer)} {share.name}" for answer, share in later]:
        seat = draft.seat(by, [shares[0].question.by])[0] if by or fold.header.signed else ""
        draft.hold(seat, (*lines, *draft.permissions.held.get(seat, ())))
    return None


def unroll(draft: Draft, words: Sequence[str], by: str | None) -> None:
    """Drop the held rolls of this name, or all of them."""
    name, seat = folded(name_in(words)), by and draft.seat(by, ())[0]
    ours = [early for early in _ours(draft) if not seat or early.by in (seat, "")]
    dropped = [early for early in ours if name in ("", folded(early.name))]
    if not dropped:
        lines = listed(f"`{early.line}`" for early in ours)
        raise Refusal(f"no such roll is held{lines and ', only '}{lines}", SEQUENCE)
    for early in dropped:
        _drop(draft, early)


def replace(draft: Draft, name: str, line: str, by: str | None) -> bool:
    """Put a line in the place of the last held one of its name, if there is one."""
    seat = by and draft.seat(by, ())[0]
    ours = [early for early in _ours(draft) if not seat or early.by in (seat, "")]
    named = [early for early in ours if folded(early.name) == folded(name)]
    for early in named[-1:]:
        lines = list(draft.permissions.held[early.by])
        lines[len(lines) - 1 - lines[::-1].index(early.line)] = " ".join(uncommented(line).split())
        draft.hold(early.by, tuple(lines))
    return bool(named)


def use_held(draft: Draft) -> Unmatched | None:
    """Give each held answer whose question has come up. One that does not fit it stays held."""
    while not draft.permissions.proposal and (early := next(_matching(draft), None)):
        seq = draft.fold.seq + 1
        try:
            any_of_ours = draft.fold.header.signed and not _hosted(draft)
            give(draft, early.answer, early.line, None if any_of_ours else early.by or None)
        except Refusal as refusal:
            return Unmatched(early.line, f"`{early.line}` does not fit: {refusal.reason}")
        draft.typed.append((seq, early.line))
        _drop(draft, early)
    for early in _ours(draft):
        if needs_no_answer(draft.fold, early.answer):
            _drop(draft, early)
    return None


def tidy(draft: Draft) -> None:
    """After every write. A roll that is left over must not be taken for a later command's."""
    while misfit := use_held(draft):
        draft.notes.append(f"{misfit.reason}. It is dropped")
        _drop(draft, next(early for early in _ours(draft) if early.line == misfit.line))
    for early in _ours(draft) if draft.permissions.held and _dice_are_over(draft.fold) else ():
        draft.notes.append(f"{_no_match(early, ())}, so `{early.line}` is dropped")
        _drop(draft, early)


def catch_up(draft: Draft, by: str | None = None, *, every: bool = False) -> None:
    """Make `?` of each roll that stands before a held one or, with `every`, of all that are due.

    In a signed game a `?` needs consent, so none is made.
    """
    made: list[str] = []
    check_held(draft, made)
    while (every or _ours(draft)) and not draft.fold.header.signed:
        if not _chance(draft.fold):
            if not take_unnoted(draft):
                break
        elif not every and _only_strays_wait(draft, by):
            _pass_over(draft, made)
        elif not (draft.skips_missing and _skip(draft, by)):
            made.append(roll_name(draft.fold))
            draft.made_up[draft.fold.seq + 1] = made[-1]
            draft.give(Forgotten(), by)
        check_held(draft, made)
    if made:
        were = "was" if len(made) == 1 else "were"
        count = f"{plural(len(made), 'roll')} {were} never given, and became `?`"
        draft.notes.append(f"{count}: {listed(dict.fromkeys(made))}")


def _only_strays_wait(draft: Draft, by: str | None) -> bool:
    """Whether the next turn's rolls would be made up for the sake of rolls that never come up."""
    if draft.strays is None or draft.fold.view.turn <= draft.fold.last.turn:
        return False
    trial = copy(draft)
    trial.strays = None
    with suppress(Unmatched):
        catch_up(trial, by)
    return trial.typed == draft.typed


def _skip(draft: Draft, by: str | None) -> bool:
    try:
        draft.give(Skip(), by)
    except Refusal:
        return False
    return True


def check_held(draft: Draft, made: Sequence[str] = ()) -> None:
    """Use what is held, and refuse a roll that does not fit or can no longer come up."""
    if misfit := use_held(draft):
        raise misfit
    if _dice_are_over(draft.fold):
        _pass_over(draft, made)


def _pass_over(draft: Draft, made: Sequence[str]) -> None:
    for early in _ours(draft):
        if draft.strays is None or type(early.answer) is not Roll:
            raise Unmatched(early.line, _no_match(early, made))
        draft.strays.append(early.line)
        _drop(draft, early)


def finish(draft: Draft) -> None:
    """At the end of a file, nothing may stay held."""
    draft.file_line, draft.at_one_table = "", True
    catch_up(draft)
    if left := _ours(draft):
        waits = not draft.fold.question and draft.fold.view.to_act
        advice = ". Type the orders that come first, even those to do nothing" if waits else ""
        raise Unmatched(left[0].line, _no_match(left[0], ()) + _now(draft.fold) + advice)


def _chance(fold: Fold) -> Question | None:
    return fold.question if fold.question and fold.question.kind in ("roll", "draw") else None


def _source(fold: Fold) -> tuple[str, ...]:
    """No log stores which weapon a roll is for, so the open step is run again to ask."""
    return runner.run(fold.played_by, mark.task).source if (mark := fold.mark) else ()


def _dice_are_over(fold: Fold) -> bool:
    """Whether the last command has had its dice. Until it has, others may be declaring."""
    return fold.question is None and bool(fold.moment.draws or fold.view.result)


def _read(by: str, line: str) -> _Early:
    answer, words = read_named(line)
    return _Early(by, line, answer, name_in(words))


def _ours(draft: Draft) -> list[_Early]:
    """What is held by the seats that we can write for."""
    held = draft.permissions.held.items()
    return [_read(seat, line) for seat, lines in held if draft.speaks_for(seat) for line in lines]


def _hosted(draft: Draft) -> bool:
    """A host's key signs for every seat, but one seat's line must not answer for another."""
    return any(join.by_host for join in draft.permissions.joins)


def _matching(draft: Draft) -> Iterator[_Early]:
    """Those that name the open question best come first, and of those the one typed first."""
    fold, question = draft.fold, draft.fold.question
    if question is None:
        return
    alike = [early for early in _ours(draft) if question.kind in _KINDS[type(early.answer)]]
    if _hosted(draft):
        alike = [early for early in alike if early.by in runner.answerers(fold.view, question)]
    if alike:
        for name in (*names_of(question, _source(fold)), ""):
            yield from (early for early in alike if folded(early.name) == name)


def _drop(draft: Draft, early: _Early) -> None:
    lines = list(draft.permissions.held[early.by])
    lines.remove(early.line)
    draft.hold(early.by, tuple(lines))


def _no_match(early: _Early, made: Sequence[str]) -> str:
    missing = f"no roll for {early.name}" if early.name else f"no question for `{early.line}`"
    if not made:
        return f"{missing} comes up"
    advice = "if one of those leads to it, type that roll first"
    return f"{missing} comes up, only for {listed(dict.fromkeys(made))}: {advice}"


def _now(fold: Fold) -> str:
    if fold.question:
        return f" before this is answered: {asking(fold.question)}"
    to_act = " or ".join(fold.view.to_act)
    return f": it is for {to_act} to act" if to_act else ": the game is over"
