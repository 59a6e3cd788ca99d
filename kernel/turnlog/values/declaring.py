"""Declaring frozen classes quickly, because a command's start declares hundreds."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import attrs

from turnlog.values.source import Source


def _repr(self: Any) -> str:
    shown = (f"{f.name}={getattr(self, f.name)!r}" for f in attrs.fields(type(self)) if f.repr)
    return f"{type(self).__name__}({', '.join(shown)})"


def _equality(names: Iterable[str]) -> Callable[..., Any]:
    """Written when a class's instances are first compared, as those of most never are."""
    source = Source()
    fields = map(source.attribute, names)
    alike = (f"(self.{name} is other.{name} or self.{name} == other.{name})" for name in fields)
    lines = [
        "if other.__class__ is not self.__class__: return NotImplemented",
        f"return {' and '.join(alike) or True}",
    ]
    return source.function("__eq__(self, other)", lines)


if TYPE_CHECKING:
    from attrs import frozen as frozen  # type checkers know what it does by this name
else:

    def frozen(cls):
        """`attrs.frozen`, without its compiling three more methods for each class."""
        cls = attrs.frozen(cls, eq=False, repr=False)
        names = [f.name for f in attrs.fields(cls) if f.eq]
        key = attrgetter("__class__", *names)

        def equals(self, other):
            cls.__eq__ = _equality(names)
            return cls.__eq__(self, other)

        methods = {"__eq__": equals, "__hash__": lambda self: hash(key(self)), "__repr__": _repr}
        for name in methods.keys() - vars(cls).keys():
            setattr(cls, name, methods[name])
        return cls
