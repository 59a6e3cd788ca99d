"""A course as it is typed: `4 left 30 2` is 4" ahead, 30° to port, and 2" ahead."""

from collections.abc import Iterable, Sequence
from typing import get_args

from turnlog import BadInput, Spelling, frozen
from turnlog.geometry.tabletop import FULL_TURN, Degrees, Inches

_INCHES: Spelling = get_args(Inches)[1]
_DEGREES: Spelling = get_args(Degrees)[1]
_TURNS = {"left": -1, "port": -1, "right": 1, "starboard": 1}
_RUNS = {"ahead": 1, "straight": 1, "forward": 1, "astern": -1, "back": -1}


@frozen
class Leg:
    """A run, negative if astern; or else a turn, negative if to port."""

    length: int = 0
    turn: int = 0


def read_course(words: Sequence[str]) -> list[Leg]:
    legs = []
    rest = iter(word.lower() for word in words)
    for word in rest:
        if word in _TURNS:
            angle = _amount(_DEGREES, next(rest, ""), f"{word} needs degrees after it")
            if angle > FULL_TURN:
                raise BadInput("a turn is at most 360°")
            legs.append(Leg(turn=_TURNS[word] * angle))
        elif word in _RUNS:
            length = _amount(_INCHES, next(rest, ""), f"{word} needs inches after it")
            legs.append(Leg(_RUNS[word] * length))
        else:
            legs.append(Leg(_amount(_INCHES, word, f"cannot read {word!r}")))
    return [leg for leg in legs if leg != Leg()]


def write_course(legs: Iterable[Leg]) -> tuple[str, ...]:
    words: list[str] = []
    for leg in legs:
        if leg.turn:
            words += ["right" if leg.turn > 0 else "left", _DEGREES.write(abs(leg.turn))]
        else:
            length = _INCHES.write(abs(leg.length))
            words += ["astern", length] if leg.length < 0 else [length]
    return tuple(words)


def _amount(spelling: Spelling, word: str, complaint: str) -> int:
    if not word.lstrip(".")[:1].isdigit():
        raise BadInput(f"{complaint}: a course reads like `4 left 30 2`")
    amount: int = spelling.read(word)
    return amount
