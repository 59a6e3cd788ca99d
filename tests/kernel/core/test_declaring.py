"""`turnlog.frozen` declares what attrs' own does."""

import pickle
from collections.abc import Mapping

import attrs
import pytest
from attrs import field

import turnlog

pytestmark = pytest.mark.parametrize("frozen", [attrs.frozen, turnlog.frozen])


def test_equality_is_by_class_and_by_the_fields_that_count(frozen):
    @frozen
    class Shot:
        damage: int
        note: str = field(default="", eq=False)

    @frozen
    class Blow(Shot):
        pass

    assert Shot(5, "a") == Shot(5, "b") != Shot(6, "b")
    assert Shot(5) != Blow(5) == Blow(5) != (5, "")
    assert len({Shot(5, "a"), Shot(5, "b"), Shot(6), Blow(5)}) == 3


def test_a_class_with_no_fields_has_one_value(frozen):
    @frozen
    class Pass:
        pass

    assert {Pass(), Pass()} == {Pass()}
    assert repr(Pass()) == "Pass()"


def test_repr_leaves_out_a_secret(frozen):
    @frozen
    class Key:
        name: str
        secret: bytes = field(repr=False)

    assert repr(Key("red", b"1234")) == "Key(name='red')"


def test_a_method_of_its_own_is_kept(frozen):
    @frozen
    class Die:
        face: int

        def __repr__(self):
            return f"[{self.face}]"

    assert repr(Die(6)) == "[6]"


def test_it_cannot_be_changed_and_a_map_makes_it_unhashable(frozen):
    @frozen
    class Score:
        points: Mapping[str, int]

    with pytest.raises(AttributeError):
        Score({}).points = {"red": 1}
    with pytest.raises(TypeError):
        hash(Score({}))


def test_it_can_be_pickled(frozen, monkeypatch):
    cls = frozen(type("Hit", (), {"__annotations__": {"n": int}, "__module__": "turnlog"}))
    monkeypatch.setattr(turnlog, "Hit", cls, raising=False)
    assert pickle.loads(pickle.dumps(cls(3))) == cls(3)
