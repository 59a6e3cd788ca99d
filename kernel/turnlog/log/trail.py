"""The steps that stand in a game, newest first, and what it takes to run any of them again."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, cast

from turnlog.engine.events import ChoiceMade, DiceRolled, Drawn, Entry, TurnStarted
from turnlog.engine.questions import Answer, Question, Unseal
from turnlog.engine.rulebook import Rulebook
from turnlog.engine.runner import Task
from turnlog.engine.view import Moment, Recent, States, View
from turnlog.log.records import Input
from turnlog.log.redo import Redo
from turnlog.log.type_table import TypeTable

Recall = Callable[[], "Link"]


class Link(NamedTuple):
    """A run of recorded events, and the game just after it. Replay keeps only these.

    `opening` is the command's or answer's record, a correction's task, or None for an advance.
    `turn` is that in which the latest command was given. `before` is the earlier link or, if a
    replay has let go of that, what works it out again.
    """

    states: States
    seq: int
    commands: int
    turn: int
    opening: Input | Task | None
    rows: tuple[Any, ...]
    before: "Link | Recall | None"

    @property
    def earlier(self) -> "Link | None":
        return self.before() if callable(self.before) else self.before


class Mark(NamedTuple):
    """A whole step, which may have taken several answers, and the link that it follows."""

    task: Task
    rows: tuple[Any, ...]
    earlier: Link
    turn: int


class Trail:
    """`last` and `question` are replaced and never changed, so a shallow copy is a checkpoint."""

    book: Rulebook
    type_table: TypeTable
    last: Link
    question: Question | None
    revisions: dict[str, int]
    redo: Redo | None = None
    looked_back: dict[int, tuple[Link, Recent]]  # one turn's links by id, shared with copies

    @property
    def seq(self) -> int:
        return self.last.seq

    @property
    def moment(self) -> Moment:
        return self._after(self.last, self.last.seq, self.last.commands)

    @property
    def mark(self) -> Mark | None:
        return next(marks(self), None)

    def mark_of_command(self, command: object, by: str, turn: int) -> Mark:
        last = self.last
        start = self._before(last, last.seq, last.commands + 1, turn)
        return Mark(Task(start, command, by), (), last, turn)

    def mark_of_advance(self) -> Mark:
        return Mark(Task(self.moment), (), self.last, self.last.turn)

    def _mark_at(self, link: Link) -> Mark:
        answers: list[Answer] = []
        rows = link.rows
        while (answer := self._answer(link)) and link.earlier:
            answers.insert(0, answer)
            link = link.earlier
            rows = link.rows + rows
        earlier, opening, seq = link.earlier, link.opening, link.seq - len(link.rows)
        assert earlier is not None
        if isinstance(opening, Input):
            start = self._before(earlier, seq, link.commands, link.turn)
            task = Task(start, self.type_table.given(opening.type, opening.data), opening.by)
        else:
            task = opening or Task(self._after(earlier, seq, link.commands))
        return Mark(task._replace(answers=tuple(answers)), rows, earlier, link.turn)

    def _answer(self, link: Link) -> Answer | None:
        """An answer that no question awaited counts as a command, for the audit to refuse."""
        record = link.opening
        if not (isinstance(record, Input) and self.type_table.is_answer(record.type)):
            return None
        if link.earlier and link.commands == link.earlier.commands:
            return cast(Answer, self.type_table.given(record.type, record.data))
        return None

    def _before(self, last: Link, seq: int, commands: int, turn: int) -> Moment:
        """What a command starts from."""
        return Moment(last.states, seq, commands, 0, self._recent(last, turn), "", bool(self.redo))

    def _after(self, last: Link, seq: int, commands: int) -> Moment:
        """With the key in use, and the number of rolls and draws that it has given."""
        draws, key, chosen = 0, "", False
        for link in back_from(last):
            classes = [self.type_table.class_of(row[0]) for row in link.rows]
            draws += classes.count(DiceRolled) + classes.count(Drawn)
            chosen = chosen or ChoiceMade in classes
            answer = self._answer(link)
            if isinstance(answer, Unseal):
                key = "" if chosen else answer.key
            if isinstance(answer, Unseal) or (link.opening and not answer):
                break
        recent = self._recent(last, last.turn)
        return Moment(last.states, seq, commands, draws, recent, key, bool(self.redo))

    def _recent(self, link: Link | None, turn: int) -> Recent:
        """Decoded only if a rule looks back, and only as far as it looks."""
        return partial(self._events_back, link) if link and link.turn == turn else None

    def _events_back(self, link: Link) -> Recent:
        known = self.looked_back
        if id(link) not in known:
            if known and next(iter(known.values()))[0].turn != link.turn:
                known.clear()
            known[id(link)] = link, self._decoded(link)
        return known[id(link)][1]

    def _decoded(self, link: Link) -> Recent:
        recent = self._recent(link.earlier, link.turn)
        for seq, row in enumerate(link.rows, link.seq - len(link.rows) + 1):
            event = self.type_table.entry(row, seq).event
            recent = (seq, event, None if type(event) is TurnStarted else recent)
        return recent

    @property
    def view(self) -> View:
        return View(self.book, self.last.states, self.last.seq)


def marks(trail: Trail) -> Iterator[Mark]:
    """Newest first, as far back as the first command in the turn of the last command."""
    return takewhile(lambda mark: mark.turn == trail.last.turn, every_mark(trail))


def every_mark(trail: Trail) -> Iterator[Mark]:
    """Newest first, as far back as steps are kept."""
    link = trail.last
    while link.earlier:
        mark = trail._mark_at(link)
        yield mark
        link = mark.earlier


def entries_of(trail: Trail, mark: Mark) -> list[Entry]:
    first = mark.task.start.seq + 1
    return [trail.type_table.entry(row, seq) for seq, row in enumerate(mark.rows, first)]


def back_from(last: Link) -> Iterator[Link]:
    link: Link | None = last
    while link:
        yield link
        link = link.earlier
