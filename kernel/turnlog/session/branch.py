"""A game played on in the head: the real rules, dice of its own, and no log."""

from collections.abc import Iterator
from copy import copy
from hashlib import sha256
from itertools import takewhile
from typing import NamedTuple, TypeVar

from attrs import evolve

from turnlog.engine import kernel, runner
from turnlog.engine.corrections import UMPIRE, Allow, Overrule
from turnlog.engine.events import Entry, GameEnded
from turnlog.engine.offers import Offer
from turnlog.engine.overrules import overruling, results_in
from turnlog.engine.plugin import Plugin
from turnlog.engine.questions import Answer, Choose, Draw, Forgotten, Question, Roll, Skip
from turnlog.engine.rulebook import DiceMode, Rulebook
from turnlog.engine.runner import SEQUENCE, Run, Task
from turnlog.engine.step import Answerer
from turnlog.engine.view import Moment, View
from turnlog.log.trail import entries_of
from turnlog.session.game import Game
from turnlog.text import lines
from turnlog.text.narration import asking
from turnlog.text.statements import names_roll
from turnlog.values.errors import BadInput, PluginError, Refusal
from turnlog.values.names import folded, pick
from turnlog.values.packing import normalised
from turnlog.values.shapes import WrongType

T = TypeVar("T")
_KERNEL_INPUTS = (Roll, Draw, Forgotten, Skip, Choose, Allow)


class Played(NamedTuple):
    """A step as far as it has got. `turn` is that in which the latest command was given."""

    task: Task
    ran: Run
    turn: int
    earlier: "Played | None"


def resting(moment: Moment, turn: int, earlier: Played | None = None) -> Played:
    """A step in which nothing has happened yet."""
    return Played(Task(moment), Run((), None, moment), turn, earlier)


