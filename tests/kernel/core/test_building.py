"""`evolve` gives what attrs' own does."""

from functools import cached_property

import attrs
import pytest
from attrs import field, frozen

from turnlog import evolve


@frozen
class Plain:
    x: int
    _y: int = field(default=2, kw_only=True)

    @cached_property
    def double(self):
        return 2 * self.x


@frozen
class Checked:
    x: int = field(converter=abs)

    def __attrs_post_init__(self):
        if self.x > 9:
            raise ValueError("too many")


@frozen(cache_hash=True)
class Hashed:
    x: int


@frozen
class Derived(Plain):
    z: int = 0


@pytest.mark.parametrize("cls", [Plain, Checked, Hashed, Derived])
def test_the_copy_is_of_the_same_frozen_class(cls):
    old = cls(1)
    new = evolve(old, x=-5)
    assert (type(new), new, hash(new)) == (cls, cls(-5), hash(cls(-5)))
    assert old == cls(1)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        new.x = 3


def test_a_cached_property_is_worked_out_afresh():
    old = Plain(1)
    assert (old.double, evolve(old, x=4, y=7).double) == (2, 8)


def test_a_misspelt_field_is_an_error():
    with pytest.raises(TypeError, match="'w'"):
        evolve(Plain(1), w=1)


def test_the_class_still_checks_its_values():
    with pytest.raises(ValueError, match="too many"):
        evolve(Checked(1), x=10)
