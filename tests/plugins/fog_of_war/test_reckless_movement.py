import pytest

from tests.plugins.fog_of_war.moor import mech, moor, steps
from turnlog_battletech import Battle, PilotingRolled, UnitFell


def test_a_hunchback_walks_four_clear_hexes_recklessly_with_one_roll():
    trial = moor(mech("A", "1010")).when("walk A reckless F4", dice={"piloting": [5]})
    assert [step.mp for step in steps(trial)] == [1, 1, 1, 1]
    assert trial.rolls("piloting")[0].target == 5
    trial.never(UnitFell)


@pytest.mark.parametrize(
    ("hexes", "rolls"),
    [
        ({"1009": "light-woods"}, 1),  # the first hex calls for one roll, whatever it holds
        ({"1008": "light-woods"}, 2),
        ({"1008": "rough"}, 2),
        ({"1008": "1"}, 2),
        ({"1010": "1", "1009": "1"}, 2),
        ({"1008": "1 light-woods"}, 2),
        ({"1008": "pavement"}, 1),
    ],
)
def test_a_later_hex_calls_for_one_roll_if_it_is_not_clear_or_not_level(hexes, rolls):
    trial = moor(mech("A", "1010"), hexes=hexes).when("run A reckless F2", dice={"piloting": 12})
    assert len(trial.events(PilotingRolled, kind="reckless")) == rolls


def test_water_calls_for_its_own_roll_as_well():
    trial = moor(mech("A", "1010"), hexes={"1008": "water-1"})
    trial.when("walk A reckless F2", dice={"piloting": 12})
    assert [roll.kind for roll in trial.events(PilotingRolled)] == ["reckless", "water", "reckless"]


def test_under_every_hex_each_hex_calls_for_a_roll():
    trial = moor(mech("A", "1010"), rulings={"reckless": "every-hex"})
    assert len(trial.when("walk A reckless F4", dice={"piloting": 12}).rolls("piloting")) == 4


def test_turning_calls_for_no_roll():
    moor(mech("A", "1010")).when("walk A reckless L L").never(PilotingRolled)


def test_damage_counts_against_the_roll():
    trial = moor(mech("A", "1010", criticals=["CT gyro"]))
    assert trial.when("walk A reckless F", dice={"piloting": 12}).rolls("piloting")[0].target == 8


def test_a_mech_that_fails_on_entering_woods_lies_there_after_one_fall_and_gets_no_farther():
    trial = moor(mech("A", "1010"), hexes={"1008": "light-woods", "1007": "light-woods"})
    trial.when("run A reckless F4", dice={"piloting": [12, 4], "location": 7, "seat-belt": 12})
    assert [(fall.hex, fall.levels, fall.damage) for fall in trial.events(UnitFell)] == [
        ("1008", 0, 5)
    ]
    unit = trial[Battle].units["A"]
    assert (unit.hex, unit.prone, unit.move.mp) == ("1008", True, 3)


@pytest.mark.parametrize(("hexes", "lower"), [({"1009": "1"}, "1010"), ({"1010": "1"}, "1009")])
def test_a_failure_on_a_slope_is_a_fall_of_one_level_into_the_lower_hex(hexes, lower):
    trial = moor(mech("A", "1010"), hexes=hexes).when("walk A reckless F2", dice={"piloting": [4]})
    trial.then(UnitFell, hex=lower, levels=1, damage=10)


def test_there_is_nothing_to_be_reckless_about_once_the_fog_has_lifted():
    moor(mech("A", "1010"), turn=9).refuses("walk A reckless F", rule="battletech.reckless")
