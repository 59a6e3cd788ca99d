"""Playing a case again with its forgotten dice or a ruling changed, to see what turns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain, count, product

from attrs import evolve

from turnlog.engine.chance import Luck
from turnlog.engine.events import DiceRolled, Settled
from turnlog.engine.questions import Answer, Draw, Forgotten, Question, Roll
from turnlog.referee.claims import Decision, Weighed, weigh
from turnlog.referee.clerk import Transcript
from turnlog.referee.misplaced import Placing
from turnlog.referee.odds import Odds, chance_of
from turnlog.referee.owners import is_forgotten
from turnlog.referee.plays import plays_of
from turnlog.referee.rerun import Guess, Rerun, no_guess, owners_of, rerun, unplayed
from turnlog.session.branch import own_seed
from turnlog.session.game import Game
from turnlog.values.declaring import frozen
from turnlog.values.names import folded

# Each trial costs one more run of the game, so a long game gets fewer.
_EVENTS_TO_RERUN = 40_000
_TABLE_ROWS = 11
_REDRAWS = 6
_EVENTS_FOR_ODDS = 1_500
_FEWEST_ROLLOUTS, _MOST_ROLLOUTS = 30, 1_000
_MOST_THROWS = 216  # of one roll, for them to be listed
_MOST_SIDES = 20  # of a die, for each of them to be tried
_FINE = 2**24

Fixed = tuple[tuple[int, Answer], ...]  # results for some of the forgotten rolls, by event


@frozen
class _OneMatter:
    """Every forgotten roll of one purpose and unit comes out at one row of its results."""

    matter: str
    row: int
    rows: int

    def __call__(self, question: Question) -> Answer | None:
        return _result(question, self.row, self.rows) if _name(question) == self.matter else None


@frozen
class _Together:
    """Every forgotten roll against a target is the highest or the lowest; the rest are one row."""

    high: bool
    row: int

    def __call__(self, question: Question) -> Answer:
        if question.needs:
            return _result(question, int(self.high), 2)
        return _result(question, self.row, _TABLE_ROWS)


@frozen
class _Redrawn:
    """Every forgotten roll is made up again, from another seed."""

    seed: int

    def __call__(self, question: Question) -> Answer:
        return Forgotten()


@frozen
class _Moved:
    """The roll of event `seq` was a later one's, and `guess` gives the one that was left out."""

    seq: int
    guess: Guess

    def __call__(self, question: Question) -> Answer | None:
        return self.guess(question)


class _Spread:
    """The dice of one rollout of several. Between them, each forgotten roll takes its results in
    nearly their true shares, so that a few rollouts give better odds than chance would."""

    def __init__(self, number: int, rollouts: int) -> None:
        self.seed, self._rollouts, self._rolls = number, rollouts, count()

    def __call__(self, question: Question) -> Answer:
        if question.kind != "roll" or question.sides**question.dice > _MOST_THROWS:
            return Forgotten()
        throws = _throws(question.dice, question.sides)
        place = _places(next(self._rolls), self._rollouts)[self.seed]
        return Forgotten(throws[int(place * len(throws))])


@lru_cache
def _throws(dice: int, sides: int) -> list[tuple[int, ...]]:
    return sorted(product(range(1, sides + 1), repeat=dice), key=sum)


@lru_cache
def _places(roll: int, rollouts: int) -> list[float]:
    """A point in each of so many equal parts of 0 to 1, in an order that is this roll's own."""
    luck = Luck(b"turnlog spread", roll)
    parts = sorted(range(rollouts), key=lambda _: luck.below(_FINE))
    return [(part + luck.below(_FINE) / _FINE) / rollouts for part in parts]


