"""Each foul and missing roll in a game, and whether it mattered."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import Literal

from attrs import evolve

from turnlog.engine import runner
from turnlog.engine.events import Allowed, DiceRolled, Entry, RollSkipped
from turnlog.engine.fouls import command_in
from turnlog.engine.questions import Question, Roll
from turnlog.referee.claims import weigh
from turnlog.referee.judge import cases
from turnlog.referee.owners import is_forgotten
from turnlog.referee.plays import Play, plays_of
from turnlog.referee.rerun import Guess, Rerun, no_guess, owners_of, rerun
from turnlog.referee.stand_ins import Fit, stand_ins
from turnlog.session.game import Game
from turnlog.text.narration import arithmetic, skipping
from turnlog.values.declaring import frozen

_MOST_TRIED = 20  # each costs a few more runs of the game
_FARTHEST_OUT_OF_TURN = 8  # commands
_AS_LOST = "the roll counts as forgotten, so no claim is decided by it"
_RULED_OUT = "; but a later roll in the record would then not have been due"
_UNMEASURED = "the dice fall the same, but the rest depends on what the players measured"

Change = Callable[..., Rerun]  # takes a game
Way = tuple[str, Fit, list[Play]]  # to put a foul right


@frozen
class Foul:
    """A rule that was broken, a roll that was skipped, or one that a file leaves out or miscounts.

    `mattered` is None if turnlog cannot tell, and `effect` says what it tried. `line` is in the
    game file, if there is one.
    """

    seq: int
    turn: int
    kind: Literal["allowed", "skipped", "missing", "miscounted"]
    command: str
    rule: str
    message: str
    mattered: bool | None
    effect: str
    line: int | None = None


def fouls(
    game: Game, missing: Collection[int] = (), miscounts: Mapping[int, str] | None = None
) -> list[Foul]:
    """Those that stand, in order. `missing` are `?` rolls to list too, by their events' numbers.

    So are `miscounts`, each with what was wrong with its dice.
    """
    found: list[Foul] = []
    trials = _Trials(game)
    for play in trials.plays:
        command = game.words(command_in(game.view._book, play.given))
        for entry in play.entries:
            if miscounts and entry.seq in miscounts:
                turn, fault = game.at(entry.seq).turn, miscounts[entry.seq]
                found.append(
                    Foul(entry.seq, turn, "miscounted", command, entry.rule, fault, None, _AS_LOST)
                )
            elif isinstance(entry.event, Allowed | RollSkipped) or entry.seq in missing:
                tried = len(found) < _MOST_TRIED
                outcome = trials.outcome(play, entry) if tried else (None, "it was not tried")
                found.append(_foul(entry, game.at(entry.seq).turn, command, *outcome))
    return found


def _foul(entry: Entry, turn: int, command: str, mattered: bool | None, effect: str) -> Foul:
    seq, rule, event = entry.seq, entry.rule, entry.event
    if isinstance(event, Allowed):
        return Foul(seq, turn, "allowed", command, event.rule, event.foul, mattered, effect)
    if isinstance(event, RollSkipped):
        return Foul(seq, turn, "skipped", command, rule, skipping(event), mattered, effect)
    assert isinstance(event, DiceRolled)
    about = f" ({event.about})" if event.about else ""
    needs = f" (needs {event.target}: {arithmetic(event.needs)})" if event.needs else ""
    message = f"the record has no roll for {event.purpose}{about}{needs}, so one was made up"
    return Foul(seq, turn, "missing", command, rule, message, mattered, effect)


class _Trials:
    """Plays the game again with one thing put right, and holds that against what was played."""

    def __init__(self, game: Game) -> None:
        self._game, self.plays = game, plays_of(game)
        self._rerun = partial(rerun, owners=owners_of(game))
        self._same: Rerun | None = None
        self._cases: list[tuple[str, Game]] | None = None

    def outcome(self, play: Play, entry: Entry) -> tuple[bool | None, str]:
        self._same = same = self._same or self._rerun(self._game, plays=self.plays)
        if same.stop:
            return None, "the game cannot be played again"
        if isinstance(entry.event, Allowed):
            return self._of_foul(play, same)
        return self._of_roll(play.firsts.get(entry.seq, entry.seq), same, is_forgotten(entry.event))

    def _of_roll(self, seq: int, same: Rerun, missing: bool) -> tuple[bool | None, str]:
        question, leads_on = same.asked[seq], False
        for face in (1, question.sides):
            change = partial(self._rerun, answers={seq: Roll((face,) * question.dice)})
            trial = change(self._game)
            if effect := self._effect(change, trial, same):
                but = _RULED_OUT if missing and self._drops_typed_dice(trial, same) else ""
                singly = question.reading == "each" and question.dice > 1
                rolled = f"all {face}s" if singly else face * question.dice
                return True, f"on a roll of {rolled}, {effect}{but}"
            leads_on |= len(trial.unknown) > len(same.unknown) - missing
        if leads_on:
            return None, "it could lead to more dice, which were never rolled"
        return False, "with the lowest roll or the highest, the game ends up the same"

    def _drops_typed_dice(self, trial: Rerun, same: Rerun) -> bool:
        dropped = same.asked.keys() - trial.asked.keys()
        results = (result for play in self.plays for result in play.results)
        return not trial.stop and any(n in dropped and not is_forgotten(e) for n, e in results)

    def _of_foul(self, play: Play, same: Rerun) -> tuple[bool | None, str]:
        rules = {e.event.rule for e in play.entries if isinstance(e.event, Allowed)}
        out_of_turn = rules == {runner.SEQUENCE}
        ways = self._in_turn(play) if out_of_turn else self._in_its_place(play)
        tried: list[tuple[str, Fit, Change, Rerun]] = []
        for words, fit, plays in ways:
            change: Change = partial(self._with_plays, plays)
            trial = change(self._game)
            if trial.stop is None:
                tried = [(words, fit, change, trial)]
                break
            if not out_of_turn:
                tried.append((words, fit, change, trial))
        if not tried:
            return None, "no legal way to play the same orders was found"
        words, fit, change, trial = tried[0]
        effect = self._effect(change, trial, same)
        if not effect and fit == "unmeasured":
            return None, f"{words}, {_UNMEASURED}"
        if not trial.stop and self._rests_on_new_dice(change, trial, same, bool(effect)):
            return None, f"{words}, it depends on dice that were never rolled"
        if effect and not trial.stop and fit == "far":
            return None, f"{words}, {effect}; a nearer legal order might change nothing"
        # Some other legal command might have let the rest of the game stand.
        mattered = None if trial.stop else bool(effect)
        return mattered, f"{words}, {effect or 'the game ends up the same'}"

    def _with_plays(self, plays: Sequence[Play], game: Game, guess: Guess = no_guess) -> Rerun:
        """`game` may be only the first part of the one that the plays are from."""
        return self._rerun(game, guess=guess, plays=[p for p in plays if p.seq <= game.seq])

    def _rests_on_new_dice(self, change: Change, trial: Rerun, same: Rerun, differs: bool) -> bool:
        """Whether the stand-in's own rolls, at their lowest or highest, would decide otherwise."""
        if all(question in same.unknown for question in trial.unknown):
            return False
        for highest in (False, True):
            extreme = partial(change, guess=partial(_extreme, highest, same.unknown))
            if bool(self._effect(extreme, extreme(self._game), same)) != differs:
                return True
        return False

    def _in_turn(self, play: Play) -> Iterator[Way]:
        """The command put off, alone or with its seat's next ones. Their dice are pooled."""
        plays, first = self.plays, self.plays.index(play)
        legal = evolve(play, given=command_in(self._game.view._book, play.given))
        same_seat = list(takewhile(lambda other: other.by == play.by, plays[first + 1 :]))
        for block in ([legal], [legal, *same_seat])[: 1 + bool(same_seat)]:
            start = first + len(block)
            for end in range(start + 1, min(start + _FARTHEST_OUT_OF_TURN, len(plays)) + 1):
                entries = [entry for each in plays[first:end] for entry in each.entries]
                moved = [evolve(each, entries=entries) for each in (*plays[start:end], *block)]
                reordered = [*plays[:first], *moved, *plays[end:]]
                yield "with the same orders in their turn", "near", reordered

    def _in_its_place(self, play: Play) -> Iterator[Way]:
        """The command put right, the least that the unit may do, or nothing."""
        game, index = self._game, self.plays.index(play)
        before, after = self.plays[:index], self.plays[index + 1 :]
        for other, fit in stand_ins(game, play):
            words = f"with `{game.words(other)}` in its place"
            yield words, fit, [*before, evolve(play, given=other), *after]
        if after:
            yield "without it", "far", [*before, *after]

    def _effect(self, change: Change, trial: Rerun, same: Rerun) -> str:
        """The gravest difference that a change makes, if it makes any."""
        self._cases = self._cases or list(cases(self._game))
        for claim, case in self._cases:
            if _turns(claim, case, change):
                return f'the claim "{claim}" is ruled otherwise'
        if trial.stop:
            return f"play goes otherwise: {trial.stop.reason}"
        if trial.branch.result != same.branch.result:
            return "the result is another"
        if trial.branch.view._states != same.branch.view._states:
            return "the units end up otherwise, but no claim or result turns"
        return ""


def _extreme(highest: bool, old: Sequence[Question], question: Question) -> Roll | None:
    if question.kind != "roll" or question in old:
        return None
    return Roll((question.sides if highest else 1,) * question.dice)


def _turns(claim: str, case: Game, change: Change) -> bool:
    trial = change(case)
    if trial.stop:
        return False
    trial.play_out()
    return weigh(trial.branch, claim).decision != weigh(case, claim).decision
