import pytest

import turnlog
from tests.plugins.fog_of_war.moor import CRIPPLED, foe, mech, moor
from turnlog_battletech import Battle, UnitDestroyed, UnitFell
from turnlog_fog_of_war import UnitExited, Withdrawal

STAYER = mech("S", "0505")


def leaving(turn=9, hex="1017", facing="S", rulings=None, **keys):
    return moor(mech("A", hex, facing, **keys), STAYER, turn=turn, rulings=rulings)


def test_an_atlas_scores_19_by_its_home_edge_on_turn_9():
    trial = leaving(design="Atlas").when("walk A F")
    assert trial.events(UnitExited) == [UnitExited("A", "us", "south", False, False, "19")]
    trial.never(UnitDestroyed)


def test_on_turn_8_it_scores_nothing_and_counts_as_destroyed():
    trial = leaving(8, design="Atlas").when("walk A F")
    trial.then(UnitExited, edge="south", forced=False, points="0")
    assert trial[Battle].units["A"].status == "destroyed"


@pytest.mark.parametrize(
    ("hex", "facing", "edge"),
    [("1001", "N", "north"), ("0109", "SW", "west"), ("3105", "NE", "east")],
)
@pytest.mark.parametrize(("turn", "status"), [(8, "destroyed"), (9, "left")])
def test_it_scores_nothing_by_another_edge(hex, facing, edge, turn, status):
    trial = leaving(turn, hex, facing, design="Atlas").when("walk A F")
    trial.then(UnitExited, edge=edge, points="0")
    assert trial[Battle].units["A"].status == status


@pytest.mark.parametrize(("reading", "points"), [("exact", "5.5"), ("up", "6"), ("down", "5")])
def test_a_crippled_hunchback_scores_half_of_11(reading, points):
    trial = leaving(rulings={"half-points": reading}, **CRIPPLED).when("walk A F")
    trial.then(UnitExited, crippled=True, points=points)


def test_half_of_an_even_number_is_written_whole():
    leaving(design="Marauder", **CRIPPLED).when("walk A F").then(UnitExited, points="7")


@pytest.mark.parametrize(("reading", "points"), [("with-skills", "26"), ("base", "19")])
def test_a_3_4_pilot_raises_an_atlas_to_2504(reading, points):
    trial = leaving(rulings={"battle-value": reading}, design="Atlas", gunnery=3, piloting=4)
    trial.when("walk A F").then(UnitExited, points=points)


def test_a_unit_pushed_off_its_home_edge_scores_nothing():
    units = (mech("A", "1017", "N", design="Commando"), STAYER, foe("Z", "1016", "S"))
    trial = moor(*units, turn=9, phase="physical").when("hold A", "push Z A", dice={"to-hit": 12})
    assert trial.events(UnitExited) == [UnitExited("A", "us", "south", True, False, "0")]


@pytest.mark.parametrize(
    ("turn", "keys", "line"),
    [
        (8, {}, "walk A reckless F"),
        (9, {"criticals": ["CT gyro"]}, "run A F"),
        (9, {"prone": True}, "walk A stand F"),
    ],
)
def test_a_mech_that_fails_a_roll_on_its_way_off_stays_on_the_map(turn, keys, line):
    trial = leaving(turn, **keys).when(line, dice={"piloting": [2], "location": 7})
    trial.then(UnitFell, hex="1017")
    trial.never(UnitExited)
    unit = trial[Battle].units["A"]
    assert (unit.on_map, unit.hex) == (True, "1017")
    assert trial[Withdrawal].scores == {"us": 0, "them": 0}


def test_it_scores_once_it_gets_up_and_goes():
    trial = leaving(prone=True).when("run A stand F", dice={"piloting": [2], "location": 7})
    trial.when("run A stand S F", dice={"piloting": [12]}).then(UnitExited, points="11")


def test_a_claim_about_points_is_judged_and_names_the_ruling_that_would_turn_it():
    trial = leaving(**CRIPPLED).when("walk A F", "claim A scores 5.5", "claim A scores 11")
    half, whole = turnlog.judge(trial.game)
    assert (half.decision, whole.decision) == ("right", "wrong")
    assert any("half-points" in ruling for ruling in half.rulings)
