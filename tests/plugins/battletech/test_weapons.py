import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    battle,
    foe,
    mech,
    rig,
    total,
    unit,
    volley,
    wounds,
)

# name, heat, damage with every missile striking, minimum, short, medium, long, shots in a ton
WEAPONS = [
    ("small laser", 1, 3, 0, 1, 2, 3, 0),
    ("medium laser", 3, 5, 0, 3, 6, 9, 0),
    ("large laser", 8, 8, 0, 5, 10, 15, 0),
    ("PPC", 10, 10, 3, 6, 12, 18, 0),
    ("flamer", 3, 2, 0, 1, 2, 3, 0),
    ("machine gun", 0, 2, 0, 1, 2, 3, 200),
    ("AC/2", 1, 2, 4, 8, 16, 24, 45),
    ("AC/5", 1, 5, 3, 6, 12, 18, 20),
    ("AC/10", 3, 10, 0, 5, 10, 15, 10),
    ("AC/20", 7, 20, 0, 3, 6, 9, 5),
    ("LRM 5", 2, 5, 6, 7, 14, 21, 24),
    ("LRM 10", 4, 10, 6, 7, 14, 21, 12),
    ("LRM 15", 5, 15, 6, 7, 14, 21, 8),
    ("LRM 20", 6, 20, 6, 7, 14, 21, 6),
    ("SRM 2", 2, 4, 0, 3, 6, 9, 50),
    ("SRM 4", 3, 8, 0, 3, 6, 9, 25),
    ("SRM 6", 4, 12, 0, 3, 6, 9, 15),
]


@pytest.mark.parametrize("row", WEAPONS, ids=lambda row: row[0])
def test_each_weapon_plays_as_its_row(row, tmp_path):
    name, heat, damage, minimum, short, medium, long, shots = row
    design = rig(tmp_path, RT=[name], LT=[f"{name} ammo"] * bool(shots))
    bands = {short: 4, short + 1: 6, medium: 6, medium + 1: 8, long: 8, long + 1: None}
    bands |= {1: 4 + minimum, minimum or 1: 4 + bool(minimum), minimum + 1: 4}
    foes = [foe(f"05{30 - hexes:02}", id=f"B{hexes}") for hexes in bands]
    trial = battle("weapon", mech("0530", design=design), *foes, size=[9, 30], folder=tmp_path)
    for hexes, needs in bands.items():
        options = bt.shots(trial.game.view, unit(trial), unit(trial, f"B{hexes}"))
        assert [option.target_number for option in options] == ([needs] if needs else [])

    setup = {"folder": tmp_path}
    trial = volley(f'"{name}"', mech(design=design), foe("0508"), setup=setup, cluster=12)
    assert sum(points for _, points in wounds(trial)) == damage
    assert total(trial.then(bt.HeatResolved, unit="A").changes) == heat - 10
    assert list(unit(trial).shots.values()) == [shots - 1] * bool(shots)


def test_a_weapon_out_of_range_says_how_far_it_reaches():
    refusal = battle("weapon", mech(), foe("0506")).refuses("fire A at B with SL")
    assert refusal.reason == "SL reaches 3 hexes, not 4"


def test_a_weapon_that_is_not_there_is_refused_with_those_that_are():
    assert "ML1, ML2, AC20, SL" in battle("weapon", mech(), foe()).refuses("fire A B PPC").reason
