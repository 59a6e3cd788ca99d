import pytest

from turnlog.geometry.tabletop import INWARD, Point, Table, TextMap, project

TABLE = Table(1200, 600)


def blank():
    return TextMap(TABLE, lambda *corners: ".")


def test_the_edges_are_on_the_table():
    assert TABLE.holds(Point(0, 0))
    assert TABLE.holds(Point(1200, 600))
    assert TABLE.edge_past(Point(1200, 600)) is None


@pytest.mark.parametrize(
    ("edge", "foot"),
    [("west", (0, 200)), ("east", (1200, 200)), ("south", (500, 0)), ("north", (500, 600))],
)
def test_each_edge_has_an_outside_and_a_way_in(edge, foot):
    outside = TABLE.on_edge(edge, Point(500, 200), beyond=1)
    assert not TABLE.holds(outside)
    assert TABLE.edge_past(outside) == edge
    assert TABLE.nearest(outside) == project(outside, INWARD[edge], 1) == Point(*foot)


def test_a_map_has_north_at_the_top_and_rulers_in_inches():
    chart = TextMap(TABLE, lambda low, high: "#" if high.x < 200 and low.y > 400 else ".")
    chart.write(Point(350, 0), "A")
    assert chart.lines("# land") == [
        "  4 ##..........",
        "  2 ............",
        "  0 ...A........",
        "    0         10",
        'A cell is 1" by 2". # land',
    ]


def test_text_at_or_past_an_edge_stays_on_the_map():
    chart = blank()
    chart.write(Point(1200, 600), "NE")
    chart.write(Point(-300, -300), "SW")
    assert chart.lines()[:3] == ["  4 ..........NE", "  2 ............", "  0 SW.........."]


def test_later_text_hides_earlier_unless_it_dodges():
    chart = blank()
    chart.write(Point(0, 0), "aa")
    chart.write(Point(100, 0), "B")
    chart.write(Point(0, 0), "C", dodge=True)
    assert chart.lines()[1:3] == ["  2 C...........", "  0 aB.........."]


def test_the_largest_table_fits_80_columns_and_24_rows():
    *rows, _, scale = TextMap(Table(24000, 24000), lambda *corners: ".").lines()
    assert (len(rows), rows[0].count("."), scale) == (24, 80, 'A cell is 3" by 10".')
