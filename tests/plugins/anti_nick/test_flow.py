import pytest

from tests.plugins.anti_nick.winter import avalanche, flats, mech
from turnlog_anti_nick import events as e

A = mech("A", "1601")
RIDGE = {"0505": 3, "0506": 3, "0507": 3}


def southward(trial):
    return {hex: flat for hex, flat in flats(trial).items() if hex[:2] == "05" and hex > "0505"}


def test_from_a_lone_peak_it_covers_three_rings():
    trial = avalanche(A)
    assert sorted(flats(trial).values()) == [0] * (1 + 6) + [1] * 12 + [2] * 18
    assert southward(trial) == {"0506": 0, "0507": 1, "0508": 2}


def test_only_level_zero_hexes_count_toward_the_three():
    trial = avalanche(A, hexes={"0505": 3, "0506": 2, "0507": 1, "0508": 1})
    assert southward(trial) == {"0506": 0, "0507": 0, "0508": 0, "0509": 0, "0510": 1, "0511": 2}


def test_it_never_runs_uphill():
    assert southward(avalanche(A, hexes={"0505": 3, "0507": 1})) == {"0506": 0}


def test_a_hollow_counts_as_level_zero_but_the_snow_cannot_climb_out():
    trial = avalanche(A, hexes={"0505": 3, "0506": -1, "0507": -2})
    assert southward(trial) == {"0506": 0, "0507": 1}


def test_it_crosses_water_at_the_surface():
    trial = avalanche(A, hexes={"0505": 3, "0506": "water-3"})
    assert southward(trial) == {"0506": 0, "0507": 1, "0508": 2}


def test_it_stops_at_the_edge_of_the_map():
    trial = avalanche(A, hexes={"0101": 3}, triggered=["0101"])
    covered = " ".join(sorted(flats(trial)))
    assert covered == "0101 0102 0103 0104 0201 0202 0203 0301 0302 0303 0401 0402"


def test_deep_snow_next_to_the_trigger_breaks_away_too():
    # 0606 is next to 0506. If that is no origin, snow also reaches it over 0605, at level 0.
    assert flats(avalanche(A, hexes=RIDGE))["0606"] == 0
    assert flats(avalanche(A, hexes=RIDGE, mud=["0506"]))["0606"] == 1


def test_a_higher_neighbour_stays_put():
    assert "0506" not in flats(avalanche(A, hexes={"0505": 3, "0506": 4}))


@pytest.mark.parametrize(("ruling", "flat"), [("adjacent", 1), ("connected", 0)])
def test_whether_the_whole_ridge_breaks_away_is_a_ruling(ruling, flat):
    trial = avalanche(A, hexes=RIDGE, rulings={"avalanche-spread": ruling})
    assert flats(trial)["0607"] == flat


@pytest.mark.parametrize(
    ("ruling", "flat", "beyond"), [("steepest", 1, False), ("longest-run", 0, True)]
)
def test_where_routes_meet_the_fall_line_ruling_picks_one(ruling, flat, beyond):
    # 0606 is fed by 0506, at level 2, and by 0605, at level 0. 0708 is two hexes farther on.
    covered = flats(avalanche(A, hexes={"0505": 3, "0506": 2}, rulings={"fall-line": ruling}))
    assert (covered["0606"], "0708" in covered) == (flat, beyond)


def test_avalanches_run_in_the_order_they_were_triggered():
    trial = avalanche(A, hexes={"0505": 3, "1010": 3}, triggered=["1010", "0505"])
    assert [ran.hex for ran in trial.events(e.AvalancheRan)] == ["1010", "0505"]
