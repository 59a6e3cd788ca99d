import pytest

from tests.plugins.anti_nick.winter import PEAK, at, mech
from turnlog_anti_nick import events as e
from turnlog_anti_nick import ground
from turnlog_battletech import Battle, HeatResolved

FIRESTARTER = mech("A", "1010", "Firestarter")
INFERNOS = mech("A", "1010", "Commando", ammo={"SRM4": "inferno"})
INCENDIARIES = mech("A", "1010", "Catapult", ammo={"LRM15": "incendiary"})


@pytest.mark.parametrize(
    ("unit", "weapon"), [(FIRESTARTER, "FL1"), (INFERNOS, "SRM4"), (INCENDIARIES, "LRM15-1")]
)
@pytest.mark.parametrize(("roll", "left"), [(7, "thin snow"), (8, "mud")])
def test_fire_melts_thin_snow_on_eight_with_no_roll_to_hit(unit, weapon, roll, left):
    trial = at("weapon", unit, turn=1)
    trial.when(f"fire A at 1008 with {weapon}", "hold Z", dice={"melt": [roll]})
    assert ground(trial.game.view, "1008") == left
    assert not trial.rolls("to-hit")


def test_each_weapon_is_an_attempt_until_the_hex_has_melted():
    trial = at("weapon", FIRESTARTER, turn=1)
    trial.when("fire A at 1008 with FL FL FL", "hold Z", dice={"melt": [7, 8]})
    assert len(trial.rolls("melt")) == 2
    assert trial.events(e.HexMelted) == [e.HexMelted("1008")]


def test_an_attempt_costs_heat_and_ammunition():
    trial = at("weapon", INFERNOS, turn=1)
    before = sum(trial[Battle].units["A"].shots.values())
    trial.when("fire A at 1008 with SRM4", "hold Z")
    assert sum(trial[Battle].units["A"].shots.values()) == before - 1
    assert [c.value for c in trial.then(HeatResolved, unit="A").changes if c.value > 0] == [3]


def test_an_attempt_needs_range_and_sight():
    trial = at("weapon", FIRESTARTER, turn=1, hexes={"1009": 3})
    trial.refuses("fire A at 1008 with FL1", "battletech.line-of-sight")
    assert (
        "reaches 3" in at("weapon", FIRESTARTER, turn=1).refuses("fire A at 1006 with FL1").reason
    )


def test_a_laser_melts_nothing():
    refusal = at("weapon", FIRESTARTER, turn=1).refuses("fire A at 1008 with ML1")
    assert "only flamers, infernos and incendiary LRMs" in refusal.reason


@pytest.mark.parametrize(
    "keys",
    [{"turn": 6}, {"turn": 1, "mud": ["1008"]}, {"turn": 1, "hexes": {**PEAK, "1008": "water-1"}}],
)
def test_deep_snow_mud_and_water_cannot_be_melted(keys):
    at("weapon", FIRESTARTER, **keys).refuses("fire A at 1008 with FL1", "snow.hex-target")


@pytest.mark.parametrize(("roll", "melted"), [(3, False), (4, True)])
def test_under_hit_first_the_hex_must_be_hit_before_the_roll(roll, melted):
    trial = at("weapon", FIRESTARTER, turn=1, rulings={"melt": "hit-first"})
    trial.when("fire A at 1007 with FL1", "hold Z", dice={"to-hit": [roll], "melt": 8})
    assert trial.rolls("to-hit")[0].target == 4 + 4 - 4  # gunnery, long range, a hex
    assert bool(trial.events(e.HexMelted)) == melted
