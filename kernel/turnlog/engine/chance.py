"""Numbers from a key, the same on every platform. docs/dice.md is the specification."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from struct import pack, unpack
from typing import TypeVar

T = TypeVar("T")
_RANGE = 2**32


def seeded_key(seed: int, command: int) -> bytes:
    return sha256(b"turnlog seed" + pack(">QQ", seed, command)).digest()


class Luck:
    """A stream of fair numbers. Each roll has one of its own, and so has each move of a bot."""

    def __init__(self, key: bytes, draw: int = 0) -> None:
        self._words = _words(key, draw)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        if not 0 < limit <= _RANGE:
            raise ValueError(f"cannot pick one of {limit} things")
        # Words past the last whole multiple would favour the low numbers.
        fair = _RANGE - _RANGE % limit
        while (word := next(self._words)) >= fair:
            pass
        return word % limit

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]


def _words(key: bytes, draw: int) -> Iterator[int]:
    for block in count():
        yield from unpack(">8I", sha256(b"turnlog dice" + key + pack(">QQ", draw, block)).digest())
