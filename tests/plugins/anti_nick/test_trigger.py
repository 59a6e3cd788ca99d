import pytest

from tests.plugins.anti_nick.winter import at, mech
from turnlog_anti_nick import events as e

A, B = mech("A", "0508"), mech("B", "0608")
HITS = {"to-hit": 12, "footing": 12}


def both(**keys):
    """With two attackers to one defender, both attackers act first."""
    return at("weapon", A, B, **keys)


def fire(trial, *orders, **dice):
    lines = [f"fire {unit} at {order}" for unit, order in zip("AB", orders, strict=False)]
    return trial.when(*lines, "hold Z", dice={**HITS, **dice})


@pytest.mark.parametrize(("roll", "slides"), [(7, False), (8, True)])
def test_twenty_damage_earns_a_roll_of_eight(roll, slides):
    trial = fire(at("weapon", A), "0505 with AC20", trigger=[roll])
    trial.then(e.HexAttacked, unit="A", hex="0505", damage=20)
    assert len(trial.events(e.AvalancheTriggered)) == len(trial.events(e.AvalancheRan)) == slides


def test_less_than_twenty_earns_nothing():
    trial = fire(both(), "0505 with ML1 ML2 SL", "0505 with ML1", trigger=12)
    trial.then(e.SlopeHeld, hex="0505", damage=18)
    assert not trial.rolls("trigger")


def test_damage_adds_up_over_all_attackers():
    trial = fire(both(), "0505 with ML1 ML2", "0505 with ML1 ML2", trigger=[8])
    trial.then(e.AvalancheTriggered, hex="0505")


def test_damage_to_two_hexes_does_not_add_up():
    trial = both(hexes={"0505": 3, "0605": 3})
    assert not fire(trial, "0505 with ML1 ML2", "0605 with ML1 ML2").rolls("trigger")


@pytest.mark.parametrize(("ruling", "rolls"), [("per-20", 2), ("per-phase", 1)])
def test_each_full_twenty_is_a_roll(ruling, rolls):
    trial = both(rulings={"trigger-rolls": ruling})
    fire(trial, "0505 with AC20 ML1 ML2", "0505 with AC20 ML1", trigger=7)
    assert len(trial.rolls("trigger")) == rolls


def test_the_rolling_stops_at_the_first_success():
    trial = fire(both(), "0505 with AC20", "0505 with AC20", trigger=8)
    assert len(trial.rolls("trigger")) == len(trial.events(e.AvalancheRan)) == 1


def test_a_miss_does_no_damage():
    trial = at("weapon", mech("A", "0513"))
    fire(trial, "0505 with AC20", **{"to-hit": 3}).never(e.HexAttacked)  # it needs 4 + 4 - 4


def test_a_kick_earns_a_second_roll_in_the_same_turn():
    trial = at("weapon", mech("A", "0506", "Atlas"), hexes={"0505": 3, "0506": 3})
    fire(trial, "0505 with AC20", trigger=[7])
    trial.when("kick A 0505", dice={**HITS, "trigger": [8]})
    trial.then(e.HexAttacked, damage=20)
    trial.then(e.AvalancheRan, hex="0505")


def test_what_is_left_over_is_lost_at_the_end_of_the_phase():
    trial = at("weapon", mech("A", "0506"), hexes={"0505": 3, "0506": 3})
    fire(trial, "0505 with ML1 ML2").when("kick A 0505", dice=HITS)
    trial.then(e.SlopeHeld, damage=10)
    assert not trial.rolls("trigger")


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"turn": 5}, "thin until turn 6"),
        ({"hexes": {"0505": 2, "1505": 3}}, "below level 3"),
        ({"mud": ["0505"]}, "0505 is mud"),
        ({"hexes": {"0505": "3 water-1"}}, "0505 is water"),
        ({"spent": ["0505"]}, "has had its one avalanche"),
    ],
)
def test_only_deep_snow_at_level_three_on_a_fresh_hill_can_be_attacked(keys, why):
    assert why in at("weapon", A, **keys).refuses("fire A at 0505 with AC20").reason


def test_woods_on_a_summit_can_be_shot_before_turn_six_but_start_nothing():
    trial = at("weapon", A, turn=5, hexes={"0505": "3 light-woods"})
    fire(trial, "0505 with AC20").never(e.HexAttacked)


def test_infernos_do_nothing_to_deep_snow():
    trial = at("weapon", mech("A", "0508", "Commando", ammo={"SRM4": "inferno"}))
    assert "it takes damage" in trial.refuses("fire A at 0505 with SRM4").reason


def test_a_hill_is_spent_as_soon_as_it_is_triggered():
    trial = both(hexes={"0505": 3, "0605": 3})
    fire(trial, "0505 with AC20", "0605 with AC20", trigger=8)
    assert [roll.about for roll in trial.rolls("trigger")] == ["0505"]


@pytest.mark.parametrize(("ruling", "runs"), [("summit", ["0505", "0705"]), ("massif", ["0505"])])
def test_whether_a_saddle_parts_two_hills_is_a_ruling(ruling, runs):
    trial = both(hexes={"0505": 3, "0604": 1, "0705": 3}, rulings={"hill": ruling})
    fire(trial, "0505 with AC20", "0705 with AC20", trigger=8)
    assert [ran.hex for ran in trial.events(e.AvalancheRan)] == runs
