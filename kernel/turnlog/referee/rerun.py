"""Playing a game's commands again, with each roll reused by its purpose and not its position."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cache
from itertools import takewhile

import attrs
from attrs import define, evolve, field

from turnlog.engine.corrections import UMPIRE, Overrule
from turnlog.engine.events import (
    ChoiceMade,
    DiceRolled,
    Drawn,
    RollSkipped,
    Settled,
)
from turnlog.engine.questions import Answer, Choose, Draw, Forgotten, Question, Roll, Skip
from turnlog.engine.step import Answerer
from turnlog.engine.view import View, first_moment
from turnlog.referee.claims import is_under_way, turn_in_question
from turnlog.referee.fork import child_header, game_of
from turnlog.referee.owners import Owners, Results, Source, is_forgotten, matter_of
from turnlog.referee.plays import Play, plays_of
from turnlog.session.branch import Branch, resting
from turnlog.session.game import Game
from turnlog.text.narration import asking
from turnlog.values.declaring import frozen
from turnlog.values.errors import Refusal

Guess = Callable[[Question], Answer | None]
# A guess that is always the same would never end a run of ties or exploding sixes.
_MOST_GUESSES = 6


@frozen
class Stop:
    """`seq` is the original's first event that could not be played again."""

    seq: int
    reason: str


@define
class Rerun:
    """`asked` has the question that each reused event answered, by its number in the original.

    `unfit` are the events whose results were refused, and `unknown` the questions that no typed
    result answered. `starts` has the last event before each play, and `inputs` all that was given.
    `sources` has the unit and weapon that each reused event was rolled for, if any.
    `known` is this rerun as it stood just after the first command that led to an unknown.
    """

    original: Game
    branch: Branch
    stop: Stop | None = None
    asked: dict[int, Question] = field(factory=dict)
    sources: dict[int, Source] = field(factory=dict)
    unfit: set[int] = field(factory=set)
    unknown: list[Question] = field(factory=list)
    starts: list[int] = field(factory=list)
    inputs: list[tuple[object, str, list[Answer]]] = field(factory=list)
    known: "Rerun | None" = None

    def give(self, given: object, by: str) -> None:
        self.branch._give(given, by)
        self.inputs.append((given, by, []))

    def answer_with(self, answerer: Answerer) -> None:
        given, by, heard = self.inputs[-1]
        self.inputs[-1] = given, by, [*heard]  # `known` may share the old list
        self.branch._answer_with(answerer, self.inputs[-1][2])

    def play_out(self) -> None:
        """As for a game: the rest of the turn's open rolls are `?`."""
        turn = turn_in_question(self.branch)
        if self.inputs:
            self.answer_with(lambda q, game: Forgotten() if is_under_way(q, game, turn) else None)

    def copy(self) -> "Rerun":
        parts = attrs.asdict(self, recurse=False)
        shared = ("original", "stop", "known")
        return Rerun(**{name: v if name in shared else copy(v) for name, v in parts.items()})

    def written(self) -> Game:
        """The same game with a log, which costs several times as much."""
        book = self.branch._book
        header = child_header(self.original, 0, 0)
        header = evolve(header, dice="table", seed=book.settings.seed, rulings=book.readings)
        game = game_of([header], self.original)
        for given, by, answers in self.inputs:
            game.submit(given, by)
            for answer in answers:
                game.submit(answer)
        return game


def owners_of(game: Game, names: Mapping[int, str] | None = None) -> Owners:
    """No log says which weapon a roll was for, so the game is played again if that is asked."""
    again = cache(lambda: unchanged(game, plays_of(game)))
    return Owners(lambda seq: again().sources.get(seq, ()), names or {})


def unchanged(game: Game, plays: Sequence[Play]) -> Rerun:
    """The game played again just as it was."""
    return _played(unplayed(game), plays, {}, no_guess, None)


def no_guess(question: Question) -> None:
    return None


def unplayed(game: Game, rulings: Mapping[str, str] | None = None) -> Rerun:
    """A game as it was before its start, with table dice and today's rules."""
    book = game._history.fold.book
    readings = {**game.rulings, **(rulings or {})}
    book = book.under(evolve(book.settings, dice="table", seed=game.seed or 0, rulings=readings))
    return Rerun(game, Branch(book, resting(first_moment(book), 0)))


def rerun(
    game: Game,
    answers: Mapping[int, Answer] | None = None,
    guess: Guess = no_guess,
    plays: Sequence[Play] = (),
    start: Rerun | None = None,
    owners: Owners | None = None,
) -> Rerun:
    """`answers` replace events' results, and a roll with no match is a `?`.

    `guess` may give a result for each `?`, old or new. `plays` saves reading the game again. Play
    goes on from `start`, which is used up.
    """
    again, plays = start or unplayed(game), plays or plays_of(game)
    return _played(again, plays, answers or {}, guess, owners or owners_of(game))


