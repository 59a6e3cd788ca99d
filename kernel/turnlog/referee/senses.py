"""The ways to take one form of a claim, such as one for each weapon, and which of them hold."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress

from attrs import evolve

from turnlog.engine.events import DiceRolled, Entry
from turnlog.engine.view import View
from turnlog.text.statements import ALWAYS, CAUSE, LAST, ONCE, Statement, nth_time, says
from turnlog.values.declaring import frozen
from turnlog.values.errors import Refusal
from turnlog.values.names import folded


@frozen
class Turn:
    """The events in question by their numbers, and the game as that turn ends or now stands.

    `commands` has each command's first event, and `sources` the classes that a claim may name as
    what caused an event.
    """

    number: int
    entries: Mapping[int, Entry]
    commands: Sequence[int]
    view: View
    sources: Collection[type]

    def causes(self, entry: Entry) -> Iterator[Entry]:
        """Nearest first."""
        while cause := self.entries.get(entry.cause or 0):
            yield cause
            entry = cause

    def source(self, entry: Entry) -> object:
        return next((e.event for e in self.causes(entry) if type(e.event) in self.sources), None)

    def value(self, entry: Entry, name: str) -> object:
        if name.startswith(CAUSE) and not hasattr(entry.event, name):
            return getattr(self.source(entry), name.removeprefix(CAUSE), None)
        return getattr(entry.event, name, None)


@frozen
class Taking:
    """One way to take a claim, in words that can be taken in no other.

    `entries` are the events that it speaks of, and `figure` is the number that they gave for the
    one claimed. A `part` is one of the events that a total adds up.
    """

    words: str
    holds: bool
    entries: tuple[Entry, ...]
    figure: int | None = None
    part: bool = False


def is_check(entry: Entry, about: str | None = None) -> bool:
    roll = entry.event
    if not (isinstance(roll, DiceRolled) and roll.needs):
        return False
    return about is None or folded(roll.about) == folded(about)


class Senses:
    """A statement in a turn. Its `occasions` are the events that it could be speaking of."""

    def __init__(self, statement: Statement, turn: Turn, told: Collection[int] = ()) -> None:
        """`told` are rolls that another form already speaks of, through what they led to."""
        self.statement, self._turn, form = statement, turn, statement.form
        self._first = next(iter(statement.typed), "")
        self.subject = statement.typed.get(self._first, "")
        self.asserted = self._asserted()
        kindred = [
            entry
            for entry in turn.entries.values()
            if type(entry.event) in form.events and entry.seq not in told
            if not form.caused_by or type(turn.source(entry)) is form.caused_by
        ]
        # "Winner is red" is settled by any winner, but "B falls" by nobody else's fall.
        general = not self._first or not form.about
        self.near = [entry for entry in kindred if general or self._has(entry, self._first)]
        naming = {*statement.typed, *form.fields} - {form.total, *self.asserted}
        self.occasions = [
            entry
            for entry in self.near
            if all(self._has(entry, name) for name in naming)
            if is_check(entry) or not (self.asserted and isinstance(entry.event, DiceRolled))
        ]

    @property
    def presumes(self) -> bool:
        """`A needs 8` presumes that A tried something, but `A falls` presumes nothing."""
        return bool(self.asserted or self.statement.form.total)

    @property
    def usual(self) -> bool:
        """A standing state comes up only if it is so: `B survives` may ignore that B is a wreck."""
        form = self.statement.form
        return form.never and self._stands() if form.holds else not form.unusual

    def takings(self, *, alone: bool) -> list[Taking]:
        """`alone` if the words have no other form to be taken in."""
        statement, form = self.statement, self.statement.form
        if form.holds:
            return [Taking(self._words(), self._stands() != form.never, tuple(self.occasions))]
        occasions = self.occasions if self.presumes else self._with_later_chances()
        if statement.times or not occasions:
            return [self._taken(occasions, statement.times)]
        groups: dict[str, list[Entry]] = {}
        for entry in occasions:
            groups.setdefault(self._words(entry), []).append(entry)
        found = [each for words, group in groups.items() for each in self._split(words, group)]
        if alone and not form.total and len({taking.holds for taking in found}) > 1:
            return [self._taken(occasions, ONCE), self._taken(occasions, ALWAYS), *found]
        return found

    def _split(self, words: str, group: list[Entry]) -> list[Taking]:
        each = [self._taken(group, n, words) for n in range(1, len(group) + 1)]
        whole = self._taken(group, None, words)
        if self.statement.form.total:
            unsaid = len(each) > 1 and not all(self.statement.said)
            return [whole, *(evolve(one, part=True) for one in each if unsaid)]
        return each if len({taking.holds for taking in each}) > 1 else [whole]

    def _taken(self, group: list[Entry], times: str | int | None, words: str = "") -> Taking:
        statement, form = self.statement, self.statement.form
        words = words or self._words()
        if isinstance(times, int):
            group, words = group[times - 1 : times], f"{words} {nth_time(times)}"
        elif times:
            group, words = group[-1:] if times == LAST else group, f"{words} {times}"
        fits = [self._fits(entry) for entry in group]
        figure = self._figure(group)
        if form.total and times not in (ONCE, ALWAYS):
            holds = (figure == statement.values[form.total]) != form.never
        elif form.never:
            holds = not any(fits)
        else:
            holds = any(fits) and (times != ALWAYS or all(fits))
        return Taking(words, holds, tuple(group), figure)

    def _fits(self, entry: Entry) -> bool:
        names = filter(None, (*self.asserted, self.statement.form.total))
        return entry in self.occasions and all(self._has(entry, name) for name in names)

    def _figure(self, group: list[Entry]) -> int | None:
        if total := self.statement.form.total:
            return sum(int(getattr(entry.event, total)) for entry in group)
        typed = (name for name in self.asserted if name in self.statement.typed)
        values = (self._turn.value(entry, name) for name in typed for entry in group[:1])
        return next((value for value in values if type(value) is int), None)

    def _asserted(self) -> list[str]:
        """What the claim says of an event, as against what picks the event out."""
        statement, form = self.statement, self.statement.form
        if form.asserts is not None:
            return form.asserts.split()
        if form.never or form.total or form.holds:
            return []
        given = {**statement.values, **form.fields}
        return [name for name, value in given.items() if isinstance(value, int)]

    def _has(self, entry: Entry, name: str) -> bool:
        value = self._turn.value(entry, name)
        if name in self.statement.typed:
            return says(self.statement, name, value)
        wanted = self.statement.form.fields[name]
        return bool(wanted(value) if callable(wanted) else wanted == value)

    def _stands(self) -> bool:
        holds = self.statement.form.holds
        with suppress(Refusal):  # `pick` refuses a name that the game does not have
            return bool(holds and holds(self._turn.view, **self.statement.values))
        return False

    def _with_later_chances(self) -> list[Entry]:
        """A unit that fell, and passed the same roll after a later command, may mean either."""
        if not self.occasions:
            return []
        last = self.occasions[-1]
        checks = (e.event for e in self._turn.causes(last) if is_check(e, self.subject))
        roll = next(checks, None)
        later = next((seq for seq in self._turn.commands if seq > last.seq), None)
        if not (isinstance(roll, DiceRolled) and later):
            return self.occasions
        return self.occasions + [
            entry
            for entry in self._turn.entries.values()
            if entry.seq >= later and is_check(entry, self.subject)
            if self._turn.value(entry, "purpose") == roll.purpose
        ]

    def _words(self, entry: Entry | None = None) -> str:
        """The claim with what it left out put in, as far as this event can fill it."""
        words: list[str] = []
        for phrase, said in zip(self.statement.form.phrases, self.statement.said, strict=True):
            filled = said or [self._word(part, entry) for part in phrase.words]
            words += filled if all(filled) else []
        return " ".join(f'"{word}"' if re.search(r"[\s,()]", word) else word for word in words)

    def _word(self, part: str, entry: Entry | None) -> str:
        if part[0] != "{":
            return part.partition("|")[0]
        return str((entry and self._turn.value(entry, part.strip("{}"))) or "")
