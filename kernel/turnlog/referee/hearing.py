"""A typed-up dispute, heard once for each way that the players remember the dice."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import product
from math import prod

from attrs import evolve

from turnlog.engine.fouls import command_in
from turnlog.engine.plugin import Plugin
from turnlog.engine.questions import Answer
from turnlog.engine.runner import SEQUENCE
from turnlog.referee.clerk import Transcript, take_down
from turnlog.referee.fouls import Foul, fouls
from turnlog.referee.judge import Judgement, judged
from turnlog.referee.misplaced import Placing
from turnlog.referee.plays import plays_of
from turnlog.referee.rerun import owners_of, rerun, unchanged
from turnlog.session.branch import own_seed
from turnlog.session.game import Game
from turnlog.session.game_file import GameFile
from turnlog.text.lines import read_answer
from turnlog.text.patterns import uncommented
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput

_RECOLLECTIONS = re.compile(
    r"((?:\S+\s*:\s*)?(?:roll|draw)\s+)([^\s|]+(?:\s*\|\s*[^\s|]+)+)(.*)", re.I
)
_MOST_HEARINGS = 16


@frozen
class Hearing:
    """`recollection` has the disputed lines as this hearing takes them, by line number.

    `refusal` is why the moves could not all be played, if they could not. An illegal move that
    `allow` can waive is played all the same, and is among the `fouls`.
    """

    recollection: Mapping[int, str]
    game: Game
    judgements: tuple[Judgement, ...]
    refusal: str | None
    fouls: tuple[Foul, ...] = ()


def hear(
    file: GameFile,
    *,
    seed: int | None = None,
    rulings: Mapping[str, str] | None = None,
    add_ons: Iterable[str | Plugin] = (),
    plugins: Iterable[Plugin] = (),
    rollouts: int | None = None,
) -> list[Hearing]:
    """Play a game file and rule on its claims. A line such as `roll 7|8` gives two hearings."""
    disputed = {n: ways for n, line in file.moves if (ways := _ways(line))}
    if prod(map(len, disputed.values())) > _MOST_HEARINGS:
        raise BadInput(f"{file.name}: the disputed rolls make over {_MOST_HEARINGS} combinations")
    recollections = [dict(zip(disputed, ways, strict=True)) for ways in product(*disputed.values())]
    first = (file.seed or 0) if seed is None else seed  # a ruling is the same each time
    add_ons, plugins = tuple(add_ons), tuple(plugins)

    @cache
    def start(tried: int) -> Game:
        seed = own_seed(first + tried) if tried else first
        return file.start(seed=seed, rulings=rulings, add_ons=add_ons, plugins=plugins, moves=False)

    attempts = [take_down(file, start, recollection) for recollection in recollections]
    hearings = []
    for recollection in recollections:
        base = _base(attempts, recollection)
        hearing = _hearing(base, recollection, rollouts)
        doubted, why = _in_doubt(base) if hearing.judgements else ({}, "")
        if doubted:
            hearing = _unless_doubted(hearing, take_down(file, start, doubted | recollection), why)
        hearings.append(hearing)
    return hearings


def _in_doubt(base: Transcript) -> tuple[dict[int, str], str]:
    if not any(base.names.values()):
        return {}, ""
    plays = plays_of(base.game)
    return Placing(base, unchanged(base.game, plays), plays).in_doubt()


def _unless_doubted(hearing: Hearing, blurred: Transcript, why: str) -> Hearing:
    """A ruling stands only if it is the same with the lines in doubt taken as forgotten."""
    others = (other.decision for other in judged(blurred.game, {}, 1, blurred))
    judgements = tuple(
        each
        if each.decision in (next(others, None), "undecided")
        else Judgement(each.claim, "undecided", (), slip=why)
        for each in hearing.judgements
    )
    return evolve(hearing, judgements=judgements)


def _base(attempts: list[Transcript], recollection: Mapping[int, str]) -> Transcript:
    """Its own, unless the later lines fit other memories better. The nearest lends its rolls."""
    lines = set(recollection.items())
    base = min(attempts, key=lambda each: (each.misfit, len(each.recollection.items() - lines)))
    if base.refusal and base.refusal.rule == SEQUENCE:
        raise base.refusal
    return base


def _ways(line: str) -> list[str]:
    found = _RECOLLECTIONS.fullmatch(uncommented(line))
    return [f"{found[1]}{way.strip()}{found[3]}" for way in found[2].split("|")] if found else []


def _strays(base: Transcript) -> Iterator[Foul]:
    """A roll that was not due has no event, so it goes with the command above it."""
    for number, _, fault in base.strays:
        seq = max((seq for seq, line in base.commands if line < number), default=1)
        seq = min(seq, base.game.seq)
        move = next((move for move in base.game.moves() if seq in move.events), None)
        command = base.game.words(command_in(base.game.view._book, move.given)) if move else ""
        effect = "the roll is left out, but the table may have played on from it"
        turn = base.game.at(seq).turn
        yield Foul(seq, turn, "miscounted", command, SEQUENCE, fault, None, effect, number)


def _hearing(base: Transcript, recollection: Mapping[int, str], rollouts: int | None) -> Hearing:
    others = {n: line for n, line in recollection.items() if line != base.recollection[n]}
    answers = {
        base.answered[number]: answer
        for number, line in others.items()
        if number in base.answered and isinstance(answer := read_answer(line), Answer)
    }
    refusal = str(base.refusal) if base.refusal else None
    miscounts = {seq: fault for seq, (_, fault) in base.miscounts.items()}
    listed = fouls(base.game, base.missing, miscounts)
    listed = [evolve(foul, line=base.line_of(foul.seq)) for foul in listed]
    found = tuple(sorted([*listed, *_strays(base)], key=lambda foul: foul.line or 0))
    if not answers:
        judgements = _judged(base, answers, rollouts)
        return Hearing(recollection, base.game, judgements, refusal, found)
    again = rerun(base.game, answers=answers, owners=owners_of(base.game, base.names))
    if unfit := answers.keys() & again.unfit:
        line = next(number for number in others if base.answered.get(number) in unfit)
        return Hearing(recollection, again.written(), (), f"line {line} cannot be played this way")
    refusal = again.stop.reason if again.stop else refusal
    judgements = _judged(base, answers, rollouts)
    return Hearing(recollection, again.written(), judgements, refusal, found)


def _judged(
    base: Transcript, answers: Mapping[int, Answer], rollouts: int | None
) -> tuple[Judgement, ...]:
    """Odds would mislead if they left out a roll that the players remember."""
    judgements = judged(base.game, answers, rollouts, base)
    return tuple(evolve(each, odds=None) if base.strays else each for each in judgements)
