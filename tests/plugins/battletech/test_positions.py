import pytest

import turnlog
import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    battle,
    foe,
    mech,
    moving,
    play,
    unit,
    wounds,
)
from turnlog import BadInput


@pytest.mark.parametrize(
    ("phase", "turn", "reached"),
    [
        *[("initiative", 6, "movement"), ("movement", 6, "movement"), ("weapon", 6, "weapon")],
        *[("physical", 6, "physical"), ("heat", 7, "movement"), ("end", 7, "movement")],
    ],
)
def test_a_game_starts_at_any_phase_with_initiative_rolled_if_it_is_needed(phase, turn, reached):
    trial = battle(phase, mech(), foe(), position={"turn": 6, "initiative": None})
    state = trial[bt.Battle]
    assert trial.events(bt.PhaseStarted)[0].phase == phase
    assert (state.turn, state.phase, state.initiative) == (turn, reached, "defender")
    assert len(trial.rolls("initiative")) == 2
    assert turnlog.audit(bytes(trial.game)).verdict == "clean"


def test_a_charge_under_way_can_be_typed_in():
    trial = battle("physical", mech(moved="run", hexes_moved=4, ramming="B"), foe())
    assert sum(points for _, points in wounds(play(trial, "hold B"))) == 20


@pytest.mark.parametrize("keys", [{"lost": ["LL", "RL"]}, {"criticals": ["CT gyro"] * 2}])
def test_a_mech_that_cannot_be_standing_starts_prone(keys):
    assert unit(moving(**keys)).prone


@pytest.mark.parametrize(
    ("phase", "keys", "message"),
    [
        ("movement", {"moved": "walk"}, "cannot have moved"),
        ("weapon", {"fired": ["ML1"]}, "cannot have twisted, fired"),
        ("weapon", {"hexes_moved": 3}, "say how it moved"),
        ("heat", {"fired": ["PPC"]}, "no 'PPC'"),
        ("weapon", {"hex": "0509"}, "in 0509 too"),
        ("weapon", {"hex": "1718"}, "off the map"),
        ("weapon", {"facing": None}, "both a hex and a facing"),
        ("weapon", {"armour": {"HD": 10}}, "from 0 to 9"),
        ("weapon", {"rear_armour": {"LA": 1}}, "LA has no rear-armour"),
        ("weapon", {"criticals": ["LL gyro"]}, "LL has hip"),
        ("weapon", {"lost": ["CT"]}, "destroys it"),
        ("weapon", {"gunnery": 9}, "from 0 to 8"),
        ("weapon", {"unconscious": True}, "pilot-hits"),
        ("weapon", {"id": "b"}, "two units"),
        ("weapon", {"hex": "0101", "moved": "run", "ramming": "B"}, "next hex"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(phase, keys, message):
    with pytest.raises(BadInput, match=message):
        battle(phase, mech(**keys), foe())


def test_outside_heat_is_not_carried_past_the_heat_phase():
    with pytest.raises(BadInput, match="Heat Phase is over"):
        battle("end", mech(outside_heat=6), foe())


@pytest.mark.parametrize(("word", "gait"), [("walked", "walk"), ("Ran", "run"), ("jumped", "jump")])
def test_a_move_may_be_given_in_the_reports_words(word, gait):
    assert battle("weapon", mech(moved=word), foe())[bt.Battle].units["A"].move.mode == gait
