import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.plugins.fog_of_war.moor import mech, moor, steps
from turnlog import BadInput
from turnlog_battletech import Battle, PilotingRolled, routes
from turnlog_fog_of_war import FogLifted


def test_a_hunchback_walks_two_clear_hexes_carefully_with_no_roll():
    trial = moor(mech("A", "1010"))
    trial.refuses("walk A F3", rule="battletech.movement-points")
    trial.when("walk A F2").never(PilotingRolled)
    assert [(step.hex, step.mp) for step in steps(trial)] == [("1009", 2), ("1008", 2)]


def test_the_fog_adds_to_woods_and_levels_under_its_own_rule():
    trial = moor(mech("A", "1010"), hexes={"1009": "1 light-woods"}).when("walk A F")
    assert [(item.value, item.rule) for item in steps(trial)[0].cost] == [
        (1, "battletech.terrain-cost"),
        (1, "battletech.terrain-cost"),
        (1, "battletech.level-cost"),
        (1, "light-fog.careful"),
    ]


@pytest.mark.parametrize(
    ("keys", "line", "mp"),
    [
        ({}, "walk A L L", 2),
        ({}, "walk A B", 2),
        ({"prone": True}, "walk A stand", 2),
        ({"design": "Griffin"}, "jump A 1005", 5),
    ],
)
def test_only_hexes_entered_on_the_ground_cost_more(keys, line, mp):
    trial = moor(mech("A", "1010", **keys)).when(line, dice={"piloting": 12})
    assert trial[Battle].units["A"].move.mp == mp


def test_the_fog_lasts_through_turn_8():
    moor(mech("A", "1010"), turn=8).refuses("walk A F3")


def test_from_turn_9_the_hunchback_walks_four_hexes_with_no_roll():
    trial = moor(mech("A", "1010"), turn=9).when("walk A F4")
    trial.never(PilotingRolled)
    assert trial[Battle].units["A"].hex == "1006"


@pytest.mark.parametrize(("turn", "lifts"), [(7, 0), (8, 1), (9, 0)])
def test_the_fog_lifts_once_as_turn_9_begins(turn, lifts):
    trial = moor(mech("A", "1010"), turn=turn, phase="end")
    assert trial.game.view.turn == turn + 1
    assert len(trial.events(FogLifted)) == lifts


def test_the_setup_can_change_how_long_the_fog_lasts():
    moor(mech("A", "1010"), turn=3, fog_turns=2).when("walk A F4")
    moor(mech("A", "1010"), turn=10, fog_turns=10).refuses("walk A F4")
    with pytest.raises(BadInput, match="fog-turns cannot be negative"):
        moor(mech("A", "1010"), fog_turns=-1)


NEARBY = [f"{column:02}{row:02}" for column in range(8, 13) for row in range(7, 13)]
GROUND = st.dictionaries(
    st.sampled_from(NEARBY),
    st.sampled_from(["light-woods", "heavy-woods", "rough", "1", "2", "water-1"]),
)


@given(GROUND, st.booleans())
def test_fog_never_makes_a_path_cheaper(hexes, reckless):
    def costs(turn, reckless):
        game = moor(mech("A", "1010"), turn=turn, hexes={**hexes, "1010": "."}).game
        cheapest = {}
        for way in routes(game.view, game[Battle].units["A"], reckless):
            place = (way.hex, way.facing)
            cheapest[place] = min(way.mp, cheapest.get(place, way.mp))
        return cheapest

    clear, in_fog = costs(9, False), costs(8, reckless)
    assert in_fog
    assert all(mp >= clear[place] for place, mp in in_fog.items())
    assert not reckless or in_fog == clear
