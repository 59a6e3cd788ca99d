import pytest

from tests.plugins.dystopian_wars.table import SKIMMER, length, model, moved, ours, place
from tests.plugins.sea_weather.sea import at_sea

# The wind blows to the east, so it comes from a heading of 270°.
FRONT, PORT, REAR, STARBOARD = 270, 0, 90, 180
# With Turn Limit 3", a change of -2" differs from a change to 0".
BARGE = {**SKIMMER, "kind": "naval", "move": 7, "minimum": 2, "template": "45", "turn-limit": 3}
DESIGNS = {"barge": BARGE, "skimmer": SKIMMER}


def under_way(design, strength, heading, keys=None, **more):
    ship = ours("A", design, (24, 24), heading, **more)
    return at_sea(ship, strength=strength, designs=DESIGNS, **(keys or {}))


def limits(trial):
    """Move, minimum move and Turn Limit."""
    move = moved(trial, "move A to 24,24")
    return length(move.move), length(move.minimum), length(move.turn_limit)


@pytest.mark.parametrize(
    ("strength", "heading", "expected"),
    [
        ("calm", FRONT, (7, 3.5, 3)),
        ("gentle", FRONT, (7, 3.5, 2)),
        ("gentle", PORT, (7, 3.5, 3)),
        ("gentle", STARBOARD, (7, 3.5, 3)),
        ("gentle", REAR, (7, 3.5, 3)),
        ("gusty", FRONT, (5, 2.5, 1)),
        ("gusty", PORT, (9, 4.5, 2)),
        ("gusty", STARBOARD, (9, 4.5, 2)),
        ("gusty", REAR, (11, 5.5, 4)),
        ("gale", FRONT, (3.5, 1.75, 0)),
        ("gale", PORT, (10.5, 5.25, 0)),
        ("gale", STARBOARD, (10.5, 5.25, 0)),
        ("gale", REAR, (14, 7, 5)),
    ],
)
def test_each_cell_gives_move_minimum_and_turn_limit(strength, heading, expected):
    assert limits(under_way("barge", strength, heading)) == expected


@pytest.mark.parametrize(("heading", "move"), [(315, 5), (315.1, 9), (44.9, 9), (45, 11)])
def test_the_dividing_lines_are_front_or_rear(heading, move):
    assert limits(under_way("barge", "gusty", heading))[0] == move


@pytest.mark.parametrize(
    ("design", "level", "move"),
    [
        ("vanguard", "surface", 12),
        ("vanguard", "submerged", 8),
        ("vanguard", "deep-diving", 8),
        ("skimmer", "surface", 12),
        ("geier", "flying", 14),
        ("geier", "obscured", 14),
        ("fighters", "flying", 20),
    ],
)
def test_the_wind_acts_on_all_but_models_under_water(design, level, move):
    assert limits(under_way(design, "gusty", REAR, level=level))[0] == move


def test_a_move_is_held_to_the_changed_move_and_to_half_of_it():
    trial = under_way("barge", "gusty", REAR)
    trial.refuses("move A 11.01", rule="dystopian-wars.run")
    trial.refuses("move A 5.49", rule="dystopian-wars.under-way")
    assert place(trial.when("move A 11"), "A") == (35, 24)


def test_a_tail_wind_widens_a_ships_turn():
    trial = under_way("tribal", "gusty", REAR)
    trial.refuses("move A 2 left 45 4", rule="dystopian-wars.turning")
    assert model(trial.when("move A 2 left 22.5 1 left 22.5 2"), "A").heading == 450


def test_turn_limit_is_never_below_0():
    assert limits(under_way("geier", "gusty", FRONT))[2] == 0


def test_a_head_wind_takes_the_minimum_below_the_profiles():
    assert limits(under_way("geier", "gale", FRONT))[:2] == (5, 2.5)


@pytest.mark.parametrize(("heading", "move"), [(FRONT, 0), (PORT, 7), (REAR, 10.5)])
def test_a_gale_goes_by_the_unmodified_move_of_a_ship_with_damaged_engines(heading, move):
    assert limits(under_way("barge", "gale", heading, effects=["engines"]))[0] == move


def test_a_hovering_craft_has_no_minimum_and_low_speed_ignores_the_wind():
    assert limits(under_way("skimmer", "gale", REAR))[1] == 0
    assert limits(under_way("barge", "gale", REAR, slow=True))[0] == 2


def test_the_profiles_minimum_and_turn_limit_may_be_ruled_to_stand():
    rulings = {"minimum-move": "profile", "turn-limit": "unchanged"}
    assert limits(under_way("barge", "gale", REAR, {"rulings": rulings})) == (14, 2, 3)


def test_turning_into_a_gusty_wind_halves_what_is_left():
    # Of 8 + 2 inches, 2 go straight and 2 in turning 45°, which leaves half of 6.
    trial = under_way("tribal", "gusty", PORT)
    trial.refuses("move A 2 left 45 3.01", rule="dystopian-wars.run")
    assert moved(trial, "move A 2 left 45 3").distance == 700


def test_turning_into_a_gale_loses_all_that_is_left_and_excuses_the_minimum():
    trial = under_way("tribal", "gale", PORT)
    trial.refuses("move A 2 left 45 0.01", rule="dystopian-wars.run")
    assert length(moved(trial, "move A 2 left 45").lost) == -8


@pytest.mark.parametrize(
    ("strength", "heading", "course", "level"),
    [
        ("gentle", PORT, "2 left 45 5", "surface"),
        ("gale", PORT, "2 left 44.9 9", "surface"),
        ("gale", PORT, "2 right 90 8", "surface"),
        ("gusty", FRONT, "2 left 30 3", "surface"),
        ("gale", PORT, "2 left 45 5", "submerged"),
    ],
)
def test_no_other_turn_loses_anything(strength, heading, course, level):
    assert (
        moved(under_way("vanguard", strength, heading, level=level), f"move A {course}").lost == ()
    )


def test_an_sas_that_turns_into_the_wind_is_slowed_like_any_model():
    trial = under_way("fighters", "gusty", PORT)
    trial.refuses("move A 2 left 90 8.01", rule="dystopian-wars.run")
    assert place(trial.when("move A 2 left 90 8"), "A") == (16, 26)


def test_an_sas_cannot_swing_its_tail_to_the_wind_without_flying_that_way():
    assert model(under_way("fighters", "gusty", PORT).when("move A 5 right 90"), "A").heading == 0


def test_an_sas_that_a_gale_stops_is_left_heading_into_it():
    # Otherwise it could never start a move with the gale ahead, and so never fly upwind.
    for course in ("2 left 90", "left 90", "2 left 90 left 180"):
        assert (
            model(under_way("fighters", "gale", PORT).when(f"move A {course}"), "A").heading == 2700
        )
    assert model(under_way("fighters", "gusty", PORT).when("move A 2 left 90"), "A").heading == 0
