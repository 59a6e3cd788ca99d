"""Writing a function out for one class, where a loop over its fields would be too slow.

The source is made from the class alone: nothing that a log holds reaches it.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from types import CodeType
from typing import Any


@lru_cache(maxsize=1024)
def _compiled(text: str) -> CodeType:
    return compile(text, "<generated>", "exec")


class Source:
    """Writes one function, and keeps the objects that it names."""

    def __init__(self) -> None:
        self._scope: dict[str, Any] = {}

    def name_for(self, value: object) -> str:
        self._scope[name := f"known_{len(self._scope)}"] = value
        return name

    def function(self, heading: str, lines: Iterable[str]) -> Callable[..., Any]:
        exec(_compiled("\n ".join([f"def {heading}:", *lines])), self._scope)
        made: Callable[..., Any] = self._scope[heading.partition("(")[0]]
        return made
