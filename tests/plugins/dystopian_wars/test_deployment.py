from tests.plugins.dystopian_wars.table import model, place
from turnlog import TurnStarted
from turnlog.testing import given
from turnlog_dystopian_wars import Battle


def sample():
    return given('scenario = "dystopian-wars"')


def test_a_model_deploys_wholly_16_inches_from_the_centre_line():
    trial = sample()
    trial.refuses("deploy Ruler at 24,7.01", rule="dystopian-wars.deployment-zone")
    trial.refuses("deploy Emperor at 24,7", rule="dystopian-wars.deployment-zone")
    trial.when("deploy Ruler at 24,7 facing NE", "deploy Emperor at 24,41")
    assert (model(trial, "Ruler").heading, model(trial, "Emperor").heading) == (450, 1800)


def test_a_squadron_deploys_in_line_abreast():
    trial = sample().when("deploy Vanguards at 20,4 submerged")
    assert [place(trial, name) for name in ("V1", "V2")] == [(18.5, 4), (21.5, 4)]
    assert model(trial, "V1").level == "submerged"


def test_models_do_not_overlap_at_one_level():
    trial = sample().when("deploy Ruler at 24,5", "deploy D1 at 24,5")
    trial.refuses("deploy T1 at 25,5", rule="dystopian-wars.room")
    trial.refuses("deploy T1 at 49,5", rule="dystopian-wars.room")
    trial.refuses("deploy T1 at 5,5 flying", rule="dystopian-wars.levels")
    trial.refuses("deploy Ruler at 5,5", rule="dystopian-wars.deploy")


def test_the_first_turn_waits_for_every_model():
    trial = sample().when("britannia: deploy")
    trial.refuses("prussia: move Emperor 2", rule="dystopian-wars.activation")
    trial.when("deploy").then(TurnStarted, turn=1)
    for deployed in trial[Battle].in_play:
        assert abs(deployed.at.y - 2400) - deployed.radius >= 1600
