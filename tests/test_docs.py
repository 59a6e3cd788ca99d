"""The manual's examples run as they are printed, and its links lead somewhere.

A `toml` block that names a scenario is a game file. If its first line is `# NAME.game`, the page's
other blocks can use it. `console` blocks run in order in one shell. `...` stands for any output.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import turnlog

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
BETWEEN = "\x1e"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def game_files(page):
    return [text for text in blocks(page, "toml") if re.search("^scenario =", text, re.MULTILINE)]


def pages_with(find):
    return pytest.mark.parametrize("page", [*filter(find, PAGES)], ids=lambda page: page.name)


@pytest.fixture
def folder(page, tmp_path, monkeypatch):
    """An empty folder to work in, but for replays/ and the page's game files."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "replays", "replays")
    for text in game_files(page):
        if named := re.match(r"# (\S+\.game)\n", text):
            Path(named[1]).write_text(text)


@pages_with(game_files)
def test_its_game_files_are_played_to_their_last_line(page):
    for text in game_files(page):
        file = turnlog.GameFile.parse(text, folder=ROOT / "replays")
        assert turnlog.hear(file)[0].refusal is None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pages_with(lambda page: blocks(page, "pycon"))
@pytest.mark.usefixtures("folder")
def test_its_python_prints_what_it_shows(page):
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=LOOSELY).run(examples).failed == 0


@pages_with(lambda page: blocks(page, "console"))
@pytest.mark.usefixtures("folder")
def test_its_commands_print_what_it_shows(page):
    session = "".join(blocks(page, "console"))
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE)
    script = "".join(f"{command}\necho {BETWEEN}\n" for command, _ in examples)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    ran = subprocess.run(
        ["bash", "-c", f"exec 2>&1\n{script}"],
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        text=True,
    )
    for (command, shown), printed in zip(examples, ran.stdout.split(BETWEEN)[:-1], strict=True):
        assert doctest.OutputChecker().check_output(shown, printed, LOOSELY), command + printed
