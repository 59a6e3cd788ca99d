import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    battle,
    foe,
    mech,
    rig,
    unit,
    volley,
    wounds,
)

FIRESTARTER = mech(design="firestarter")
COMMANDO = mech(design="commando", ammo={"SRM6": "inferno", "SRM4": "inferno"})


def test_a_flamer_does_damage_or_heat_as_declared():
    trial = volley("FL1 FL2:heat", FIRESTARTER)
    assert (wounds(trial), unit(trial, "B").outside_heat) == ([("CT", 2)], 2)


def test_by_the_ruling_it_does_both():
    trial = volley("FL1", FIRESTARTER, setup={"rulings": {"flamer": "both"}})
    assert (wounds(trial), unit(trial, "B").outside_heat) == ([("CT", 2)], 2)


def test_only_a_flamer_can_be_set_to_heat():
    assert "not a flamer" in battle("weapon", mech(), foe()).refuses("fire A B ML1:heat").reason


def test_each_inferno_that_strikes_adds_two_heat_and_no_damage():
    trial = volley("SRM6:inferno", COMMANDO, cluster=7)
    assert (wounds(trial), unit(trial, "B").outside_heat) == ([], 8)


def test_cover_stops_infernos_that_would_hit_a_leg():
    trial = volley("SRM6", COMMANDO, foe("0508"), {"0509": 1}, location=[5, 7, 9, 8])
    trial.then(bt.HeatAdded, unit="B", heat=4)


def test_outside_heat_stops_at_fifteen():
    trial = volley("SRM6 SRM4", COMMANDO, foe("0508", design="locust"), cluster=12)
    trial.then(bt.HeatResolved, unit="B", heat=15 - 10)


@pytest.mark.parametrize(("rack", "size"), [(5, 4), (10, 8), (15, 12), (20, 16)])
def test_an_incendiary_rack_counts_as_four_fifths(rack, size, tmp_path):
    design = rig(tmp_path, RT=[f"LRM {rack}", f"LRM {rack} incendiary ammo"])
    trial = volley(f"LRM{rack}", mech(design=design), setup={"folder": tmp_path}, cluster=12)
    assert sum(points for _, points in wounds(trial)) == size


def test_a_launcher_takes_standard_ammunition_unless_told():
    catapult = mech(design="catapult", ammo={"ammo1": "incendiary"})
    trial = volley("LRM15 LRM15:incendiary", catapult)
    assert [shot.bin for shot in trial.events(bt.AttackDeclared)] == ["ammo2", "ammo1"]
