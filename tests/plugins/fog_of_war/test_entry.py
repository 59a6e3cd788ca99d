import pytest

from tests.plugins.fog_of_war.moor import fresh, mech, steps
from turnlog_battletech import Battle
from turnlog_fog_of_war import EntryRolled

WE_GO_FIRST = {"initiative us": 2, "initiative them": 12}
EDGES = {
    "north": ["east", "east", "south", "south", "west", "west"],
    "south": ["west", "west", "north", "north", "east", "east"],
}


def named(roll, home="south"):
    units = [mech("A"), mech("B"), mech("Z", side="them")]
    trial = fresh(home={"us": home}, units=units, dice=WE_GO_FIRST)
    return trial.when("name A", dice={"entry": [roll]})


@pytest.mark.parametrize("home", EDGES)
@pytest.mark.parametrize("roll", range(1, 7))
def test_the_die_counts_clockwise_from_the_home_edge(home, roll):
    assert named(roll, home).events(EntryRolled) == [
        EntryRolled("A", "us", roll, EDGES[home][roll - 1])
    ]


def test_nobody_deploys_and_a_unit_is_named_before_it_moves():
    trial = fresh(home={"us": "south"}, dice=WE_GO_FIRST)
    assert (trial[Battle].turn, trial[Battle].phase) == (1, "movement")
    assert "name A" in trial.refuses("walk A 0109").reason


@pytest.mark.parametrize("line", ["name B", "name A", "stay A", "run A 1617", "run A 3109"])
def test_having_seen_the_die_that_unit_must_enter_there(line):
    named(1).refuses(line)


def test_the_first_hex_is_paid_for_with_the_fog():
    trial = named(3).when("walk A 1502")
    assert [(step.hex, step.mp) for step in steps(trial)] == [("1501", 2), ("1502", 2)]
