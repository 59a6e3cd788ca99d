from pathlib import Path

import pytest

import turnlog
import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    CALM,
    foe,
    game_file,
    number,
    play,
    unit,
)
from turnlog.testing import given

SAMPLES = Path(__file__).parent / "files/samples"


@pytest.fixture
def lance():
    """A is the sample force's damaged Marten, B its Locust, and C an enemy."""
    keys = {"forces": [{"file": "lance.mul", "side": "attacker"}], "designs": "."}
    text = game_file(**keys, hexes={}, units=[foe(None, None, id="C")])
    trial = given(text, folder=SAMPLES, dice=CALM)
    lines = ["deploy A 0515 N", "deploy B 0115 N", "deploy C 0503 S"]
    return play(trial, *lines, "run A F6", "stay B", "stay C")


def test_a_force_keeps_its_skills_damage_and_short_loads(lance):
    marten = unit(lance)
    assert (marten.gunnery, marten.piloting, marten.pilot_hits) == (3, 2, 1)
    assert (marten.armour["RT"], marten.rear_armour["RT"], marten.structure["RT"]) == (0, 1, 7)
    play(lance, "fire A at C with SRM4")
    assert number(lance) == 3 + 2 + 2
    assert unit(lance).shots[lance.then(bt.AttackDeclared).bin] == 8


def test_its_destroyed_weapon_stays_destroyed_and_its_infernos_burn(lance):
    lance.refuses("fire A at C with LL1 LL2", "battletech.weapon-ready")
    play(lance, "fire A at C with SRM4:inferno", "hold B", "hold C").then(bt.HeatAdded, heat=6)


def test_its_log_stands_alone(lance):
    assert turnlog.audit(bytes(lance.game)).verdict == "clean"
