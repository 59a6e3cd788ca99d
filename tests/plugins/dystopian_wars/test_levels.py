import pytest

from tests.plugins.dystopian_wars.table import BYSTANDER, battle, model, ours, theirs


def test_a_model_changes_one_level_in_an_activation():
    trial = battle(ours("A", "vanguard", (20, 10)), BYSTANDER).when("dive A")
    assert model(trial, "A").level == "submerged"
    trial.refuses("dive A", rule="dystopian-wars.change-level")


def test_the_change_comes_before_the_move():
    trial = battle(ours("A", "pflicht", (20, 10)), BYSTANDER).when("move A 2")
    trial.refuses("climb A", rule="dystopian-wars.change-level")


@pytest.mark.parametrize(
    ("design", "level", "way"),
    [
        ("ruler", "surface", "dive"),
        ("vanguard", "surface", "climb"),
        ("vanguard", "deep-diving", "dive"),
        ("geier", "flying", "descend"),
        ("geier", "obscured", "climb"),
    ],
)
def test_each_kind_keeps_to_its_own_levels(design, level, way):
    trial = battle(ours("A", design, (20, 10), level=level))
    trial.refuses(f"{way} A", rule="dystopian-wars.levels")


def test_a_diver_cannot_surface_under_a_ship():
    trial = battle(
        ours("A", "vanguard", (20, 10), level="submerged"), theirs("X", "riever", (21, 10))
    )
    assert "X is in the way" in str(trial.refuses("rise A"))
