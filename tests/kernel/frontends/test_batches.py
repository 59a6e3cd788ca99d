import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import turnlog
from turnlog import Failure, GameFile, Playout


def playout(winner, turns=1, **fired):
    return Playout(0, ("red", "blue"), winner, turns, 10 * turns, fired, b"")


def test_win_rates_come_with_wilson_intervals():
    tally = turnlog.tally([playout("red", 2, hit=3)] * 8 + [playout(None, 7)] * 2)
    # By hand, with z = 1.96: 8 of 10 gives 0.4902 to 0.9433, and 0 of 10 gives 0 to 0.2775.
    red, blue = tally.wins["red"], tally.wins["blue"]
    assert (red.games, red.rate, red.low, red.high) == (8, 0.8, 0.4902, 0.9433)
    assert (blue.low, blue.high, tally.draws.games) == (0, 0.2775, 2)
    assert (tally.turns.mean, tally.turns.least, tally.turns.most) == (3, 2, 7)
    assert (tally.rules["hit"].games, tally.rules["hit"].times) == (8, 24)


def test_a_rule_that_only_gives_a_modifier_counts_as_fired(shot):
    (played,) = turnlog.simulate(GameFile.read("shot.game"), [0])
    rolls = turnlog.load(played.log).events(turnlog.DiceRolled)
    assert played.fired["mist.far"] == sum(len(roll.needs) == 3 for roll in rolls) > 0


def test_any_executor_gives_the_same_results_in_order(site, monkeypatch):
    monkeypatch.setattr("turnlog.referee.many_games._IN_FLIGHT", 3)
    seeds = [*range(7), -1]
    alone = list(turnlog.simulate(GameFile("duel", {"lives": 1}), seeds))
    with ThreadPoolExecutor(2) as pool:
        assert list(turnlog.simulate(GameFile("duel", {"lives": 1}), seeds, executor=pool)) == alone
    assert [result.seed for result in alone[:-1]] == seeds[:-1]
    assert isinstance(alone[-1], Failure)


def test_a_game_of_a_batch_is_the_one_that_its_seed_gives_alone(cli):
    ran = cli("simulate duel --games 4 --seed 7 -o season --jobs 2 --json")
    assert ran.out == cli("simulate duel --games 4 --seed 7 --jobs 1 --json").out
    assert sum(side["games"] for side in ran.json["wins"].values()) == 4
    cli("simulate duel --seed 9 -o alone")
    assert Path("season/duel-9.replay").read_bytes() == Path("alone").read_bytes()
    cli("simulate duel --games 9 -o season").refused("duel-7.replay already exists")
    assert not Path("season/duel-0.replay").exists()
    assert "95% confidence" in cli("simulate duel --games 2 --jobs 1").out


@pytest.fixture
def season(cli):
    cli("simulate duel --games 3 -o season --jobs 1")
    torn = Path("season/duel-1.replay")
    torn.write_bytes(torn.read_bytes()[:-5])
    Path("season/a-letter.REPLAY").write_text("Dear umpire, this is not a log at all.")


def test_one_bad_log_does_not_stop_the_rest(cli, season):
    ran = cli("audit season --json --jobs 2")
    assert [line["verdict"] for line in ran.lines] == ["clean", "incomplete", "clean"]
    assert ran.status == 2
    assert "a-letter.REPLAY" in ran.err
    assert ran == cli("audit season --json --jobs 1")
    assert "4 logs: 2 clean, 1 unreadable, 1 incomplete." in cli("audit season --jobs 1").out


@pytest.mark.filterwarnings("ignore")
def test_a_dask_cluster_gives_the_same_results(cli, season):
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=1, processes=False, **loopback) as cluster:
        for line in ("simulate duel --games 4 --json", "audit season --json"):
            there = cli(f"{line} --scheduler {cluster.scheduler_address}")
            here = cli(f"{line} --jobs 1")
            assert (there.status, there.out) == (here.status, here.out)
        assert cluster.scheduler.n_tasks == 8


def test_progress_is_shown_only_on_a_terminal_and_changes_no_result(cli, monkeypatch):
    piped = cli("simulate duel --games 3 --jobs 1 --json")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = cli("simulate duel --games 3 --jobs 1 --json")
    assert (piped.err, shown.out) == ("", piped.out)
    assert "67%" in shown.err


def test_a_folder_shows_its_progress_as_it_is_drawn(cli, monkeypatch):
    cli("simulate duel --games 3 --jobs 1 -o season")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "50%" in cli("view season -o site").err  # two of three games and their index


def under_way(line, written):
    """A command in a process group of its own, once it has written this file."""
    process = subprocess.Popen(
        [sys.executable, "-m", "turnlog", *line.split()],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while process.poll() is None and not Path(written).exists():
        time.sleep(0.05)
    return process


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_a_batch_that_is_stopped_leaves_no_traceback_and_no_worker(cli, how):
    with under_way(
        "simulate duel --games 9999 --jobs 2 -o season", "season/duel-9.replay"
    ) as process:
        if how == "kill":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        # The pipe ends only when every worker has gone.
        assert b"Traceback" not in process.communicate(timeout=60)[1] or how == "kill"
        assert process.returncode == (130 if how == "ctrl-c" else -signal.SIGKILL)


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_a_second_ctrl_c_ends_a_batch_that_is_finishing_its_games(cli):
    with under_way(
        "simulate anti-nick --games 99 --jobs 2 -o season", "season/anti-nick-0.replay"
    ) as process:
        try:
            for _ in range(2):
                os.killpg(process.pid, signal.SIGINT)
                time.sleep(0.2)
            assert b"Traceback" not in process.communicate(timeout=60)[1]
        finally:
            process.kill()
        assert process.returncode in (130, -signal.SIGINT)  # a shell shows 130 for both
