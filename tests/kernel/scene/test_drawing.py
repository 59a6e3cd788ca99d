"""What is kept from one moment to the next changes no picture, and large maps stay small."""

import re

import attrs
import pytest

import turnlog
from tests.corpus import REPLAYS, SCENARIOS
from tests.kernel.scene.test_pictures import showing
from turnlog.frontends.web import page
from turnlog.scene import HexMap, Look, Painter, Shown, Token, Trail, once, picture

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


def test_an_arrow_stops_short_of_a_token_that_is_drawn_apart_from_it():
    def shot():
        yield Trail(["0101", "0103"], Look(line="#123456"))

    # 0103 is centred on (30, 130). A token's radius is 17, and the gap is 2.
    drawn = picture(showing(HexMap(3, 3), once(shot), Token("red", "red", "0103"))).decode()
    assert re.search(r'fill="#123456"[^>]*translate\(30 111\)', drawn)


def test_the_page_of_an_empty_map_of_the_largest_size_is_under_two_megabytes():
    assert len(page(showing(HexMap(500, 500)))) < 2_000_000
