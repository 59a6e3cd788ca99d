"""Long work says so, on a terminal's stderr only."""

import sys
from threading import Event

import pytest

from turnlog.frontends.cli import output


@pytest.fixture
def spun(monkeypatch):
    """Set once a spinner is due, which is at once."""
    due, cycle = Event(), output.cycle
    monkeypatch.setattr(output, "_PATIENCE", 0)
    monkeypatch.setattr(output, "cycle", lambda marks: due.set() or cycle(marks))
    return due


def test_long_work_is_named_on_a_terminal(spun, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with output.working("Drawing"):
        spun.wait(60)
    printed = capsys.readouterr()
    assert (printed.out, "Drawing" in printed.err) == ("", True)


def test_quick_work_shows_nothing(spun, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(output, "_PATIENCE", 3600)
    with output.working("Drawing"):
        pass
    assert capsys.readouterr() == ("", "")


def test_a_pipe_gets_no_spinner(spun, capsys):
    with output.working("Drawing"):
        pass
    assert not spun.is_set()


def test_work_inside_other_work_shows_only_the_outer_name(spun, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with output.working("Counting"), output.working("Reading"):
        spun.wait(60)
    shown = capsys.readouterr().err
    assert ("Counting" in shown, "Reading" in shown) == (True, False)
