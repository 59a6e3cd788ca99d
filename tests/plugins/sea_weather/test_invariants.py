from itertools import groupby, pairwise

from hypothesis import example, given
from hypothesis import strategies as st

import turnlog
from tests.plugins.dystopian_wars.table import SKIMMER, moved, ours
from tests.plugins.sea_weather.sea import CARDS, at_sea
from turnlog import TurnStarted
from turnlog_dystopian_wars import Battle
from turnlog_sea_weather import Weather
from turnlog_sea_weather.events import CardFlipped, DeckReshuffled, WeatherChanged

SEEDS = st.integers(0, 2**32)
STRENGTHS = st.sampled_from(["calm", "gentle", "gusty", "gale"])
HOURS = st.integers(1, 12)
# The cards that make things happen are rare in a shuffled deck, so they are dealt more often.
TELLING = ("RJ", "BJ", "AH", "AD", "AC", "AS", "JH", "QH", "KD", "JS", "QS")
DECKS = st.lists(st.sampled_from(TELLING) | st.sampled_from(CARDS), min_size=10, max_size=16)


def turns(deck):
    """A game with real cards, at each turn. One that is already out gives way to another."""
    game = turnlog.start("weather-only", {"stock": {"cloud": 2}}, dice="table")
    for card in deck:
        while game.question and game.question.purpose not in ("weather", "change", "whim"):
            game.do(f"draw {next((c for c in game.question.options if c not in TELLING), '?')}")
        if game.question:
            game.do(f"draw {card if card in game.question.options else game.question.options[0]}")
        else:
            yield game
            game.do("next")


def events(game, *kinds):
    return [event for event in game.events(object) if isinstance(event, kinds)]


@given(
    SEEDS,
    st.lists(st.sampled_from(["next", "flip scatter", "flip maelstrom"]), min_size=20, max_size=25),
)
def test_no_card_comes_twice_between_reshuffles(seed, lines):
    game = turnlog.start("weather-only", seed=seed)
    for line in lines:
        game.do(line)
    story = groupby(events(game, CardFlipped, DeckReshuffled), type)
    *spent, last = [[e.card for e in run] for kind, run in story if kind is CardFlipped]
    assert all(sorted(deck) == sorted(CARDS) for deck in spent)
    assert len(set(last)) == len(last)


@given(DECKS)
@example(["AS", "2H", "JH", "2H", "QH", "2H", "2H"])
@example(["BJ", "2H", "RJ", "AD", "2H", "2H", "JS", "2H", "QS", "2H"])
def test_squalls_and_maelstroms_need_a_gusty_wind_and_fog_less(deck):
    for game in turns(deck):
        now = game[Weather]
        if now.strength in ("gusty", "gale"):
            assert now.condition != "fogbound"
        else:
            assert {template.kind for template in now.templates} <= {"cloud", "rough-seas"}
        assert now.condition != "tempest" or now.strength == "gale"


@given(DECKS)
@example(["2H", "2H", "RJ", "AH", "2H", "2H", "JH", "2H"])
def test_every_turn_has_one_change_flip_but_the_first_and_the_one_after_a_whim(deck):
    *_, game = turns(deck)
    changes = []
    for event in events(game, TurnStarted, WeatherChanged):
        if isinstance(event, TurnStarted):
            changes.append([])
        else:
            changes[-1].append(event.change)
    # The last turn's card may be yet to come.
    for before, now in pairwise([None, *changes[:-1]]):
        assert len(now) == (0 if before in (None, ["poseidons-whim"]) else 1)


@given(
    STRENGTHS,
    HOURS,
    st.integers(0, 359),
    st.sampled_from(["submerged", "deep-diving"]),
    st.sampled_from(["8", "4", "2 left 180 2", "3 right 90 1 left 45"]),
)
def test_wind_never_alters_a_submerged_models_move(strength, direction, heading, level, course):
    def move(strength):
        diver = ours("A", "vanguard", (24, 24), heading, level=level)
        return moved(at_sea(diver, strength=strength, direction=direction), f"move A {course}")

    assert move(strength) == move("calm")


@given(
    st.sampled_from(CARDS[:52]),
    st.sampled_from(["geier", "pflicht", "fighters"]),
    st.sampled_from(["flying", "obscured"]),
    st.tuples(st.integers(0, 48), st.integers(0, 48)),
)
def test_aircraft_ignore_the_wave(edge, design, level, at):
    models = ours("A", design, at, level=level), ours("B", "skimmer", at)
    keys = {"position": {"turn": 2}, "designs": {"skimmer": SKIMMER}}
    before = at_sea(*models, phase="initiative", **keys)[Battle].models
    dice = {"change": "BJ", "wave-edge": edge}
    after = at_sea(*models, phase="weather", dice=dice, **keys)[Battle].models
    assert after["A"] == before["A"]
    assert after["B"] != before["B"]
