"""Many games at once, on any `concurrent.futures` executor, with the same results on each."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from math import sqrt
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from attrs import evolve, field

from turnlog.engine.events import Entry
from turnlog.log.file import read_bytes
from turnlog.referee.audit import Audit, audit
from turnlog.session.bots import play_bots
from turnlog.session.game_file import GameFile
from turnlog.values.declaring import frozen
from turnlog.values.errors import TurnlogError
from turnlog.values.modifiers import sums_in

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")

# These two bound the memory that a batch takes.
_IN_FLIGHT = 128
_LARGEST_TO_SEND = 4 * 2**20
_Z_95 = 1.959964


@frozen
class Failure:
    """Why one log or game of a batch has no result."""

    reason: str


@frozen
class Playout:
    """A game that bots played. `fired` counts each rule's events and modifiers."""

    seed: int
    sides: tuple[str, ...]
    winner: str | None
    turns: int
    events: int
    fired: Mapping[str, int]
    log: bytes = field(repr=False)


@frozen
class Rate:
    """A share of the games, with its 95% Wilson interval."""

    games: int
    rate: float
    low: float
    high: float


@frozen
class Spread:
    mean: float
    least: int
    most: int


@frozen
class Firing:
    """In how many games a rule fired, and how many times in all."""

    games: int
    times: int


@frozen
class Statistics:
    games: int
    wins: Mapping[str, Rate]
    draws: Rate
    turns: Spread
    events: Spread
    rules: Mapping[str, Firing]


def audit_many(
    paths: Iterable[str | Path],
    *,
    head: str | None = None,
    keys: Mapping[str, str] | None = None,
    executor: "Executor | None" = None,
) -> Iterator[Audit | Failure]:
    """Audit each log, in order. Workers are sent the bytes, so they need not see the files."""

    def begin(path: Path) -> Callable[[], Audit | Failure]:
        if executor is None or not path.is_file() or path.stat().st_size > _LARGEST_TO_SEND:
            return partial(audit, path, head=head, keys=keys)
        return executor.submit(_audit_bytes, str(path), read_bytes(path), head, keys).result

    return _in_order(begin, map(Path, paths))


def simulate(
    file: GameFile, seeds: Iterable[int], *, executor: "Executor | None" = None
) -> Iterator[Playout | Failure]:
    """Have bots finish the game once for each seed, in order."""
    file = evolve(file, folder=file.folder and file.folder.absolute())

    def begin(seed: int) -> Callable[[], Playout | Failure]:
        if executor is None:
            return partial(_play_out, file, seed)
        return executor.submit(_play_out, file, seed).result

    return _in_order(begin, seeds)


def tally(playouts: Iterable[Playout]) -> Statistics:
    """Win rates, game length, and how often each rule fired."""
    kept = [evolve(playout, log=b"") for playout in playouts]
    if not kept:
        raise TurnlogError("no game was finished")
    winners = Counter(playout.winner for playout in kept)
    sides = dict.fromkeys(s for p in kept for s in (*p.sides, p.winner) if s is not None)
    fired: dict[str, list[int]] = {}
    for playout in kept:
        for rule, times in playout.fired.items():
            fired.setdefault(rule, []).append(times)
    return Statistics(
        len(kept),
        {side: rate_of(winners[side], len(kept)) for side in sides},
        rate_of(winners[None], len(kept)),
        _spread([playout.turns for playout in kept]),
        _spread([playout.events for playout in kept]),
        {rule: Firing(len(times), sum(times)) for rule, times in sorted(fired.items())},
    )


def _audit_bytes(
    name: str, log: bytes, head: str | None, keys: Mapping[str, str] | None
) -> Audit | Failure:
    try:
        return audit(log, head=head, keys=keys)
    except TurnlogError as error:
        return Failure(f"{name}: {error}")


def _play_out(file: GameFile, seed: int) -> Playout:
    # Only a file whose moves hold typed rolls needs its table dice.
    game = file.start(seed=seed, dice="table" if file.moves and file.dice == "table" else "seeded")
    fired: Counter[str] = Counter()
    for entry in game.entries():
        _count(fired, entry)
    game.subscribe(partial(_count, fired))
    play_bots(game)
    sides = tuple(dict.fromkeys(game.view.seats.values()))
    winner = game.result.winner if game.result else None
    rules = dict(sorted(fired.items()))
    return Playout(seed, sides, winner, game.view.turn, game.seq, rules, bytes(game))


def _count(fired: Counter[str], entry: Entry) -> None:
    rules = {m.rule for total in sums_in(entry.event) for m in total.modifiers if m.rule}
    for rule in rules | {entry.rule}:
        fired[rule] += 1


_Job = TypeVar("_Job")


def _in_order(
    begin: Callable[[_Job], Callable[[], T | Failure]], jobs: Iterable[_Job]
) -> Iterator[T | Failure]:
    """`begin` starts a job, and returns what waits for its result."""
    waiting: deque[Callable[[], T | Failure] | Failure] = deque()

    def oldest() -> T | Failure:
        finish = waiting.popleft()
        return finish if isinstance(finish, Failure) else _attempt(finish)

    for job in jobs:
        waiting.append(_attempt(partial(begin, job)))
        if len(waiting) >= _IN_FLIGHT:
            yield oldest()
    while waiting:
        yield oldest()


def _attempt(work: Callable[[], T]) -> T | Failure:
    try:
        return work()
    except TurnlogError as error:
        return Failure(str(error))
    except Exception as error:  # a plugin's bug or a dead worker costs one result, not the batch
        return Failure(f"{type(error).__name__}: {error}")


def rate_of(count: int, games: int) -> Rate:
    share, pull = count / games, _Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Rate(count, *(round(abs(x), 4) for x in (share, middle - margin, middle + margin)))


def _spread(values: list[int]) -> Spread:
    return Spread(round(sum(values) / len(values), 2), min(values), max(values))
