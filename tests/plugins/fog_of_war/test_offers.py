import pytest

import turnlog
from tests.plugins.fog_of_war.moor import fresh, mech, moor
from turnlog_battletech import Go, Name


def walks(trial, reckless):
    """The ends of the walks on offer, each with its MP."""
    offers = [offer for offer in trial.game.offers("us") if offer.command is Go]
    wanted = [
        o for o in offers if (o.examples[0].gait, o.examples[0].reckless) == ("walk", reckless)
    ]
    return {end: mp for offer in wanted for end, mp in offer.parameters["path"].ends.items()}


def test_the_moves_on_offer_change_with_careful_and_reckless_movement():
    trial = moor(mech("A", "1010"))
    careful, reckless = walks(trial, False), walks(trial, True)
    assert (careful["1008"], reckless["1008"], reckless["1006"]) == (4, 2, 4)
    assert "1007" not in careful
    assert "1005" not in reckless


def test_once_the_fog_has_lifted_no_reckless_move_is_on_offer():
    trial = moor(mech("A", "1010"), turn=9)
    assert walks(trial, True) == {}
    assert walks(trial, False)["1006"] == 4


def test_a_unit_is_offered_no_move_until_it_is_named():
    trial = fresh(home={"us": "south"}, dice={"initiative us": 2, "initiative them": 12})
    assert [e for offer in trial.game.offers("us") for e in offer.examples] == [Name("A")]


@pytest.mark.parametrize("turn", [8, 9])
@pytest.mark.parametrize(
    "unit",
    [
        mech("A", "1010", design="Griffin"),
        mech("A", "0117", "SW"),
        mech("A", "1016", "S", prone=True),
        mech("A", "1010", heat=15),
        mech("A", enters="west"),
    ],
)
def test_every_offered_example_is_accepted(unit, turn):
    game = moor(unit, turn=turn, hexes={"1009": "heavy-woods", "1110": "1", "0910": "water-1"}).game
    examples = [example for offer in game.offers("us") for example in offer.examples]
    assert any(isinstance(example, Go) for example in examples)
    for example in examples:
        assert turnlog.preview(game.view, example, "us").refusal is None, example
