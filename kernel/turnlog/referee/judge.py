"""Ruling on what players claim that the table did, and on what that ruling hangs."""

from collections.abc import Iterator, Mapping

from attrs import frozen

from turnlog.core.events import DiceRolled, Drawn
from turnlog.core.questions import Answer, Draw, Forgotten, Question, Roll
from turnlog.game import Game
from turnlog.log.records import Claim, Input
from turnlog.referee.claims import Decision, play_out, weigh
from turnlog.referee.explain import Reason, reason_for
from turnlog.referee.fork import first_records
from turnlog.referee.rerun import Rerun, rerun

# Each doubt costs one more run of the game, so a long game gets fewer.
_EVENTS_TO_RERUN = 40_000
_REDRAWS = 8


@frozen
class Judgement:
    """`forgotten` names each `?` that decided it, and `rulings` each reading that would turn it.

    `thorough` is false if the game was too long, or overruled, to try them all. Under the
    `unsettled` readings these moves do not decide it. `slip` says why a name may be mistyped.
    """

    claim: str
    decision: Decision
    evidence: tuple[Reason, ...]
    forgotten: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    thorough: bool = True
    unsettled: tuple[str, ...] = ()
    slip: str = ""


def judge(game: Game, answers: Mapping[int, Answer] | None = None) -> list[Judgement]:
    """Rule on each claim in a game. `answers` replace the results of the events that they name."""
    return [_judgement(case, claim, answers or {}) for claim, case in _claims(game)]


def _claims(game: Game) -> Iterator[tuple[str, Game]]:
    """Each claim, with a copy of the game up to the next command after it."""
    history = game._history
    claims: list[str] = []
    for count, record in enumerate((*history.records(), None)):
        if type(record) is Claim:
            claims.append(record.text)
            continue
        given = type(record) is Input and history.course.legend.given(record.type, record.data)
        if claims and (record is None or (given and not isinstance(given, Answer))):
            case = first_records(game, count)
            play_out(case)
            yield from ((claim, case) for claim in claims)
            claims = []


def _judgement(case: Game, claim: str, answers: Mapping[int, Answer]) -> Judgement:
    same = rerun(case, answers=answers)
    game = _played_out(same) if answers else case
    weighed = weigh(game, claim)
    evidence = tuple(reason_for(game, entry.seq) for entry in weighed.evidence)
    if weighed.slip:
        return Judgement(claim, "undecided", (), slip=weighed.slip)
    if same.stop:
        decision = "undecided" if answers else weighed.decision
        return Judgement(claim, decision, evidence, thorough=False)
    doubts = _Doubts(case, claim, answers, weighed.decision)
    others = dict(doubts.rulings())
    unsettled = tuple(reading for reading, decision in others.items() if decision == "undecided")
    rulings = tuple(reading for reading in others if reading not in unsettled)
    forgotten = tuple(dict.fromkeys(doubts.forgotten(same.asked)))
    thorough = doubts.runs_left >= 0
    return Judgement(claim, weighed.decision, evidence, forgotten, rulings, thorough, unsettled)


def _played_out(again: Rerun) -> Game:
    play_out(again.game)
    return again.game


class _Doubts:
    """Plays the case again with one thing changed, to see whether the decision turns."""

    def __init__(
        self, case: Game, claim: str, answers: Mapping[int, Answer], decision: Decision
    ) -> None:
        self._case, self._claim, self._answers, self._decision = case, claim, answers, decision
        self.runs_left = _EVENTS_TO_RERUN // max(case.seq, 100)

    def rulings(self) -> Iterator[tuple[str, Decision]]:
        """Each reading under which the decision is another."""
        book = self._case.view._book
        for name, ruling in book.rulings.items():
            for reading in ruling.readings:
                if reading != book.readings[name]:
                    decision = self._decided({name: reading}, {})
                    if decision != self._decision:
                        yield f"{name}={reading}", decision

    def forgotten(self, asked: Mapping[int, Question]) -> Iterator[str]:
        unknown = [
            entry.seq
            for entry in reversed(self._case.entries())
            if isinstance(entry.event, DiceRolled | Drawn) and entry.event.unproved
            if entry.seq in asked and entry.seq not in self._answers
        ]
        deciding = [
            asked[seq]
            for seq in unknown
            if any(self._turns({seq: answer}) for answer in _possible(asked[seq]))
        ]
        yield from (f"{q.purpose} {q.about}".strip() for q in reversed(deciding))
        if not deciding:
            afresh: dict[int, Answer] = dict.fromkeys(unknown, Forgotten())
            redraws = range(1, _REDRAWS + 1) if unknown or self._answers else ()
            if any(self._turns(afresh, self._case.seed ^ n) for n in redraws):
                yield "several together"

    def _turns(self, answers: Mapping[int, Answer], seed: int | None = None) -> bool:
        return self._decided({}, answers, seed) != self._decision

    def _decided(
        self, rulings: Mapping[str, str], answers: Mapping[int, Answer], seed: int | None = None
    ) -> Decision:
        self.runs_left -= 1
        if self.runs_left < 0:
            return self._decision
        again = rerun(self._case, rulings, {**self._answers, **answers}, seed)
        return weigh(_played_out(again), self._claim).decision


def _possible(question: Question) -> list[Answer]:
    """Every result on a table or from a pool; against a target, the best and the worst."""
    if question.kind == "draw":
        return [Draw(item) for item in question.options]
    dice, sides = question.dice, question.sides
    if question.reading == "sum" and dice * sides <= 20:
        return [Roll((total,)) for total in range(dice, dice * sides + 1)]
    return [Roll((1,) * dice), Roll((sides,) * dice)]
