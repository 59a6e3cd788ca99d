"""The Rogue Wave."""

from collections.abc import Mapping

from turnlog import Step, View
from turnlog.geometry.tabletop import INCH, INWARD, Edge, distance
from turnlog_dystopian_wars import Battle, Model, Setup, displace
from turnlog_sea_weather import cards
from turnlog_sea_weather.events import HazardMet, WavePassed, WaveRose
from turnlog_sea_weather.plugin import DEEP_WAVE, weather
from turnlog_sea_weather.rules.deck import flip, flip_number
from turnlog_sea_weather.rules.hazards import brave_maelstrom

_EDGES: Mapping[str, Edge] = {"S": "north", "H": "east", "C": "south", "D": "west"}


@weather.rule("rogue-wave")
def rogue_wave(game: Step) -> None:
    """A Rogue Wave crosses the table from a random edge, and takes the models one at a time."""
    edge = wave_edge(game)
    game.emit(WaveRose(edge))
    for name in wave_order(game, edge):
        if game[Battle].models[name].fate is None:
            sweep(game, name, edge)
    if game[Battle].models:
        game.emit(WavePassed())


@weather.rule("wave-edge")
def wave_edge(game: Step) -> Edge:
    """The wave comes from the north on a spade, the east on a heart, the south on a club and the
    west on a diamond. A joker is flipped again."""
    while (card := flip(game, "wave-edge")) in cards.JOKERS:
        pass
    return _EDGES[card[-1]]


@weather.rule("wave-order", rulings=[DEEP_WAVE])
def wave_order(game: View, edge: Edge) -> list[str]:
    """The model nearest to the edge is first. Aircraft are untouched, but skimmers are not."""

    def depth(model: Model) -> int:
        if model.at is None:
            return 0
        return distance(model.at, game[Setup].table.on_edge(edge, model.at)) - model.radius

    spared = "deep-diving" if game.ruling(DEEP_WAVE) == "spared" else None
    models = [model for model in game[Battle].in_play if not model.aloft and model.level != spared]
    return [model.id for model in sorted(models, key=depth)]


@weather.rule("wave-sweep")
def sweep(game: Step, name: str, edge: Edge) -> None:
    """A model tests as in a maelstrom, unless it is Deep Diving. If it survives, it is pushed a
    flip in inches towards the far edge."""
    if game[Battle].models[name].level != "deep-diving":
        game.emit(HazardMet(name, "rogue-wave"))
        brave_maelstrom(game, name)
    if game[Battle].models[name].fate is None:
        length = flip_number(game, "wave", name) * INCH
        displace(game, name, INWARD[edge], length, "the wave")
