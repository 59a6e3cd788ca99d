import pytest

import turnlog
from tests.plugins.anti_nick.winter import PEAK, game_file, mech
from turnlog import BadInput, GameEnded
from turnlog.testing import given
from turnlog_anti_nick import events as e
from turnlog_battletech import Battle, UnitMoved, UnitMustered, open_zone

PAIR = [{"id": "A", "design": "Hunchback"}, {"id": "B", "design": "Griffin", "side": "defender"}]
FRAIL = {"armour": {"CT": 0}, "structure": {"CT": 1}}


def opening(**keys):
    return given(game_file(scenario="anti-nick", **{"units": PAIR, **keys}))


def zone(trial, unit="B"):
    hexes = open_zone(trial.game.view, trial[Battle].units[unit])
    return min(hexes), max(hexes)


@pytest.mark.parametrize(
    ("edge", "sheets", "corners"),
    [
        ("north", 1, ("0110", "1617")),
        ("south", 1, ("0101", "1608")),
        ("west", 1, ("0901", "1617")),
        ("east", 1, ("0101", "0817")),
        ("west", 3, ("3301", "4817")),
        ("east", 3, ("0101", "1617")),
        ("north", 2, ("0110", "3217")),
    ],
)
def test_the_defender_deploys_opposite_the_edge_that_the_attacker_picks(edge, sheets, corners):
    trial = opening(boards=["winter-pass"] * sheets)
    assert trial.game.awaited == ("attacker",)
    assert zone(trial.when(f"choose {edge}")) == corners


def test_the_attacker_enters_by_that_edge_on_turn_one():
    trial = opening().when("choose north")
    trial.refuses("deploy B 0809 N", "battletech.deploy")
    trial.when("deploy B 0810 N", dice={"initiative attacker": 2, "initiative defender": 12})
    trial.refuses("move A 0817")
    assert trial.when("move A 0801").then(UnitMoved).steps[0].hex == "0801"
    assert trial.game.view.turn == 1


def test_a_setup_can_settle_the_edge():
    opening(home={"defender": "east"}).then(e.EdgeChosen, side="attacker", edge="west")


@pytest.mark.parametrize("edge", ["north", "east"])
def test_a_setup_cannot_put_the_defender_anywhere_but_opposite(edge):
    with pytest.raises(BadInput, match="so defender has the south"):
        opening(home={"attacker": "north", "defender": edge})


@pytest.mark.parametrize(
    ("sides", "attacker"),
    [(("Ann", "Bob"), "Ann"), (("defender", "Bob"), "Bob"), (("Ann", "attacker"), "attacker")],
)
def test_the_first_side_attacks_unless_the_names_say_otherwise(sides, attacker):
    units = [{"design": "Locust", "side": side} for side in sides]
    assert opening(units=units).game.awaited == (attacker,)


def test_the_scenario_needs_a_hex_of_level_three_and_snow_alone_does_not():
    with pytest.raises(BadInput, match="level 3 or more"):
        opening(hexes={"0505": 2})
    game = turnlog.start("battletech", {"hexes": {}, "position": {"turn": 6}}, add_ons=["snow"])
    assert len(game.events(e.WeatherRolled)) == len(game.events(e.SnowDeepened)) == 1


def test_the_default_lances_are_within_one_percent_in_battle_value():
    units = turnlog.start("anti-nick").events(UnitMustered)
    one, other = (
        sum(u.battle_value for u in units if u.side == s) for s in ("attacker", "defender")
    )
    assert len(units) == 8
    assert abs(one - other) < one / 100


def test_whoever_concedes_is_naughty():
    trial = opening().when("choose north", "attacker: concede")
    trial.then(e.DeclaredNaughty, side="attacker")
    trial.then(GameEnded, winner="defender")


@pytest.mark.parametrize(
    ("second", "winner", "naughty"), [("1010", "defender", ["attacker"]), ("0504", None, [])]
)
def test_a_side_with_nothing_left_has_conceded_and_both_at_once_is_a_draw(second, winner, naughty):
    text = game_file(
        scenario="anti-nick",
        hexes=PEAK,
        position={"turn": 6, "phase": "end", "triggered": ["0505"]},
        units=[mech("A", "0506", **FRAIL), mech("B", second, side="defender", **FRAIL)],
    )
    trial = given(text, dice={"location": 7})
    trial.then(GameEnded, winner=winner)
    assert [event.side for event in trial.events(e.DeclaredNaughty)] == naughty
