"""`take-back` and `mend`: finding the line that a player means."""

import re
from collections.abc import Sequence
from itertools import islice

from turnlog.engine import runner
from turnlog.engine.corrections import MEND, TAKE_BACK, UMPIRE, Fact, Mend, TakeBack
from turnlog.engine.events import ChoiceMade, DiceRolled, Drawn
from turnlog.engine.questions import Answer, Choose, Question
from turnlog.log.fold import Fold
from turnlog.log.standing import Said, lines_in_reach
from turnlog.log.trail import entries_of, every_mark
from turnlog.session import held
from turnlog.session.draft import Draft
from turnlog.text.lines import read_line, split_seat, write_line
from turnlog.text.roll_names import name_in, names_of
from turnlog.values.errors import BadInput, Refusal
from turnlog.values.layouts import to_json, unnamed
from turnlog.values.names import folded

_NUMBER = "[0-9]{1,9}"
_REACH = "a correction reaches back to the last overrule"


def take_back(draft: Draft, words: Sequence[str], by: str | None) -> None:
    """The speaker's last line, or the one that led to an event.

    A command of this turn is taken back together with the answers that followed it.
    """
    if words and not re.fullmatch(_NUMBER, " ".join(words)):
        raise BadInput("type: take-back [EVENT-NUMBER]")
    fold = draft.fold
    lines = list(lines_in_reach(fold))
    if words:
        lines = [line for line in lines if line.seq <= int(words[0]) <= fold.seq]
    lines = [*(line for line in lines if not line.answer and line.turn == fold.view.turn), *lines]
    seat = draft.seat(by, [line.by for line in lines])[0]
    lines = [line for line in lines if words or seat in (line.by, UMPIRE)]
    if not (lines or words):
        raise Refusal(f"{seat} has no line to take back ({_REACH})", TAKE_BACK)
    if not lines:
        raise Refusal(f"there is no such command or answer to take back: {_REACH}", TAKE_BACK)
    draft.give(TakeBack(*lines[0].place), seat)


def mend(draft: Draft, text: str, by: str | None) -> None:
    """`SEQ LINE`, or `LINE` alone for the speaker's last."""
    if not text:
        raise BadInput("type: mend [EVENT-NUMBER] LINE")
    fold, lines = draft.fold, list(lines_in_reach(draft.fold))
    if numbered := re.fullmatch(rf"({_NUMBER})\s+(.+)", text, re.DOTALL):
        lines, text = _up_to(fold, lines, int(numbered[1])), numbered[2]
    else:
        speaker = draft.seat(by, [line.by for line in lines])[0]
        if (by or draft.permissions.header.signed) and speaker != UMPIRE:
            lines = [line for line in lines if line.by == speaker]
    named, text = split_seat(text)
    given, words = read_line(fold.book, text, question_of(lines[0]) if lines else None)
    name = name_in(words)
    if name and not numbered and held.replace(draft, name, text, by):
        return None
    if numbered and isinstance(given, Answer) and type(given) is not Choose:
        _refuse_generated(fold, int(numbered[1]))
    line = _meant(fold, lines[:1] if numbered and name else lines, given, name)
    speaker = draft.seat(by, [line.by])[0]
    plugin = next(owner for (owner, _), cls in fold.book.types.items() if cls is type(given))
    fact = Fact(plugin, type(given).__name__, unnamed(None, to_json(given)))
    refusals = []
    for seat in draft.seat(named, ()) if named else dict.fromkeys([line.by, *fold.view.seats]):
        try:
            return draft.give(Mend(*line.place, seat, fact), speaker)
        except Refusal as refusal:
            refusals.append(refusal)
    if numbered or line.answer:
        raise refusals[0]
    meant = f"`{line.by}: {write_line(fold.book, line.given)}`"
    advice = f"This would replace {meant}; for another line, type `mend EVENT-NUMBER LINE`"
    raise Refusal(f"{refusals[0].reason}. {advice}", refusals[0].rule)


def refuse_to_drop_a_mend(draft: Draft, line: str) -> None:
    """Playing on ends a proposal, and whoever wrote a file would never notice."""
    proposal, fold = draft.permissions.proposal, draft.fold
    replies = re.match(r"\s*(agree|object|claim)\b", split_seat(line)[1], re.IGNORECASE)
    if proposal and fold.type_table.class_of(proposal.type) is Mend and not replies:
        awaited = " or ".join(draft.permissions.consent_awaited(fold))
        advice = "put `agree` after it, or `umpire:` before it"
        raise BadInput(f"the mend above waits for {awaited}: {advice}")


def _names(fold: Fold, line: Said) -> list[str]:
    """No log stores which weapon a roll was for, so its step is run again to ask."""
    if fold.header.dice != "table":
        return []
    task = line.mark.task
    ran = runner.run(fold.played_by, task._replace(answers=task.answers[: line.earlier_answers]))
    return names_of(ran.question, ran.source) if ran.question else []


def _up_to(fold: Fold, lines: list[Said], seq: int) -> list[Said]:
    if not 1 <= seq <= fold.seq:
        raise BadInput(f"there is no event {seq}: they run from 1 to {fold.seq}")
    if not any(0 < seq - m.task.start.seq <= len(m.rows) for m in every_mark(fold)):
        raise Refusal(f"event {seq} no longer counts: give the number that it has now", MEND)
    return [line for line in lines if line.seq <= seq]


def _refuse_generated(fold: Fold, seq: int) -> None:
    mark = next(mark for mark in every_mark(fold) if mark.task.start.seq < seq)
    event = entries_of(fold, mark)[seq - mark.task.start.seq - 1].event
    if fold.header.dice != "table" and isinstance(event, DiceRolled | Drawn):
        raise Refusal(f"event {seq} was generated, and a mend never changes such a die", MEND)


def _meant(fold: Fold, lines: list[Said], given: object, name: str) -> Said:
    """A command replaces a command, and an answer an answer: the last, or the last of its name."""
    if not isinstance(given, Answer):
        meant = [line for line in lines if not line.answer]
    elif name:
        recent = (line for line in lines if line.answer and line.mark.turn == lines[0].mark.turn)
        meant = list(islice((line for line in recent if folded(name) in _names(fold, line)), 1))
    else:
        meant = [line for line in lines[:1] if line.answer]
    if meant:
        return meant[0]
    if isinstance(given, Answer) and type(given) is not Choose and fold.header.dice != "table":
        raise Refusal("this game's dice are generated, and a mend never changes such a die", MEND)
    if not lines or not isinstance(given, Answer):
        raise Refusal(f"there is no such line to mend: {_REACH}", MEND)
    wanted = f"roll for {name}" if name else "answer"
    raise Refusal(f"that line was `{write_line(fold.book, lines[0].given)}`, no {wanted}", MEND)


def question_of(line: Said) -> Question | None:
    """Enough of what an answer was asked, to read another without its verb."""
    match line.result:
        case None:
            return None
        case ChoiceMade():
            return Question("choice", line.result.purpose)
        case Drawn():
            return Question("draw", line.result.purpose)
    return Question("roll", line.result.purpose)
