import io
import json
import shlex
import sys
import tomllib
from pathlib import Path

import pytest
from attrs import frozen

from tests.kernel.frontends.installing import install
from turnlog.frontends.cli import main


@frozen
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def refused(self, words):
        assert (self.status, self.out) == (2, "")
        assert words in self.err
        assert self.err.count("\n") == 1
        assert "unexpected" not in self.err


@pytest.fixture
def site(tmp_path_factory, monkeypatch):
    """Where the toy game and its add-on are installed."""
    folder = tmp_path_factory.mktemp("site")
    install(monkeypatch, folder, {name: f"tests.kernel.duel:{name}" for name in ("duel", "mist")})
    return folder


@pytest.fixture
def cli(site, tmp_path, monkeypatch, capsys):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        capsys.readouterr()
        try:
            status = main(shlex.split(line))
        except SystemExit as leaving:
            status = leaving.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def shot(cli, tmp_path):
    """shot.replay: red fires through mist at blue, who ducks, and hits on 7 + 1 + 1."""
    moves = ["draw red", "shoot at 12", "duck", "roll 4 5"]
    setup = ['scenario = "duel"', 'dice = "table"', 'with = ["mist"]', "---"]
    (tmp_path / "shot.game").write_text("\n".join(setup + moves))
    assert cli("new shot.game -o shot.replay").status == 0
    return tmp_path / "shot.replay"


@pytest.fixture
def scaffold(cli, site, monkeypatch):
    """Runs `plugin new`, edits the source and installs it. Gives the path of that source."""
    packages = []

    def make(name, *edits, extends=None):
        ran = cli(f"plugin new {name} --json" + (f" --extends {extends}" if extends else ""))
        source = Path(ran.json["files"][1]).absolute()
        for old, new in edits:
            assert old in source.read_text()
            source.write_text(source.read_text().replace(old, new))
        project = tomllib.loads(Path(name, "pyproject.toml").read_text())["project"]
        install(monkeypatch, Path(name).absolute(), project["entry-points"]["turnlog"])
        packages.append(source.parent.name)
        return source

    yield make
    for module in [module for module in sys.modules if module.partition(".")[0] in packages]:
        del sys.modules[module]
