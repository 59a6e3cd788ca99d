from math import cos, sin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnlog.geometry.hexes import label, neighbours
from turnlog.geometry.tabletop import Point
from turnlog.scene import HexMap, Tabletop
from turnlog.scene.board import outline
from turnlog.scene.surfaces import centre, located
from turnlog.scene.tokens import initials


def test_even_columns_are_half_a_hex_lower():
    assert [centre(hex) for hex in ("0101", "0201", "0102")] == [(30, 26), (75, 52), (30, 78)]


@given(st.integers(1, 120), st.integers(1, 120), st.floats(0, 7), st.floats(0, 25))
def test_a_click_anywhere_in_a_hex_finds_it(column, row, angle, radius):
    x, y = centre(hex := label(column, row))
    assert HexMap(120, 120).place_at(x + radius * cos(angle), y + radius * sin(angle)) == hex


@given(st.integers(0, 720), st.integers(0, 480))
def test_a_click_on_a_table_finds_its_tenth_of_an_inch(x, y):
    table, point = Tabletop(7200, 4800), Point(10 * x, 10 * y)
    assert table.place_at(*located(table, point)) == point


def test_an_outline_leaves_out_shared_hexsides_and_goes_round_holes():
    assert outline(["0101", "0102"]).count(",") == 10
    loops = outline(neighbours("0505")).split("Z")[:-1]
    assert sorted(loop.count(",") for loop in loops) == [6, 18]


@pytest.mark.parametrize(
    ("name", "letters"),
    [("B", "B"), ("m5-1", "m5-1"), ("sherman-1", "Sh1"), ("heer-mmg-2", "HM2"), ("atlas", "Atl")],
)
def test_a_long_name_is_shortened_on_its_token(name, letters):
    assert initials(name) == letters
