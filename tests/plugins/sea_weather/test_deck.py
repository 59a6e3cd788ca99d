import pytest

import turnlog
from tests.plugins.sea_weather.sea import CARDS, RANKS, beside, flipped, turn
from turnlog import Refusal
from turnlog_sea_weather import Weather
from turnlog_sea_weather.events import CardFlipped, DeckReshuffled, FlipMade

VALUES = {rank + suit: n for n, rank in enumerate(RANKS, 1) for suit in "HDCS"}
VALUES |= {"RJ": 14, "BJ": 0}


def awaiting_a_card(**position):
    game = beside(**position).game
    game.do("flip")
    return game


def test_the_deck_is_52_cards_and_two_jokers():
    assert sorted(awaiting_a_card().question.options) == sorted(CARDS)


def test_ace_to_king_count_1_to_13_the_red_joker_14_and_the_black_0():
    trial = beside()
    for card, value in VALUES.items():
        trial.when("flip", dice={"number": card}).then(FlipMade, value=value)


@pytest.mark.parametrize(
    ("way", "cards", "value"),
    [
        ("positive", ["4H", "JS"], 11),
        ("positive", ["RJ", "KS"], 14),
        ("positive", ["BJ", "AS"], 1),
        ("negative", ["4H", "JS"], 4),
        ("negative", ["RJ", "KS"], 13),
        ("negative", ["AS", "BJ"], 0),
    ],
)
def test_a_positive_flip_is_the_higher_of_two_and_a_negative_the_lower(way, cards, value):
    beside().when(f"flip {way}", dice={"number": cards}).then(FlipMade, value=value)


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        *((typed, "KH") for typed in ("KH", "kh", " k h ", "K♥", "K♥️", "draw KH")),
        *((typed, "KH") for typed in ("king of hearts", "The King Of Hearts", "king hearts")),
        *((typed, "10S") for typed in ("10S", "TS", "10 of spades", "ten of spades")),
        *((typed, "RJ") for typed in ("red joker", "RJ", "Red-Joker")),
        ("black joker", "BJ"),
        ("three of clubs", "3C"),
    ],
)
def test_a_real_card_is_typed_as_players_say_it(typed, card):
    game = awaiting_a_card()
    game.do(typed)
    assert game.events(CardFlipped) == [CardFlipped(card)]


@pytest.mark.parametrize(
    ("typed", "complaint"), [("joker", "which joker"), ("1H", "no card"), ("draw king", "no card")]
)
def test_what_is_no_card_is_asked_again(typed, complaint):
    game = awaiting_a_card()
    with pytest.raises(Refusal, match=complaint):
        game.do(typed)
    assert game.question.purpose == "number"


@pytest.mark.parametrize("again", ["KH", "king of hearts"])
def test_a_real_card_typed_twice_before_a_reshuffle_is_refused(again):
    trial = turn(beside("gale"), "KH")
    trial.game.do("flip damage")
    before = bytes(trial.game)
    assert "king of hearts has already been flipped" in str(trial.refuses(again))
    assert bytes(trial.game) == before
    trial.when("draw KD").then(FlipMade, value=13)


def test_the_two_cards_of_one_flip_differ():
    game = beside().game
    game.do("flip positive")
    game.do("5C")
    with pytest.raises(Refusal, match="already been flipped"):
        game.do("5C")


def test_the_discards_return_only_when_the_deck_has_run_out():
    trial = beside(discards=CARDS[1:])
    trial.when("flip", dice={"number": "AH"}).never(DeckReshuffled)
    trial.when("flip", dice={"number": "AH"}).then(DeckReshuffled)
    assert trial[Weather].discards == ("AH",)


def test_the_deck_may_run_out_between_the_two_cards_of_a_flip():
    trial = beside(discards=CARDS[1:]).when("flip positive", dice={"number": ["AH", "9C"]})
    assert flipped(trial) == ["AH", "9C"]
    trial.then(FlipMade, value=9)


def test_its_own_deck_deals_all_54_before_any_comes_again():
    game = turnlog.start("weather-only", {"weather": "clear"}, seed=1)
    while len(game.events(CardFlipped)) < 108:
        game.do("flip")
    cards = [event.card for event in game.events(CardFlipped)]
    assert sorted(cards[:54]) == sorted(cards[54:]) == sorted(CARDS)
    assert cards[:54] != cards[54:]


def test_the_prompt_says_which_of_two_cards_counts():
    game = beside().game
    game.do("flip negative")
    game.do("5C")
    assert "(2 of 2: the lower counts)" in turnlog.asking(game.question)
