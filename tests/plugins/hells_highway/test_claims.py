from tests.plugins.bolt_action.table import ally, enemy
from tests.plugins.bolt_action.test_claims import decision
from tests.plugins.hells_highway.highway import highway


def test_claims_about_smoke():
    trial = highway(ally("A", "sherman", (78, 30)), enemy("G", "stug-iii", (118, 30)))
    trial.when("smoke A at 118,30 range 40", dice={"smoke": 3, "order-die": "allies"})
    assert decision(trial, "smoke lands near") == "right"
    assert decision(trial, "smoke lands far") == "wrong"
    assert decision(trial, "aircraft picks G") == "right"


def test_holding_an_objective_from_the_start_is_not_taking_it():
    trial = highway(ally("A", "sherman", (70, 30))).when("advance A by 5")
    assert decision(trial, "bridge falls to allies") == "right"
    assert decision(trial, "bridge falls to germans") == "wrong"
    assert decision(trial, "bridge is contested") == "wrong"
