"""New records, worked out in full before any of them is written."""

from copy import copy

from turnlog.core import engine
from turnlog.core.engine import SEQUENCE
from turnlog.core.errors import BadInput, Refusal
from turnlog.core.lines import read_line, split_seat
from turnlog.core.names import folded, pick
from turnlog.core.narration import asking
from turnlog.core.questions import Answer, Begin, Forgotten, Question
from turnlog.core.shapes import Misfit, normalised, pack
from turnlog.log.course import Course
from turnlog.log.frames import HASH_BYTES, framed
from turnlog.log.records import Input, Record, encoded


class Draft:
    """If anything goes wrong, the draft is dropped and the game has not changed."""

    def __init__(self, course: Course, head: bytes) -> None:
        self.course = copy(course)
        self.head = head
        self.frames = b""

    def add(self, record: Record) -> None:
        self.course.take(record)
        self.frames += framed(self.head, encoded(record))
        self.head = self.frames[-HASH_BYTES:]

    def say(self, line: str, by: str | None) -> None:
        named, line = split_seat(line)
        if named and by and folded(named) != folded(by):
            raise Refusal(f"{by} cannot speak for {named}", SEQUENCE)
        given, purpose = read_line(self.course.book, line, self._question)
        self._skip_to([word for word in purpose if folded(word) != "for"], by)
        self.give(given, by or named)

    def give(self, given: object, by: str | None) -> None:
        if type(given) not in self.course.book.types.values():
            raise BadInput(f"{type(given).__name__} is no command of this game")
        try:
            given = normalised(given)
        except Misfit as misfit:
            raise BadInput(f"a bad {type(given).__name__}: {misfit}") from None
        refusals = []
        for seat in self._speakers(given, by):
            try:
                return self._input(given, seat)
            except Refusal as refusal:
                refusals.append(refusal)
        # Several seats may be to act. The reason that differs from the rest is the telling one.
        raise min(refusals, key=lambda r: sum(other.rule == r.rule for other in refusals))

    @property
    def _question(self) -> Question | None:
        return self.course.open.question if self.course.open else None

    def _skip_to(self, purpose: list[str], by: str | None) -> None:
        """A roll that names its purpose makes the unnamed ones before it `?`."""
        wanted = folded(" ".join(purpose))
        passed: dict[str, None] = {}
        while purpose and (question := self._question) and question.kind in ("roll", "draw"):
            what, about = question.purpose, question.about
            if wanted in map(folded, (what, about, f"{what} {about}", f"{about} {what}")):
                return
            passed[f"{what} {about}".strip()] = None
            self.give(Forgotten(), by)
        if passed:
            raise Refusal(
                f"no roll for {' '.join(purpose)} comes up; "
                f"the rolls ahead are for {', '.join(list(passed)[:8])}",
                SEQUENCE,
            )

    def _speakers(self, given: object, by: str | None) -> tuple[str, ...]:
        """The seats that may have meant this, in the order to try them."""
        course, question = self.course, self._question
        view = engine.view_of(course.book, course.moment)
        if by:
            by = pick(by, view.seats, "seat")
        if question is None and isinstance(given, Answer):
            mode = course.book.terms.dice
            why = "" if mode == "table" else f" (this game's dice are {mode}, not table)"
            now = f"it is for {' or '.join(view.to_act)} to act" if view.to_act else "it is over"
            raise Refusal(f"the game awaits no roll or answer: {now}{why}", SEQUENCE)
        if question is None:
            return (by,) if by else (view.to_act if type(given) is not Begin else ()) or ("",)
        if not isinstance(given, Answer):
            raise Refusal(f"a question is open: {asking(question)}", SEQUENCE)
        if by and by not in engine.answerers(view, question):
            raise Refusal(f"it is for {question.by} to answer, not {by}", SEQUENCE)
        return (by or next(iter(engine.answerers(view, question)), ""),)

    def _input(self, given: object, by: str) -> None:
        course = self.course
        task, rows = course.task_for(given, by)
        committed = (course.legend.entry(r, n) for n, r in enumerate(rows, task.start.seq + 1))
        outcome = engine.respond(course.book, task, tuple(committed))
        if upgrade := course.upgrade_needed():
            self.add(upgrade)
        legend = course.legend
        steps = tuple(tuple(map(legend.row, entries)) for entries in outcome.steps)
        self.add(Input(by, legend.number(given), pack(given), steps, outcome.question))
