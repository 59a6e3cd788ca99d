"""How commands grow with a battle's units, turns and map."""

import tracemalloc
from functools import partial

import turnlog
from tests.benchmarks.clock import race
from turnlog.frontends.web import page

SMALL = {"units": 4, "turns": 1, "columns": 16}
COMMANDS = {"replay": turnlog.load, "audit": turnlog.audit}
COMMANDS["view"] = lambda log: page(turnlog.load(log))


def battle(units, turns, columns):
    """Two lines of 'Mechs, played by bots."""
    mechs = [
        {"id": f"U{number}", "side": ("attacker", "defender")[number % 2], "design": "Atlas"}
        for number in range(units)
    ]
    setup = {"size": [columns, 17], "hexes": {}, "units": mechs, "last-turn": turns}
    game = turnlog.start("battletech", setup, seed=1)
    turnlog.play_bots(game)
    return game


def peak(work):
    tracemalloc.start()
    work()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def _work(sizes):
    """The events of such a battle, and what can be timed on it."""
    game = battle(**sizes)
    commands = {name: partial(command, bytes(game)) for name, command in COMMANDS.items()}
    return game.seq, {"play": partial(battle, **sizes), **commands}


def ten_times():
    """The cost of an event at ten times the size, over its cost before. 1 is in proportion."""
    few, small = _work(SMALL)
    for size, number in SMALL.items():
        many, large = _work(SMALL | {size: 10 * number})
        costs = {f"{name}_time": race(small[name], large[name], rounds=5) for name in small}
        costs["view_memory"] = peak(small["view"]), peak(large["view"])
        for name, (before, after) in costs.items():
            yield f"{name}_per_event_at_ten_times_the_{size}", (after / many) / (before / few)
    empty = turnlog.start("battletech", {"size": [500, 500], "hexes": {}}, seed=1)
    yield "megabytes_in_the_page_of_an_empty_500_by_500_map", len(page(empty).encode()) / 1e6
