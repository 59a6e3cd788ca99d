"""How often a signed game's file changes hands in a turn: python -m tests.benchmarks.mail"""

import json

import turnlog
from tests.benchmarks.measures import SCENARIOS
from turnlog import Key


def mailings(scenario, seed, **terms):
    """Bots play. Whoever has the file does all that they can before they send it on."""
    game = turnlog.start(scenario, seed=seed, signed=True, **terms)
    keys = {seat: Key() for seat in game.vacant}
    for seat, key in keys.items():
        game.join(key, seat)
    sent, holder, keepers = 0, None, ["umpire"] if terms.get("umpire") else list(keys)
    turnlog.play_bots(game)
    for line in map(json.loads, turnlog.export_log(bytes(game))):
        if line.get("record") == "input":
            needed = keepers if line["input"] == "Unseal" else [line["by"]] * bool(line["by"])
            for seat in sorted(needed, key=lambda seat: seat != holder):
                sent, holder = sent + (seat != holder), seat
    return sent, game.view.turn


if __name__ == "__main__":
    for scenario in SCENARIOS:
        row = []
        for terms in ({}, {"dice": "sealed"}, {"dice": "sealed", "umpire": True}):
            games = [mailings(scenario, seed, **terms) for seed in range(3)]
            row.append(round(sum(sent for sent, _ in games) / sum(turns for _, turns in games)))
        print(scenario, *row)
