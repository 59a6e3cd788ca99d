import pytest

from tests.plugins.dystopian_wars.table import declared, model, ours, theirs
from tests.plugins.sea_weather.sea import at_sea, template

FIRE = "fire A at X"
SHIP, SUB, AIRSHIP = "ruler", "vanguard", "pflicht"
WEAPONS = {SHIP: "fore-turret-1", SUB: "torpedoes", AIRSHIP: "fore-tesla"}


def facing(firer, target, inches=12, levels=(None, None), **keys):
    """A is at 10,10. X is 1.5" across, and its nearest point is that far due north."""
    a, x = ({"level": level} if level else {} for level in levels)
    models = (
        ours("A", firer, (10, 10), **a),
        theirs("X", target, (10, round(10.75 + inches, 2)), **x),
    )
    return at_sea(*models, phase="firing", **keys)


def sees(trial):
    return declared(trial, f"{FIRE} with {WEAPONS[model(trial, 'A').design]}")


def test_in_fog_nobody_sees_beyond_range_band_1():
    fog = {"strength": "calm", "weather": "fogbound"}
    assert sees(facing(SHIP, "riever", 8, **fog)).range == 800
    facing(SHIP, "riever", 8.01, **fog).refuses(FIRE, rule="weather.fog-sight")
    facing(SUB, "riever", levels=("submerged", None), **fog).refuses(FIRE, rule="weather.fog-sight")


@pytest.mark.parametrize(
    ("firer", "target", "levels"),
    [
        (SHIP, "geier", (None, "obscured")),
        (AIRSHIP, "geier", ("flying", "obscured")),
        (AIRSHIP, "geier", ("obscured", "flying")),
        (AIRSHIP, "riever", ("obscured", None)),
    ],
)
def test_nobody_fires_through_an_overcast(firer, target, levels):
    trial = facing(firer, target, levels=levels, weather="overcast")
    trial.refuses(FIRE, rule="weather.overcast-sight")


@pytest.mark.parametrize(("level", "needs"), [("obscured", 5), ("flying", 4)])
def test_models_on_the_same_side_of_an_overcast_fight_as_usual(level, needs):
    assert sees(facing(AIRSHIP, "geier", levels=(level, level), weather="overcast")).to_hit == needs


@pytest.mark.parametrize("kind", ["cloud", "squall"])
@pytest.mark.parametrize("y", [10, 22.75])
def test_an_aircraft_wholly_within_cloud_neither_sees_nor_is_seen(kind, y):
    trial = facing(AIRSHIP, "geier", templates=[template(kind, 12.25, y)])
    trial.refuses(FIRE, rule="weather.in-cloud")


@pytest.mark.parametrize("kind", ["cloud", "squall"])
@pytest.mark.parametrize(("x", "needs"), [(12.26, 5), (13.75, 5), (13.76, 4)])
def test_an_aircraft_partly_within_cloud_counts_as_obscured(kind, x, needs):
    assert sees(facing(AIRSHIP, "geier", templates=[template(kind, x, 22.75)])).to_hit == needs


def test_an_aircraft_partly_within_a_cloud_fires_as_usual():
    assert sees(facing(AIRSHIP, "geier", templates=[template("cloud", 13, 10)])).to_hit == 4


def test_two_clouds_hide_no_better_than_one():
    clouds = [template("cloud", x, 22.75) for x in (7, 13)]
    assert sees(facing(AIRSHIP, "geier", templates=clouds)).to_hit == 5


def test_clouds_hide_no_ship_and_nothing_behind_them():
    clouds = [template("cloud", 10, y) for y in (10, 16, 22.75)]
    assert sees(facing(SHIP, "riever", templates=clouds)).to_hit == 4
    assert sees(facing(AIRSHIP, "geier", templates=clouds[1:2])).to_hit == 4


def test_an_overcast_may_be_ruled_to_hide_what_is_partly_in_cloud():
    keys = {"weather": "overcast", "templates": [template("cloud", 13, 22.75)]}
    assert sees(facing(SHIP, "geier", **keys)).to_hit == 5
    trial = facing(SHIP, "geier", rulings={"cloud-cover": "overcast-too"}, **keys)
    trial.refuses(FIRE, rule="weather.overcast-sight")


@pytest.mark.parametrize(
    "keys",
    [{"templates": [template("squall", 14, 10)]}, {"strength": "gale", "weather": "tempest"}],
)
def test_a_squall_or_a_tempest_cuts_sight_to_band_1_but_not_under_water(keys):
    assert sees(facing(SHIP, "riever", 8, **keys)).range == 800
    facing(SHIP, "riever", 8.01, **keys).refuses(FIRE, rule="weather.squall-sight")
    assert sees(facing(SUB, "riever", levels=("submerged", None), **keys)).range == 1200


def test_others_see_into_a_squall_unless_ruled_otherwise_and_divers_always_do():
    keys = {"templates": [template("squall", 10, 22.75)]}
    assert sees(facing(SHIP, "riever", **keys)).range == 1200
    keys["rulings"] = {"squall-sight": "from-and-to"}
    facing(SHIP, "riever", **keys).refuses(FIRE, rule="weather.squall-sight")
    assert sees(facing(SUB, "riever", levels=("submerged", None), **keys)).range == 1200


def test_a_tempest_blinds_aircraft_unless_ruled_otherwise():
    keys = {"strength": "gale", "weather": "tempest"}
    facing(AIRSHIP, "riever", 4, **keys).refuses(FIRE, rule="weather.in-cloud")
    keys["rulings"] = {"tempest-aircraft": "band-1"}
    assert sees(facing(AIRSHIP, "riever", 4, **keys)).range == 400


def test_with_no_coordinates_players_say_what_a_template_is_over():
    def unmeasured(**cloud):
        models = ours("A", AIRSHIP), theirs("X", "geier")
        return at_sea(*models, phase="firing", templates=[{"kind": "cloud", **cloud}])

    line = f"{FIRE} with fore-tesla range 12"
    unmeasured(over=["x"]).refuses(line, rule="weather.in-cloud")
    assert declared(unmeasured(partly_over=["X"]), line).to_hit == 5


def test_in_a_dogfight_an_sas_partly_in_cloud_is_hit_on_5_and_hits_on_4():
    models = ours("A", "fighters", (10, 10)), theirs("X", "fighters", (10, 11))
    trial = at_sea(*models, phase="firing", templates=[template("cloud", 10, 14)])
    assert declared(trial, FIRE).to_hit == 5
    rolls = trial.when("done").rolls("dogfight")
    assert [(roll.about, roll.target) for roll in rolls] == [("A", 5), ("X", 4)]
