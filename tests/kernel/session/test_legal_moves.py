from collections import Counter

from attrs import frozen

import turnlog
from tests.kernel.duel import Shoot
from tests.kernel.games import played, typed
from turnlog import Choices, Choose, Forgotten, Offer, Plugin, Range, Refusal, Spot, hooks
from turnlog.geometry.tabletop import Point


@frozen
class Order:
    size: int = 0
    extras: tuple[str, ...] = ()
    to: Point | None = None


def offering(*offers):
    """A game with these (example, parameters), whose rules refuse only a size of 3."""
    plugin = Plugin("menu", scenario=True)
    plugin.on(hooks.seats)(lambda game: {"ann": "ann"})
    plugin.on(hooks.to_act)(lambda game: "ann")
    plugin.on(hooks.offers)(lambda game: [Offer(Order, "ann", (e,), p) for e, p in offers])

    @plugin.command("order {size} [with {extras}] [to {to}]")
    @plugin.rule("order")
    def order(game, command: Order):
        """Any size but 3."""
        if command.size == 3:
            raise Refusal("not 3")

    return turnlog.start(plugin, seed=1)


def test_the_legal_moves_are_those_of_the_seat_and_of_the_moment():
    game = typed("draw red")
    assert set(turnlog.legal_moves(game)) == {Shoot(paces) for paces in range(5, 21)}
    assert turnlog.legal_moves(game, "blue") == turnlog.sample_moves(game, 3, seat="blue") == []
    game.do("shoot")
    assert turnlog.legal_moves(game) == [Choose("stand"), Choose("duck")]
    game.do("duck")
    assert turnlog.legal_moves(turnlog.branch(game)) == [Forgotten()]
    assert turnlog.legal_moves(played()) == []


def test_a_move_of_two_offers_is_listed_once_and_a_refused_one_never():
    game = offering((Order(1), {"size": Range(1, 4)}), (Order(9), {"size": Range(4, 5)}))
    assert sorted(move.size for move in turnlog.legal_moves(game)) == [0, 1, 2, 4, 5, 9]
    assert len(turnlog.legal_moves(game, offers=game.offers()[:1])) == 4


def test_any_subset_may_be_picked_but_for_rivals():
    game = offering((Order(), {"extras": Choices(("a", "b", "c"), True, (("a", "b"),))}))
    listed = sorted("".join(move.extras) for move in turnlog.legal_moves(game))
    assert listed == ["", "a", "ac", "b", "bc", "c"]


def test_a_sample_favours_no_move_for_being_in_two_offers_or_in_a_small_one():
    game = offering(
        (Order(1), {"size": Range(1, 4)}),
        (Order(1), {"size": Range(1, 2)}),
        (Order(to=Point(0, 0)), {"to": Spot(0, 0, 1)}),
    )
    # Sizes 0, 1, 2 and 4, and the five points within 1 of the centre.
    picks = Counter(turnlog.sample_moves(game, 2700, seed=0))
    assert (len(picks), set(picks)) == (9, set(turnlog.legal_moves(game)))
    assert sum((count - 300) ** 2 / 300 for count in picks.values()) < 26.1  # chi-squared, 0.1%


def test_free_movement_is_not_listed_and_is_sampled_evenly_over_its_area():
    game = offering((Order(to=Point(0, 0)), {"to": Spot(0, 0, 100_000)}))
    assert turnlog.legal_moves(game) is None
    squares = [move.to.x**2 + move.to.y**2 for move in turnlog.sample_moves(game, 800, seed=0)]
    assert max(squares) <= 100_001**2
    assert 160 < sum(square < 50_000**2 for square in squares) < 240  # a quarter of the area


def test_a_pick_is_found_among_many_commands_of_which_few_are_legal():
    pairs = tuple((f"a{n}", f"b{n}") for n in range(30))
    extras = Choices(sum(pairs, ()), many=True, rivals=pairs)
    game = offering((Order(), {"extras": extras}))  # (3/4) ** 30 have no rivals: one in 5,600
    assert [len(turnlog.sample_moves(game, 1, seed=seed)) for seed in range(4)] == [1] * 4


def test_a_mech_may_jump_to_each_hex_in_reach_with_each_facing_and_every_move_is_accepted():
    game = turnlog.GameFile.parse("""
        scenario = "battletech"
        hexes = {}
        position = { phase = "movement", initiative = "defender" }
        units = [
          { id = "A", side = "attacker", design = "Catapult", hex = "0808", facing = "S" },
          { id = "B", side = "defender", design = "Marauder", hex = "0101", facing = "N" },
        ]""").start()
    moves = turnlog.legal_moves(game)
    # Four jump jets reach 6 + 12 + 18 + 24 hexes.
    assert sum(type(move).__name__ == "Jump" for move in moves) == 60 * 6
    assert len(set(moves)) == len(moves)
    assert [move for move in moves[::7] if game.preview(move).refusal] == []
