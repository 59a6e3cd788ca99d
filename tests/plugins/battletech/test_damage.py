import turnlog_battletech as bt
from tests.plugins.battletech.table import foe, unit, volley, wounds


def blows(trial):
    return [(d.location, d.rear, d.armour, d.structure) for d in trial.events(bt.UnitDamaged)]


def test_armour_goes_first_and_structure_earns_a_check():
    trial = volley("AC20", b=foe(armour={"CT": 12}))
    assert blows(trial) == [("CT", False, 12, 8)]
    assert len(trial.rolls("critical")) == 1


def test_losing_the_last_armour_earns_no_check():
    assert not volley("ML1", b=foe(armour={"CT": 5})).rolls("critical")


def test_what_is_left_over_meets_the_armour_of_the_next_location_inward():
    trial = volley("AC20", b=foe(armour={"RA": 1}), location=3)
    assert blows(trial) == [("RA", False, 1, 13), ("RT", False, 6, 0)]
    trial.then(bt.LocationLost, location="RA")


def test_from_behind_it_meets_rear_armour():
    trial = volley("ML1", b=foe(facing="N", lost=["LL"]), location=9)
    assert blows(trial) == [("LT", True, 5, 0)]


def test_a_hit_passes_through_every_lost_location():
    assert wounds(volley("ML1", b=foe(lost=["LT"]), location=10)) == [("CT", 5)]


def test_a_side_torso_takes_its_arm():
    trial = volley("AC20", b=foe(armour={"LT": 0}), location=8)
    assert unit(trial, "B").systems.lost == ("LT", "LA")
    assert wounds(trial) == [("LT", 17), ("CT", 3)]


def test_nothing_passes_out_of_the_head():
    trial = volley("AC20", location=12)
    assert wounds(trial) == [("HD", 12)]
    trial.then(bt.UnitDestroyed, unit="B")


def test_losing_the_centre_torso_destroys():
    trial = volley("ML1", b=foe(armour={"CT": 0}, structure={"CT": 5}))
    trial.then(bt.UnitDestroyed, unit="B", reason="centre torso destroyed")
