import turnlog
from tests.plugins.bolt_action.table import ally, unit
from tests.plugins.hells_highway.highway import highway


def test_a_tank_leaves_the_road_to_get_round_hulks_that_block_it():
    hulks = [ally(f"H{y}", "sherman", (164, y), immobilised=True) for y in (28, 30, 32)]
    trial = highway(ally("A", "sherman", (150, 30)), *hulks, idle=(), position={"turn": 8})
    turnlog.play_bots(trial.game)
    tank = unit(trial, "A")
    assert tank.status == "left" or tank.at.x > 16400
