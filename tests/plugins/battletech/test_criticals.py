import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    foe,
    footing,
    unit,
    volley,
    wounds,
)


def pierce(at, b=None, **dice):
    """A small laser strikes bare structure. B is a Hunchback, unless `b` says otherwise."""
    roll = {"CT": 7, "LT": 8, "RT": 6, "RA": 3, "LL": 9, "HD": 12}[at]
    keys = {"design": "hunchback", "armour": {at: 0}, **(b or {})}
    return volley("SL", b=foe(**keys), **{"location": roll, "critical": 8, **dice})


def hit(trial):
    return [(slot.location, slot.item) for slot in trial.events(bt.SlotHit)]


@pytest.mark.parametrize(("roll", "count"), [(7, 0), (8, 1), (9, 1), (10, 2), (11, 2), (12, 3)])
def test_how_many(roll, count):
    assert len(hit(pierce("RT", critical=roll))) == count


def test_twelve_blows_off_a_limb_with_nothing_passed_on():
    trial = pierce("RA", critical=12)
    trial.then(bt.LocationLost, location="RA", severed=True)
    assert wounds(trial) == [("RA", 3)]


def test_twelve_blows_off_the_head():
    pierce("HD", {"armour": {"HD": 2}}, critical=12).then(bt.UnitDestroyed)


def test_a_two_that_pierces_earns_two_checks():
    assert len(pierce("CT", location=2, critical=7).rolls("critical")) == 2


def test_both_dice_are_rolled_again_for_an_empty_or_spent_slot():
    trial = pierce("CT", {"criticals": ["CT 1"]}, half=[4, 3, 6], slot=[6, 1, 5])
    assert hit(trial) == [("CT", "heat-sink")]
    assert unit(trial, "B").systems.sinks == 12


def test_the_first_hit_disables_a_weapon_and_its_other_slots_soak_more():
    trial = pierce("RT", critical=10, half=1, slot=[1, 2])
    assert hit(trial) == [("RT", "AC20")] * 2
    assert "AC20" not in [weapon.id for weapon in unit(trial, "B").usable_weapons]


def test_criticals_pass_inward_from_a_location_that_had_nothing_to_hit():
    assert hit(pierce("LT", {"design": "locust"}, half=1, slot=1)) == [("CT", "engine")]


def test_they_are_lost_if_it_runs_out_during_the_phase():
    b = {"design": "phoenix hawk", "criticals": ["LT 1", "LT 2"]}
    assert hit(pierce("LT", b, critical=12)) == [("LT", "jump-jet")]


def test_a_location_destroyed_by_the_hit_is_checked_only_for_ammunition():
    assert not pierce("RT", {"structure": {"RT": 3}}).rolls("critical")
    b = {"design": "commando", "structure": {"LT": 3}}
    assert hit(pierce("LT", b, slot=1)) == []
    pierce("LT", b, slot=3, critical=[8]).then(bt.AmmoExploded, damage=15 * 12)


def test_the_third_engine_hit_destroys():
    pierce("CT", {"criticals": ["CT 2"]}, half=1, slot=1).never(bt.UnitDestroyed)
    pierce("CT", {"criticals": ["CT 2", "CT 3"]}, half=1, slot=1).then(bt.UnitDestroyed)


def test_the_cockpit_destroys():
    pierce("HD", {"armour": {"HD": 2}}, slot=3).then(bt.UnitDestroyed, reason="cockpit hit")


def test_a_gyro_hit_is_a_roll_at_three_and_a_second_is_a_fall():
    assert footing(pierce("CT", half=1, slot=4), "B") == [("damage", 8)]
    trial = pierce("CT", {"criticals": ["CT 5"]}, half=1, slot=4, location=[7, 6])
    assert footing(trial, "B") == [("seat-belt", 11)]


@pytest.mark.parametrize(("slot", "needs"), [(1, 7), (2, 6), (3, 6), (4, 6)])
def test_a_hip_or_leg_actuator_is_a_roll_with_its_modifier_counted_once(slot, needs):
    assert footing(pierce("LL", slot=slot), "B") == [("damage", needs)]


def test_a_lost_leg_is_a_fall():
    trial = pierce("LL", critical=12, location=[9, 7])
    trial.then(bt.UnitFell, unit="B")
    assert footing(trial, "B") == [("seat-belt", 10)]


def test_two_criticals_in_a_destroyed_location_cannot_strike_one_slot():
    jenner = foe(design="jenner", armour={"RT": 0}, structure={"RT": 1})
    # Two jets, then the ammunition: the second 1 is rolled again.
    trial = volley("ML1", b=jenner, location=6, critical=[10], slot=[1, 1, 3])
    trial.then(bt.AmmoExploded, unit="B", damage=25 * 8)
