"""Choices to do nothing, which a paper record leaves out, or notes where nobody had a choice."""

from turnlog.engine.questions import Choose
from turnlog.log.fold import Fold
from turnlog.session.draft import Draft
from turnlog.text.lines import has_verb, option_in, split_seat
from turnlog.text.patterns import words_of
from turnlog.values.names import folded


def take_unnoted(draft: Draft) -> bool:
    """If a record of table dice passes over the open choice, answer that nothing was done."""
    fold, question = draft.fold, draft.fold.question
    if not draft.at_one_table or fold.header.dice != "table" or fold.header.signed:
        return False
    if question is None or question.kind != "choice" or _answers(fold, draft.file_line or ""):
        return False
    option = _unnoted(fold).get(question.purpose)
    if option is None or option not in question.options:
        return False
    draft.give(Choose(option), None)
    draft.notes.append(f"no line answers this, so `{option}` is assumed: {question.prompt}")
    return True


def pass_over_needless(draft: Draft, line: str) -> bool:
    """Whether the line only declines a choice that is not on offer, and so changes nothing."""
    fold, said = draft.fold, folded(" ".join(words_of(line)))
    if said not in map(folded, _unnoted(fold).values()) or has_verb(fold.book, said):
        return False
    if _answers(fold, line) or (fold.question and fold.question.kind == "choice"):
        return False
    draft.notes.append(f"`{said}` answers no question that is open, and is passed over")
    return True


def _unnoted(fold: Fold) -> dict[str, str]:
    return {key: option for plugin in fold.book.plugins for key, option in plugin._unnoted.items()}


def _answers(fold: Fold, line: str) -> bool:
    words, question = words_of(split_seat(line)[1]), fold.question
    chooses = len(words) > 1 and folded(words[0]) == "choose"
    return chooses or bool(question and option_in(words, question))
