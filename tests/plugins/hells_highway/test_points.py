import pytest

from tests.plugins.bolt_action.table import ally, enemy
from tests.plugins.hells_highway.highway import fresh, highway
from turnlog import Declared, GameEnded
from turnlog_bolt_action import Battle
from turnlog_bolt_action import events as base
from turnlog_hells_highway import Highway


def ending(*units, **keys):
    position = {"turn": 12, "phase": "end", **keys.pop("position", {})}
    return highway(*units, drawn=None, position=position, **keys).then(GameEnded)


def holder(trial, name):
    return trial[Highway].holders[name]


@pytest.mark.parametrize(
    ("profile", "points"),
    [
        ("heer-squad", 2),
        ("sdkfz-251", 2),
        ("stug-iii", 2),
        ("mmg-team", 1),
        ("captain", 1),
        ("medic", 1),
        ("pak-40", 1),
    ],
)
def test_sections_and_vehicles_are_worth_two_and_teams_one(profile, points):
    trial = highway(ally("A", "sherman", (10, 30)), enemy("G", profile, (25, 30), pins=8))
    trial.when("fire A at G with turret", dice={"to-hit": 6})
    assert trial.events(base.PointsScored) == [base.PointsScored("allies", points, "G destroyed")]


def test_untouched_objectives_give_ten_to_thirty():
    assert ending() == GameEnded("germans", {"allies": 10, "germans": 30})


def test_an_objective_stays_with_the_last_side_inside():
    trial = highway(ally("A", "sherman", (70, 30))).when(
        "advance A by 5", "down idle-ally", "down idle-enemy", dice={"order-die": "allies"}
    )
    trial.when("keep", "keep", "run A by 20", dice={"order-die": "allies"})
    assert holder(trial, "bridge") == "allies"


@pytest.mark.parametrize(("ruling", "side"), [("stopping", "germans"), ("passing", "allies")])
def test_driving_across_takes_the_bridge_only_by_ruling(ruling, side):
    trial = highway(ally("A", "sherman", (70, 30)), rulings={"occupying": ruling})
    assert holder(trial.when("run A by 20"), "bridge") == side


def test_with_both_inside_nobody_holds_it_until_one_is_gone():
    units = ally("A", "sherman", (176, 40)), enemy("G", "medic", (187, 42))
    assert ending(*units).scores == {"allies": 0, "germans": 30}
    trial = highway(*units)
    assert holder(trial, "farm") is None
    trial.when("fire A at G with turret", dice={"to-hit": 6, "he-hits": 1, "damage": 5})
    assert holder(trial, "farm") == "allies"


def test_a_building_is_taken_by_entering_it():
    assert (
        holder(highway(ally("A", "piat-team", (145, 14))).when("enter A chateau"), "chateau")
        == "allies"
    )


@pytest.mark.parametrize("place", ["farm", "farmhouse"])
def test_the_players_may_declare_who_is_inside(place):
    trial = highway(enemy("G", "ss-squad")).when(f"inside G {place}")
    trial.then(Declared, statement=f"G is inside {place}")
    assert holder(trial, "farm") == "germans"


@pytest.mark.parametrize(
    ("lead", "allies", "winner"),
    [("1", 1, "allies"), ("2", 1, None), ("2", 2, "allies"), ("1", 0, None)],
)
def test_the_winning_lead(lead, allies, winner):
    position = {"holders": {"bridge": "allies"}, "scores": {"allies": allies}}
    assert ending(position=position, rulings={"winning-lead": lead}).winner == winner


def test_without_coordinates_the_us_airborne_start_inside_the_farm():
    trial = fresh(measured=False).when(*["no"] * 6, "inside stug farm")
    assert holder(trial, "farm") is None


@pytest.mark.parametrize(("answer", "side"), [("A", None), ("nobody", "germans")])
def test_a_side_is_asked_about_its_unplaced_units_before_it_loses_an_objective(answer, side):
    units = [ally(name, "airborne-squad") for name in "AB"]
    trial = highway(*units, ally("C", "piat-team", inside="orchard"), enemy("G", "stug-iii"))
    question = trial.when("outside B", "inside G farm").game.question
    assert (question.by, question.options) == ("allies", ("nobody", "A"))
    assert holder(trial.when(answer), "farm") == side


def test_a_declared_move_within_an_objective_does_not_give_it_up():
    units = ally("A", "airborne-squad", inside="farm"), enemy("G", "stug-iii", inside="farm")
    assert holder(highway(*units).when("advance A by 2", "A"), "farm") is None


@pytest.mark.parametrize(
    ("answers", "scores"),
    [
        (["nobody"], {"allies": 10, "germans": 30}),
        (["A", "nobody"], {"allies": 20, "germans": 20}),
        (["A", "G"], {"allies": 10, "germans": 20}),
    ],
)
def test_the_last_declared_move_of_the_game_can_take_or_contest_an_objective(answers, scores):
    units = ally("A", "sherman"), enemy("G", "heer-squad")
    trial = highway(*units, idle=(), position={"turn": 12}).when("run A by 18")
    assert (trial.game.question.by, trial.game.question.options) == ("allies", ("nobody", "A"))
    assert trial.when(*answers).then(GameEnded).scores == scores


def test_enemies_buried_together_leave_the_building_to_neither():
    trial = highway(
        ally("A", "piat-team", inside="hotel", floor=1, order="fire"),
        enemy("G", "medic", inside="hotel", floor=2),
        ally("M", "heavy-mortar", (90, 30)),
    )
    trial.when("fire M at G", dice={"to-hit": 6, "he-hits": 12})
    assert len(trial.events(base.UnitDestroyed)) == 2
    assert holder(trial, "hotel") is None


def test_enemies_who_wipe_each_other_out_leave_the_objective_to_neither():
    units = ally("A", "piat-team", (179, 43)), enemy("G", "panzerschreck-team", inside="farmhouse")
    trial = highway(*units).when("assault A G", dice={"close-quarters": (6, 6)})
    assert trial[Battle].scores == {"allies": 1, "germans": 1}
    assert holder(trial, "farm") is None


def test_a_transport_that_loses_a_passenger_on_the_way_across_does_not_take_the_bridge():
    trial = highway(
        ally("T", "m5", (66, 30)),
        ally("P", "piat-team", inside="T", pins=8),
        enemy("G", "mmg-team", (79, 50), order="ambush", facing="south"),
    )
    trial.when("run T by 20", "pick", "9", dice={"to-hit": (6,) * 5})
    trial.then(base.UnitDestroyed, unit="P")
    assert holder(trial, "bridge") == "germans"
