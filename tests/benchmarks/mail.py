"""How often a signed game's file changes hands in a turn: python -m tests.benchmarks.mail"""

import json

import turnlog
from tests.corpus import REPLAYS, SCENARIOS


def mailings(game, keepers):
    """Whoever has the file does all that they can before they send it on."""
    sent, holder = 0, None
    for line in map(json.loads, turnlog.export_log(bytes(game))):
        if line.get("record") == "input":
            needed = keepers if line["input"] == "Unseal" else [line["by"]] * bool(line["by"])
            for seat in sorted(needed, key=lambda seat: seat != holder):
                sent, holder = sent + (seat != holder), seat
    return sent


if __name__ == "__main__":
    for scenario in SCENARIOS:
        game = turnlog.load(REPLAYS / "format-1" / f"{scenario}-sealed.replay")
        keepers = ([], list(game.view.seats), ["umpire"])
        print(scenario, *(round(mailings(game, who) / game.view.turn) for who in keepers))