class Branch:
    """Get one from `branch`. It shares its past with its parent, and neither affects the other."""

    def __init__(self, book: Rulebook, last: Played) -> None:
        # Attributes are replaced and never changed, so a shallow copy is independent.
        self._book, self._last = book, last
        self._since = last.ran.end.seq

    def __getitem__(self, cls: type[T]) -> T:
        return self.view[cls]

    __iter__ = None  # or `bytes` and `list` would take it for a sequence

    def __deepcopy__(self, memo: object) -> "Branch":
        return copy(self)

    def __repr__(self) -> str:
        return f"<branch from event {self._since}, at event {self.seq}>"

    @property
    def view(self) -> View:
        return runner.view_of(self._book, self._last.ran.end)

    @property
    def plugins(self) -> tuple[Plugin, ...]:
        return self.view.plugins

    @property
    def seq(self) -> int:
        return self._last.ran.end.seq

    @property
    def result(self) -> GameEnded | None:
        return self.view.result

    @property
    def question(self) -> Question | None:
        return self._last.ran.question

    @property
    def awaited(self) -> tuple[str, ...]:
        return runner.answerers(self.view, self.question) if self.question else self.view.to_act

    def offers(self, seat: str | None = None) -> list[Offer]:
        seats = () if self.question else self.view.to_act
        return [o for s in seats if seat in (None, s) for o in kernel.offers(self.view, s)]

    def parse(self, line: str) -> object:
        return lines.read_line(self._book, lines.split_seat(line)[1], self.question)[0]

    def words(self, given: object) -> str:
        return lines.write_line(self._book, given)

    def entries(self, since: int = 0) -> list[Entry]:
        """The events since the branch was made. Their numbers go on from its parent's."""
        since = max(since, self._since)
        steps = takewhile(lambda step: step.ran.end.seq > since, self._steps())
        return [e for step in list(steps)[::-1] for e in step.ran.entries if e.seq > since]

    def walk(self, since: int = 0) -> Iterator[tuple[Entry, View]]:
        """Each of those events, with the game just after it."""
        since = max(since, self._since)
        for step in list(takewhile(lambda step: step.ran.end.seq > since, self._steps()))[::-1]:
            yield from ((entry, view) for entry, view in self._folded(step) if entry.seq > since)

    def at(self, seq: int) -> View:
        """The game just after one of those events, or as it was when the branch was made."""
        if not self._since <= seq <= self.seq:
            raise BadInput(f"this branch runs from event {self._since} to {self.seq}")
        if seq == self.seq:
            return self.view
        step = next(step for step in self._steps() if step.task.start.seq <= seq)
        earlier = (view for entry, view in self._folded(step) if entry.seq == seq)
        return next(earlier, runner.view_of(self._book, step.task.start))

    def do(self, line: str, by: str | None = None) -> list[Entry]:
        """`submit`, from a typed command or answer."""
        named, rest = lines.split_seat(line)
        if named and by and folded(named) != folded(by):
            raise Refusal(f"{by} cannot speak for {named}", SEQUENCE)
        question = self.question
        given, words = lines.read_line(self._book, rest, question)
        wanted = " ".join(word for word in words if folded(word) != "for")
        if wanted and question and not names_roll(wanted, question.purpose, question.about):
            raise Refusal(f"this comes first: {asking(question)}", SEQUENCE)
        return self.submit(given, by or named)

    def submit(self, given: object, by: str | None = None) -> list[Entry]:
        """Give a command or an answer, and get the events that follow."""
        if type(given) not in self._book.commands and type(given) not in _KERNEL_INPUTS:
            raise BadInput(f"{type(given).__name__} is no command or answer of this game")
        try:
            given = normalised(given)
        except WrongType as wrong:
            raise BadInput(f"a bad {type(given).__name__}: {wrong}") from None
        before, refusals = self.seq, []
        anyone = type(given) is Allow or runner.out_of_order(self._book, given)
        likely = (*self.awaited, *(self.view.seats if anyone else ())) or ("",)
        for seat in [pick(by, self.view.seats, "seat")] if by else likely:
            try:
                self._give(given, seat)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return self.entries(before)
        raise refusals[0]

    def _with_dice(self, seed: int | None) -> "Branch":
        settings, last, asks = self._book.settings, self._last, seed is None
        dice: DiceMode = "table" if settings.dice == "table" else "seeded"
        twin = copy(self)
        twin._book = self._book.under(
            evolve(settings, dice=dice, seed=own_seed(seed or 0), generated=not asks)
        )
        question = last.ran.question
        if question is None:
            twin._last = resting(last.ran.end._replace(asks=asks, key=""), last.turn, last)
            return twin
        # What the open step has rolled is repeated from its events, and not from the old seed.
        start, script = last.task.start._replace(asks=asks, key=""), results_in(last.ran.entries)
        twin._last = last._replace(task=last.task._replace(start=start, answers=(), script=script))
        if question.kind == "key" or (question.kind != "choice" and not asks):
            twin._run(twin._last)
        return twin

    def _give(self, given: object, by: str) -> None:
        last, question = self._last, self.question
        if isinstance(given, Overrule):
            return self._overrule(given)
        if isinstance(given, Answer):
            if question is None:
                raise Refusal("the game awaits no roll or answer", SEQUENCE)
            if by not in self.awaited:
                raise Refusal(f"that is for {' or '.join(self.awaited)} to answer", SEQUENCE)
            return self._run(last._replace(task=last.task.answered(given)))
        if question:
            raise Refusal(f"a question is open: {asking(question)}", SEQUENCE)
        end, turn = last.ran.end, self.view.turn
        recent = end.recent if turn == last.turn else None
        start = end._replace(commands=end.commands + 1, draws=0, recent=recent)
        return self._run(Played(Task(start, given, by), last.ran, turn, last))

    def _answer_with(self, answerer: Answerer, heard: list[Answer]) -> None:
        """Answer questions in one run of the rules, until there is none or `answerer` has no more.

        Each answer that stands is added to `heard`, even if a later one is refused.
        """
        given: list[Answer] = []

        def noting(question: Question, game: View) -> Answer | None:
            if answer := answerer(question, game):
                given.append(answer)
            return answer

        view = self.view
        view._source = self._last.ran.source
        if self.question is None or (first := noting(self.question, view)) is None:
            return
        try:
            self._run(self._last._replace(task=self._last.task.answered(first)), noting)
        except Refusal:
            for answer in given[:-1]:
                self.submit(answer)
            heard += given[:-1]
            raise
        heard += given

    def _overrule(self, given: Overrule) -> None:
        last, end = self._last, self._last.ran.end
        if given.roll:
            step = next(step for step in self._steps() if step.task.start.seq < given.roll)
        else:
            step = last if self.question else resting(end, last.turn, last)
        start = step.task.start._replace(seq=end.seq, commands=end.commands + 1, draws=0)
        task = overruling(self._book, step.task, step.ran.entries, given, UMPIRE, start)
        try:
            self._run(step._replace(task=task))
        except PluginError as error:
            raise Refusal(f"this overrule cannot be applied: {error}") from error

    def _run(self, step: Played, answerer: Answerer | None = None) -> None:
        """Run the step anew, and the advances after it. If that fails, nothing has changed."""
        ran = runner.run(self._book, step.task, answerer=answerer)
        task = step.task._replace(answers=ran.answers)
        step = step._replace(task=task, ran=ran)
        for later in runner.advances(self._book, ran, answerer=answerer):
            step = Played(Task(step.ran.end, answers=later.answers), later, step.turn, step)
        self._last = step

    def _folded(self, step: Played) -> Iterator[tuple[Entry, View]]:
        view = runner.view_of(self._book, step.task.start)
        for entry in step.ran.entries:
            states = dict(view._states)
            view = View(self._book, states, entry.seq)
            for owner, reduce in self._book.reducers[type(entry.event)]:
                states[owner] = reduce(view[owner], entry.event)
            yield entry, view

    def _steps(self) -> Iterator[Played]:
        """Those that stand, newest first."""
        step: Played | None = self._last
        while step:
            yield step
            step = step.earlier


def branch(game: Game | Branch, seed: int | None = None) -> Branch:
    """A throwaway copy, whose cost does not grow with the game.

    With a `seed` it rolls dice of its own, which have nothing to do with the game's. With none, it
    asks for each roll and draw. A seat's branch has only what that seat sees.
    """
    parent = game if isinstance(game, Branch) else _present(game)
    twig = parent._with_dice(seed)
    twig._since = parent.seq
    return twig


def own_seed(seed: int) -> int:
    """Unrelated to the same number as a game's seed."""
    return int.from_bytes(sha256(b"turnlog branch %d" % seed).digest()[:7])


def _present(game: Game) -> Branch:
    view = game.view
    if game.vacant:
        raise BadInput("the game has not begun")
    if not game.whole_log_open:
        if game.question:
            raise Refusal("a seat cannot branch while a question is open: it may rest on a secret")
        return Branch(view._book, resting(Moment(view._states, view._seq, commands=1), view.turn))
    fold = game._history.fold
    link = fold.last
    end = Moment(link.states, link.seq, link.commands, recent=fold._recent(link, link.turn))
    if fold.question and (mark := fold.mark):
        ran = Run(tuple(entries_of(fold, mark)), fold.question, end)
        return Branch(view._book, Played(mark.task, ran, link.turn, None))
    return Branch(view._book, resting(end, link.turn))
