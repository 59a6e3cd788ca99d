import pytest

from tests.plugins.anti_nick.winter import avalanche, mech, sweeps
from turnlog_anti_nick import events as e
from turnlog_battletech import PilotingRolled, UnitCrippled, UnitDamaged, UnitDestroyed, UnitFell

STANDS = {"footing": 12}
HAWK = "Phoenix Hawk"  # 45 tons, with jump jets


def targets(trial, purpose="footing"):
    return [roll.target for roll in trial.rolls(purpose)]


@pytest.mark.parametrize(
    ("hexes", "hex", "multiplier"),
    [
        ({"0505": 3}, "0505", 0),
        ({"0505": 3, "0506": 2}, "0506", 1),
        ({"0505": 3, "0506": 1}, "0506", 2),
        ({"0505": 3}, "0506", 3),
        ({"0505": 3}, "0507", 2),
        ({"0505": 3}, "0508", 1),
        ({"0505": 5}, "0507", 4),
        ({"0505": 4, "0506": 3}, "0506", 1),
        ({"0505": 3, "0506": -2}, "0506", 3),
    ],
)
def test_damage_and_the_roll_go_by_the_drop_less_the_flat(hexes, hex, multiplier):
    trial = avalanche(mech("A", hex, piloting=4), hexes=hexes, dice=STANDS)
    assert trial.events(e.AvalancheStruck) == [
        e.AvalancheStruck("A", hex, multiplier, 5 * multiplier)
    ]
    assert targets(trial) == [4 + 3 + multiplier]


@pytest.mark.parametrize(("ruling", "groups"), [("base", [5, 5, 5]), ("total", [5, 5, 4])])
def test_damage_lands_on_the_front_in_fives_and_its_rounding_is_a_ruling(ruling, groups):
    trial = avalanche(
        mech("A", "0506", HAWK, facing="S"), dice=STANDS, rulings={"avalanche-rounding": ruling}
    )
    assert [(hit.damage, hit.rear) for hit in trial.events(UnitDamaged)] == [
        (n, False) for n in groups
    ]


def test_thirty_damage_calls_for_no_further_roll():
    trial = avalanche(mech("A", "0506", "Atlas"), dice=STANDS)
    trial.then(e.AvalancheStruck, damage=30)
    assert [roll.kind for roll in trial.events(PilotingRolled)] == ["avalanche"]


def test_jump_jets_help_on_the_first_roll_only():
    trial = avalanche(mech("A", "0507", HAWK), dice={"footing": [2, 12], "route": "0508"})
    assert targets(trial) == [5 + 5 - 2, 5 + 4]


def test_wrecked_jump_jets_do_not_help():
    jets = ["LT jump-jet"] * 3 + ["RT jump-jet"] * 3
    assert targets(avalanche(mech("A", "0508", HAWK, criticals=jets), dice=STANDS)) == [5 + 4]


def test_each_avalanche_has_its_own_first_roll():
    trial = avalanche(
        mech("A", "0508", HAWK),
        hexes={"0505": 3, "0511": 3},
        triggered=["0505", "0511"],
        dice=STANDS,
    )
    assert targets(trial) == [5 + 4 - 2] * 2


@pytest.mark.parametrize("mud", [[], ["0508"]])
@pytest.mark.parametrize(("ruling", "extra"), [("ignored", 0), ("applied", 1)])
def test_whether_the_ground_counts_is_a_ruling(ruling, extra, mud):
    trial = avalanche(
        mech("A", "0508"), mud=mud, dice=STANDS, rulings={"avalanche-footing": ruling}
    )
    assert targets(trial) == [5 + 4 + extra]


def test_weather_and_damage_always_count():
    unit = mech("A", "0508", piloting=3, criticals=["LL foot"])
    assert targets(avalanche(unit, weather="blizzard", dice=STANDS)) == [3 + 4 + 1 + 1]


def test_a_mech_falls_once_where_it_stood_and_the_seat_belt_ignores_the_avalanche():
    hexes = {"0505": 3, "0506": 2}
    trial = avalanche(
        mech("A", "0506"), hexes=hexes, dice={"footing": [2, 2, 12], "route": ["0507", "0508"]}
    )
    assert [(f.hex, f.levels, f.damage) for f in trial.events(UnitFell)] == [("0506", 0, 5)]
    assert targets(trial, "seat-belt") == [5 + 1]  # piloting, deep snow


def test_a_prone_mech_rolls_too_and_is_swept_with_no_fall():
    trial = avalanche(mech("A", "0508", prone=True), dice={"footing": [8], "route": "0509"})
    assert sweeps(trial) == [("A", "0509")]
    trial.never(UnitFell)


@pytest.mark.parametrize("keys", [{"shut-down": True}, {"unconscious": True, "pilot-hits": 1}])
def test_an_immobile_mech_fails_with_no_roll(keys):
    trial = avalanche(mech("A", "0508", **keys), dice={"route": "0509"})
    assert (targets(trial), sweeps(trial)) == ([], [("A", "0509")])


def test_a_mech_that_the_blow_destroys_makes_no_roll_and_is_not_swept():
    trial = avalanche(mech("A", "0506", armour={"CT": 0}, structure={"CT": 1}))
    trial.then(UnitDestroyed, unit="A")
    assert (targets(trial), sweeps(trial)) == ([], [])


def test_a_mech_that_loses_a_side_torso_to_the_snow_is_crippled_in_that_end_phase():
    frail = mech("A", "0506", "Awesome", armour={"LT": 0}, structure={"LT": 1})
    trial = avalanche(frail, dice={"location": [8, 7, 7, 7, 7], "footing": 12})
    trial.then(UnitCrippled, unit="A", reason="side torso destroyed")
