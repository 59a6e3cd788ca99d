"""`serve FOLDER --host`, as a process that can be killed."""

import shutil
import ssl
import subprocess
import sys
import threading
from contextlib import contextmanager
from random import Random

import httpx
import pytest

import turnlog
from tests.kernel.frontends.web.clubhouse import DUEL, Organiser
from tests.kernel.frontends.web.conftest import running
from turnlog.frontends.web import site
from turnlog.frontends.web.home.routes import Home

# Once the file `armed` is there, it dies just after the given sync to disk.
DYING = """
import itertools, os, sys
from turnlog.frontends.cli import main
count, last, sync = itertools.count(1), int(sys.argv.pop(1)), os.fsync
def dying(descriptor):
    sync(descriptor)
    if os.path.exists("armed") and next(count) == last:
        os._exit(9)
os.fsync = dying
main(sys.argv[1:])
"""


@contextmanager
def host(folder, *options, program=("-m", "turnlog")):
    command = [sys.executable, *program, "serve", str(folder), "--host", "127.0.0.1", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, text=True, **pipes) as process:
        try:
            yield process, Organiser(process.stdout.readline().split()[-1], folder)
        finally:
            process.kill()


@contextmanager
def brief_host(folder):
    """It starts at once, in this process and on any port, and knows only what is in the folder."""
    with running(Home(folder).routes) as url:
        yield Organiser(url, folder)


def play_on(game, acknowledged):
    """Plays the bots' moves until the host is gone, or the game is over."""
    while awaited := game.spectator.call("look")["status"]["awaited"]:
        guest = game.guests[awaited[0]]
        acknowledged.append(guest.do(guest.call("hint")["line"])["head"])


def assert_nothing_is_lost(game, acknowledged):
    log = game.spectator.download("log")
    assert all(bytes.fromhex(head) in log for head in acknowledged)
    audit = turnlog.audit(game.log)
    assert (audit.verdict, audit.assurance) == ("clean", "sealed")


def test_killing_the_host_at_random_loses_no_acknowledged_move(tmp_path):
    chance, acknowledged = Random(18), []
    game, addresses = None, set()
    for _ in range(3):
        with host(tmp_path) as (process, club):
            addresses.add(club.url)
            game = game or club.start({"scenario": "anti-nick"})
            assert_nothing_is_lost(game, acknowledged)
            guest = game.guests[game.spectator.call("look")["status"]["awaited"][0]]
            acknowledged.append(guest.do(guest.call("hint")["line"])["head"])
            threading.Timer(chance.uniform(0.1, 0.5), process.kill).start()
            with pytest.raises(httpx.TransportError):
                play_on(game, acknowledged)
    assert len(addresses) == 1
    with brief_host(tmp_path) as club:
        assert_nothing_is_lost(club.invite(game.name), acknowledged)


# A move syncs the key and its folder, then the log, and then the key and its folder again.
@pytest.mark.parametrize(("sync", "recorded"), [(1, False), (2, True), (3, True), (4, True)])
def test_an_order_that_the_host_dies_in_is_recorded_once_when_it_is_sent_again(
    tmp_path, sync, recorded
):
    with host(tmp_path, program=("-c", DYING, str(sync))) as (_, club):
        game = club.start(DUEL)
        head = game.attacker.do("fire A at B")["head"]
        (tmp_path / "armed").touch()
        with pytest.raises(httpx.TransportError):
            game.defender.call("do", line="fire B at A", head=head)
    with brief_host(tmp_path) as club:
        game = club.invite(game.name)
        again = game.defender.call("do", line="fire B at A", head=head)
        assert ("moved on" in again.get("error", "")) is recorded
        assert_nothing_is_lost(game, [head])
    played = turnlog.load(game.log)
    assert [played.words(move.given) for move in played.moves()] == ["fire A at B", "fire B at A"]


def test_a_new_token_revokes_the_organisers_address_and_keeps_the_links(tmp_path):
    with host(tmp_path) as (_, club):
        game = club.start(DUEL)
    with host(tmp_path, "--new-token") as (_, anew):
        assert (club.post("links").status_code, anew.get().status_code) == (403, 200)
        game.attacker.play("hold A")


def test_a_host_does_not_move_away_from_its_links_port(cli, tmp_path):
    taken, _ = site.address_for(tmp_path, 0)
    with taken:
        cli(f"serve {tmp_path} --host 127.0.0.1").refused("cannot listen on port")


@pytest.mark.skipif(not shutil.which("openssl"), reason="there is no openssl on PATH")
def test_a_host_serves_tls(tmp_path):
    make = "openssl req -x509 -newkey ed25519 -nodes -keyout k.pem -out c.pem -subj /CN=club"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*make.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    trusted = ssl.create_default_context(cafile=tmp_path / "c.pem")
    with host(tmp_path, "--tls-cert", "c.pem", "--tls-key", "k.pem") as (_, club):
        assert club.url.startswith("https://127.0.0.1:")
        assert httpx.get(club.url, verify=trusted, trust_env=False, timeout=120).status_code == 200


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("shot.replay --host 127.0.0.1", "a folder of games"),
        (". --url http://localhost", "go with --host"),
        (". --host 127.0.0.1 --url localhost/games", "a scheme, a name"),
        (". --host 127.0.0.1 --tls-key k.pem", "goes with --tls-cert"),
        (". --host 127.0.0.1 --tls-cert shot.replay", "for TLS"),
    ],
)
def test_options_that_cannot_work_are_refused(cli, shot, options, message):
    cli(f"serve {options}").refused(message)
