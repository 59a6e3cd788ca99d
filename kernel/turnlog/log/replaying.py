"""Which input a correction calls for next. Writers give it, and the audit accepts no other."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from turnlog.engine import runner
from turnlog.engine.corrections import UMPIRE, Allow, Lapse, Mend
from turnlog.engine.questions import Forgotten, Question, Repeat
from turnlog.log.fold import Fold
from turnlog.log.matching import respond
from turnlog.log.records import Input
from turnlog.log.redo import Kept, KeptCommand, Redo
from turnlog.values.errors import PluginError, Refusal
from turnlog.values.packing import pack


class Due(NamedTuple):
    given: object
    by: str


def due(fold: Fold) -> Due | None:
    """None if nothing is left to play again, or if the players must first give something new.

    Refuses if the rules refuse the line that a mend puts in.
    """
    if fold.redo is None:
        return None
    if fold.question:
        return None if fold.question.kind == "key" else _answer(fold, fold.redo, fold.question)
    return _command(fold, fold.redo) if fold.redo.commands else None


def recorded(fold: Fold, given: object, by: str) -> Input:
    """An input, with all that the rules make of it."""
    steps, question = respond(fold, fold.mark_for(given, by))
    return Input(by, fold.type_table.number(given), pack(given), steps, question)


def rehearsal(fold: Fold, given: object, by: str) -> Iterator[tuple[Fold, Input]]:
    """A correction and what it plays again, each with the game just after it. Nothing is written.

    It stops short of any new die that would be generated.
    """
    following: Due | None = Due(given, by)
    while following and not _generates(fold, following.given):
        record, fold = recorded(fold, *following), copy(fold)
        fold.take(record)
        yield fold, record
        following = due(fold)


def doubts(fold: Fold, given: object, by: str) -> tuple[str, ...]:
    """What the rules doubt in a command, or in those that a mend would put in and play again."""
    if type(given) is Mend:
        found: list[str] = []
        for after, record in rehearsal(fold, given, by):
            line = fold.type_table.given(record.type, record.data)
            found += () if type(line) is Mend else doubts(fold, line, record.by)
            fold = after
        return tuple(found)
    if type(given) is not Allow and type(given) not in fold.book.commands:
        return ()
    try:
        return runner.run(fold.played_by, fold.mark_for(given, by).task, preview=True).doubts
    except (Refusal, PluginError):
        return ()  # whoever runs it in earnest says what is wrong


def _generates(fold: Fold, given: object) -> bool:
    question = fold.question
    if question is None or type(given) is not Repeat:
        return question is not None and type(given) is Forgotten
    return given.item not in question.options and len(given.faces) < max(question.dice, 1)


def _answer(fold: Fold, redo: Redo, question: Question) -> Due | None:
    kept = redo.result_for(question, fold.view.turn)[0]
    seats = runner.answerers(fold.view, question)
    chance = question.kind != "choice"
    if kept and type(kept.given) is Repeat:
        if chance and kept.sides == question.sides:
            return Due(kept.given, seats[0])
    elif kept and (chance or kept.by in seats):
        by = kept.by if kept.by in (*seats, UMPIRE) else seats[0]
        if not _refusal(fold, kept, by):
            return Due(kept.given, by)
    return Due(Repeat(), seats[0]) if chance and fold.header.dice != "table" else None


def _command(fold: Fold, redo: Redo) -> Due | None:
    """Commands keep their turn and their order, but may change places within a round."""
    first, view = redo.commands[0], fold.view
    if view.result or first.turn < view.turn:
        return Due(Lapse(first.number, f"the {'game' if view.result else 'turn'} is over"), "")
    if first.turn > view.turn:
        return None
    refusal = _refusal(fold, first, first.by)
    round_goes_on = first.round > redo.round and not redo.advanced
    if round_goes_on and (refusal or redo.gap):
        return None
    round_is_over = first.round == redo.round and redo.advanced
    if refusal and first.by not in view.to_act and not round_is_over:
        awaited = [k for k in redo.commands if k.round == first.round and k.by in view.to_act]
        if not awaited:
            return None
        first, refusal = awaited[0], _refusal(fold, awaited[0], awaited[0].by)
    return Due(Lapse(first.number, refusal.reason), "") if refusal else Due(first.given, first.by)


def _refusal(fold: Fold, kept: Kept | KeptCommand, by: str) -> Refusal | None:
    try:
        runner.run(fold.played_by, fold.mark_for(kept.given, by).task)
    except Refusal as refusal:
        if kept.new:
            raise
        return refusal
    return None
