import pytest

from tests.plugins.dystopian_wars.table import BYSTANDER, battle, model, ours, place


def slow():
    return battle(ours("A", "ruler", (20, 10), slow=True), BYSTANDER)


def test_a_token_is_taken_at_the_end_of_a_move_and_lasts_for_the_next():
    trial = battle(ours("A", "ruler", (20, 10)), BYSTANDER).when("move A 7 slow")
    assert model(trial, "A").slow
    assert not model(slow().when("hold A"), "A").slow
    assert model(slow().when("hold A slow"), "A").slow


@pytest.mark.parametrize(
    ("course", "at", "heading"),
    [("2", (20, 12), 0), ("astern 2", (20, 8), 0), ("left 90", (20, 10), 2700)],
)
def test_at_low_speed_a_model_creeps_or_rotates(course, at, heading):
    trial = slow().when(f"move A {course}")
    assert (place(trial, "A"), model(trial, "A").heading) == (at, heading)


@pytest.mark.parametrize("course", ["2.01", "astern 2.01", "left 91", "1 left 10"])
def test_at_low_speed_it_does_no_more(course):
    slow().refuses(f"move A {course}", rule="dystopian-wars.low-speed")


def test_only_at_low_speed_does_a_model_go_astern():
    battle(ours("A", "ruler", (20, 10))).refuses("move A astern 2", rule="dystopian-wars.run")


def test_a_bomber_cannot_slow_down():
    trial = battle(ours("A", "doncaster", (20, 10)))
    trial.refuses("move A 4 slow", rule="dystopian-wars.low-speed-token")
