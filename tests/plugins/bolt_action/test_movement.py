import pytest

from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    feature,
    unit,
)
from turnlog.geometry.tabletop import Point
from turnlog_bolt_action import events as e

ROAD = feature("road", "road", (0, 7), (200, 13))


def mover(profile, *others, terrain=(), **keys):
    return battle(ally("A", profile, (20, 10), **keys), *others, terrain=list(terrain))


@pytest.mark.parametrize(
    ("profile", "order", "terrain", "most"),
    [
        ("british-section", "advance", [], 6),
        ("british-section", "run", [ROAD], 12),
        ("flak-38", "run", [], 6),
        ("sherman", "advance", [], 9),
        ("sherman", "run", [], 18),
        ("sherman", "run", [ROAD], 36),
        ("m5", "advance", [ROAD], 18),
        ("truck", "advance", [], 12),
        ("truck", "run", [ROAD], 48),
    ],
)
def test_rates(profile, order, terrain, most):
    trial = mover(profile, terrain=terrain)
    trial.refuses(f"{order} A by {most}.01", "bolt-action.distance")
    assert unit(trial.when(f"{order} A by {most}"), "A").at == Point(2000 + 100 * most, 1000)


def test_the_road_bonus_needs_the_whole_move_on_the_road():
    mover("sherman", terrain=[ROAD]).refuses("advance A to 35,13.5", "bolt-action.distance")


def test_a_gun_only_rotates_on_an_advance():
    trial = mover("pak-40")
    trial.refuses("run A by 1", "bolt-action.immobile")
    mover("flak-38").refuses("advance A by 1", "bolt-action.distance")
    assert unit(trial.when("advance A facing north"), "A").facing == 0


@pytest.mark.parametrize("words", ["by -4.5", "to 15.5,10"])
def test_a_vehicle_reverses_at_half_rate_and_keeps_its_facing(words):
    trial = mover("sherman")
    trial.refuses("advance A by -4.51", "bolt-action.distance")
    trial.refuses("advance A by -2 facing north", "bolt-action.pivots")
    a = unit(trial.when(f"advance A {words}"), "A")
    assert (a.at, a.facing) == (Point(1550, 1000), 900)


@pytest.mark.parametrize(
    ("profile", "legal", "illegal"),
    [
        ("sherman", "advance A to 24,10 24,14", "advance A to 24,10 24,14 facing east"),
        ("sherman", "run A to 36,11", "run A to 36,12"),
        ("m5", "advance A to 20,14 24,14", "advance A to 20,14 24,14 facing north"),
        ("m5", "run A to 20,20", "run A to 20,15 25,15"),
    ],
)
def test_pivots(profile, legal, illegal):
    trial = mover(profile)
    trial.refuses(illegal, "bolt-action.pivots")
    trial.when(legal).then(e.UnitMoved)


@pytest.mark.parametrize(
    ("profile", "kind", "allowed"),
    [
        ("british-section", "wood", "advance"),
        ("british-section", "hedge", "advance"),
        ("british-section", "river", ""),
        ("british-section", "building", ""),
        ("sherman", "rough", "advance"),
        ("sherman", "wall", "advance run"),
        ("sherman", "tank-trap", ""),
        ("m5", "hedge", "advance run"),
        ("m5", "building", ""),
        ("truck", "rough", ""),
        ("truck", "hedge", ""),
    ],
)
def test_ground(profile, kind, allowed):
    game = mover(profile, terrain=[feature("it", kind, (22, 0), (23, 20))]).game
    refusals = {order: game.preview(f"{order} A by 6").refusal for order in ("advance", "run")}
    assert [order for order, refusal in refusals.items() if not refusal] == allowed.split()
    assert all(refusal.rule == "bolt-action.ground" for refusal in refusals.values() if refusal)


def test_men_stay_over_an_inch_from_the_enemy():
    trial = mover("british-section", enemy("G", "heer-squad", (30, 10)))
    trial.refuses("advance A by 5", "bolt-action.keep-away")
    trial.when("advance A by 4.99").then(e.UnitMoved)


def test_men_pass_through_friends_but_cannot_stop_on_them():
    trial = mover("british-section", ally("B", "mmg-team", (25, 10)))
    trial.refuses("run A by 7", "bolt-action.blocked")
    trial.when("run A by 8").then(e.UnitMoved)


def test_a_vehicle_cannot_pass_through_a_friend():
    mover("sherman", ally("B", "mmg-team", (25, 10))).refuses("run A by 12", "bolt-action.blocked")


def test_a_wreck_blocks():
    trial = mover("sherman", ally("B", "firefly", (25, 30)), enemy("G", "truck", (28, 10)))
    trial.when("fire B at G with turret ap", dice={"to-hit": 6, "damage": 6, "order-die": "allies"})
    assert "wreck of G" in trial.refuses("run A by 15", "bolt-action.blocked").reason


def test_an_immobilised_vehicle_neither_moves_nor_pivots():
    trial = mover("sherman", immobilised=True)
    trial.refuses("advance A by 1", "bolt-action.immobile")
    trial.refuses("advance A facing north", "bolt-action.immobile")


def test_nobody_leaves_the_table():
    mover("british-section").refuses("run A to 20,-1", "bolt-action.table-edge")


@pytest.mark.parametrize("words", ["run A", "advance A", "advance A by 0 at G range 9"])
@pytest.mark.parametrize("at", [(20, 10), None])
def test_an_immobilised_vehicle_neither_runs_nor_advances_on_the_spot(words, at):
    trial = battle(ally("A", "sherman", at, immobilised=True), enemy("G", "heer-squad"))
    trial.refuses(words, "bolt-action.immobile")
    trial.when("fire A at G range 9").then(e.WeaponFired)


def test_a_heavy_gun_does_not_run_on_the_spot():
    mover("pak-40").refuses("run A", "bolt-action.immobile")


@pytest.mark.parametrize(("measured", "way"), [(True, "to 0,10"), (False, "by 0")])
def test_a_unit_cannot_shoot_from_off_the_table_by_advancing_nowhere(measured, way):
    units = ally("A", "sherman", waiting=True), enemy("G", "heer-squad", (20, 10))
    trial = battle(*units, measured=measured)
    trial.refuses(f"advance A {way} at G range 9", "bolt-action.on-or-out")


@pytest.mark.parametrize("way", ["to 50,10", "by 1"])
def test_a_gun_only_rotates_on_a_declared_advance(way):
    trial = battle(ally("A", "pak-40"))
    trial.refuses(f"advance A {way}")
    trial.when("advance A facing north").then(e.UnitPivoted, facing=0)
