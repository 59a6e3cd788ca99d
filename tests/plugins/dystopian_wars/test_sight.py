from tests.plugins.dystopian_wars.table import SKIMMER, battle, declared, ours, theirs, values

LINE = "fire A at X with fore-turret-1"


def past(*between, target="riever", **keys):
    pair = (ours("A", "ruler", (20, 10)), theirs("X", target, (20, 24)))
    return battle(*pair, *between, phase="firing", **keys)


def test_an_island_blocks_sight():
    past(islands=[{"at": (20, 17), "across": 3}]).refuses(LINE, rule="dystopian-wars.seeing")


def test_partly_blocked_sight_halves_the_dice():
    trial = past(islands=[{"at": (21.7, 17), "across": 3}])
    assert values(declared(trial, LINE).dice) == [7, -4]


def test_a_model_of_the_targets_size_blocks_and_a_smaller_one_does_not():
    past(ours("B", "tribal", (20, 17))).refuses(LINE, rule="dystopian-wars.seeing")
    assert declared(past(ours("B", "attacker", (20, 17))), LINE).pool == 7


def test_a_submerged_or_flying_model_blocks_nothing():
    between = (ours("B", "vanguard", (20, 17), level="submerged"), ours("C", "geier", (20, 18)))
    assert declared(past(*between), LINE).pool == 7


def test_nothing_blocks_sight_to_an_aircraft():
    trial = past(target="geier", islands=[{"at": (20, 17), "across": 6}])
    assert declared(trial, LINE).pool == 7


def test_an_island_does_not_hide_a_skimmer_that_is_over_it_or_blind_it():
    gun = {"name": "gun", "kind": "turret", "grade": "secondary", "dice": [6, 5]}
    keys = {
        "islands": [{"at": (20, 24), "across": 4}],
        "designs": {"skiff": SKIMMER | {"weapons": [gun]}},
    }
    assert declared(past(target="skiff", **keys), LINE).pool == 7
    pair = ours("A", "skiff", (20, 24)), theirs("X", "riever", (20, 10))
    assert declared(battle(*pair, phase="firing", **keys), "fire A at X").pool == 5
