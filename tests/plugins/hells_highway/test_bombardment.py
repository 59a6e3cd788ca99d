from tests.plugins.bolt_action.table import enemy
from tests.plugins.hells_highway.highway import fresh, highway
from turnlog import Drawn
from turnlog_bolt_action import events as base


def test_only_the_heer_in_the_first_line_are_bombarded_before_the_first_draw():
    trial = fresh().when("deploy pak at 52,10", "deploy heer-mmg at 62,40", "ready", "ready")
    assert [x.unit for x in trial.events(base.BarrageFell)] == [
        "heer-squad-1",
        "heer-schreck",
        "pak",
    ]
    kinds = [type(entry.event) for entry in trial.game.entries()]
    assert base.BarrageFell not in kinds[kinds.index(Drawn) :]
    assert not trial.rolls("barrage-arrives")


def test_a_setup_may_bring_back_the_arrival_roll():
    trial = fresh(limits={"barrage-arrives-on": 2}).when(
        "ready", "ready", dice={"barrage-arrives": 1}
    )
    trial.never(base.BarrageFell)


def test_without_coordinates_the_players_say_who_is_in_the_first_line():
    trial = fresh(measured=False).when("no", "yes", "no", "no", "no", "no")
    assert [x.unit for x in trial.events(base.BarrageFell)] == ["heer-squad-1"]


def test_a_position_has_no_bombardment():
    highway(enemy("G", "heer-squad", (47, 20))).never(base.BarrageFell)
