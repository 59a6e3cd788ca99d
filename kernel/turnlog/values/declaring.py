"""Declaring frozen classes quickly, because a command's start declares hundreds."""

from operator import attrgetter
from typing import TYPE_CHECKING, Any

import attrs


def _repr(self: Any) -> str:
    shown = (f"{f.name}={getattr(self, f.name)!r}" for f in attrs.fields(type(self)) if f.repr)
    return f"{type(self).__name__}({', '.join(shown)})"


if TYPE_CHECKING:
    from attrs import frozen as frozen  # type checkers know what it does by this name
else:

    def frozen(cls):
        """`attrs.frozen`, without its compiling three more methods for each class."""
        cls = attrs.frozen(cls, eq=False, repr=False)
        key = attrgetter("__class__", *(f.name for f in attrs.fields(cls) if f.eq))

        def equals(self, other):
            return key(self) == key(other) if other.__class__ is self.__class__ else NotImplemented

        methods = {"__eq__": equals, "__hash__": lambda self: hash(key(self)), "__repr__": _repr}
        for name in methods.keys() - vars(cls).keys():
            setattr(cls, name, methods[name])
        return cls
