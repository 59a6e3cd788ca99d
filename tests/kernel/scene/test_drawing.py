"""What is kept from one moment to the next changes no picture, and large maps stay small."""

import re
from itertools import repeat

import attrs
import pytest

import turnlog
from tests.corpus import REPLAYS, SCENARIOS
from tests.kernel.scene.test_pictures import showing
from turnlog.frontends.web import page
from turnlog.scene import HexMap, Look, Painter, Sheet, Shown, Token, Trail, each, once, picture
from turnlog.scene.binders import bound
from turnlog.scene.board import outline, surface_strokes
from turnlog.scene.drawing import Group
from turnlog.scene.pen import Pen

GAMES = [
    *((f"{scenario}-seeded", "umpire") for scenario in SCENARIOS),
    *((name, "umpire") for name in ("corrections", "slips-sealed", "slips-table")),
    *(("hosted-mission", seat) for seat in ("umpire", "attacker")),  # the defender has one hidden
]


def seen(frame):
    board = ["".join(layer) for layer in frame.layers], frame.box, frame.focus, frame.named
    beside = frame.panels, frame.legend, frame.notices, list(map(attrs.astuple, frame.sheets))
    return frame.fault, board, beside, frame.tokens, frame.regions


def check_each_moment(game):
    steady, fresh = Painter(game), Painter(game)
    for entry, view in game.walk():
        steady.follow(entry, view)
        fresh._set_up(None)  # it forgets all that it has drawn
        fresh.shown = Shown(steady.shown.turn, steady.shown.opening)
        frame = steady.frame(view)
        assert not frame.fault
        assert seen(frame) == seen(fresh.frame(view)), f"event {entry.seq}"


@pytest.mark.parametrize(("name", "seat"), GAMES)
def test_a_moment_is_the_same_whether_or_not_earlier_ones_were_drawn(name, seat):
    check_each_moment(turnlog.load(REPLAYS / "format-2" / f"{name}.replay").seen_by(seat))


def tokens(*units):
    return [Token(unit, "red", f"0{number}01") for number, unit in enumerate(units, 1)]


def sheet(unit, status):
    yield Sheet(unit, [], status=status)


@pytest.mark.parametrize(
    "scenes",
    [
        [[once(tokens, "a"), *tokens("b")], [*tokens("b"), once(tokens, "a")]],
        [[once(tokens, "a", "b")], [once(tokens, "b")], [], [once(tokens)], [once(tokens, "b")]],
        [each(tokens, "ab"), each(tokens, "ac"), each(tokens, "c"), each(tokens, "a", "c")],
        [each(tokens, "ab"), [once(tokens, "c"), once(tokens, "b")], each(tokens, "ab")],
        [each(tokens, "ab", "cd"), each(sheet, "ab", "cd"), each(sheet, "aa", "cd")],
    ],
)
def test_parts_may_come_and_go_and_change_places(scenes):
    def seen(group):
        channels = {name: items for name, items in group.drawing.items() if items}
        return channels | {"sheets": list(map(attrs.astuple, bound(channels.get("sheets", ()))))}

    pen, steady = Pen(HexMap(3, 3), {}), Group()
    for parts in scenes:
        steady.arrange(pen, parts)
        (fresh := Group()).arrange(pen, list(parts))
        assert seen(steady) == seen(fresh)


def test_each_draws_only_the_rows_that_are_new():
    drawn, pen, group = [], Pen(None, {}), Group()

    def draw(*row):
        drawn.append(row)
        return []

    group.arrange(pen, each(draw, "abc", repeat(1), [0, 0, 0]))
    group.arrange(pen, each(draw, "axc", repeat(1), [0, 2, 0]))
    assert drawn == [("a", 1, 0), ("b", 1, 0), ("c", 1, 0), ("x", 1, 2)]


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (4, 1), (2, 2), (5, 6)])
def test_a_maps_edge_is_the_outline_of_all_its_hexes(size):
    def corners(path):
        return sorted(re.findall(r"[\d-]+,[\d-]+", path))

    edge = next(surface_strokes(HexMap(*size)))[1]
    assert corners(edge) == corners(outline(HexMap(*size)))


def test_an_arrow_stops_short_of_a_token_that_is_drawn_apart_from_it():
    def shot():
        yield Trail(["0101", "0103"], Look(line="#123456"))

    # 0103 is centred on (30, 130). A token's radius is 17, and the gap is 2.
    drawn = picture(showing(HexMap(3, 3), once(shot), Token("red", "red", "0103"))).decode()
    assert re.search(r'fill="#123456"[^>]*translate\(30 111\)', drawn)


def test_the_page_of_an_empty_map_of_the_largest_size_is_under_two_megabytes():
    assert len(page(showing(HexMap(500, 500)))) < 2_000_000
