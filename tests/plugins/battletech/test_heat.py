import pytest

import turnlog
import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    FAR_FOE,
    battle,
    footing,
    mech,
    play,
    targets,
    unit,
)


def heat_phase(hexes=None, dice=None, **keys):
    return battle("heat", mech(**keys), FAR_FOE, hexes=hexes, dice=dice)


def at(heat, dice=None, **keys):
    """The Heat Phase of a Hunchback that ends it at this heat."""
    return heat_phase(dice=dice, heat=heat + 13, **keys)


@pytest.mark.parametrize(
    ("keys", "change"),
    [
        *[({}, 0), ({"moved": "walk"}, 1), ({"moved": "run"}, 2)],
        ({"moved": "jump", "hexes_moved": 1}, 3),
        ({"moved": "jump", "hexes_moved": 5}, 5),
        ({"fired": ["AC20", "ML1"]}, 10),
        ({"criticals": ["CT engine"] * 2}, 10),
        ({"criticals": ["CT engine"], "shut_down": True}, 0),
        ({"criticals": ["LL heat sink"]}, 1),
        ({"lost": ["LL"]}, 2),
        ({"outside_heat": 16}, 15),
    ],
)
def test_what_makes_heat(keys, change):
    assert unit(at(2, **keys)).heat == 2 + change


def test_heat_stops_at_zero():
    assert unit(heat_phase(heat=3)).heat == 0


@pytest.mark.parametrize(
    ("depth", "prone", "shed"), [(0, True, 0), (1, False, 4), (1, True, 6), (2, False, 6)]
)
def test_each_sink_under_water_sheds_one_more_up_to_six(depth, prone, shed):
    assert unit(heat_phase({"0510": f"water-{depth}"}, heat=23, prone=prone)).heat == 10 - shed


@pytest.mark.parametrize(
    ("heat", "shutdown", "ammunition"),
    [
        *[(13, [], []), (14, [4], []), (17, [4], []), (18, [6], []), (19, [6], [4])],
        *[(22, [8], [4]), (23, [8], [6]), (26, [10], [6]), (28, [10], [8]), (30, [], [8])],
    ],
)
def test_one_roll_for_each_risk_at_the_highest_threshold(heat, shutdown, ammunition):
    trial = at(heat)
    assert (targets(trial, "shutdown"), targets(trial, "ammunition")) == (shutdown, ammunition)
    assert bool(unit(trial).shut_down) == (heat >= 30)


@pytest.mark.parametrize(
    ("heat", "needs"), [(9, []), (10, [4]), (14, [6]), (19, [8]), (23, [10]), (28, [12])]
)
@pytest.mark.parametrize(
    ("design", "sinks", "ammo"),
    [("jenner", 10, {"SRM4": "inferno"}), ("catapult", 15, {"ammo1": "incendiary"})],
)
def test_infernos_and_incendiaries_have_a_roll_of_their_own(design, sinks, ammo, heat, needs):
    assert targets(heat_phase(design=design, heat=heat + sinks, ammo=ammo), "inferno") == needs


def test_the_order_is_infernos_shutdown_ammunition():
    trial = heat_phase(design="jenner", heat=29, ammo={"SRM4": "inferno"})
    rolls = [roll.purpose for roll in trial.events(turnlog.DiceRolled, about="A")]
    assert rolls == ["inferno", "shutdown", "ammunition"]


def test_the_bin_with_most_damage_a_shot_explodes_and_of_two_the_fuller():
    shots = {"LRM20": 0, "ammo4": 1, "ammo5": 2}
    trial = heat_phase(design="atlas", heat=39, shots=shots, dice={"ammunition": 3})
    trial.then(bt.AmmoExploded, bin="ammo5", damage=40)


def test_no_ammunition_no_roll():
    assert not at(19, shots={"AC20": 0}).rolls("ammunition")


def test_shutting_down_takes_a_piloting_roll_at_three():
    trial = at(14, {"shutdown": 3})
    assert (unit(trial).immobile, footing(trial)) == (True, [("shutdown", 8)])


def test_an_unconscious_pilot_cannot_avoid_it():
    trial = at(14, unconscious=True, pilot_hits=1)
    trial.then(bt.UnitShutDown, unit="A")
    trial.then(bt.UnitFell, unit="A")


@pytest.mark.parametrize(
    ("heat", "roll", "restarts"), [(13, 2, True), (18, 5, False), (18, 6, True), (30, 12, False)]
)
def test_restarting(heat, roll, restarts):
    assert bool(at(heat, {"restart": roll}, shut_down=True).events(bt.UnitRestarted)) == restarts


@pytest.mark.parametrize(("heat", "hits"), [(14, 0), (15, 1), (25, 1), (26, 2)])
def test_without_life_support_heat_hurts_the_pilot(heat, hits):
    assert unit(at(heat, criticals=["HD life support"])).pilot_hits == hits


def test_so_does_being_under_water():
    assert unit(heat_phase({"0510": "water-2"}, criticals=["HD life support"])).pilot_hits == 1


def test_a_reactor_is_shut_down_and_restarted_by_choice_in_the_end_phase():
    trial = play(battle("weapon", mech(), FAR_FOE), "shutdown A", "hold A")
    assert not unit(trial).shut_down
    play(trial, "hold B", "stay A", "stay B", "hold B")
    assert unit(trial).shut_down
    play(trial, "restart A", "stay A", "stay B", "hold B").then(bt.UnitRestarted)
