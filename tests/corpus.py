"""Writes the corpus of a format that has none yet: python -m tests.corpus"""

import json
from pathlib import Path
from random import Random

import turnlog
from turnlog import Draw, Key, Roll
from turnlog.log.records import FORMAT

REPLAYS = Path(__file__).parents[1] / "replays"
SCENARIOS = ("anti-nick", "fog-of-war", "hells-highway", "sea-weather")
MODES = ("seeded", "table", "sealed")
CORRECTIONS = (
    "claim B stays",
    "overrule footing B passes because the table took 7 as enough",
    "roll ?",
    "roll 6",
    *("roll 1", "roll 9", "roll 4"),
    *("stay B", "stay C", "stay A", "defender: take-back", "attacker: object"),
    *("defender: take-back", "attacker: agree"),
)


def final_state(game):
    states = turnlog.manual(game).states
    named = {plugin: turnlog.to_json(game[cls]) for plugin, cls in states.items()}
    return {"head": game.head, "events": game.seq, "state": named}


def whole_game(scenario, dice):
    game, table = turnlog.start(scenario, dice=dice, seed=1), Random(1)
    for seat in game.vacant:
        game.join(Key(), seat)
    while not game.result:
        seat, question = game.awaited[0], game.question
        if question and question.kind == "roll":
            game.submit(Roll(tuple(table.randint(1, question.sides) for _ in range(question.dice))))
        elif question and question.kind == "draw":
            game.submit(Draw(table.choice(question.options)))
        else:
            game.submit(turnlog.bot_move(game, seat), seat)
    return game


def corrected():
    """A fork with a position, a claim, an overrule, a `?`, and proposals refused and agreed."""
    game = turnlog.fork(turnlog.GameFile.read(REPLAYS / "disputed-avalanche.game").start())
    for line in CORRECTIONS:
        game.do(line)
    return game


if __name__ == "__main__":
    folder = REPLAYS / f"format-{FORMAT}"
    folder.mkdir()  # fails if it is there: a released corpus is never written again
    games = {f"{s}-{dice}": whole_game(s, dice) for s in SCENARIOS for dice in MODES}
    for name, game in (games | {"corrections": corrected()}).items():
        game.save(folder / f"{name}.replay")
        (folder / f"{name}.json").write_text(json.dumps(final_state(game)) + "\n")
