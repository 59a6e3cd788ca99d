from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnlog import BadInput
from turnlog.geometry import hexes
from turnlog.geometry.hexes import FACINGS, distance, label, labels, line, neighbours, offset

any_hex = st.builds(label, st.integers(1, 130), st.integers(1, 130))


def test_even_columns_sit_half_a_hex_lower():
    assert neighbours("0505") == ("0504", "0604", "0605", "0506", "0405", "0404")
    assert neighbours("0605") == ("0604", "0705", "0706", "0606", "0506", "0505")


def test_hexes_just_off_a_map_have_labels():
    assert neighbours("0101") == ("0100", "0200", "0201", "0102", "0001", "0000")
    assert hexes.coordinates(hexes.neighbour("0000", "N")) == (0, -1)


def test_a_map_is_listed_column_by_column():
    assert labels(2, 2) == ["0101", "0102", "0201", "0202"]
    assert labels(101, 102) == [label(c, r) for c in range(1, 102) for r in range(1, 103)]


def test_labels_past_99_are_unambiguous():
    assert (label(101, 10), label(10, 110), label(99, 99)) == ("101010", "010110", "9999")
    assert hexes.neighbour("9901", "SE") == "100001"
    assert hexes.neighbour("100001", "NW") == "9901"


@pytest.mark.parametrize(
    ("a", "b", "steps"),
    [
        ("0101", "0201", 1),
        ("0101", "0202", 2),
        ("1403", "1304", 1),
        ("0101", "1517", 23),
        ("0101", "3117", 31),
    ],
)
def test_distance_counts_steps(a, b, steps):
    assert distance(a, b) == distance(b, a) == steps


@pytest.mark.parametrize("typed", ["0903", "903", " 0903 ", "009003", "9,3", "9, 3"])
def test_a_hex_may_be_typed_several_ways(typed):
    assert hexes.read_hex(typed) == "0903"


@pytest.mark.parametrize("typed", ["", "93", "10110", "09O3", "-903", "०९०३", "9" * 5000])
def test_a_label_that_is_ambiguous_or_no_label_is_refused(typed):
    with pytest.raises(BadInput, match="is not a hex"):
        hexes.read_hex(typed)


def test_a_facing_may_be_spelt_out():
    assert [hexes.read_facing(word) for word in ("ne", "North-East", "south")] == ["NE", "NE", "S"]
    with pytest.raises(BadInput, match="not a facing"):
        hexes.read_facing("east")


def test_turning_is_clockwise():
    assert (hexes.turn("NW", 1), hexes.turn("N", -2), hexes.turn("SE", 3)) == ("N", "SW", "NW")
    assert [hexes.opposite_edge(edge) for edge in hexes.EDGES] == ["south", "west", "north", "east"]


def test_direction_is_the_nearest_facing():
    assert hexes.direction("0505", "0601") == "N"
    assert hexes.direction("0505", "0906") == "SE"


@given(any_hex, st.sampled_from(FACINGS))
def test_the_hex_ahead_is_north_once_rotated(hex, facing):
    ahead = hexes.neighbour(hex, facing)
    assert hexes.rotate(offset(hex, ahead), facing) == (0, -1, 1)
    assert hexes.direction(hex, ahead) == facing
    assert hexes.neighbour(ahead, hexes.turn(facing, 3)) == hex


def test_a_line_leaves_out_its_ends():
    assert line("0101", "0104") == (("0102", "0103"),)
    assert line("0101", "0102") == line("0101", "0101") == ((),)


def test_a_line_along_hexsides_has_a_left_and_a_right_chain():
    assert line("0105", "0505") == (("0204", "0305", "0404"), ("0205", "0305", "0405"))


def share_inside(centre, end):
    """The fraction of a line from the origin that lies in a hex, by clipping it to three bands."""
    enters, leaves = Fraction(0), Fraction(1)
    for i, j in ((0, 1), (1, 2), (2, 0)):
        middle, pace = centre[i] - centre[j], end[i] - end[j]
        if pace:
            near, far = sorted((Fraction(middle - 1, pace), Fraction(middle + 1, pace)))
            enters, leaves = max(enters, near), min(leaves, far)
        elif abs(middle) > 1:
            return -1
    return leaves - enters


def test_a_hex_touched_only_at_a_corner_is_not_crossed():
    # The line to (4, 1, -5) passes through (4/3, 1/3, -5/3), a corner of the hex at (1, 1, -2).
    target, touched = hexes.shift("0505", (4, 1, -5)), hexes.shift("0505", (1, 1, -2))
    assert share_inside((1, 1, -2), (4, 1, -5)) == 0
    assert touched not in line("0505", target)[0]


def test_lines_cross_exactly_the_hexes_that_clipping_finds():
    field = [label(column, row) for column in range(3, 18) for row in range(3, 18)]
    for target in (hex for hex in field if 0 < distance("1010", hex) <= 6):
        end = offset("1010", target)
        crossed = {hex for hex in field if share_inside(offset("1010", hex), end) > 0}
        assert set().union(*line("1010", target)) == crossed - {"1010", target}


@given(any_hex, any_hex)
def test_a_line_is_unbroken_and_the_same_from_either_end(a, b):
    for chain in line(a, b):
        assert a == b or all(distance(*step) == 1 for step in pairwise((a, *chain, b)))
    assert line(b, a) == tuple(chain[::-1] for chain in line(a, b)[::-1])
