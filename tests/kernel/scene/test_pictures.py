import sys
from xml.etree import ElementTree

import pytest

from tests.kernel.duel import duel
from tests.kernel.scene.meadow import QUIET_TURN, meadow, played, ponds_drawn, puddles
from tests.kernel.scene.reading import placed, tokens, words
from turnlog import BadInput, Plugin, hooks
from turnlog.frontends.web import page
from turnlog.geometry.tabletop import Circle, Point
from turnlog.scene import (
    Cards,
    Dial,
    HexMap,
    Label,
    Look,
    Note,
    Region,
    Rim,
    Tabletop,
    Tally,
    Token,
    picture,
)
from turnlog.scene.ink import LIVERIES, liveries


def showing(*parts):
    plugin = Plugin("show", requires=[duel])
    plugin.on(hooks.scene)(lambda game: list(parts))
    return played(add_ons=[plugin])


def test_a_picture_has_the_board_the_legend_and_the_latest_lines():
    said = words(picture(played(), 7))
    assert {"0101", "0503", "pond", "7. blue is hit, and has 1 wounds."} <= set(said)
    assert "0601" not in said


def test_a_scene_sees_the_events_up_to_the_one_shown():
    assert "12 paces" not in words(picture(played(), 3))
    assert "12 paces" in words(picture(played(), 4))


def test_a_scene_does_not_see_what_was_taken_back():
    said = words(picture(played("draw red", "shoot at 12", "take-back", "shoot at 9")))
    assert "9 paces" in said
    assert "12 paces" not in said


def test_a_scene_does_not_see_an_earlier_turn():
    game = played(*QUIET_TURN)
    assert game.view.turn == 2
    assert "12 paces" not in words(picture(game))


def test_a_later_plugin_lies_over_an_earlier_one_but_under_its_units():
    svg = picture(played(add_ons=[meadow, puddles])).decode()
    assert svg.index("#0000aa") < svg.index("#00aaaa") < svg.index("data-unit")


def test_what_has_not_changed_is_drawn_once_for_a_whole_game():
    game = played()
    ponds_drawn.clear()
    page(game)
    assert ponds_drawn == ["0301"]


def test_a_game_with_no_scene_shows_its_state():
    assert "    blue: 1" in words(picture(played(add_ons=[])))


def test_a_game_with_only_a_sketch_shows_that():
    plugin = Plugin("sketchy", requires=[duel])
    plugin.on(hooks.sketch)(lambda game: "R . . B")
    assert "R . . B" in words(picture(played(add_ons=[plugin])))


@pytest.mark.parametrize(
    ("part", "fault"),
    [(Label("0101", "lost"), "needs a HexMap or a Tabletop"), (7, "is no part of a scene")],
)
def test_a_broken_scene_says_why_and_leaves_the_game_readable(part, fault):
    said = words(picture(showing(part)))
    assert fault in " ".join(said)
    assert "    blue: 1" in said


@pytest.mark.parametrize("name", ["<g>&amp;\"'", "</svg><i>", "a\x00b\ufffe"])
def test_names_stay_text_in_every_shape(name):
    shapes = [
        Token(name, "red", "0101", caption=name, die=name, badges=[name]),
        Label("0101", name),
        Rim("north", name),
        Note(name, name),
        Dial(name, name, 0),
        Tally(name, {name: name}),
        Cards(name, [name]),
    ]
    svg = picture(showing(HexMap(2, 2), *shapes))
    shown = name.replace("\x00", "\ufffd").replace("\ufffe", "\ufffd")
    assert list(tokens(svg)) == [shown]
    assert words(svg).count(shown) >= 7


def test_north_is_up_on_a_tabletop():
    corner = Token("A", "red", Point(0, 0)), Token("B", "blue", Point(1000, 500))
    assert tokens(picture(showing(Tabletop(1000, 500), *corner))) == {"A": (0, 80), "B": (160, 0)}


def test_a_long_table_is_cut_into_strips():
    root = ElementTree.fromstring(picture(showing(Tabletop(24000, 6000))))
    assert len(root.findall(".//{*}svg")) == 2


def test_a_close_picture_is_centred_on_its_unit_but_stays_on_the_board():
    game = showing(HexMap(40, 40), Token("A", "red", "2121"), Token("B", "blue", "0101"))

    def seen(unit):
        board = ElementTree.fromstring(picture(game, around=unit)).find(".//{*}svg")
        return [float(number) for number in board.get("viewBox").split()]

    x, y, wide, high = seen("a")
    assert (x + wide / 2, y + high / 2) == tokens(picture(game))["A"]
    assert seen("B") == [-44, -44, wide, high]
    with pytest.raises(BadInput, match="unit on the board"):
        picture(game, around="C")


def test_a_figure_under_a_token_is_shown_beside_it_too():
    figures = Label("0101", "×2", "figure"), Label("0202", "×3", "figure")
    said = words(picture(showing(HexMap(2, 2), *figures, Token("A", "red", "0101"))))
    assert (said.count("×2"), said.count("×3")) == (2, 1)


def test_a_regions_name_stays_on_the_table():
    cloud = Region(Circle(Point(-200, 250), 300), Look(fill="#ffffff"), "cloud")
    ((x, _),) = placed(picture(showing(Tabletop(1000, 500), cloud)), "cloud")
    assert x > 0


def test_a_side_named_after_a_colour_wears_it():
    red, blue = LIVERIES["red"], LIVERIES["blue"]
    assert liveries(["Blue", "raiders"]) == {"Blue": blue, "raiders": red}
    assert liveries(["raiders", "red"]) == {"raiders": blue, "red": red}


def test_a_png_is_a_png():
    assert picture(played(), format="png").startswith(b"\x89PNG\r\n")


def test_without_resvg_a_png_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(BadInput, match="`png` extra"):
        picture(played(), format="png")


def test_there_is_no_picture_of_an_event_that_has_not_happened():
    with pytest.raises(BadInput, match="no event 99"):
        picture(played(), 99)


def test_a_picture_says_so_if_its_event_was_undone():
    game = played()
    last = game.seq
    undoing = game.do("take-back", by="umpire")[0].seq
    note = f"This no longer counts: it was undone at event {undoing}."
    assert (note in words(picture(game, last)), note in words(picture(game))) == (True, False)
