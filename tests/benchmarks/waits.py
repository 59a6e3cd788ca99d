"""The commands that users wait for, against the last release. Both are given the same input."""

import subprocess
import sys
from functools import cached_property, partial
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.benchmarks.clock import ENVIRONMENT, process, race

RELEASE = "8beaee9"
GAMES = Path(__file__).with_name("games")
_ROOT = Path(__file__).parents[2]


def installed(folder):
    """The Python of a new environment that has the last release, from this repository's git."""
    archive, python = folder / "release.tar.gz", folder / "release" / "bin" / "python"
    for command in (
        ["git", "-C", _ROOT, "archive", "--prefix=turnlog/", "-o", archive, RELEASE],
        [sys.executable, "-m", "venv", folder / "release"],
        [python, "-m", "pip", "install", "--quiet", archive],
    ):
        subprocess.run(command, check=True, stdout=sys.stderr)
    return python


class Waits:
    """Each measure gives the last release's seconds over today's."""

    def __init__(self, folder, old):
        self._folder, self._old = folder, old

    def judge(self):
        yield "judge", self._command("judge", GAMES / "slow-judge.game", rounds=7, statuses=(0, 1))

    def view(self):
        yield "view_anti-nick", self._view(self._log("anti-nick"), rounds=7)

    def view_large(self):
        yield "view_12_v_12", self._view(self._log(GAMES / "companies.game"), rounds=3)

    def serve_large(self):
        log = self._log(GAMES / "companies.game")
        old, new = race(*(partial(_serve, python, log) for python in self._pythons), rounds=3)
        yield "serve_12_v_12", old / new
        address, start = race(
            partial(_serve, sys.executable, log, fetch=False),
            process(sys.executable, "-m", "turnlog", "state", log),
            rounds=3,
        )
        yield "serve_address_vs_state", address / start

    def simulate(self):
        yield "simulate", self._command("simulate", "anti-nick", "--games", 12, "--jobs", 1)

    @cached_property
    def _pythons(self):
        return self._old or installed(self._folder), sys.executable

    def _log(self, game):
        log = self._folder / f"release-{Path(game).stem}.replay"
        if not log.exists():
            process(self._pythons[0], "-m", "turnlog", "simulate", game, "-o", log)()
        return log

    def _view(self, log, rounds):
        return self._command("view", log, "-o", log.with_suffix(".html"), "--force", rounds=rounds)

    def _command(self, *words, rounds=3, statuses=(0,)):
        runs = (process(p, "-m", "turnlog", *words, statuses=statuses) for p in self._pythons)
        old, new = race(*runs, rounds=rounds)
        return old / new


def _serve(python, log, fetch=True):
    """Until the address shows or, with `fetch`, until the page at it has loaded."""
    command = [python, "-m", "turnlog", "serve", log]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            if fetch:
                with build_opener(ProxyHandler({})).open(address) as page:
                    page.read()
        finally:
            server.kill()
