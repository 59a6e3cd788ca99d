"""Which of the errata since a log was written have a hand in a step."""

from collections.abc import Callable, Iterable
from functools import cache
from types import NoneType
from typing import Any

from attrs import define, evolve, has, inspect

from turnlog.auditing.differences import Difference, Recorded
from turnlog.engine.rule import Erratum, applier, signed
from turnlog.engine.view import View
from turnlog.log.fold import Fold
from turnlog.values.errors import TurnlogError


@define
class _Call:
    """An old rule's call. `today` is the game as the rule found it, under today's rules."""

    today: View
    rule: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    result: object = None
    only_answered: bool = False  # it recorded nothing, asked nothing and did not refuse

    def answered_alike(self) -> bool:
        """If all do, today's rules give the same step, and it need not be run again to see."""
        classes = map(type, (*self.args, *self.kwargs.values()))
        if not (self.only_answered and all(map(_is_value, classes))):
            return False
        rule = self.today._book.rules[self.rule]
        try:
            answer = applier(rule)(self.today, *self.args, **self.kwargs)
        except TurnlogError:  # it refuses, or tries to record something
            return False
        return bool(answer == signed(self.result, self.rule))


@cache
def _is_value(cls: Any) -> bool:
    """Anything else may have changed since the call."""
    return inspect(cls).is_frozen if has(cls) else issubclass(cls, str | int | NoneType)


class OldRules:
    """`book` has the rules that the log was played by, and notes each changed one that runs."""

    def __init__(self, fold: Fold) -> None:
        self.errata = fold.errata
        self._today = fold.book
        self._ran: set[tuple[int, str]] = set()
        self._calls: list[_Call] = []
        watched = [self._watched(n, erratum) for n, (_, erratum) in enumerate(self.errata)]
        self.book = fold.book.before(watched) if watched else fold.book

    def forget(self) -> None:
        self._ran.clear()
        self._calls.clear()

    def excuse(self) -> str:
        """The notes of the errata under which a rule has run that is not carried as it was."""
        return self._notes(n for n, rule in self._ran if rule not in self.errata[n][1].old)

    def decided_otherwise(self, step: Recorded) -> Difference | None:
        """Where today's rules would part from a step that the old ones give."""
        ran = {number for number, rule in self._ran if rule in self.errata[number][1].old}
        if all(call.answered_alike() for call in self._calls):
            return None
        if not (difference := step.against(self._today).difference):
            return None
        deciding = [number for number in ran if self._decides(number, step, difference.seq)]
        notes = self._notes(deciding or ran)
        return evolve(difference, message=f"{notes} By today's rule, {difference.message}")

    def _decides(self, number: int, step: Recorded, seq: int) -> bool:
        others = [erratum for n, (_, erratum) in enumerate(self.errata) if n != number]
        difference = step.against(self._today.before(others)).difference
        return difference is not None and difference.seq == seq

    def _notes(self, numbers: Iterable[int]) -> str:
        errata = (self.errata[number] for number in sorted(set(numbers)))
        return " ".join(f"{plugin} revision {e.revision}: {e.note}" for plugin, e in errata)

    def _watched(self, number: int, erratum: Erratum) -> Erratum:
        def watching(rule: str) -> Callable[..., Any]:
            def run(game: View, *args: Any, **kwargs: Any) -> Any:
                self._ran.add((number, rule))
                if rule not in erratum.old:
                    return game.original(*args, **kwargs)
                seq, today = game._seq, View(self._today, dict(game._states), game._seq)
                self._calls.append(call := _Call(today, rule, args, kwargs))
                call.result = erratum.old[rule](game, *args, **kwargs)
                call.only_answered = game._seq == seq and game._fouls is None
                return call.result

            return run

        return evolve(erratum, old={rule: watching(rule) for rule in erratum.rules})
