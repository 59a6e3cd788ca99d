"""Writing a function out for one class, where a loop over its fields would be too slow.

The source is made from the class alone: nothing that a log holds reaches it.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any


class Source:
    """Writes one function, and keeps the objects that it names."""

    def __init__(self) -> None:
        self._scope: dict[str, Any] = {}
        self._attributes: dict[str, str] = {}

    def name_for(self, value: object) -> str:
        self._scope[name := f"known_{len(self._scope)}"] = value
        return name

    def attribute(self, name: str) -> str:
        """A stand-in, so that classes whose fields differ only in name share one compilation."""
        self._attributes[stand_in := f"attribute_{len(self._attributes)}"] = name
        return stand_in

    def function(self, heading: str, lines: Iterable[str]) -> Callable[..., Any]:
        code = _compiled("\n ".join([f"def {heading}:", *lines]))
        names = tuple([self._attributes.get(name, name) for name in code.co_names])
        return FunctionType(code.replace(co_names=names), self._scope)


@lru_cache(maxsize=1024)
def _compiled(function: str) -> CodeType:
    code: CodeType = compile(function, "<generated>", "exec").co_consts[0]
    return code
