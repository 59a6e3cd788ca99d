"""What an audit has proved, and what it has not, in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from turnlog.log.course import Course
from turnlog.log.standing import Standing
from turnlog.referee.auditor import Auditor, Verdict

_VERDICTS = {
    "altered": "Nothing in this copy can be relied on: it is not the log that was written.",
    "rules-broken": "Proved: this log is not what the rules give.",
    "plugin-missing": "Only the hash chain was checked: the rules are not installed here.",
    "incomplete": "Proved: up to the break, every event follows from the inputs by the rules.",
    "rules-differ": "The events listed come under rules that have changed since. They are "
    "unverified, not innocent: anyone can put an older revision in a log.",
    "clean": "Proved: the chain is whole, and every event follows from the inputs by the rules.",
}
_NO_RECEIPT = "Not proved, with no receipt: that the end has not been cut off."
_TAKEN_ON_TRUST = {
    "position": "starting position",
    "unknown-roll": "forgotten roll",
    "declared": "declared fact",
    "overrule": "overrule",
    "take-back": "take-back after dice or another's move",
    "fork": "fork, which lets its maker try again",
}


def trust(auditor: Auditor, verdict: Verdict, receipt: int | None, unchecked: Sequence[str]) -> str:
    """`receipt` is the last event that one covers; `unchecked` has seats with no key given."""
    sentences = [_VERDICTS[verdict]]
    course, standing = auditor.course, auditor.standing
    if verdict != "altered" and course and standing and not auditor.stopped:
        sentences += _authors(standing, unchecked)
        sentences += _dice(course, standing, verdict)
        if receipt is None:
            sentences.append(_NO_RECEIPT)
        else:
            sentences.append(f"Proved by the receipt: nothing up to event {receipt} has changed.")
        if counts := Counter(item.kind for item in auditor.unproved):
            items = (f"{_TAKEN_ON_TRUST[kind]} ({count})" for kind, count in counts.items())
            sentences.append(f"Taken on trust: {', '.join(items)}.")
    return " ".join(sentences)


def _authors(standing: Standing, unchecked: Sequence[str]) -> Iterator[str]:
    if not standing.header.signed:
        yield "Not proved: who wrote it. The log is unsigned, so anyone could have rewritten it."
        return
    yield "Proved: each record was signed by the key of the seat that acted."
    if len(standing.joins) == 1:
        yield "Only one key has joined, and its holder could have written the whole game."
    if unchecked:
        yield f"Not proved: whose keys these are; ask {' and '.join(unchecked)} for theirs."


def _dice(course: Course, standing: Standing, verdict: Verdict) -> Iterator[str]:
    if course.header.dice == "table":
        yield "Not proved: that the dice and cards fell as they were typed."
    elif course.header.dice == "seeded" or not course.header.signed:
        yield "Not proved: that nobody looked ahead. Whoever holds the log can foresee its dice."
    elif verdict != "rules-broken" and standing.links:
        keepers = list(standing.links)
        who = f"{' and '.join(keepers)} together" if keepers[1:] else keepers[0]
        yield f"Proved: nobody could foresee or choose a roll, except {who}."
        if course.question and course.question.kind == "key" and standing.keepers_awaited:
            awaited = " and ".join(standing.keepers_awaited)
            yield f"The game waits for a link from {awaited}; the last keeper can see the roll."
