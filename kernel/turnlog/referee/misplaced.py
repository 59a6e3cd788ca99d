"""Signs that typed rolls went to the wrong weapons or units: one too few, too many or too soon."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import inf

from turnlog.engine.events import DiceRolled
from turnlog.referee.clerk import Stray, Transcript
from turnlog.referee.owners import Owners, Source, is_forgotten
from turnlog.referee.plays import Play
from turnlog.referee.rerun import Rerun
from turnlog.text.roll_names import full_name, names_of

_SPARE = "the volley has a roll too many: take it out, or give the others their weapons"


class Placing:
    """The lines of a `transcript`, against the rolls that they answered in `again`."""

    def __init__(self, transcript: Transcript, again: Rerun, plays: list[Play]) -> None:
        self._transcript, self._names, self._plays = transcript, transcript.names, plays
        self._owners = Owners(lambda seq: again.sources.get(seq, ()), transcript.names)
        self._asked = {seq: (question, again.sources[seq]) for seq, question in again.asked.items()}
        self._lines = {seq: n for n, seq in transcript.answered.items() if seq in self._asked}
        self._due = self._due_after()

    @cached_property
    def premature(self) -> set[int]:
        """Rolls that were typed before a line that leads to them, as few players would."""
        return {seq for seq, line in self._lines.items() if line < self._due[seq]}

    def movable(self) -> Iterator[tuple[int, str]]:
        """Each typed roll that may have been meant for a later one that was left out, and why."""
        asked = self._asked
        for play in self._plays:
            forgotten = {seq for seq, event in play.results if is_forgotten(event)}
            vacant = sorted(forgotten & asked.keys() - self._lines.keys())
            for seq in reversed(self._named(play) if vacant else []):
                line, own = self._lines[seq], full_name(*asked[seq])
                later = (asked[n] for n in vacant if n > seq and self._due[n] < line)
                rivals = (full_name(*roll) for roll in later if self._names[seq] in names_of(*roll))
                if rival := next((name for name in rivals if name != own), None):
                    vacant.insert(0, seq)  # an earlier line may then move up into its place
                    yield seq, f"line {line} may be for `{own}` or `{rival}`: say which"

    def in_doubt(self) -> tuple[dict[int, str], str]:
        """Lines whose rolls may be others', each written as a `?`, and what to do about it."""
        mixed = {seq for play in self._plays for seq in self._mixed_up(play)}
        doubted = mixed | set(self._beside_strays())
        lines = {self._lines[seq]: f"roll ? {self._names[seq]}" for seq in doubted}
        if not mixed:
            return lines, _SPARE
        first = min(self._lines[seq] for seq in mixed & self.premature)
        return lines, f"line {first} may be another unit's or weapon's: say whose each such roll is"

    def _due_after(self) -> dict[int, int]:
        """For each event, the last line that leads to it.

        A game may roll for all its weapons in step, so a weapon's rolls wait only for its first.
        """
        due: dict[int, int] = defaultdict(int)
        ordered: dict[int, int] = defaultdict(int)  # the line of the order that each follows from
        for play in self._plays:
            firsts: dict[Source, int] = {}
            for entry in play.entries:
                seq, cause = entry.seq, entry.cause
                ordered[seq] = ordered[cause] if cause else self._transcript.line_of(seq) or 0
                line, source = self._lines.get(seq, 0), self._asked.get(seq, (None, ()))[1]
                after_cause = max(due[cause or 0], self._lines.get(cause or 0, 0))
                due[seq] = max(ordered[seq], firsts.get(source, 0) if source else after_cause)
                firsts.setdefault(source, line)
        return due

    def _named(self, play: Play) -> list[int]:
        return [seq for seq, _ in play.results if seq in self._lines and self._names[seq]]

    def _mixed_up(self, play: Play) -> set[int]:
        """Different rolls of one name, if one is premature; and those that follow from them."""
        alike: dict[str, dict[int, str]] = defaultdict(dict)
        for seq in self._named(play):
            alike[self._names[seq]][seq] = full_name(*self._asked[seq])
        early = self.premature
        groups = [each for each in alike.values() if early & {*each} and len({*each.values()}) > 1]
        mixed = {seq for group in groups for seq in group}
        for entry in play.entries if mixed else ():
            if entry.cause in mixed:
                mixed.add(entry.seq)
        return mixed & set(self._named(play))

    def _beside_strays(self) -> Iterator[int]:
        """A volley's rolls, if they name no weapon and do not add up."""
        plays = [play for play in self._plays if self._named(play)]
        typed = [[self._lines[seq] for seq in self._named(play)] for play in plays]
        ends, starts = [0, *map(max, typed)], [*map(min, typed), inf]
        for play, before, after in zip(plays, ends, starts[1:], strict=False):
            if near := [stray for stray in self._transcript.strays if before < stray.line < after]:
                yield from self._upset_by(near, play)

    def _upset_by(self, strays: list[Stray], play: Play) -> Iterable[int]:
        names = self._names
        loose = {
            seq: roll
            for seq, roll in play.results
            if seq in self._lines and self._owners.is_loose(seq)
        }
        tests = [seq for seq, roll in loose.items() if isinstance(roll, DiceRolled) and roll.needs]
        tables = [seq for seq in loose if seq not in tests]
        # The orders say how many tests are due, so only one too many of their kind is a sign.
        spare = {stray.name for stray in strays if [*map(names.get, tests)].count(stray.name) > 1}
        yield from (seq for seq in tests if names[seq] in spare)
        # A roll on a table that was typed after a stray may be filling the gap of one left out.
        first = min(strays)
        upset = any(names[seq] == first.name or self._lines[seq] > first.line for seq in tables)
        if upset and len({self._owners.source_of(seq) for seq, _ in play.results} - {()}) > 1:
            yield from tables
