import os
import subprocess
import sys
import time

import pytest

import turnlog
from tests.kernel.duel import duel
from tests.kernel.games import TOYS, audited, frames_of, signed, typed
from turnlog import BadInput, Key, Refusal

WRITER = """
import sys, turnlog
from tests.kernel.duel import duel
game = turnlog.resume(sys.argv[1], plugins=[duel])
for number in range(int(sys.argv[2])):
    game.do("claim red is hit" if sys.argv[3] == "claims" else "duck" if game.question else "shoot")
    print(game.head, flush=True)
"""


@pytest.fixture
def log(tmp_path):
    turnlog.start(duel, {"lives": 10**6}).save(tmp_path / "g.replay")
    return tmp_path / "g.replay"


def writer(log, moves, kind, root):
    command = [sys.executable, "-c", WRITER, log, str(moves), kind]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root)


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_killed_writer_loses_no_acknowledged_record(log, pytestconfig):
    for delay in (0, 0.001, 0.003, 0.007, 0.02):
        with writer(log, 10**6, "moves", pytestconfig.rootpath) as process:
            heads = [process.stdout.readline()]
            time.sleep(delay)
            process.kill()
            heads += process.stdout
        result = audited(log.read_bytes(), head=heads[-1].strip())
        assert result.verdict in ("clean", "incomplete")


def test_two_writers_at_once_lose_nothing(log, pytestconfig):
    writers = [writer(log, 40, kind, pytestconfig.rootpath) for kind in ("moves", "claims")]
    heads = [head for process in writers for head in process.communicate()[0].split()]
    assert len(heads) == 80
    assert set(heads) <= {frame.head.hex() for frame in frames_of(log.read_bytes())}
    assert audited(log.read_bytes()).verdict == "clean"


def full_disk(descriptor):
    raise OSError(28, "No space left on device")


def test_a_full_disk_acknowledges_nothing_and_leaves_the_log_as_it_was(log, monkeypatch):
    game, before = turnlog.resume(log, plugins=TOYS), log.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        with pytest.raises(BadInput, match="No space left"):
            game.do("shoot")
    assert log.read_bytes() == bytes(game) == before
    game.do("shoot")
    assert log.read_bytes() == bytes(game) != before


def test_a_write_that_only_half_fits_is_cut_back(log, pytestconfig):
    resource = pytest.importorskip("resource")
    before = log.read_bytes()
    room = len(before) + 50
    done = subprocess.run(
        [sys.executable, "-B", "-c", WRITER, log, "1", "moves"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        cwd=pytestconfig.rootpath,
    )
    assert (done.stdout, "File too large" in done.stderr) == ("", True)
    assert log.read_bytes() == before


def test_a_torn_tail_is_moved_to_a_side_file_and_play_goes_on(log):
    whole = log.read_bytes()
    turnlog.resume(log, plugins=TOYS).do("shoot")
    torn = log.read_bytes()[:-9]
    log.write_bytes(torn)
    game = turnlog.resume(log, plugins=TOYS)
    game.do("shoot at 6")
    assert log.with_name("g.replay.torn-1").read_bytes() == torn[len(whole) :]
    assert audited(log.read_bytes()).verdict == "clean"


def test_a_writer_does_not_append_to_a_file_that_was_replaced(log):
    game = turnlog.resume(log, plugins=TOYS)
    log.write_bytes(other := bytes(typed()))
    with pytest.raises(BadInput, match="cut or replaced"):
        game.do("shoot")
    assert log.read_bytes() == other


def test_saving_replaces_a_file_only_by_force(log):
    before = log.read_bytes()
    with pytest.raises(BadInput, match="already exists"):
        typed().save(log)
    assert log.read_bytes() == before
    typed().save(log, force=True)
    assert log.read_bytes() == bytes(typed())


def test_a_record_that_was_signed_but_never_written_is_written_as_signed(tmp_path, monkeypatch):
    game, keys = signed()
    game.save(tmp_path / "g.replay")
    game = turnlog.resume(tmp_path / "g.replay", plugins=TOYS)
    for key in keys.values():
        game.sign_with(key)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        with pytest.raises(BadInput, match="No space left"):
            game.do("shoot at 6")
    with pytest.raises(Refusal, match="a question is open"):
        game.do("shoot at 20")
    assert game.words(game.moves()[-1].given) == "shoot at 6"
    assert audited((tmp_path / "g.replay").read_bytes()).verdict == "clean"


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_key_file_is_for_its_owner_alone(tmp_path):
    path = tmp_path / "red.key"
    public = Key.create(path).public
    turnlog.start(duel, dice="sealed").join(Key.open(path), "red")
    assert (path.stat().st_mode & 0o777, Key.open(path).public) == (0o600, public)
    path.chmod(0o644)
    with pytest.raises(BadInput, match="chmod 600"):
        Key.open(path)
