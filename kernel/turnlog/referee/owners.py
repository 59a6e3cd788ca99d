"""Which of a game's old results answers a question, when the game is played again otherwise."""

from collections.abc import Callable, Mapping
from itertools import chain
from operator import itemgetter

from turnlog.engine.events import DiceRolled, RollSkipped, Settled
from turnlog.engine.questions import Question
from turnlog.text.roll_names import names_of
from turnlog.values.declaring import frozen
from turnlog.values.names import folded

Source = tuple[str, ...]  # the unit and weapon that a roll is for, or nothing
Result = tuple[int, Settled]  # with the number of its event
Results = dict[object, list[Result]]  # those not yet used, by purpose and unit


@frozen
class Owners:
    """`names` has what each line of a game file called its roll, by event. A log keeps none.

    A result goes to a question of the same purpose and unit. But the forgotten dice of a file
    decide what its other lines meant, so to try those another way, lines are read `as_typed`.
    The result that is `moved` then goes to a later roll than it did.
    """

    source_of: Callable[[int], Source]
    names: Mapping[int, str]
    as_typed: bool = False
    moved: int | None = None

    def pick(self, results: Results, question: Question, source: Source) -> Result | None:
        if self.as_typed and question.kind == "roll":
            return self._next_to_fit(results, question, source)
        alike = results[matter_of(question)]
        return self._for_weapon(alike, source) if source else next(iter(alike), None)

    def is_loose(self, seq: int) -> bool:
        """Whether a weapon's roll has a line that says what it is for, but not whose it is."""
        return bool(self.names.get(seq) and self.source_of(seq)) and not self._names_its_weapon(seq)

    def _next_to_fit(self, results: Results, question: Question, source: Source) -> Result | None:
        names = {"", *names_of(question, source)}
        for seq, event in sorted(chain(*results.values()), key=itemgetter(0)):
            own = matter_of(event) == matter_of(question) and self.source_of(seq) == source
            is_roll = isinstance(event, (DiceRolled, RollSkipped))
            if (is_roll and self.names[seq] in names) if seq in self.names else own:
                return None if own and seq == self.moved else (seq, event)
        return None

    def _for_weapon(self, alike: list[Result], source: Source) -> Result | None:
        """Its own, if that was typed. If not, an earlier one that was typed and may be anyone's."""
        own = next((result for result in alike if self.source_of(result[0]) == source), None)
        if own and not is_forgotten(own[1]):
            return own
        earlier = alike[: alike.index(own)] if own else alike
        free = [result for result in earlier if not self._names_its_weapon(result[0])]
        typed = (result for result in free if not is_forgotten(result[1]))
        return next(typed, own or next(iter(free), None))

    def _names_its_weapon(self, seq: int) -> bool:
        source = self.source_of(seq)
        return bool(source) and f"-{folded(source[-1])}-" in f"-{self.names.get(seq, '')}-"


def matter_of(about: Question | Settled | None) -> tuple[str, str] | None:
    return (about.purpose, about.about) if about else None


def is_forgotten(event: object) -> bool:
    return getattr(event, "unproved", False)
