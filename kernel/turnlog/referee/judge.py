"""Ruling on what players claim that the table did, and on what that ruling hangs."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from turnlog.engine.events import TurnStarted
from turnlog.engine.questions import Answer
from turnlog.log.records import Claim, Input
from turnlog.referee.claims import Decision, Sense, play_out, turn_in_question, weigh
from turnlog.referee.clerk import Transcript
from turnlog.referee.doubts import Doubts
from turnlog.referee.explain import Reason, reason_for
from turnlog.referee.fork import first_records
from turnlog.referee.odds import MOST_ROLLOUTS, Odds
from turnlog.referee.owners import is_forgotten
from turnlog.referee.plays import plays_of
from turnlog.session.game import Game
from turnlog.text.statements import turn_named
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput
from turnlog.values.names import plural


@frozen
class Judgement:
    """A claim is undecided if its `senses` differ, or if the `forgotten` rolls could turn it.

    `as_drawn` is then the decision with the dice that turnlog made up for those rolls, and
    `odds` are those of its being right with any fair dice. `rulings` names each reading of the
    rules that would turn it, and under the `unsettled` readings these moves do not decide it.
    `thorough` is false if the game was too long to try them all. `slip` says why a name may be
    mistyped, or is needed.
    """

    claim: str
    decision: Decision
    evidence: tuple[Reason, ...]
    forgotten: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    thorough: bool = True
    unsettled: tuple[str, ...] = ()
    slip: str = ""
    senses: tuple[Sense, ...] = ()
    as_drawn: Decision | None = None
    odds: Odds | None = None

    @property
    def likelihood(self) -> str:
        """The odds in a sentence, if it has any."""
        if self.odds is None:
            return ""
        (chance,), rollouts = self.odds.chances, plural(self.odds.rollouts, "rollout")
        unsure = f", and undecided in {chance.undecided}" if chance.undecided else ""
        margin = f"a chance of {chance.low}% to {chance.high}%, at 95% confidence"
        return f"With fair dice it is right in {chance.times} of {rollouts}{unsure}: {margin}."


def judge(
    game: Game, answers: Mapping[int, Answer] | None = None, *, rollouts: int | None = None
) -> list[Judgement]:
    """Rule on each claim in a game. `answers` replace the results of the events that they name.

    `rollouts` is how many to try for any odds. By default there are few, so that a ruling is quick.
    """
    return judged(game, answers or {}, rollouts, None)


def judged(
    game: Game, answers: Mapping[int, Answer], rollouts: int | None, transcript: Transcript | None
) -> list[Judgement]:
    """The `transcript` has what the players called their rolls, which no log keeps."""
    if rollouts is not None and not 1 <= rollouts <= MOST_ROLLOUTS:
        raise BadInput(f"odds take from 1 to {MOST_ROLLOUTS} rollouts")
    judgements = []
    doubts: dict[Game, Doubts] = {}
    for claim, case in cases(game):
        turn = turn_named(claim)
        if turn is not None and turn != turn_in_question(case):
            slip = f"the record has no command in turn {turn}"
            judgements.append(Judgement(claim, "undecided", (), slip=slip))
            continue
        if case not in doubts:
            doubts[case] = Doubts(case, answers, transcript)
        judgement = _judgement(doubts[case], claim, rollouts)
        if turn is not None:
            senses = (evolve(s, words=f"{s.words} in turn {turn}") for s in judgement.senses)
            judgement = evolve(judgement, senses=tuple(senses))
        judgements.append(judgement)
    return judgements


def cases(game: Game) -> Iterator[tuple[str, Game]]:
    """Each claim, with a copy of the game up to the next command after it, or after its turn."""
    history = game._history
    claims: list[tuple[int, str]] = []
    commands: list[tuple[int, int]] = []  # the records before each, and the events
    seq = 0
    for count, record in enumerate(history.records()):
        if type(record) is Claim:
            claims.append((count, record.text))
        elif type(record) is Input:
            if history.fold.type_table.kind_of(record.type, record.data) != "answer":
                commands.append((count, seq))
            seq += sum(map(len, record.steps))
    copies: dict[int, Game] = {}
    for place, claim in claims:
        turn = turn_named(claim)
        if turn is None:
            later = (count for count, _ in commands if count > place)
        else:
            over = _end_of(game, turn)
            later = (count for count, seq in commands if over and seq >= over)
        end = next(later, len(history))
        if end not in copies:
            copies[end] = first_records(game, end, repeatable=True)
            play_out(copies[end])
        yield claim, copies[end]


def _end_of(game: Game, turn: int) -> int | None:
    """The event that starts a later turn, and was not taken back."""
    standing = (entry for play in plays_of(game) for entry in play.entries)
    later = (e.seq for e in standing if isinstance(e.event, TurnStarted) and e.event.turn > turn)
    return next(later, None)


def _judgement(doubts: Doubts, claim: str, rollouts: int | None) -> Judgement:
    weighed = weigh(doubts.game, claim)
    if doubts.unplayable:
        return Judgement(claim, "undecided", (), thorough=False)
    forgotten = doubts.forgotten(claim, weighed)
    if not forgotten and (slip := weighed.slip or doubts.misplaced(claim, weighed)):
        return Judgement(claim, "undecided", (), slip=slip)
    others = {} if forgotten else doubts.rulings(claim, weighed)
    # Dice that were made up are no evidence for a claim that hangs on them.
    made_up = [e for e in weighed.evidence if is_forgotten(e.event)]
    evidence = [e for e in weighed.evidence if not (forgotten and e in made_up)]
    judgement = Judgement(
        claim,
        weighed.decision,
        tuple(reason_for(doubts.game, entry.seq) for entry in evidence),
        forgotten,
        rulings=tuple(reading for reading, other in others.items() if other != "undecided"),
        thorough=doubts.thorough,
        unsettled=tuple(reading for reading, other in others.items() if other == "undecided"),
        senses=weighed.senses,
    )
    if forgotten:
        drawn, odds = weighed.decision, doubts.odds(claim, rollouts)
        return evolve(judgement, decision="undecided", senses=(), as_drawn=drawn, odds=odds)
    return judgement
