"""Playing the same games again in fresh processes, each with another order for sets."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout, suppress
from importlib import import_module

from attrs import evolve

from turnlog import BadInput, Plugin, frozen
from turnlog.testing.inspection import Fault
from turnlog.testing.players import Player
from turnlog.testing.script import Script, line_for

_MOVES = 200
_CHILD = f"import {__name__} as module; module.answer()"
_CAUSES = "it depends on the order of a set, a `lazy` module, or something outside the game"


@frozen
class Played:
    """`heads` has the log's head at the start, and after each line."""

    script: Script
    player: Player
    heads: tuple[str, ...]


def check_elsewhere(games: Sequence[Played], plugins: Iterable[Plugin], processes: int) -> None:
    if not processes:
        return
    homes = [_homes(plugin) for plugin in plugins]
    # One process plays a whole game, however long. The others are there for other set orders.
    lengths = [max(_MOVES, len(games[0].script.lines)), *[_MOVES] * (processes - 1)]
    requests = [pickle.dumps((list(_cut(games, moves)), homes)) for moves in lengths]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        answers = list(pool.map(_ask, requests, range(1, processes + 1)))
    if differences := [answer for answer in answers if answer]:
        message, script = min(differences, key=lambda difference: len(difference[1].lines))
        raise Fault("determinism", f"{message}: {_CAUSES}", script)


def _cut(games: Iterable[Played], moves: int) -> Iterator[Played]:
    for game in games:
        if moves >= 0:
            yield evolve(game, script=evolve(game.script, lines=game.script.lines[:moves]))
        moves -= len(game.heads)


def _homes(plugin: Plugin) -> list[tuple[str, str]]:
    """The modules that hold a plugin, and under which name."""
    return [
        (name, attribute)
        for name, module in list(sys.modules.items())
        for attribute, value in list(getattr(module, "__dict__", {}).items())
        if value is plugin and name not in ("__main__", "__mp_main__")
    ]


def _ask(request: bytes, hash_seed: int) -> tuple[str, Script] | None:
    path = os.pathsep.join(folder or os.curdir for folder in sys.path)
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": path}
    command = [sys.executable, "-c", _CHILD]
    ran = subprocess.run(command, input=request, capture_output=True, env=environment)
    if ran.returncode:
        last = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Fault("determinism", f"with PYTHONHASHSEED={hash_seed}, the games fail: {last}")
    difference: tuple[str, Script] | None = pickle.loads(ran.stdout)
    return difference and (f"with PYTHONHASHSEED={hash_seed}, {difference[0]}", difference[1])


def answer() -> None:
    """The other process's side of `_ask`."""
    games, homes = pickle.load(sys.stdin.buffer)
    with redirect_stdout(sys.stderr):
        plugins = [_imported(places) for places in homes]
        difference = next(filter(None, (_difference(game, plugins) for game in games)), None)
    pickle.dump(difference, sys.stdout.buffer)


def _imported(homes: list[tuple[str, str]]) -> Plugin:
    found: list[Plugin] = []
    for module, attribute in homes:  # any of them may add rules to it
        with suppress(ImportError):
            found.append(getattr(import_module(module), attribute))
    if not found:
        raise BadInput("a plugin is in no module that can be imported: move it, or set processes=0")
    return found[0]


def _difference(played: Played, plugins: list[Plugin]) -> tuple[str, Script] | None:
    script = Script(played.script.file)
    game = script.start(plugins)
    if game.head != played.heads[0]:
        return "the game starts differently", script
    for number, line in enumerate(played.script.lines):
        chosen = line_for(game, *played.player.move(game, number))
        script = script.then(line)
        if chosen != line:
            return f"the bot or the offers give `{chosen}`, not `{line}`", script
        game.do(line)
        if game.head != played.heads[number + 1]:
            return f"`{line}` has another outcome", script
    return None
