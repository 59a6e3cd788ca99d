import pytest

from tests.plugins.bolt_action.table import ally, enemy, needs
from tests.plugins.hells_highway.highway import highway
from turnlog.geometry.tabletop import Point
from turnlog_bolt_action import events as base
from turnlog_hells_highway import Highway
from turnlog_hells_highway import events as e

TANK = ally("A", "sherman", (90, 30))
FOE = enemy("G", "heer-squad", (121, 30))
AGAIN = {"order-die": "allies"}


def test_it_hits_on_three_whatever_else_is_so():
    trial = highway({**TANK, "pins": 3}).when(
        "smoke A at 140,30 by 5", dice={"order-test": 2, "smoke": 3}
    )
    assert needs(trial, "smoke") == {"smoke": 3}
    trial.then(e.SmokeFired, unit="A", hit=True)
    trial.then(e.SmokeLanded, at=Point(14000, 3000))


@pytest.mark.parametrize(("x", "far"), [(120, False), (120.01, True)])
def test_a_marker_at_120_exactly_is_in_the_first_half(x, far):
    highway(TANK).when(f"smoke A at {x},30", dice={"smoke": 6}).then(e.SmokeLanded, far=far)


def test_in_the_first_half_the_strike_opens_the_next_british_activation():
    trial = highway(TANK, FOE).when("smoke A at 118,30", dice={"smoke": 3, "order-die": "germans"})
    trial.never(e.AirStrikeArrived)
    trial.when("down idle-enemy").then(e.AirStrikeArrived, target="G")
    trial.never(base.OrderGiven, unit="idle-ally")


def test_smoke_aimed_at_118_that_scatters_to_123_waits_for_the_next_turn():
    trial = highway(TANK, FOE)
    trial.when(
        "smoke A at 118,30",
        "down idle-ally",
        "down idle-enemy",
        dice={"smoke": 2, "scatter": 5, "direction": 3, **AGAIN},
    )
    trial.then(e.SmokeLanded, at=Point(12300, 3000), far=True)
    trial.never(e.AirStrikeArrived)
    trial.when("keep", "keep", dice=AGAIN).then(base.DiceBagged, colour="air-strike", dice=1)
    trial.never(e.AirStrikeArrived)
    trial.when("rally A", dice={"order-die": ["air-strike"]}).then(e.AirStrikeArrived, target="G")
    assert trial[Highway].markers == ()


def test_smoke_aimed_past_the_line_may_scatter_back():
    trial = highway(TANK).when(
        "smoke A at 122,30", dice={"smoke": 1, "scatter": 4, "direction": 11}
    )
    trial.then(e.SmokeLanded, at=Point(12000, 3346), far=False)


def test_there_are_two_rounds_hit_or_miss():
    trial = highway(TANK, ally("B", "firefly", (90, 36)), position={"smoke-fired": 1})
    trial.when("smoke A at 100,30", dice={"smoke": 1, **AGAIN})
    trial.refuses("smoke B at 100,36", "hells-highway.two-rounds")


@pytest.mark.parametrize(
    ("profile", "point", "why"),
    [
        ("m5", "100,30", "main gun"),
        ("piat-team", "100,30", "main gun"),
        ("sherman", "115,37", "building"),
        ("sherman", "151.26,30", "reaches 60"),
        ("sherman", "126,44", "cannot bear"),
        ("sherman", "100,61", "off the table"),
    ],
)
def test_it_needs_a_main_gun_range_sight_and_no_building(profile, point, why):
    trial = highway({**TANK, "profile": profile})
    assert why in trial.refuses(f"smoke A at {point}").reason


def test_the_germans_have_none():
    trial = highway(enemy("G", "panzer-iv", (200, 30), order=None), drawn="germans")
    trial.refuses("smoke G at 180,30", "hells-highway.smoke-target")


def test_it_uses_the_guns_shot_so_only_the_hull_gun_fires_too():
    trial = highway(TANK, FOE).when("smoke A at 140,30 also G")
    assert [x.weapon for x in trial.events(base.WeaponFired)] == ["mmg"]


def test_a_failed_order_test_spends_no_round():
    trial = highway({**TANK, "pins": 1}).when("smoke A at 118,30", dice={"order-test": 11})
    assert trial[Highway].smoke_fired == 0


def test_a_tank_fires_no_smoke_from_off_the_table():
    trial = highway(ally("A", "sherman", waiting=True))
    trial.refuses("smoke A at 40,30 from 0,30", "bolt-action.on-or-out")


def test_cover_is_declared_only_for_the_hull_guns_target():
    highway(TANK).refuses("smoke A at 118,30 cover soft", "hells-highway.smoke")
