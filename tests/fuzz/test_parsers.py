"""The short, seeded version of fuzz.py."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz.targets import TARGETS, survives

SPLICES = st.lists(
    st.tuples(st.integers(0, 2**16), st.integers(0, 6), st.binary(max_size=4)), max_size=3
)


@cache
def samples(name):
    return TARGETS[name][1]()


@pytest.mark.parametrize("name", TARGETS)
def test_a_sample_is_taken(name):
    assert survives(name, samples(name)[0])


@pytest.mark.parametrize("name", TARGETS)
@given(data=st.data(), splices=SPLICES)
def test_a_damaged_sample_is_taken_or_refused_and_never_crashes(name, data, splices):
    sample = data.draw(st.sampled_from(samples(name)))
    for at, cut, put in splices:
        at %= len(sample) + 1
        sample = sample[:at] + put + sample[at + cut :]
    survives(name, sample)
