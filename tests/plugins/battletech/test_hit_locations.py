import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    foe,
    mech,
    melee,
    rig,
    volley,
    wounds,
)

# B's facing that shows A each of its sides
SHOWS = {"front": "S", "rear": "N", "left": "NW", "right": "NE"}
FULL = {
    "front": "CT RA RA RL RT CT LT LL LA LA HD",
    "rear": "CT RA RA RL RT CT LT LL LA LA HD",
    "left": "LT LL LA LA LL LT CT RT RA RL HD",
    "right": "RT RL RA RA RL RT CT LT LA LL HD",
}
PUNCH = {"front": "LA LT CT RT RA HD", "left": "LT LT CT LA LA HD", "right": "RT RT CT RA RA HD"}
KICK = {"front": "RL RL RL LL LL LL", "left": "LL " * 6, "right": "RL " * 6}


@pytest.mark.parametrize("side", SHOWS)
def test_the_full_table(side, tmp_path):
    a = mech(design=rig(tmp_path, RT=["11 small lasers"]))
    dice = {"location": list(range(2, 13))}
    trial = volley("SL " * 11, a, foe(facing=SHOWS[side]), setup={"folder": tmp_path}, **dice)
    assert [at for at, _ in wounds(trial)] == FULL[side].split()
    behind = {hit.location for hit in trial.events(bt.UnitDamaged, rear=True)}
    assert behind == ({"CT", "LT", "RT"} if side == "rear" else set())
    assert len(trial.rolls("critical")) == 1  # for the 2, though no armour was pierced


@pytest.mark.parametrize("side", SHOWS)
@pytest.mark.parametrize(("blow", "table"), [("punch", PUNCH), ("kick", KICK)])
def test_the_punch_and_kick_tables(blow, table, side):
    b, line = foe(facing=SHOWS[side]), f"{blow} A at B with left"
    struck = [wounds(melee(line, b=b, location=die))[0][0] for die in range(1, 7)]
    assert struck == table.get(side, table["front"]).split()
