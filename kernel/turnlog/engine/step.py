"""A game as a rule changes it: one command, or one advance."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NoReturn, TypeVar

from turnlog.engine.answers import BadAnswer, check_drawn, typed_choice, typed_draw, typed_roll
from turnlog.engine.chance import Luck, seeded_key
from turnlog.engine.corrections import OVERRULE
from turnlog.engine.events import (
    ChoiceMade,
    Declared,
    DiceRolled,
    Drawn,
    Entry,
    GameEnded,
    Reading,
    RollSkipped,
    Settled,
    TurnStarted,
    Unrolled,
    new_entry,
)
from turnlog.engine.fouls import Fouls
from turnlog.engine.questions import Answer, Forgotten, Question, Repeat, Skip, Unseal
from turnlog.engine.rule import signed
from turnlog.engine.rulebook import Rulebook
from turnlog.engine.view import Moment, View
from turnlog.values import limits
from turnlog.values.building import builder, evolve
from turnlog.values.errors import PluginError
from turnlog.values.freezing import reader
from turnlog.values.modifiers import Modifier
from turnlog.values.packing import normalised
from turnlog.values.shapes import WrongType

S = TypeVar("S", bound=Settled)
_GENERATED = (Forgotten, Repeat)
T = TypeVar("T")
Answerer = Callable[[Question, View], Answer | None]
_IfSkipped = Callable[[], DiceRolled] | None
_new_question, _new_roll = builder(Question), builder(DiceRolled)


class Stop(BaseException):
    """Ends a step at a question, or at the game's end. No rule's `except Exception` catches it."""

    def __init__(self, question: Question | None = None) -> None:
        self.question = question


class Step(View):
    """A view that can also emit, roll, draw and ask. `actor` is the seat whose command it is."""

    def __init__(
        self,
        book: Rulebook,
        start: Moment,
        actor: str = "",
        answers: Iterable[Answer] = (),
        script: Iterable[Settled] = (),
        *,
        preview: bool = False,
        fouls: Fouls | None = None,
        answerer: Answerer | None = None,
    ) -> None:
        self._live = dict(start.states)
        super().__init__(book, self._live, start.seq)
        self.actor = actor
        self._reader = View(book, self._live, start.seq)
        self._fouls = self._reader._fouls = fouls
        self._doubts = self._reader._doubts = []
        self._start = start
        self._draws, self._recent, self._key = start.draws, start.recent, start.key
        self._answers = list(answers)[::-1]
        self._answerer = answerer  # asked once `answers` run out
        self._heard: list[Answer] = []
        self._script = list(script)[::-1]
        self._preview = preview
        self._entries: list[Entry] = []
        self._committed = False

    @property
    def cause(self) -> int | None:
        """The number of the event that the next one will follow from. A rule may set it back."""
        return self._cause

    @cause.setter
    def cause(self, seq: int | None) -> None:
        self._cause = seq

    def emit(self, event: object) -> None:
        """Record an event and apply it at once."""
        cls = type(event)
        if cls in (DiceRolled, RollSkipped, Drawn):
            raise PluginError(f"{self._rule} emits {cls.__name__}: roll or draw instead")
        self._record(event)
        if cls is GameEnded:
            raise Stop

    def end(self, winner: str | None, scores: Mapping[str, int | str] | None = None) -> NoReturn:
        """End the game, and the step with it. `winner` is a side, or None for a draw."""
        self._record(GameEnded(winner, scores or {}))
        raise Stop

    def declare(self, statement: str) -> None:
        """Note that something is taken on the players' word. The audit lists it as unproved."""
        self._record(Declared("fact", statement))

    def left_out(self, statement: str) -> None:
        """Note that the game has met a rule that the plugin leaves out. The audit lists it."""
        note, cause = Declared("left-out", statement), self._cause
        if all(entry.event != note for entry in self._entries):
            self._record(note)
            self._cause = cause

    def because(self, cls: type, /, **fields: object) -> None:
        """Make the latest such event since the turn's first command the cause of the next one."""
        recent, read, wanted = self._recent, reader(tuple(fields)), tuple(fields.values())
        while recent:
            if callable(recent):
                recent = recent()
                continue
            seq, event, recent = recent
            if type(event) is cls and read(event) == wanted:
                self._cause = seq
                return

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """Loop over things that share a cause, such as a salvo's hits. None leads to the next."""
        cause = self._cause
        for item in items:
            yield item
            self._cause = cause

    def rolling_for(self, unit: str, weapon: str) -> None:
        """Let players name the step's next rolls by this weapon too: `roll 8 to-hit A ML1`."""
        self._source = (unit, weapon)

    def roll(
        self,
        purpose: str,
        dice: int = 2,
        *,
        sides: int = 6,
        by: str = "",
        about: str = "",
        faces: bool = False,
        prompt: str = "",
        if_skipped: int | None = None,
    ) -> DiceRolled:
        """Roll on a table, or for an amount. Set `faces` if the total is not enough for you.

        If some total means that nothing happens, give it as `if_skipped`, and `skip` will work.
        """
        reading: Reading = "faces" if faces else "sum"
        question = _new_question(
            "roll", purpose, about, by, self._rule, prompt, (), dice, sides, reading, ()
        )
        if if_skipped is None:
            return self._roll(question, None)
        return self._roll(
            question, lambda: DiceRolled(purpose, about, by, dice, sides, (), if_skipped)
        )

    def check(
        self,
        purpose: str,
        needs: Iterable[Modifier],
        dice: int = 2,
        *,
        sides: int = 6,
        by: str = "",
        about: str = "",
        at_most: bool = False,
        each: bool = False,
        prompt: str = "",
        if_skipped: bool | None = None,
    ) -> DiceRolled:
        """Roll for the sum of `needs` or more; or for that `at_most`; or for that on `each` die.

        `if_skipped` is whether it passes if the players forgot it. Unless you say, a total passes,
        and dice that count singly cannot be skipped.
        """
        reading: Reading = "at-most" if at_most else "at-least"
        if each:
            reading = "each"
        rule = self._rule
        items = signed(tuple(needs), rule)
        question = _new_question(
            "roll", purpose, about, by, rule, prompt, (), dice, sides, reading, items
        )
        if each and if_skipped is None:
            return self._roll(question, None)
        unrolled = (purpose, about, by, dice, sides, (), 0, reading, items)
        return self._roll(question, lambda: Unrolled(*unrolled, passes=if_skipped is not False))

    def draw(
        self,
        purpose: str,
        pool: Iterable[str] | Mapping[str, int],
        *,
        by: str = "",
        about: str = "",
        read: Callable[[str], str] | None = None,
        always: bool = False,
        prompt: str = "",
    ) -> str:
        """Draw one of what is left in a deck or bag. `read` turns typed words into an item.

        A table is not asked for a result that is certain, unless `always`.
        """
        counts = {item: n for item, n in sorted(Counter(pool).items()) if n > 0}
        among = sum(counts.values())
        if not 0 < among <= limits.ITEMS_IN_A_BAG:
            raise PluginError(f"{self._rule} draws from {among} items")
        question = Question("draw", purpose, about, by, self._rule, prompt, tuple(counts))
        item, unproved = question.options[0], False
        if (old := self._repeat(Drawn, question)) and old.item in counts:
            item, unproved = old.item, old.unproved
        elif len(counts) > 1 or (always and self._book.settings.dice == "table"):
            answer = self._from_the_table(question)
            unproved = self._is_unproved(answer)
            if isinstance(answer, _GENERATED) and answer.item in counts:
                item = answer.item
            elif answer is None or isinstance(answer, _GENERATED):
                item = self._luck(question).pick(list(Counter(counts).elements()))
            else:
                item = typed_draw(question, answer, read)
        self._draws += 1
        self._record(Drawn(purpose, about, by, item, counts[item], among, unproved))
        return item

    def choose(
        self, purpose: str, options: Sequence[str], *, by: str, prompt: str, about: str = ""
    ) -> str:
        """Ask a seat to choose. With one option, nothing is asked or recorded."""
        if not options:
            raise PluginError(f"{self._rule} offers a choice of nothing")
        if len(options) == 1:
            return options[0]
        question = Question("choice", purpose, about, by, self._rule, prompt, tuple(options))
        old = self._repeat(ChoiceMade, question)
        if old and old.option in options:
            option = old.option
        else:
            option = typed_choice(question, self._ask(question))
        self._key = ""  # whoever chose has seen the key, and could foresee further rolls
        self._record(ChoiceMade(purpose, about, by, option))
        return option

    @property
    def _rule(self) -> str:
        if not self._calls:
            raise PluginError("only a rule may emit, roll or ask: add @plugin.rule(...)")
        return self._calls[-1].id

    @property
    def _moment(self) -> Moment:
        commands, asks = self._start.commands, self._start.asks
        return Moment(self._live, self._seq, commands, self._draws, self._recent, self._key, asks)

    def _record(self, event: object) -> None:
        cls, rule = type(event), self._rule
        plugin = self._book.events.get(cls)
        if plugin is None:
            raise PluginError(f"{rule} emits {cls.__name__}, which is no event of this game")
        if len(self._entries) >= limits.EVENTS_PER_INPUT:
            raise PluginError(f"{rule} emits events without end")
        try:
            event = normalised(event)
        except WrongType as wrong:
            raise PluginError(f"{rule} emits a bad {cls.__name__}: {wrong}") from None
        for owner, reduce in self._book.reducers[cls]:
            self._live[owner] = reduce(self[owner], event)
        self._seq += 1
        self._recent = (self._seq, event, None if cls is TurnStarted else self._recent)
        self._entries.append(new_entry(self._seq, plugin, event, rule, self._cause))
        self._cause = self._seq

    def _roll(self, question: Question, if_skipped: _IfSkipped) -> DiceRolled:
        dice, sides, needs = question.dice, question.sides, question.needs
        if not (0 < dice <= limits.DICE_PER_ROLL and 1 < sides <= limits.SIDES):
            raise PluginError(f"{question.rule} rolls {dice}D{sides}")
        was_skipped = bool(self._script) and type(self._script[-1]) is RollSkipped
        if was_skipped and self._repeat(RollSkipped, question):
            return self._skip(question, if_skipped)
        old = self._repeat(DiceRolled, question)
        if old and (old.dice, old.sides) == (dice, sides):
            faces, total, unproved = old.faces, old.total, old.unproved
            needs += tuple(modifier for modifier in old.needs if modifier.rule == OVERRULE)
        elif type(answer := self._from_the_table(question)) is Skip:
            return self._skip(question, if_skipped)
        elif answer and not isinstance(answer, _GENERATED):
            (faces, total), unproved = typed_roll(question, answer), False
        else:
            kept = answer.faces if isinstance(answer, _GENERATED) else ()
            faces = self._generated(question, kept)
            total, unproved = sum(faces), self._is_unproved(answer)
        matter = (question.purpose, question.about, question.by)
        roll = _new_roll(*matter, dice, sides, faces, total, question.reading, needs, unproved)
        self._draws += 1
        self._record(roll)
        return roll

    def _generated(self, question: Question, old: tuple[int, ...]) -> tuple[int, ...]:
        """Dice that a mend has kept come first, and only those beyond them are new."""
        if len(old) >= question.dice:
            return old[: question.dice]
        luck = self._luck(question)
        faces = tuple([luck.below(question.sides) + 1 for _ in range(question.dice)])
        return old + faces[len(old) :]

    def _is_unproved(self, answer: Answer | None) -> bool:
        at_a_table = self._book.settings.dice == "table"
        return type(answer) is Forgotten or (type(answer) is Repeat and at_a_table)

    def _skip(self, question: Question, if_skipped: _IfSkipped) -> DiceRolled:
        if if_skipped is None:
            advice = "type its result, or ? if nobody remembers"
            raise BadAnswer(f"play cannot go on without the roll for {question.purpose}: {advice}")
        result = if_skipped()
        passes = result.passed if question.needs else None
        matter = (question.purpose, question.about, question.by)
        self._record(RollSkipped(*matter, question.needs, passes))
        return result

    def _repeat(self, cls: type[S], question: Question) -> S | None:
        """After an overrule, the result that this question had before, while play runs alike."""
        old = self._script.pop() if self._script else None
        if isinstance(old, cls) and (old.purpose, old.about) == (question.purpose, question.about):
            return old
        self._script.clear()
        return None

    def _from_the_table(self, question: Question) -> Answer | None:
        self._committed = True
        settings = self._book.settings
        at_a_table = settings.dice == "table" and not settings.generated
        asks = self._preview or self._start.asks or at_a_table
        answer = self._ask(question) if asks else None
        if type(answer) is Forgotten:
            check_drawn(question, answer, settings.dice == "table")
        return answer

    def _luck(self, question: Question) -> Luck:
        settings = self._book.settings
        if settings.dice != "sealed" and settings.seed is not None:
            return Luck(seeded_key(settings.seed, self._start.commands), self._draws)
        # A table types its other rolls in between, and by then the log shows the last key.
        if not self._key or settings.dice == "table":
            answer = self._ask(evolve(question, kind="key", by=""))
            if type(answer) is not Unseal:
                raise BadAnswer("the keepers' links are awaited")
            self._key, self._draws = answer.key, 0
        return Luck(bytes.fromhex(self._key), self._draws)

    def _ask(self, question: Question) -> Answer:
        self._committed = True
        if self._answers:
            return self._answers.pop()
        answer = self._answerer(question, self) if self._answerer else None
        if answer is None:
            raise Stop(normalised(question))
        self._heard.append(answer)
        return answer
