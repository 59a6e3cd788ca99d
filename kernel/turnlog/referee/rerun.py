"""Playing a game's commands again, with each roll reused by its purpose and not its position."""

from collections import defaultdict, deque
from collections.abc import Mapping
from contextlib import suppress

from attrs import define, evolve, field, frozen

from turnlog.core.corrections import Overrule, TakeBack
from turnlog.core.errors import Refusal
from turnlog.core.events import ChoiceMade, DiceRolled, Drawn, Entry, Settled
from turnlog.core.narration import asking
from turnlog.core.questions import Answer, Choose, Draw, Forgotten, Question, Roll
from turnlog.core.rulebook import Rulebook, Terms
from turnlog.game import Game
from turnlog.referee.fork import child_header, game_of


@define
class Play:
    """A command that stands, with every event up to the next one."""

    number: int
    given: object
    by: str
    entries: list[Entry] = field(factory=list)


@frozen
class Stop:
    """`seq` is the original's first event that could not be played again."""

    seq: int
    reason: str


@frozen
class Rerun:
    """`asked` has the question that each reused event answered, by its number in the original."""

    game: Game
    stop: Stop | None
    asked: Mapping[int, Question]


def plays_of(game: Game) -> tuple[list[Play], Stop | None]:
    """What was not taken back, up to any overrule: that answered one course of events only."""
    plays: list[Play] = []
    entries, number = game.entries(), 0
    for move in game._history.moves():
        number += not isinstance(move.given, Answer)
        if isinstance(move.given, Overrule):
            return plays, Stop(move.events.start, "an overrule follows")
        if isinstance(move.given, TakeBack):
            plays = [play for play in plays if play.number < move.given.command]
            continue
        if not isinstance(move.given, Answer):
            plays.append(Play(number, move.given, move.by))
        plays[-1].entries += entries[move.events.start - 1 : move.events.stop - 1]
    return plays, None


def rerun(
    game: Game,
    rulings: Mapping[str, str] | None = None,
    answers: Mapping[int, Answer] | None = None,
    seed: int | None = None,
) -> Rerun:
    """With table dice. `answers` replace events' results, and a roll with no match is a `?`."""
    readings = Rulebook(game.plugins, Terms(rulings={**game.rulings, **(rulings or {})})).readings
    header = evolve(child_header(game, 0, 0), dice="table", rulings=readings)
    other = game_of([header if seed is None else evolve(header, seed=seed)], game)
    plays, stop = plays_of(game)
    asked: dict[int, Question] = {}
    for play in plays:
        seq = play.entries[0].seq if play.entries else game.seq
        try:
            other.submit(play.given, play.by)
        except Refusal as refusal:
            return Rerun(
                other, Stop(seq, f"`{game.words(play.given)}` is refused: {refusal}"), asked
            )
        _answer(other, play, answers or {}, asked, game if play is plays[-1] else None)
        if (
            other.question
            and other.question.kind == "choice"
            and not _same_wait(other, game, play, plays)
        ):
            return Rerun(
                other, Stop(seq, f"a new choice comes up: {asking(other.question)}"), asked
            )
    return Rerun(other, stop, asked)


def _same_wait(other: Game, game: Game, play: Play, plays: list[Play]) -> bool:
    return play is plays[-1] and _matter(other.question) == _matter(game.question)


def _matter(about: Question | Settled | None) -> tuple[str, str] | None:
    return (about.purpose, about.about) if about else None


def _answer(
    other: Game,
    play: Play,
    answers: Mapping[int, Answer],
    asked: dict[int, Question],
    ending: Game | None,
) -> None:
    """Answer until a command is due. `ending` is the original, if this is its last command."""
    results: dict[object, deque[tuple[int, Answer]]] = defaultdict(deque)
    for entry in play.entries:
        if isinstance(entry.event, Settled) and (answer := _as_answer(entry.event)):
            results[_matter(entry.event)].append((entry.seq, answers.get(entry.seq, answer)))
    while question := other.question:
        if queue := results[_matter(question)]:
            seq, answer = queue.popleft()
            with suppress(Refusal):  # other dice or another pool: the old result does not fit
                other.submit(answer)
                asked[seq] = question
                continue
        past_the_end = ending and (
            _matter(question) == _matter(ending.question) or other.view.turn > ending.view.turn
        )
        if question.kind == "choice" or past_the_end:
            return
        other.submit(Forgotten())


def _as_answer(event: Settled) -> Answer | None:
    match event:
        case DiceRolled():
            return Roll(event.faces or (event.total,))
        case Drawn():
            return Draw(event.item) if event.alike < event.among else None
        case ChoiceMade():
            return Choose(event.option)
