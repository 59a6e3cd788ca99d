from tests.plugins.anti_nick.winter import at, mech
from turnlog import Luck, hooks
from turnlog_battletech import Concede, Fire

AWESOME = mech("A", "0512", "Awesome")
BELOW_THE_PEAK = [mech(id, hex, "Atlas", "defender") for id, hex in (("B", "0504"), ("C", "0404"))]


def order(trial):
    return hooks.bot.first(trial.game.view, "attacker", None, Luck(b""))


def test_it_shoots_the_slope_above_its_enemies():
    chosen = order(at("weapon", AWESOME, *BELOW_THE_PEAK))
    assert (type(chosen), chosen.target) == (Fire, "0505")


def test_it_leaves_alone_a_slope_above_its_own_side():
    friends = [mech(id, hex, "Atlas") for id, hex in (("B", "0504"), ("C", "0404"))]
    trial = at("weapon", AWESOME, *friends, mech("D", "0502", "Locust", "defender"))
    assert getattr(order(trial), "target", None) != "0505"


def test_it_melts_the_summit_above_it():
    chosen = order(at("weapon", mech("A", "0507", "Firestarter"), turn=3))
    assert chosen.target == "0505"
    assert all(weapon.startswith("FL") for weapon in chosen.weapons)


def test_it_cries_uncle_when_all_its_units_are_crippled():
    trial = at(
        "end",
        mech("A", "0508", **{"pilot-hits": 4}),
        triggered=["0505"],
        dice={"footing": 12, "initiative attacker": 2, "initiative defender": 12},
    )
    assert order(trial) == Concede()
    assert order(at("movement", mech("A", "0508"))) != Concede()
