"""Replay and audit, against other libraries and against themselves."""

import json
import os
import shutil
import subprocess
import sys
from functools import partial
from hashlib import sha256
from operator import truediv
from pathlib import Path
from statistics import median
from time import perf_counter

import msgpack

import turnlog
from tests.benchmarks import peer_eventsourcing
from tests.benchmarks.clock import process, race
from tests.benchmarks.scaling import peak
from tests.benchmarks.workload import final_state, march, played
from tests.corpus import SCENARIOS, whole_game
from turnlog.log.frames import read_log

BOARDGAME_IO = "boardgame.io@0.50.2"


class Workload:
    """The shared workload, played and on disk."""

    def __init__(self, folder, commands):
        game, self.script = played(commands)
        self.path, self.events = folder / f"march-{commands}.replay", game.seq
        self.state = final_state(game)
        game.save(self.path)

    def replay(self):
        return turnlog.load(self.path, plugins=[march])

    def audit(self):
        assert turnlog.audit(self.path, plugins=[march]).verdict == "clean"


def real_games(folder, seeds):
    """Default games that bots have played to the end, by scenario."""
    games = {scenario: [] for scenario in SCENARIOS}
    for scenario, paths in games.items():
        for playout in turnlog.simulate(turnlog.GameFile(scenario), range(seeds)):
            paths.append(folder / f"{scenario}-{playout.seed}.replay")
            paths[-1].write_bytes(playout.log)
    return games


def against_eventsourcing(workload, games):
    store = workload.path.with_suffix(".sqlite")
    theirs = partial(
        peer_eventsourcing.replay, store, peer_eventsourcing.record(workload.script, store)
    )
    assert theirs() == final_state(workload.replay()) == workload.state
    with workload.path.open("rb") as stream:
        bodies = [frame.body for frame in read_log(stream)]

    def bare():
        head = b""
        for body in bodies:
            head = sha256(head + body).digest()
            msgpack.unpackb(body, use_list=False)

    def replay_all(paths):
        return sum(turnlog.load(path).seq for path in paths)

    signed = [bytes(whole_game(scenario, "sealed")) for scenario in SCENARIOS]
    games = games | {"signed": signed}
    replays = [partial(replay_all, paths) for paths in games.values()]
    peer, ours, floor, *real = race(theirs, workload.replay, bare, *replays, rounds=21)
    yield "replay_vs_eventsourcing", peer / ours
    yield "msgpack_and_sha256_share_of_replay", floor / ours
    yield "bytes_vs_eventsourcing", workload.path.stat().st_size / store.stat().st_size
    for scenario, replay, seconds in zip(games, replays, real, strict=True):
        yield f"replay_{scenario}_vs_eventsourcing", (replay() / seconds) / (workload.events / peer)


def against_boardgame_io(workload):
    folder = workload.path.parent
    install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, BOARDGAME_IO]
    if not shutil.which("npm") or subprocess.run(install, stdout=sys.stderr).returncode:
        print(f"left out: npm cannot install {BOARDGAME_IO}", file=sys.stderr)
        return
    (folder / "script.json").write_text(json.dumps(workload.script))
    peer = ["node", Path(__file__).with_name("peer_boardgame.cjs"), "script.json", "log.json"]
    env = os.environ | {"NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    theirs, ours = [], []
    for _ in range(5):
        result = json.loads(subprocess.check_output(peer, cwd=folder, env=env))
        assert result["state"] == workload.state
        theirs.append(result["seconds"])
        ours += race(workload.replay, rounds=1, clock=perf_counter)
    yield "replay_vs_boardgame_io", median(map(truediv, theirs, ours))


def seeking(workload):
    game = workload.replay()
    # A prime stride, so that the events lie at every distance from a checkpoint.
    seeks = [partial(game.at, seq) for seq in range(1, game.seq, 499)]
    whole, *each = race(workload.replay, *seeks, rounds=3)
    yield "slowest_state_at_vs_replay", max(each) / whole


def branching(games):
    """Today's `fork` over `branch`, for games stopped half-way."""

    def hundred(game):
        return [turnlog.branch(game, seed).view for seed in range(100)]

    for scenario, paths in games.items():
        whole = turnlog.load(paths[0])
        game = turnlog.fork(whole, whole.seq // 2)
        fork, branches = race(partial(turnlog.fork, game), partial(hundred, game))
        yield f"branch_vs_fork_{scenario}", 100 * fork / branches


def growth(large, small):
    assert large.events == 10 * small.events

    def ten_times(work):
        return lambda: [work() and None for _ in range(10)]

    for name in ("replay", "audit"):
        once, tenth = race(getattr(large, name), ten_times(getattr(small, name)), rounds=3)
        yield f"{name}_time_for_ten_times_the_events", 10 * once / tenth
    yield "audit_memory_for_ten_times_the_events", peak(large.audit) / peak(small.audit)


_process = partial(process, sys.executable)


def whole_audits(folder, games):
    _process("-m", "turnlog", "demo", "-o", folder / "demo.replay")()
    logs = {"demo": folder / "demo.replay"}
    logs |= {name: max(paths, key=os.path.getsize) for name, paths in games.items()}
    audits = [_process("-m", "turnlog", "audit", path) for path in logs.values()]
    imports, *seconds = race(_process("-c", "import attrs, pluggy, msgpack"), *audits)
    for name, taken in zip(logs, seconds, strict=True):
        yield f"audit_{name}_vs_imports", taken / imports


def two_cores(folder, games):
    season = folder / "season"
    simulate = ("simulate", "anti-nick", "--games", games, "-o", season, "--force")
    for command in (simulate, ("audit", *[season] * 2)):
        runs = [_process("-m", "turnlog", *command, "--jobs", jobs) for jobs in (1, 2)]
        one, two = race(*runs, rounds=3, clock=perf_counter)
        yield f"{command[0]}_on_two_cores_vs_one", one / two