class Doubts:
    """One case, as `game`, and the trials of it. Its claims share them."""

    def __init__(
        self, case: Game, answers: Mapping[int, Answer], transcript: Transcript | None
    ) -> None:
        self._case, self._answers, self._plays = case, answers, plays_of(case)
        self._trials: dict[object, Rerun] = {}
        self._owners = owners_of(case, transcript.names if transcript else None)
        self._same = rerun(case, answers, plays=self._plays, owners=self._owners)
        self._same.play_out()
        self.game = self._same.written() if answers else case
        self.unplayable = bool(answers and self._same.stop)
        self.thorough = not self._same.stop
        results = [result for play in self._plays for result in play.results]
        unknown = {seq for seq, event in results if is_forgotten(event)}
        self._typed = self._same.asked.keys() - (unknown - answers.keys())
        self._unknown = self._same.unknown
        self._made_up = {n: e for n, e in results if n in self._same.asked and n not in self._typed}
        self._placing = transcript and Placing(transcript, self._same, self._plays)
        if self._placing and self._made_up:
            # Only a roll in its proper place shows what the forgotten ones must have been.
            self._typed -= self._placing.premature
        self._joint: list[Guess] = [
            *(_Together(True, row) for row in range(_TABLE_ROWS)),
            *(_Together(False, row) for row in (0, _TABLE_ROWS - 1)),
            *map(_Redrawn, range(_REDRAWS)),
        ]

    def rulings(self, claim: str, weighed: Weighed) -> dict[str, Decision]:
        """Each reading under which the decision is another."""
        book, others = self._case.view._book, {}
        for name, ruling in book.rulings.items():
            for reading in ruling.readings:
                if reading != book.readings[name] and (trial := self._trial({name: reading})):
                    others[f"{name}={reading}"] = _against(weighed, weigh(trial.branch, claim))
        return {reading: other for reading, other in others.items() if other != weighed.decision}

    def forgotten(self, claim: str, weighed: Weighed) -> tuple[str, ...]:
        """The forgotten rolls that could turn it, or that could not be shown not to."""
        matters = {_name(question): question for question in self._unknown}
        if not matters:
            return ()
        if self._same.stop:
            return tuple(matters)
        alone = [name for name, q in matters.items() if self._turns(claim, weighed, _rows(q))]
        if alone or self._turns(claim, weighed, self._joint):
            return tuple(alone or matters)
        bound = [name for name, question in matters.items() if self._is_bound(question)]
        if alone := [name for name in bound if self._one_roll_turns(claim, weighed, name)]:
            return tuple(alone)
        if any(
            _differ(weighed, weigh(t.branch, claim)) for t in self._usual_rollouts if not t.stop
        ):
            return tuple(matters)
        return self._chained(weighed.subject, matters) if weighed.lacking else ()

    def misplaced(self, claim: str, weighed: Weighed) -> str:
        """Why it cannot be decided, if it matters whose roll was left out."""
        doubts = self._placing.movable() if self._placing and not self._answers else ()
        return next((why for seq, why in doubts if self._moving_turns(claim, weighed, seq)), "")

    def odds(self, claim: str, rollouts: int | None) -> Odds | None:
        """How often fair dice for the forgotten rolls make it right, if they fit the record."""
        if self._same.stop:
            return None
        trials = self._usual_rollouts if rollouts is None else self._rollouts(rollouts)
        decisions = Counter(
            "undecided" if trial.stop else weigh(trial.branch, claim).decision for trial in trials
        )
        if not (kept := decisions.total()):
            return None
        return Odds(kept, (chance_of(claim, decisions["right"], kept, decisions["undecided"]),))

    @cached_property
    def _usual_rollouts(self) -> list[Rerun]:
        events = self._same.branch.seq - (self._same.known or self._same).branch.seq
        affordable = _EVENTS_FOR_ODDS // max(events, 1) // 10 * 10
        return list(self._rollouts(max(_FEWEST_ROLLOUTS, min(_MOST_ROLLOUTS, affordable))))

    def _rollouts(self, rollouts: int) -> Iterator[Rerun]:
        trials = (self._rerun({}, _Spread(number, rollouts)) for number in range(rollouts))
        return filter(self._fits, trials)

    def _fits(self, trial: Rerun) -> bool:
        """Nor are dice after which a later command could not have been given."""
        return self._agrees(trial) and bool(not trial.stop or trial.branch.question)

    def _chained(self, subject: str, matters: Mapping[str, Question]) -> tuple[str, ...]:
        """Tables that lead to tables, such as a hit location and its critical hits, have more
        results than can be tried. So what did not happen to their unit still may have."""

        def bears(question: Question) -> bool:
            return not question.needs and folded(subject) in ("", folded(question.about))

        trials = (trial for guess in self._joint if (trial := self._trial({}, guess)))
        if not any(sum(map(bears, trial.unknown)) > 1 for trial in filter(self._agrees, trials)):
            return ()
        return tuple([name for name, question in matters.items() if bears(question)] or matters)

    def _turns(
        self, claim: str, weighed: Weighed, guesses: Iterable[Guess], fixed: Fixed = ()
    ) -> bool:
        for guess in guesses:
            trial = self._trial({}, guess, fixed)
            if trial is None or (
                self._agrees(trial) and _differ(weighed, weigh(trial.branch, claim))
            ):
                return True
        return False

    def _moving_turns(self, claim: str, weighed: Weighed, seq: int) -> bool:
        """The record rules a trial out only if no other roll in it was made up."""
        extremes: list[Guess] = [_Together(high, _TABLE_ROWS // 2) for high in (True, False)]
        for guess in chain(_rows(self._same.asked[seq]), extremes):
            trial = self._trial({}, _Moved(seq, guess))
            if trial is None or (
                (self._agrees(trial) or len(trial.unknown) > 1)
                and _differ(weighed, weigh(trial.branch, claim))
            ):
                return True
        return False

    def _is_bound(self, question: Question) -> bool:
        """Whether the rest of the record rules out some results of the rolls like this one."""
        trials = (self._trial({}, guess) for guess in _rows(question))
        return not all(trial and self._agrees(trial) for trial in trials)

    def _one_roll_turns(self, claim: str, weighed: Weighed, matter: str) -> bool:
        """The record may pin one of these rolls and not the next, or only some dice of a handful.

        If a change leaves a typed roll no place, the other forgotten dice may give it one.
        """
        for seq, event in self._made_up.items():
            question = self._same.asked[seq]
            for answer in _changes(question, event) if _name(question) == matter else ():
                trial = self._trial({}, None, fixed := ((seq, answer),))
                if trial is None:
                    return True
                if _differ(weighed, weigh(trial.branch, claim)) and (
                    self._agrees(trial) or self._turns(claim, weighed, self._joint, fixed)
                ):
                    return True
        return False

    def _agrees(self, trial: Rerun) -> bool:
        """Dice that leave no place for a roll that was typed are not the dice that were rolled."""
        waits = trial.stop and trial.branch.question
        if waits and waits.kind == "choice":  # the later rolls were not reached
            return self._typed.isdisjoint(trial.unfit)
        return self._typed <= trial.asked.keys()

    def _trial(
        self, rulings: Mapping[str, str], guess: Guess | None = None, fixed: Fixed = ()
    ) -> Rerun | None:
        """None once the case has had its share of runs."""
        key = (*rulings.items(), guess, fixed)
        if key not in self._trials:
            if len(self._trials) >= _EVENTS_TO_RERUN // max(self._case.seq, 100):
                self.thorough = False
                return None
            self._trials[key] = self._rerun(rulings, guess or no_guess, fixed)
        return self._trials[key]

    def _rerun(self, rulings: Mapping[str, str], guess: Guess, fixed: Fixed = ()) -> Rerun:
        known = None if rulings else self._same.known
        start = known.copy() if known else unplayed(self._case, rulings)
        if isinstance(guess, _Redrawn | _Spread):
            book = start.branch._book
            start.branch._book = book.under(evolve(book.settings, seed=own_seed(guess.seed)))
        # A file's lines were typed for its own rulings, and for one memory of a disputed roll.
        as_typed = bool(self._owners.names) and not (rulings or self._answers)
        moved = guess.seq if isinstance(guess, _Moved) else None
        owners = evolve(self._owners, as_typed=as_typed, moved=moved)
        answers = {**self._answers, **dict(fixed)}
        again = rerun(self._case, answers, guess, self._plays, start, owners)
        again.play_out()
        return again


def _against(weighed: Weighed, other: Weighed) -> Decision:
    """The other decision. It is enough to turn a claim that one of its senses turns."""
    turned = (s.decision for s in other.senses if s.decision not in ("undecided", weighed.decision))
    return other.decision if weighed.decision == "undecided" else next(turned, other.decision)


def _differ(weighed: Weighed, other: Weighed) -> bool:
    """A figure that moves with the dice could have landed on the one claimed, in no trial."""
    if weighed.decision == other.decision != "undecided":
        figures = dict(other.figures)
        return any(figures.get(words, figure) != figure for words, figure in weighed.figures)
    if weighed.slip:
        return not other.slip
    # Dice that only give the words one more sense leave this sense as it was.
    return not set(weighed.senses) <= set(other.senses)


def _name(question: Question) -> str:
    return f"{question.purpose} {question.about}".strip()


def _rows(question: Question) -> Iterator[Guess]:
    rows = len(_results(question))
    outside_in = sorted(range(rows), key=lambda row: min(row, rows - 1 - row))
    return (_OneMatter(_name(question), row, rows) for row in outside_in)


def _changes(question: Question, event: Settled) -> list[Answer]:
    """Its results and, for a handful, each face on all the dice but its sixes."""
    if not isinstance(event, DiceRolled) or event.reading not in ("each", "faces"):
        return _results(question)
    top = event.sides
    faces = range(1, min(top, _MOST_SIDES))
    but_sixes = (Roll(tuple(top if old == top else face for old in event.faces)) for face in faces)
    return [*_results(question), *but_sixes]


def _result(question: Question, row: int, rows: int) -> Answer:
    results = _results(question)
    return results[row * (len(results) - 1) // max(rows - 1, 1)]


def _results(question: Question) -> list[Answer]:
    """Every result on a table or from a pool; for a total against a target, the two extremes."""
    if question.kind == "draw":
        return [Draw(item) for item in question.options]
    dice, sides = question.dice, question.sides
    if question.reading == "sum" and dice * sides <= 20:
        return [Roll((total,)) for total in range(dice, dice * sides + 1)]
    every_face = question.reading in ("each", "faces") and sides <= _MOST_SIDES
    return [Roll((face,) * dice) for face in (range(1, sides + 1) if every_face else (1, sides))]
