import pytest

from tests.plugins.fog_of_war.moor import CRIPPLED, fresh, mech, moor
from turnlog import BadInput, start
from turnlog_battletech import Battle, UnitMustered
from turnlog_fog_of_war import AttackerDecided, HomeEdgeChosen, UnitExited, Withdrawal


def test_the_higher_roll_is_the_attacker_and_a_tie_is_rolled_again():
    trial = fresh(dice={"roll-off us": [7, 5], "roll-off them": [7, 6]})
    trial.then(AttackerDecided, side="them")
    question = trial.game.question
    assert (question.by, question.options) == ("them", ("north", "south"))


@pytest.mark.parametrize(("edge", "other"), [("north", "south"), ("south", "north")])
def test_the_attacker_picks_a_long_edge_and_the_defender_has_the_other(edge, other):
    trial = fresh(dice={"roll-off us": 9, "roll-off them": 4})
    trial.refuses("choose east")
    trial.when(f"choose {edge}")
    assert trial.events(HomeEdgeChosen) == [
        HomeEdgeChosen("us", edge),
        HomeEdgeChosen("them", other),
    ]


def test_a_named_attacker_does_not_roll_off():
    trial = fresh(attacker="THEM")
    assert trial.rolls("roll-off") == []
    assert trial.game.question.by == "them"


def test_a_setup_can_settle_the_home_edges():
    assert fresh(home={"them": "south"})[Withdrawal].home == {"us": "north", "them": "south"}


def test_a_position_with_no_home_says_which_it_took():
    game = start("fog-of-war", {"position": {"turn": 2}})
    assert game[Withdrawal].home == {"hussars": "south", "rangers": "north"}
    assert "gives no `home`" in game.warnings[0]


def test_the_default_game_has_equal_forces_on_31_by_17():
    game = start("fog-of-war")
    board, points = game[Battle].board, {"hussars": 0, "rangers": 0}
    for unit in game.events(UnitMustered):
        points[unit.side] += -(-unit.battle_value // 100)
    assert (board.name, board.width, board.height) == ("Fog Moor", 31, 17)
    assert points == {"hussars": 13 + 11 + 11 + 6, "rangers": 14 + 13 + 9 + 5}


def test_two_sheets_lose_their_32nd_column(tmp_path):
    (tmp_path / "sheet.board").write_text('size 16 17\nhex 0101 2 "" ""\nend\n')
    board = fresh(boards=["sheet.board"] * 2, folder=tmp_path)[Battle].board
    assert (board.width, board["1701"].level, "3201" in board) == (31, 2, False)


def test_a_position_scores_the_units_that_are_already_home():
    units = (mech("A", "1010"), mech("B", design="Atlas"), mech("C", **CRIPPLED))
    trial = moor(*units, turn=10, position={"exited": ["b", "C"]})
    assert [exit.points for exit in trial.events(UnitExited)] == ["19", "5.5"]
    assert trial[Withdrawal].scores == {"us": "24.5", "them": 0}
    trial.refuses("name B")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"size": [16, 17]}, "31 columns by 17 rows, not 16 by 17"),
        ({"size": [31, 18]}, "not 31 by 18"),
        ({"home": {"us": "east"}}, "one side has the north edge"),
        ({"home": {"us": "north", "them": "north"}}, "north"),
        ({"attacker": "nobody"}, "side"),
        ({"exits": ["north"]}, "leave out `exits`"),
        ({"units": [mech("A", enters="east")]}, "`enters` needs `home`"),
        ({"units": [mech("A", enters="south")], "home": {"us": "south"}}, "by its home edge"),
        ({"position": {"turn": 8, "exited": ["A"]}}, "while the fog lasts"),
        ({"position": {"turn": 9, "exited": ["A", "a"]}}, "name A once"),
        ({"position": {"turn": 9, "exited": ["Q"]}}, "unit"),
    ],
)
def test_a_setup_against_the_scenario_is_refused_with_the_reason(keys, message):
    with pytest.raises(BadInput, match=message):
        fresh(**keys)