def _played(
    again: Rerun,
    plays: Sequence[Play],
    answers: Mapping[int, Answer],
    guess: Guess,
    owners: Owners | None,
) -> Rerun:
    """With no `owners`, results of one purpose and unit are taken in their order."""
    game, other, resumed = again.original, again.branch, len(again.starts)
    for index in range(max(resumed - 1, 0), len(plays)):
        play, following = plays[index], next(iter(plays[index + 1 : index + 2]), None)
        if index >= resumed and not _begin(again, play):
            break
        given = None if resumed or again.known else again.copy()
        dice = _OldDice(again, play, following, answers, guess, owners)
        if other._book.readings != game.rulings and not play.results:
            dice.pool(_same_go(plays, index))
        dice.play()
        again.known = again.known or (given if again.unknown or other.question else None)
        waits = other.question
        expected = dice.interrupted or (
            not following and matter_of(waits) == matter_of(game.question)
        )
        if waits and waits.kind == "choice" and not expected:
            again.stop = Stop(play.seq, f"a new choice comes up: {asking(waits)}")
            break
    return again


def _begin(again: Rerun, play: Play) -> bool:
    seq = again.branch.seq
    try:
        again.give(play.given, UMPIRE if isinstance(play.given, Overrule) else play.by)
    except Refusal as refusal:
        again.stop = Stop(play.seq, f"`{again.branch.words(play.given)}` is refused: {refusal}")
        return False
    again.starts.append(seq)
    return True


def _same_go(plays: Sequence[Play], index: int) -> list[Play]:
    """The run of one seat's commands. Another reading may move a roll from one to another."""
    by = plays[index].by
    before = takewhile(lambda play: play.by == by, reversed(plays[:index]))
    return [*reversed(list(before)), *takewhile(lambda play: play.by == by, plays[index:])]


class _OldDice:
    """Answers with one play's results, until a command or a new choice is due."""

    def __init__(
        self,
        again: Rerun,
        play: Play,
        following: Play | None,
        answers: Mapping[int, Answer],
        guess: Guess,
        owners: Owners | None,
    ) -> None:
        self._owners = owners
        self._again, self._turned, self._answers, self._guess = again, play.turned, answers, guess
        self._is_last = following is None
        # Events that an overrule added in mid-step go in before that step's first roll.
        self.interrupted = following and isinstance(following.given, Overrule) and following.results
        self._results: Results = defaultdict(list)
        self.pool([play])
        self._guesses: Counter[object] = Counter()
        self._reused: tuple[int, bool] | None = None  # the last answer's event, and if it was a `?`
        self._did_not_fit = False
        self._overrule: Overrule | None = None

    def pool(self, plays: Sequence[Play]) -> None:
        """Have at hand those of their results that have not been used."""
        for seq, event in (result for play in plays for result in play.results):
            if _as_answer(event) and seq not in self._again.asked:
                self._results[matter_of(event)].append((seq, event))

    def play(self) -> None:
        while True:
            try:
                self._again.answer_with(self._answer)
                if self._overrule is None:
                    return
                self._hold_to(self._overrule)
            except Refusal:  # other dice or another pool: the old result does not fit
                if self._reused is None:
                    raise
                self._drop(*self._reused)
            self._overrule = None

    def _answer(self, question: Question, game: View) -> Answer | None:
        if self._overrule:
            return None
        retry, self._reused, self._did_not_fit = self._did_not_fit, None, False
        if not retry and (old := self._take(question, game._source)):
            return self._old(question, game, *old)
        if question.kind == "choice" or self.interrupted or self._is_past_the_end(question, game):
            return None
        self._again.unknown.append(question)
        self._guesses[matter_of(question)] += 1
        guessed = self._guesses[matter_of(question)] <= _MOST_GUESSES and self._guess(question)
        return guessed or Forgotten()

    def _take(self, question: Question, source: Source) -> tuple[int, Settled] | None:
        if self._owners:
            old = self._owners.pick(self._results, question, source)
        else:
            old = next(iter(self._results[matter_of(question)]), None)
        if old:
            self._results[matter_of(old[1])].remove(old)
        return old

    def _old(self, question: Question, game: View, seq: int, event: Settled) -> Answer | None:
        forgotten = seq not in self._answers and is_forgotten(event)
        guessed = self._guess(question) if forgotten else None
        answer = guessed or self._answers.get(seq) or _as_answer(event)
        self._again.asked[seq], self._again.sources[seq] = question, game._source
        self._again.unknown += [question] if forgotten else []
        self._reused = seq, forgotten
        if (overrule := self._turned.get(seq)) and type(answer) is not Skip:
            self._overrule = evolve(overrule, roll=game._seq + 1)
        return answer

    def _drop(self, seq: int, forgotten: bool) -> None:
        self._again.unfit.add(seq)
        del self._again.asked[seq]
        if forgotten:
            self._again.unknown.pop()
        self._did_not_fit = True

    def _hold_to(self, overrule: Overrule) -> None:
        """A roll that was overruled comes out as it was ruled, whatever it shows this time."""
        roll = self._again.branch.entries((overrule.roll or 0) - 1)[0].event
        if isinstance(roll, DiceRolled) and roll.passed != overrule.passes:
            self._again.give(overrule, UMPIRE)

    def _is_past_the_end(self, question: Question, game: View) -> bool:
        original = self._again.original
        over = matter_of(question) == matter_of(original.question) or game.turn > original.view.turn
        return self._is_last and over


def _as_answer(event: Settled) -> Answer | None:
    match event:
        case DiceRolled():
            return Roll(event.faces or (event.total,))
        case RollSkipped():
            return Skip()
        case Drawn():
            return Draw(event.item) if event.alike < event.among else None
        case ChoiceMade():
            return Choose(event.option)
