import pytest

from tests.plugins.battletech.table import (
    battle,
    foe,
    mech,
    number,
    volley,
    wounds,
)

ASLEEP = foe(shut_down=True)


@pytest.mark.parametrize(("roll", "location"), [(5, "CT"), (6, "LL"), (8, "LL"), (9, "CT")])
def test_six_to_eight_strikes_the_chosen_location(roll, location):
    trial = volley("ML1:LL", b=ASLEEP, aim=roll)
    assert (number(trial), wounds(trial)) == (0, [(location, 5)])


def test_the_head_is_plus_three_in_place_of_minus_four():
    trial = volley("ML1:head", b=ASLEEP, aim=7)
    assert (number(trial), wounds(trial)) == (7, [("HD", 5)])


def test_only_at_an_immobile_mech_and_never_with_missiles():
    battle("weapon", mech(), foe(prone=True)).refuses("fire A B ML1:CT", "battletech.aimed-shot")
    trial = battle("weapon", mech(design="atlas"), ASLEEP)
    trial.refuses("fire A B SRM6:CT", "battletech.aimed-shot")
