import math
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnlog import BadInput
from turnlog.geometry.tabletop import (
    Circle,
    Degrees,
    Inches,
    Point,
    Polygon,
    arc,
    bearing,
    clock,
    closer_than,
    degrees,
    distance,
    inches,
    project,
    towards,
    turn_between,
    within,
)

LENGTH, ANGLE = get_args(Inches)[1], get_args(Degrees)[1]
ORIGIN = Point(0, 0)
SQUARE = Polygon.box(Point(1000, 1000), Point(2000, 2000))
ELL = Polygon(
    tuple(Point(*p) for p in [(0, 0), (400, 0), (400, 100), (100, 100), (100, 400), (0, 400)])
)
points = st.builds(Point, st.integers(-3000, 3000), st.integers(-3000, 3000))


@pytest.mark.parametrize(
    ("word", "length"),
    [("12.5", 1250), ('12.5"', 1250), (" 12 IN ", 1200), ("6”", 600), (".07", 7), ("-0.5", -50)],
)
def test_lengths_are_typed_in_inches(word, length):
    assert LENGTH.read(word) == length


@pytest.mark.parametrize("word", ["", "far", "1.234", "1e3", "nan", "12,5", "9" * 9])
def test_anything_else_is_no_length(word):
    with pytest.raises(BadInput, match="not a length"):
        LENGTH.read(word)


@given(st.integers(-999_999, 999_999), st.integers(-3600, 3600))
def test_what_is_written_reads_back(length, angle):
    assert LENGTH.read(LENGTH.write(length)) == LENGTH.read(inches(length)) == length
    assert ANGLE.read(ANGLE.write(angle)) == ANGLE.read(degrees(angle)) == angle


def test_reports_show_no_needless_digits():
    assert (inches(12000), inches(1250), degrees(225)) == ('120"', '12.5"', "22.5°")
    assert str(Point(1250, 3000)) == "12.5,30"


def test_headings_may_be_compass_points():
    assert [ANGLE.read(word) for word in ("N", "east", "South-West")] == [0, 900, 2250]
    with pytest.raises(BadInput, match="not an angle"):
        ANGLE.read("up")


def test_a_hair_over_the_range_is_out_of_range():
    assert distance(ORIGIN, Point(300, 400)) == 500
    assert distance(ORIGIN, Point(500, 1)) == 501
    assert within(ORIGIN, Point(300, 400), 500)
    assert not within(ORIGIN, Point(500, 1), 500)
    assert not closer_than(ORIGIN, Point(300, 400), 500)
    assert closer_than(ORIGIN, Point(499, 1), 500)


@given(points, points, st.integers(-3000, 3000))
def test_a_move_never_measures_more_than_its_length(start, goal, length):
    moved = distance(start, towards(start, goal, length))
    assert moved <= abs(length)
    assert start == goal or moved >= abs(length) - 1


def test_a_negative_length_leads_away():
    assert towards(ORIGIN, Point(30, 40), -1000) == Point(-600, -800)


def test_the_sine_table_agrees_with_the_maths_library():
    for heading in range(3600):
        end, radians = project(ORIGIN, heading, 10**6), math.radians(heading / 10)
        assert abs(end.x - 10**6 * math.sin(radians)) < 0.501
        assert abs(end.y - 10**6 * math.cos(radians)) < 0.501
        assert bearing(ORIGIN, end) == heading


def test_one_o_clock_is_thirty_degrees_east_of_north():
    assert project(ORIGIN, clock(1), 1000) == Point(500, 866)
    assert project(ORIGIN, clock(12), 1000) == Point(0, 1000)


@pytest.mark.parametrize(
    ("old", "new", "turn"), [(3500, 100, 200), (100, 3500, -200), (0, 1800, 1800), (5, 5, 0)]
)
def test_a_turn_goes_the_short_way(old, new, turn):
    assert turn_between(old, new) == turn


@pytest.mark.parametrize(
    ("x", "y", "facing_east"),
    [(9, 9, "front"), (9, 10, "left"), (9, -10, "right"), (-9, 9, "rear"), (0, 0, "front")],
)
def test_arcs_are_quarters_and_their_borders_front_or_rear(x, y, facing_east):
    assert arc(ORIGIN, 900, Point(x, y)) == facing_east


