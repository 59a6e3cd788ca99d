from tests.plugins.bolt_action.table import (
    ally,
    battle,
    enemy,
    needs,
    unit,
)
from turnlog_bolt_action import events as e


def shell(target, dice, words="", gun="sherman", **keys):
    trial = battle(ally("A", gun, (10, 10)), target, **keys)
    return trial.when(f"fire A at G with turret {words}", dice={"to-hit": 6, **dice})


def test_a_d6_shell_does_d6_hits_at_pen_two_and_d2_pins():
    trial = shell(
        enemy("G", "ss-squad", (30, 10), quality="veteran"),
        {"he-hits": 3, "he-pins": 4, "damage": (2, 3, 3)},
    )
    assert needs(trial, "damage") == {"veteran": 5, "Pen": -2}
    assert (len(unit(trial, "G").men), unit(trial, "G").pins) == (6, 2)


def test_a_d3_is_a_d6_halved_and_rounded_up():
    trial = shell(
        enemy("G", "heer-squad", (30, 10)), {"he-hits": 3, "damage": (1, 1)}, gun="firefly"
    )
    trial.then(e.ShellBurst, hits=2)
    assert unit(trial, "G").pins == 1


def test_down_halves_the_hits_rounding_down():
    trial = shell(
        enemy("G", "heer-squad", (30, 10), order="down"), {"he-hits": 5, "damage": (1, 1)}
    )
    trial.then(e.ShellBurst, hits=2, halved=True)


def test_a_natural_one_never_damages():
    trial = shell(
        enemy("G", "heer-squad", (30, 10), quality="inexperienced"), {"he-hits": 1, "damage": 1}
    )
    trial.never(e.MenLost)


def test_a_gun_shield_is_no_help():
    trial = shell(enemy("G", "pak-40", (30, 10)), {"he-hits": 1, "damage": 1})
    assert needs(trial, "damage") == {"regular": 4, "Pen": -2}


def test_against_armour_it_is_one_hit_with_no_loss_at_long_range():
    trial = shell(enemy("G", "sdkfz-251", (60, 10)), {"damage": 1}, "he")
    assert (trial.rolls("damage")[0].dice, needs(trial, "damage")) == (1, {"armour": 7, "Pen": -2})
