"""What a correction has undone, and is to be played again: commands, and the results of steps."""

from attrs import evolve

from turnlog.engine.corrections import Lapse
from turnlog.engine.questions import Answer, Question, Unseal
from turnlog.log.records import Input
from turnlog.values.declaring import frozen


@frozen
class Kept:
    """A roll, card or choice, which stays with its turn, purpose and unit.

    A generated one is a `Repeat`. `new` marks the answer that a mend puts in.
    """

    turn: int
    purpose: str
    about: str
    given: object
    by: str
    prompt: str = ""
    sides: int = 0
    new: bool = False

    def answers(self, question: Question, turn: int) -> bool:
        return (self.turn, self.purpose, self.about) == (turn, question.purpose, question.about)


@frozen
class KeptStep:
    """The results of a step that no command opened, such as one weapon's attack."""

    round: int
    results: tuple[Kept, ...]


@frozen
class KeptCommand:
    """`number` is the one that it had. A `round` is a run of commands with no advance between."""

    number: int
    seq: int
    turn: int
    round: int
    given: object
    by: str
    results: tuple[Kept, ...] = ()
    new: bool = False


@frozen
class Redo:
    """`current` is what is left of the results of the open step, once that step is recognised.

    `round` is that of the last command played again, and `advanced` whether the game has advanced
    since. `gap` is set if a command has lapsed since the last advance.
    """

    commands: tuple[KeptCommand, ...] = ()
    steps: tuple[KeptStep, ...] = ()
    current: tuple[Kept, ...] | None = None
    round: int = 0
    advanced: bool = False
    gap: bool = False

    def result_for(self, question: Question, turn: int) -> tuple[Kept | None, "Redo"]:
        """The kept result that answers a question, and what is left without it."""
        redo = self if self.current is not None else self._recognised(question, turn)
        left = redo.current or ()
        fitting = [n for n, kept in enumerate(left) if kept.answers(question, turn)]
        if not fitting:
            return None, redo
        index = next((n for n in fitting if left[n].prompt == question.prompt), fitting[0])
        if any(left[n].new for n in fitting):
            index = fitting[0]
        return left[index], evolve(redo, current=left[:index] + left[index + 1 :])

    def _recognised(self, question: Question, turn: int) -> "Redo":
        """The open step is the old one that began with the same question, or else had it later."""

        def unlikeness(index: int) -> tuple[bool, bool, bool]:
            step = self.steps[index]
            first = step.results[0]
            opens = first.answers(question, turn)
            return step.round != self.round, not opens, first.prompt != question.prompt

        def may_be(index: int) -> bool:
            step = self.steps[index]
            # Only the next step in order may have lost its first roll.
            results = step.results if index == next_in_order else step.results[:1]
            return step.round <= self.round and any(r.answers(question, turn) for r in results)

        rounds = [step.round for step in self.steps]
        next_in_order = rounds.index(self.round) if self.round in rounds else None
        likely = min(filter(may_be, range(len(self.steps))), key=unlikeness, default=None)
        if likely is None:
            return self
        others = self.steps[:likely] + self.steps[likely + 1 :]
        return evolve(self, steps=others, current=self.steps[likely].results)

    def command_like(self, given: object, by: str, turn: int) -> KeptCommand | None:
        """The command of the next round that an input plays again, or makes lapse."""
        if type(given) is Lapse:
            return next((kept for kept in self.commands if kept.number == given.command), None)
        alike = (k for k in self.commands if (k.given, k.by, k.turn) == (given, by, turn))
        return next((kept for kept in alike if kept.round == self.commands[0].round), None)

    def repeats(self, given: object, by: str, asked: Question | None, turn: int) -> bool:
        """Whether an input is an old one, given again."""
        if asked and isinstance(given, Answer):
            result = self.result_for(asked, turn)[0]
            return bool(result and result.given == given and not result.new)
        command = self.command_like(given, by, turn)
        return bool(command and command.given == given and not command.new)

    def after(self, record: Input, given: object, asked: Question | None, turn: int) -> "Redo":
        """`asked` and `turn` are the open question and the turn, before the input."""
        redo = self
        if asked and isinstance(given, Answer):
            redo = self if type(given) is Unseal else self.result_for(asked, turn)[1]
        elif not asked:
            redo = self._commanded(given, record.by, turn)
        if len(record.steps) > 1:
            return evolve(redo, current=None, advanced=True, gap=False)
        return redo

    def _commanded(self, given: object, by: str, turn: int) -> "Redo":
        kept = self.command_like(given, by, turn)
        if kept is None:
            return evolve(self, current=())
        others = tuple(other for other in self.commands if other is not kept)
        redo = evolve(self, commands=others, round=kept.round)
        if type(given) is Lapse:
            return evolve(redo, gap=True, advanced=self.advanced and kept.round == self.round)
        return evolve(redo, current=kept.results, advanced=False)
