"""Lengths in hundredths of an inch, and the points that they separate."""

import re
from decimal import Decimal
from math import isqrt
from typing import Annotated

from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput
from turnlog.values.modifiers import Modifier
from turnlog.values.spelling import Spelling

INCH = 100

_LENGTH = re.compile(r'([-+]?(?:[0-9]{1,5}(?:\.[0-9]{0,2})?|\.[0-9]{1,2}))\s*(?:"|”|″|in)?')


def _read(word: str) -> int:
    match = _LENGTH.fullmatch(word.strip().lower())
    if match is None:
        raise BadInput(f"{word!r} is not a length: give inches, such as 12 or 12.25")
    return int(Decimal(match[1]) * INCH)


def _write(length: int) -> str:
    return str(Decimal(length) / INCH)


Inches = Annotated[int, Spelling(_read, _write, "inches")]
"""A length in hundredths of an inch, typed as `12.5` or `12.5"`."""


def inches(length: int) -> str:
    """A length as a report shows it: 1250 is `12.5"`."""
    return f'{_write(length)}"'


Lengths = Annotated[tuple[Modifier, ...], Spelling(_read, inches)]
"""A sum of lengths in an event, which explanations itemise in inches."""


@frozen
class Point:
    """A place on the table, east and north of its south-west corner."""

    x: Inches
    y: Inches

    def __str__(self) -> str:
        return f"{_write(self.x)},{_write(self.y)}"


def squared(a: Point, b: Point) -> int:
    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2


def root_up(square: int) -> int:
    return isqrt(square - 1) + 1 if square else 0


def rounded(numerator: int, denominator: int) -> int:
    """The nearest whole quotient. Halves go away from zero, so that mirror images agree."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return size if numerator >= 0 else -size


def distance(a: Point, b: Point) -> int:
    """The distance, rounded up, so that `distance(a, b) <= length` is exact."""
    return root_up(squared(a, b))


def within(a: Point, b: Point, length: int) -> bool:
    """Whether the points are `length` apart or less."""
    return length >= 0 and squared(a, b) <= length * length


def closer_than(a: Point, b: Point, length: int) -> bool:
    """Whether the points are strictly less than `length` apart."""
    return length > 0 and squared(a, b) < length * length


def towards(start: Point, goal: Point, length: int) -> Point:
    """The point `length` from `start` on the line through `goal`; a negative length leads away.

    It is rounded towards `start`, so a move of `length` never measures more than `length`.
    """
    square = squared(start, goal)
    if square == 0:
        return start

    def share(offset: int) -> int:
        size = isqrt((offset * length) ** 2 // square)
        return size if offset * length >= 0 else -size

    return Point(start.x + share(goal.x - start.x), start.y + share(goal.y - start.y))
