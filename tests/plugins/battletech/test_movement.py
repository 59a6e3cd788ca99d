import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    foe,
    footing,
    mech,
    moving,
    play,
    spent,
    unit,
    wounds,
)


@pytest.mark.parametrize(
    ("ground", "mp"),
    [
        *[("0", 1), ("pavement", 1), ("water-0", 1), ("thin-snow", 1)],
        *[("rough", 2), ("light-woods", 2), ("rubble", 2), ("mud", 2), ("deep-snow", 2)],
        *[("heavy-woods", 3), ("1", 2), ("-1", 2), ("2", 3), ("2 light-woods", 4)],
    ],
)
def test_what_a_hex_costs(ground, mp):
    assert spent(play(moving({"0509": ground}), "walk A F")) == mp


def test_a_road_costs_one_and_its_levels():
    trial = moving({"0510": "road", "0509": "1 heavy-woods road"})
    assert spent(play(trial, "walk A F")) == 2


def test_a_road_does_not_help_from_the_side():
    assert spent(play(moving({"0509": "heavy-woods road-NE-SW"}), "walk A F")) == 3


@pytest.mark.parametrize("level", [3, -3])
def test_no_step_changes_three_levels(level):
    moving({"0509": level}).refuses("run A F", "battletech.level-cost")


def test_a_run_is_half_as_much_again_rounded_up():
    trial = moving(design="atlas")
    assert "4 MP" in trial.refuses("walk A F4", "battletech.movement-points").reason
    trial.refuses("run A F6", "battletech.movement-points")
    play(trial, "run A F5").then(bt.UnitMoved, mode="run")


@pytest.mark.parametrize(("path", "mode"), [("F4", "walk"), ("F4 L", "run")])
def test_move_walks_if_that_is_enough(path, mode):
    play(moving(), f"move A {path}").then(bt.UnitMoved, mode=mode)


def test_a_moves_event_holds_every_hex_and_its_cost():
    trial = play(moving({"0509": "1 light-woods", "0608": 1}), "run A F R F")
    steps = trial.then(bt.UnitMoved).steps
    assert [(s.hex, s.facing, s.mp) for s in steps] == [
        ("0509", "N", 3),
        ("0509", "NE", 1),
        ("0608", "NE", 1),
    ]
    assert [(item.value, item.rule) for item in steps[0].cost] == [
        *[(1, "battletech.terrain-cost")] * 2,
        (1, "battletech.level-cost"),
    ]


def test_a_hex_is_reached_by_the_cheapest_way():
    trial = play(moving(), "move A to 0709 facing N")
    assert (spent(trial), unit(trial).hex, unit(trial).facing) == (4, "0709", "N")


def test_backing_is_for_walkers_on_level_ground():
    moving().refuses("run A B", "battletech.gait")
    moving({"0511": 1}).refuses("walk A B", "battletech.gait")


def test_the_count_of_hexes_starts_again_at_a_change_of_direction():
    assert unit(play(moving(design="locust"), "walk A B3 F4")).move.hexes == 4


def test_a_friend_can_be_passed_through_and_an_enemy_cannot():
    friend = mech("0509", id="C")
    moving({}, friend).refuses("walk A F", "battletech.stacking")
    assert unit(play(moving({}, friend), "walk A F2")).hex == "0508"
    moving({}, foe(id="C")).refuses("walk A F2", "battletech.stacking")


def test_dropping_prone_costs_one_and_does_no_harm():
    trial = play(moving(), "walk A drop")
    assert (spent(trial), unit(trial).prone, unit(trial).facing) == (1, True, "N")
    assert not wounds(trial, "A") + footing(trial)


def test_a_roll_earned_in_mid_move_is_made_there():
    trial = play(moving({"0508": "rubble"}), "run A F4", piloting=[4])
    assert [fall.hex for fall in trial.events(bt.UnitFell)] == ["0508"]
    assert (unit(trial).hex, spent(trial)) == ("0508", 3)


def test_after_a_fall_the_rest_of_the_mp_may_be_spent_at_the_same_gait():
    trial = play(moving({"0509": "rubble"}), "run A F4", piloting=4)
    trial.refuses("walk A stand", "battletech.one-gait")
    trial.refuses("run A stand F3", "battletech.movement-points")
    assert unit(play(trial, "run A stand F2")).hex == "0507"


@pytest.mark.parametrize(
    ("keys", "walk", "run"),
    [
        ({"criticals": ["LL foot"]}, 6, 9),
        ({"criticals": ["LL foot", "RL upper leg"]}, 5, 8),
        ({"criticals": ["LL hip"]}, 4, 6),
        ({"criticals": ["LL hip", "LL foot"]}, 4, 6),
        ({"criticals": ["LL hip", "RL foot"], "heat": 10}, 1, 2),
        ({"criticals": ["LL hip", "RL hip"]}, 0, 0),
        ({"lost": ["LL"]}, 1, 0),
        ({"lost": ["LL", "RL"]}, 0, 0),
        *[({"heat": h}, w, r) for h, w, r in [(4, 7, 11), (5, 6, 9), (15, 4, 6), (25, 2, 3)]],
    ],
)
def test_damage_and_heat_slow_a_jenner(keys, walk, run):
    jenner = unit(moving(design="jenner", **keys))
    assert (jenner.walk_mp, jenner.run_mp) == (walk, run)


def test_with_one_mp_a_mech_may_enter_deep_snow_straight_ahead_but_not_turn_first():
    trial = moving({"0509": "deep-snow light-woods", "0609": "deep-snow"}, heat=15)
    trial.refuses("move A R F", "battletech.movement-points")
    play(trial, "move A F").then(bt.UnitMoved, mode="run")
    assert unit(trial).hex == "0509"


def test_with_no_mp_there_is_no_minimum_move():
    moving(heat=20).refuses("move A F", "battletech.movement-points")


@pytest.mark.parametrize("keys", [{"shut_down": True}, {"unconscious": True, "pilot_hits": 1}])
def test_an_immobile_mech_cannot_even_turn(keys):
    moving(**keys).refuses("walk A L", "battletech.mobility")


def test_a_word_that_is_no_step_is_named():
    assert "'sideways'" in moving().refuses("walk A sideways").reason
