"""How a command is likely to come out, from playing it many times with dice of its own."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from itertools import count, islice, takewhile
from math import ceil, floor

from turnlog.engine import kernel
from turnlog.engine.chance import Luck
from turnlog.engine.claims import ClaimForm
from turnlog.engine.events import DiceRolled, Entry, GameEnded, TurnStarted
from turnlog.engine.questions import Choose
from turnlog.engine.runner import SEQUENCE
from turnlog.referee.claims import names_in, weigh
from turnlog.referee.many_games import rate_of
from turnlog.session.branch import Branch, branch
from turnlog.session.game import Game
from turnlog.text.statements import claim_forms, read_claim
from turnlog.values.building import evolve
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, PluginError, Refusal
from turnlog.values.names import folded, plural

MOST_ROLLOUTS = 100_000
_FEWEST, _USUAL = 100, 1_000
_EVENTS = 12_000  # what the usual number of rollouts may cost, unless they are the fewest
_MOST_MOVES = 1_000
_MOST_TOLD = 8


@frozen
class Chance:
    """An outcome came up so many `times`. `low` and `high` are its 95% interval, in percent.

    A claim may have been `undecided` in some rollouts, and `high` allows for those being right.
    If it was in all of them because of a name, such as a misspelt unit, `slip` says so.
    """

    words: str
    times: int
    percent: int
    low: int
    high: int
    undecided: int = 0
    slip: str = ""

    def __str__(self) -> str:
        if self.slip:
            return f"{self.words}: undecided, because {self.slip}"
        if (self.times, self.undecided, self.high) == (0, 0, 100):
            return f"{self.words}: undecided"
        unsure = f"; undecided in {plural(self.undecided, 'rollout')}" if self.undecided else ""
        figure = "under 1" if self.times and not self.percent else self.percent
        return f"{self.words}: {figure}% ({self.low} to {self.high}{unsure})"


@frozen
class Odds:
    """`supposing` has the lines that stood in for what is yet to be ordered or chosen.

    With no dice to roll there are no `rollouts`, and any chance is 0 or 100. They are `blind` if
    the game has secrets, which they leave out.
    """

    rollouts: int
    chances: tuple[Chance, ...]
    supposing: tuple[str, ...] = ()
    blind: bool = False

    @property
    def lines(self) -> list[str]:
        """For a player: what any figures rest on, and then the first few of them."""
        if not (self.rollouts and self.chances):
            return []
        more = self.chances[_MOST_TOLD:]
        rest = [f"and {plural(len(more), 'other outcome')}"] if more else []
        return [f"{self._basis}:", *map(str, self.chances[:_MOST_TOLD]), *rest]

    @property
    def _basis(self) -> str:
        lines = [f"`{line}`" for line in self.supposing[:3]]
        lines += [f"{more} more"] if (more := len(self.supposing[3:])) else []
        supposed = f", supposing {', '.join(lines)}" if lines else ""
        seen = " of what this seat sees" if self.blind else ""
        rollouts = plural(self.rollouts, "rollout")
        return f"Odds from {rollouts}{seen}, each with its 95% range{supposed}"


def chance_of(words: str, times: int, rollouts: int, undecided: int = 0) -> Chance:
    low, high = rate_of(times, rollouts).low, rate_of(times + undecided, rollouts).high
    percent = min(round(100 * times / rollouts), 100 if times == rollouts else 99)
    return Chance(words, times, percent, floor(100 * low), ceil(100 * high), undecided)


def odds(
    game: Game | Branch,
    command: object,
    by: str | None = None,
    *,
    claims: Iterable[str] = (),
    rollouts: int | None = None,
    seed: int = 0,
) -> Odds:
    """The chances of these claims, or of the plugins' usual outcomes, after a command or a line.

    By default there are 1,000 rollouts, or as few as 100 if they are long.
    """
    if rollouts is not None and not 1 <= rollouts <= MOST_ROLLOUTS:
        raise BadInput(f"odds take from 1 to {MOST_ROLLOUTS} rollouts")
    trials = Rollouts(game, command, by, claims=claims, seed=seed)
    if rollouts is None:
        trials.play(_FEWEST)
        return trials.play(max(0, trials.usual - _FEWEST))
    return trials.play(rollouts)


class Rollouts:
    """`odds`, a few rollouts at a time. A seed gives the same ones, however they are split."""

    def __init__(
        self,
        game: Game | Branch,
        command: object,
        by: str | None = None,
        *,
        claims: Iterable[str] = (),
        seed: int = 0,
    ) -> None:
        self._blind = isinstance(game, Game) and game.has_secrets
        with self._in_the_dark():
            self._start = _given(game, command, by)
        book = self._start.view._book
        self._claims = tuple(dict.fromkeys([claims] if isinstance(claims, str) else claims))
        for claim in self._claims:
            read_claim(book, claim)
        self._forms = [form for form in claim_forms(book) if form.odds]
        line = command if isinstance(command, str) else game.words(command)
        self._named = set(map(folded, line.split()))
        self._turn = game.view.turn
        self._seeds = count(seed * MOST_ROLLOUTS)
        self._supposing: dict[str, None] = {}
        self._times: Counter[str] = Counter()
        self._undecided: Counter[str] = Counter()
        self._slips: dict[str, str] = {}
        self._names = cache(partial(names_in, game))
        self._played = self._events = 0
        # What comes before the first roll is the same each time.
        with self._in_the_dark():
            self._play_on(self._start, Luck(b"turnlog odds"))
        self._certain = self._start.question is None or self._start.view.turn > self._turn

    @property
    def usual(self) -> int:
        """How many `odds` would play, to judge by the length of those so far."""
        if self._certain:
            return 0
        affordable = _EVENTS * self._played // max(self._events, 1)
        return max(_FEWEST, min(_USUAL, affordable // _FEWEST * _FEWEST))

    def play(self, rollouts: int) -> Odds:
        """Play so many more, and give the odds from all so far."""
        if self._certain:
            return Odds(0, tuple(map(self._certainty, self._claims)), blind=self._blind)
        for seed in islice(self._seeds, rollouts):
            with self._in_the_dark():
                rollout = self._start._with_dice(seed)
                self._play_on(rollout, Luck(b"turnlog odds %d" % seed))
            self._count(rollout)
        likeliest = [words for words, _ in self._times.most_common()]
        outcomes = self._claims or sorted(likeliest, key=self._is_about_others)
        chances = map(self._chance, outcomes if self._played else ())
        return Odds(self._played, tuple(chances), tuple(self._supposing), self._blind)

    @contextmanager
    def _in_the_dark(self) -> Iterator[None]:
        """A rule that opens a secret may well fail on the blank that a seat has for it."""
        try:
            yield
        except PluginError as error:
            if not self._blind:
                raise
            raise Refusal("the odds cannot be told from what this seat sees") from error

    def _is_about_others(self, outcome: str) -> bool:
        return folded(outcome.split()[0]) not in self._named

    def _chance(self, words: str) -> Chance:
        chance = chance_of(words, self._times[words], self._played, self._undecided[words])
        return evolve(chance, slip=self._slips.get(words, ""))

    def _certainty(self, claim: str) -> Chance:
        weighed = weigh(self._start, claim, self._names)
        low, high = (100 * (weighed.decision == "right")), (100 * (weighed.decision != "wrong"))
        return Chance(claim, 0, low, low, high, slip=weighed.slip)

    def _count(self, rollout: Branch) -> None:
        self._played += 1
        self._events += rollout.seq - rollout._since
        for claim in self._claims:
            weighed = weigh(rollout, claim, self._names)
            self._times[claim] += weighed.decision == "right"
            self._undecided[claim] += weighed.decision == "undecided"
            self._slips[claim] = self._slips.get(claim, weighed.slip) and weighed.slip
        if not self._claims:
            entries = takewhile(lambda e: type(e.event) is not TurnStarted, rollout.entries())
            self._times.update(dict.fromkeys(_outcomes(list(entries), self._forms), 1))

    def _play_on(self, game: Branch, luck: Luck) -> None:
        """Until dice are asked for, the turn ends, or no order is left to carry out."""
        for _ in range(_MOST_MOVES):
            if game.result or game.view.turn > self._turn:
                return
            seat, question = game.awaited[0], game.question
            if question and (question.kind != "choice" or game is self._start):
                return
            if question:
                option = kernel.bot.first(game.view, seat, question, luck)
                move: object = Choose(
                    option if isinstance(option, str) else luck.pick(question.options)
                )
            elif (move := kernel.stand_by.first(game.view, seat)) is None:
                return
            self._supposing[f"{seat}: {game.words(move)}"] = None
            try:
                game.submit(move, seat)
            except Refusal as refusal:
                raise Refusal(f"the odds cannot be told: {refusal.reason}") from refusal
        raise PluginError(f"an order is not carried out after {_MOST_MOVES} moves")


def _given(game: Game | Branch, command: object, by: str | None) -> Branch:
    """The command, given in what its seat sees. Even an umpire gets the seat's odds."""
    if game.question:
        raise Refusal("a question is open", SEQUENCE)
    secret = isinstance(game, Game) and game.has_secrets
    by = by or getattr(game, "seat", None)
    refusals = []
    for seat in game.awaited if secret and not by and game.awaited else [by]:
        try:
            given = branch(game.seen_by(seat) if isinstance(game, Game) and secret else game)
            if isinstance(command, str):
                given.do(command, seat)
            else:
                given.submit(command, seat)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return given
    raise refusals[0]


def _outcomes(entries: Sequence[Entry], forms: Sequence[ClaimForm]) -> Iterator[str]:
    """What happened, as claims. If no plugin names its outcomes, they are the rolls that passed."""
    for event in (entry.event for entry in entries):
        yield from filter(None, (_said_of(event, form) for form in forms))
        if type(event) is GameEnded:
            yield f"winner is {event.winner}" if event.winner else "the game is drawn"
        elif not forms and type(event) is DiceRolled and event.needs and event.passed:
            yield f"{event.about or event.by} passes {event.purpose}".strip()


def _said_of(event: object, form: ClaimForm) -> str:
    if type(event) not in form.events:
        return ""
    for name, wanted in form.fields.items():
        value = getattr(event, name, None)
        if not (wanted(value) if callable(wanted) else wanted == value):
            return ""
    parts = (part for phrase in form.phrases if not phrase.optional for part in phrase.words)
    words = [
        str(getattr(event, part.strip("{}")) or "") if part[0] == "{" else part.partition("|")[0]
        for part in parts
    ]
    return " ".join(words) if all(words) else ""
