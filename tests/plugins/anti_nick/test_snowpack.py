import pytest

from tests.kernel.scene.reading import words
from tests.plugins.anti_nick.winter import PEAK, at, from_plugin, mech
from tests.plugins.battletech.table import moving
from turnlog import hooks
from turnlog.scene import picture
from turnlog_anti_nick import events as e
from turnlog_anti_nick import ground
from turnlog_battletech import HeatResolved, PilotingRolled, UnitMoved, UnitStuck

A = mech("A", "1010")
NO_BOG = {"bog-down": "off"}


def step(trial):
    trial.when("move A F", dice={"piloting": 12})
    return [(item.value, item.rule) for item in trial.then(UnitMoved).steps[0].cost]


def test_snow_deepens_at_the_start_of_turn_six_and_mud_stays():
    assert ground(at("end", A, turn=4).game.view, "0101") == "thin snow"
    trial = at("end", A, turn=5, mud=["0102"], hexes={**PEAK, "0103": "water-0"})
    trial.then(e.SnowDeepened)
    lying = [ground(trial.game.view, hex) for hex in ("0101", "0102", "0103")]
    assert (trial.game.view.turn, lying) == (6, ["deep snow", "mud", None])


@pytest.mark.parametrize(
    ("turn", "mud", "extra"), [(5, [], 0), (6, [], 1), (5, ["1009"], 1), (6, ["1009"], 1)]
)
def test_deep_snow_and_mud_each_cost_one_more(turn, mud, extra):
    cost = step(at("movement", A, turn=turn, mud=mud, rulings=NO_BOG))
    assert cost == [(1, "battletech.terrain-cost")] + [(1, "snow.going")] * extra


def test_water_holds_no_snow():
    cost = step(at("movement", A, hexes={**PEAK, "1009": "water-1"}))
    assert sum(value for value, _ in cost) == 3  # the hex, the water and a level down


@pytest.mark.parametrize("printed", ["deep-snow", "mud"])
@pytest.mark.parametrize(("turn", "mp"), [(5, 1), (6, 2)])
def test_what_the_map_prints_is_not_counted_as_well(printed, turn, mp):
    trial = at("movement", A, turn=turn, hexes={**PEAK, "1009": printed})
    assert sum(value for value, _ in step(trial)) == mp
    assert not trial.rolls("bog")


@pytest.mark.parametrize(("printed", "mark"), [("deep-snow", "*"), ("mud", "m")])
def test_what_the_map_prints_is_drawn_only_where_it_counts(printed, mark):
    def drawn(trial):
        grid = "\n".join(hooks.sketch(trial.game.view)).split("Levels are numbers")[0]
        return mark in grid.split(), printed.replace("-", " ") in words(picture(trial.game))

    hexes = {**PEAK, "1009": printed}
    assert drawn(at("movement", A, turn=5, hexes=hexes)) == (False, False)
    assert drawn(moving(hexes)) == (True, True)


@pytest.mark.parametrize(("turn", "mud", "extra"), [(5, [], 0), (6, [], 1), (6, ["1010"], 1)])
def test_deep_snow_and_mud_each_add_one_to_piloting(turn, mud, extra):
    trial = at("movement", mech("A", "1010", prone=True), turn=turn, mud=mud)
    trial.when("move A stand", dice={"piloting": 12})
    assert from_plugin(trial.then(PilotingRolled).needs) == extra


def test_with_one_mp_a_mech_may_enter_deep_snow_straight_ahead_but_may_not_turn_first():
    # Heat 15 takes 3 MP from a Hunchback's 4; running, it has 2, and the woods cost 3.
    hexes = {**PEAK, "1009": "light-woods"}
    for ground_ahead, mp in ((PEAK, 2), (hexes, 3)):
        trial = at("movement", mech("A", "1010", heat=15), hexes=ground_ahead)
        trial.refuses("move A R F")
        trial.refuses("move A F R")
        (only,) = trial.when("move A F").then(UnitMoved, mode="run").steps
        assert (only.hex, only.mp) == ("1009", mp)


def test_a_mech_that_cannot_run_has_that_move_too():
    trial = at("movement", mech("A", "1010", lost=["LL"]))
    trial.refuses("move A R F")
    assert trial.when("move A F", dice={"piloting": 12}).then(UnitMoved).steps[0].hex == "1009"


@pytest.mark.parametrize(
    ("keys", "position", "shed"),
    [
        ({}, {}, 4),  # a Hunchback has two sinks in each leg
        ({"criticals": ["LL heat-sink"]}, {}, 3),
        ({"prone": True}, {}, 7),
        ({"prone": True}, {"turn": 5}, 0),
        ({"prone": True}, {"mud": ["1010"]}, 0),
    ],
)
def test_deep_snow_cools_leg_sinks_and_the_prone(keys, position, shed):
    changes = at("heat", mech("A", "1010", **keys), **position).then(HeatResolved, unit="A").changes
    assert sum(item.value for item in changes if item.rule == "snow.cooling") == -shed


@pytest.mark.parametrize(
    ("ruling", "mud", "stuck"),
    [
        ("mud", ["1009"], True),
        ("mud", [], False),
        ("off", ["1009"], False),
        ("mud-and-snow", [], True),
        ("mud-and-snow", ["1009"], True),
    ],
)
def test_where_a_mech_bogs_down_is_a_ruling(ruling, mud, stuck):
    trial = at("movement", A, mud=mud, rulings={"bog-down": ruling})
    trial.when("move A F", dice={"bog": 4})
    assert [roll.target for roll in trial.rolls("bog")] == [5 + 1 - 1] * stuck
    assert bool(trial.events(UnitStuck)) == stuck
