import copy
import pickle
from collections import Counter

import pytest

import turnlog
from tests.kernel.auction import auction
from tests.kernel.duel import Duel, Shoot, Wounded, duel
from tests.kernel.games import played, signed, typed
from turnlog import BadInput, Choose, DiceRolled, Drawn, Forgotten, Refusal, Roll


def shot(branch):
    """The dice of one shot at someone who stands."""
    branch.do("shoot")
    return branch.do("stand")[1].event.faces


def test_a_branch_asks_for_a_seeded_games_dice_and_leaves_the_game_alone():
    game = turnlog.start(duel, seed=1)
    log, (shooter,), branch = bytes(game), game.awaited, turnlog.branch(game)
    branch.do("shoot")
    branch.do("duck")
    assert (branch.question.purpose, turnlog.total(branch.question.needs)) == ("to-hit", 8)
    hit, missed = turnlog.branch(branch), copy.copy(branch)
    assert [entry.type for entry in hit.submit(Roll((8,)))] == ["DiceRolled", "Wounded"]
    missed.do("roll 7")
    assert [sum(each[Duel].wounds.values()) for each in (hit, missed, branch)] == [1, 0, 0]
    assert (hit.question.kind, hit[Duel].wounds[shooter], bytes(game)) == ("draw", 0, log)


def test_a_branch_has_the_events_that_the_game_has_with_the_same_dice():
    game = typed("draw red")
    branch, since = turnlog.branch(game), game.seq
    for line in ("shoot at 12", "duck", "roll 4 5", "draw blue", "shoot", "stand", "roll 3"):
        assert branch.do(line) == game.do(line)
    assert [(e, v[Duel]) for e, v in branch.walk()] == [(e, v[Duel]) for e, v in game.walk(since)]
    for seq in range(since, game.seq + 1):
        assert branch.at(seq)[Duel] == game.at(seq)[Duel]


def test_a_branch_takes_up_a_step_that_is_under_way():
    game = typed("draw red", "shoot", "duck")
    assert turnlog.branch(game).question == game.question
    assert turnlog.branch(game).do("roll 8")[1].event == Wounded("blue")
    assert turnlog.total(turnlog.branch(game, seed=1).entries()[0].event.needs) == 8


@pytest.mark.parametrize(
    "line", ["shoot at 3", "blue: shoot", "roll 7", "take-back", "claim winner is red"]
)
def test_a_line_that_a_branch_does_not_take_changes_nothing(line):
    branch = turnlog.branch(typed("draw red"))
    with pytest.raises((Refusal, BadInput)):
        branch.do(line)
    assert (branch.entries(), branch.awaited) == ([], ("red",))


def test_only_the_seat_that_is_asked_answers_and_a_roll_must_be_possible():
    branch = turnlog.branch(typed("draw red", "shoot"))
    with pytest.raises(Refusal, match="for blue to answer"):
        branch.submit(Choose("duck"), "red")
    with pytest.raises(Refusal, match="a question is open"):
        branch.submit(Shoot())
    branch.do("duck")
    with pytest.raises(Refusal, match="makes 2 to 12"):
        branch.do("roll 13")


def test_a_branchs_dice_are_not_the_games_even_with_the_games_seed():
    alike = Counter()
    for seed in range(60):
        game = turnlog.start(duel, seed=seed)
        asking = turnlog.branch(game)
        asking.do("shoot")
        asking.do("stand")
        guesses = shot(turnlog.branch(game, seed)), asking.submit(Forgotten())[0].event.faces
        real = shot(game)
        alike.update(way for way, faces in enumerate(guesses) if faces == real)
    assert max(alike.values(), default=0) < 8  # 60 in 36 are expected


def test_a_branchs_dice_depend_on_its_own_seed_alone():
    games = [turnlog.start(duel, seed=1), turnlog.start(duel, seed=2), turnlog.start(duel)]
    games.append(signed()[0])
    assert len({shot(turnlog.branch(game, 5)) for game in games}) == 1
    assert len({shot(turnlog.branch(games[0], seed)) for seed in range(20)}) > 10


def test_a_branch_of_a_game_that_waits_for_links_rolls_without_them():
    game, keys = signed()
    game.do("shoot")
    (target,) = game.awaited
    game = turnlog.load(bytes(game), plugins=[duel])
    game.sign_with(keys[target])
    game.do("stand")
    assert (game.question.kind, turnlog.branch(game).question.kind) == ("key", "roll")
    assert type(turnlog.branch(game, 1).entries()[0].event) is DiceRolled


def test_a_random_branch_draws_from_a_bag_by_what_is_left_in_it():
    game = typed("draw red", "shoot", "stand", "roll 2")
    drawn = Counter(turnlog.branch(game, seed).entries()[0].event for seed in range(600))
    assert 360 < drawn[Drawn("shooter", "", "", "blue", 2, 3)] < 440  # two tokens in three


def test_a_seats_branch_is_the_same_whatever_the_secrets():
    def states(reserve):
        seen = turnlog.start(auction(), {"reserve": reserve}, seed=1).seen_by("bob")
        branch = turnlog.branch(seen, 1)
        assert branch.view._states == seen.view._states
        return branch.view._states, turnlog.legal_moves(branch, "bob")

    assert states(1) == states(5)


def test_a_seat_cannot_branch_inside_a_step_that_may_rest_on_a_secret():
    game = turnlog.start(auction(), dice="table")
    while not game.question:
        game.submit(turnlog.legal_moves(game)[0], game.awaited[0])
    with pytest.raises(Refusal, match="secret"):
        turnlog.branch(game.seen_by("bob"))


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_branch_is_played_on_alone(copied):
    twig = turnlog.branch(typed("draw red"))
    twin = copied(twig)
    twin.do("shoot")
    assert twin.seq == twig.seq + 1


@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
class TestACopy:
    def test_is_played_on_without_the_game_its_file_or_its_subscribers(self, copied, tmp_path):
        typed("draw red").save(tmp_path / "g")
        game, heard = turnlog.resume(tmp_path / "g", plugins=[duel]), []
        game.subscribe(heard.append)
        twin = copied(game)
        assert bytes(twin) == bytes(game)
        twin.do("shoot")
        assert (twin.seq, heard) == (game.seq + 1, [])
        assert (tmp_path / "g").read_bytes() == bytes(game)

    def test_finds_its_installed_plugins(self, copied):
        game = turnlog.start("battletech", seed=1)
        assert copied(game).plugins == game.plugins

    def test_has_no_keys(self, copied):
        with pytest.raises(Refusal, match="needs the key"):
            copied(signed()[0]).do("shoot")

    def test_of_a_seat_is_that_seats(self, copied):
        assert copied(played().seen_by("red")).seat == "red"

    def test_of_a_seat_is_refused_while_there_are_secrets(self, copied):
        with pytest.raises(Refusal, match="secret"):
            copied(turnlog.start(auction(), seed=1).seen_by("bob"))


def test_a_plugin_that_no_module_holds_can_be_copied_but_not_pickled():
    game = turnlog.start(auction(), seed=1)
    assert copy.deepcopy(game).head == game.head
    with pytest.raises(TypeError, match="neither installed nor in a module"):
        pickle.dumps(game)
