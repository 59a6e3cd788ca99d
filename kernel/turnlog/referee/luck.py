"""Each side's dice against expectation, by exact tests."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Literal

from turnlog.engine.events import DiceRolled, Drawn, Overruled
from turnlog.engine.questions import Answer
from turnlog.session.game import Game
from turnlog.values.declaring import frozen

Finding = Literal["too-few", "fair", "lucky", "unlucky"]
Odds = tuple[float, ...]  # the chance of scoring 0, 1, 2...

LEVEL = 0.05
FEWEST = 30
_LEAST_VARIANCE = 5
_MOST_DICE = 200
_MOST_SIDES = 100


@frozen
class LuckTest:
    """`p` is how often fair dice stray this far, either way. `spread` is the standard deviation."""

    trials: int
    got: int
    expected: float
    spread: float
    p: float
    finding: Finding


@frozen
class SideLuck:
    """`pips` adds up every die, and there "lucky" means high. `passes` counts targets reached."""

    side: str
    rolls: int
    faces: Mapping[int, int]
    pips: LuckTest
    passes: LuckTest


def luck(games: Iterable[Game]) -> list[SideLuck]:
    """A finding of luck needs p under 5% divided by the number of tests, which is two a side."""
    rolls: dict[str, list[DiceRolled]] = defaultdict(list)
    for game in games:
        seats = game.view.seats
        for roll in _real_rolls(game):
            rolls[seats.get(roll.by, roll.by) or "neither side"].append(roll)
    level = LEVEL / max(1, 2 * len(rolls))
    return [_side_luck(side, rolls[side], level) for side in sorted(rolls)]


def _real_rolls(game: Game) -> Iterator[DiceRolled]:
    """Each roll that was really made, once. One that was taken back was still made."""
    repeats = 0
    moves = game._history.moves()
    again = {m.events.start for m in moves if m.again and isinstance(m.given, Answer)}
    for entry in (entry for entry in game.entries() if entry.seq not in again):
        event = entry.event
        if isinstance(event, Overruled):
            repeats = event.repeats
        elif repeats and isinstance(event, DiceRolled | Drawn):
            repeats -= 1
        elif isinstance(event, DiceRolled) and not event.unproved and _ordinary(event):
            yield event


def _ordinary(roll: DiceRolled) -> bool:
    return 0 < roll.dice <= _MOST_DICE and 1 < roll.sides <= _MOST_SIDES


def _side_luck(side: str, rolls: list[DiceRolled], level: float) -> SideLuck:
    dice: Counter[Odds] = Counter()
    tries: Counter[Odds] = Counter()
    passed = 0
    for roll in rolls:
        dice[(0.0, *[1 / roll.sides] * roll.sides)] += roll.dice
        if roll.needs and 0 < (chance := _chance(roll)) < 1:
            tries[1 - chance, chance] += roll.dice if roll.reading == "each" else 1
            passed += roll.hits if roll.reading == "each" else roll.passed
    faces = Counter(face for roll in rolls if roll.sides == 6 for face in roll.faces)
    pips = _tested(dice, sum(roll.total for roll in rolls), level)
    counts = {face: faces[face] for face in range(1, 7)}
    return SideLuck(side, len(rolls), counts, pips, _tested(tries, passed, level))


def _chance(roll: DiceRolled) -> float:
    dice, target = 1 if roll.reading == "each" else roll.dice, roll.target
    ways = _ways(dice, roll.sides)
    good = ways[: max(0, target + 1)] if roll.reading == "at-most" else ways[max(0, target) :]
    return sum(good) / sum(ways)


@cache
def _ways(dice: int, sides: int) -> tuple[int, ...]:
    """How many ways there are to make each total."""
    fewer = _ways(dice - 1, sides) if dice > 1 else (1,)
    return tuple(sum(fewer[max(0, n - sides) : n]) for n in range(dice * sides + 1))


def _tested(trials: Counter[Odds], got: int, level: float) -> LuckTest:
    import numpy as np

    # The sum's whole distribution: a convolution of every trial's odds, done as a product.
    size = 1 + sum((len(odds) - 1) * count for odds, count in trials.items())
    spectrum = np.ones(size // 2 + 1, dtype=complex)
    for odds, count in trials.items():
        spectrum *= np.fft.rfft(odds, size) ** count
    chances = np.fft.irfft(spectrum, size).clip(0) if trials else np.ones(1)
    expected = sum(n * _moment(odds, 1) for odds, n in trials.items())
    variance = sum(n * (_moment(odds, 2) - _moment(odds, 1) ** 2) for odds, n in trials.items())
    p = min(1.0, 2 * float(min(chances[: got + 1].sum(), chances[got:].sum())))
    leaning: Finding = "lucky" if got > expected else "unlucky"
    finding: Finding = "fair" if p >= level else leaning
    if finding == "fair" and (trials.total() < FEWEST or variance < _LEAST_VARIANCE):
        finding = "too-few"
    return LuckTest(trials.total(), got, expected, variance**0.5, p, finding)


def _moment(odds: Odds, power: int) -> float:
    return float(sum(chance * score**power for score, chance in enumerate(odds)))