@pytest.mark.parametrize("area", [SQUARE, Circle(Point(1500, 1500), 500)])
def test_an_area_includes_its_edge(area):
    assert area.contains(Point(1000, 1500))
    assert not area.contains(Point(999, 1500))
    assert area.overlaps(Circle(Point(900, 1500), 100))
    assert not area.overlaps(Circle(Point(899, 1500), 100))
    assert area.covers(Circle(Point(1100, 1500), 100))
    assert not area.covers(Circle(Point(1099, 1500), 100))
    assert area.crossed_by(Point(1000, 0), Point(1000, 3000))
    assert not area.crossed_by(Point(999, 0), Point(999, 3000))
    assert area.crossed_by(Point(900, 0), Point(900, 3000), 100)
    assert not area.crossed_by(Point(899, 0), Point(899, 3000), 100)


@pytest.mark.parametrize("area", [SQUARE, Circle(Point(1500, 1500), 500)])
def test_a_move_stops_at_first_contact(area):
    west = Point(0, 1500)
    assert area.first_contact(west, Point(3000, 1500), 150) == Point(850, 1500)
    assert area.first_contact(west, Point(1000, 1500)) == area.nearest(west) == Point(1000, 1500)
    assert area.first_contact(west, Point(999, 1500)) is None
    assert area.first_contact(area.centre, west) == area.centre
    assert (area.distance_to(west), area.distance_to(area.centre)) == (1000, 0)


def test_distance_to_a_polygon_may_be_to_a_corner():
    assert SQUARE.distance_to(Point(700, 600)) == 500


def test_a_line_may_leave_a_hollow_polygon_between_its_ends():
    assert not ELL.contains(Point(200, 200))
    assert not ELL.covers_line(Point(350, 50), Point(50, 350))
    assert ELL.covers_line(Point(0, 0), Point(400, 100))


@given(points, points, st.integers(0, 300))
def test_contact_is_made_at_the_edge_of_the_base(start, end, radius):
    contact = SQUARE.first_contact(start, end, radius)
    if contact not in (None, start):
        assert abs(SQUARE.distance_to(contact) - radius) <= 2


def polygon(corners):
    """Each corner is two digits, x and y."""
    return Polygon(tuple(Point(int(x), int(y)) for x, y in corners.split()))


@pytest.mark.parametrize(
    "corners",
    ["00 99 90 09", "00 99", "00 11 22", "00 40 44 20 04", "00 40 60 40 44", "00 22 40 44 22 04"],
    ids=["crossed", "two", "in line", "corner on an edge", "spike", "pinched"],
)
def test_edges_that_cross_or_touch_are_no_area(corners):
    with pytest.raises(BadInput, match="once round"):
        polygon(corners).check()


@pytest.mark.parametrize("corners", ["00 40 04 00", "00 40 40 04", "00 20 40 04", "00 21 40 24"])
def test_a_corner_may_be_repeated_or_straight_or_hollow(corners):
    polygon(corners).check()


@pytest.mark.parametrize(
    ("line", "touches", "stays_in"),
    [
        ("04 44", True, False),  # from one tip to the other
        ("14 34", False, False),
        ("02 42", True, True),  # past the foot of the notch
        ("00 44", True, True),  # on along one side of it
        ("11 31", True, True),
        ("35 53", True, False),  # grazing a tip
        ("50 70", False, False),  # in line with an edge
    ],
)
def test_lines_that_pass_through_the_corners_of_a_notched_square(line, touches, stays_in):
    notched, ends = polygon("00 40 44 22 04"), polygon(line).corners
    assert (notched.crossed_by(*ends), notched.covers_line(*ends)) == (touches, stays_in)


def test_a_polygon_has_at_most_500_corners():
    def saw(corners):
        teeth = (Point(x, 10 + x % 2) for x in range(corners - 1))
        return Polygon((*teeth, Point(0, -10_000)))

    saw(500).check()
    with pytest.raises(BadInput, match="at most 500 corners"):
        saw(501).check()
