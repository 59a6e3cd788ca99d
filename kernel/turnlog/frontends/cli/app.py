"""The table of commands, and what turns their outcome into an exit status."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import TextIOWrapper

from cyclopts import App, CycloptsError, Group, Parameter

from turnlog import TurnlogError, pick
from turnlog.frontends.cli.output import BAD_INPUT, complain
from turnlog.frontends.wire import clipped

# Each command is `module:function` in this package, imported only when it runs. The function's
# docstring is its help. It returns its exit status, or None for 0, and raises any TurnlogError.
COMMANDS = {
    "Look around": {
        "demo": "demo:demo",
        "scenarios": "catalogue:scenarios",
        "rules": "catalogue:rules",
        "library": "library:library",
    },
    "Play": {
        "new": "recording:new",
        "do": "recording:do",
        "play": "play:play",
        "simulate": "simulate:simulate",
    },
    "Read a log": {
        "replay": "reading:replay",
        "state": "reading:state",
        "explain": "reading:explain",
        "export": "exchange:export",
        "import": "exchange:import_",
    },
    "See the game": {
        "view": "viewing:view",
        "serve": "viewing:serve",
    },
    "Settle a dispute": {
        "audit": "audit:audit",
        "judge": "judge:judge",
        "whatif": "branches:whatif",
        "fork": "branches:fork",
        "diff": "branches:diff",
        "dice": "dice:dice",
    },
    "Sign a game": {
        "key": "signing:key",
        "join": "signing:join",
        "release": "signing:release",
    },
    "Build on turnlog": {
        "plugin": "authoring:plugin",
        "rpc": "embedding:rpc",
        "schema": "embedding:schema",
    },
}

_HELP = """A referee's notebook for tabletop wargames. Try `turnlog demo`.

GAME is a scenario's name or a game file. --verbose, on any command, sends diagnostics to stderr.
Exit status: 0 fine, 1 a finding or a difference, 2 bad input."""
_PIPE_CLOSED = 141  # what a shell reports for SIGPIPE
_LOGGER = logging.getLogger("turnlog")


def outcome(words: list[str]) -> int:
    """Run a command line, and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A terminal shows its own encoding. A file or a pipe would get Windows' old code page.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    with _diagnostics("--verbose" in words):
        try:
            try:
                return _run([word for word in words if word != "--verbose"])
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            _drop_stdout()
            return _PIPE_CLOSED
        except TurnlogError as error:
            _LOGGER.debug("failed", exc_info=True)
            for message in error.messages:
                complain(clipped(message))
        except CycloptsError as error:
            complain(clipped(str(error)))
        except OSError as error:
            complain(f"{error.filename or 'the output'}: {error.strerror or error}")
            if error.filename is None:
                _drop_stdout()
        except Exception as error:
            _LOGGER.debug("unexpected", exc_info=True)
            complain(f"unexpected {type(error).__name__}: {error} (--verbose shows where)")
    return BAD_INPUT


def _run(words: list[str]) -> int:
    app = App(
        "turnlog",
        help=_HELP,
        help_format="plaintext",
        version=_version,
        default_parameter=Parameter(negative=()),
    )
    chosen = None
    if words and not words[0].startswith("-"):
        chosen = words[0] = pick(words[0], (n for g in COMMANDS.values() for n in g), "command")
    for title, commands in COMMANDS.items():
        group = Group.create_ordered(title)
        for order, (name, target) in enumerate(commands.items()):
            if chosen in (None, name):
                module, function = target.split(":")
                command = getattr(import_module(f"{__package__}.{module}"), function)
                if isinstance(command, App):  # one with commands of its own
                    command.group = group
                    app.command(command)
                else:
                    app.command(command, name=name, group=group, sort_key=order)
    run, bound, _ = app.parse_args(words, print_error=False, exit_on_error=False)
    return run(*bound.args, **bound.kwargs) or 0


def _version() -> str:
    from importlib.metadata import version

    return version("turnlog")


def _drop_stdout() -> None:
    # Python flushes stdout once more as it exits, and would complain again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def _diagnostics(wanted: bool) -> Iterator[None]:
    handler, level = logging.StreamHandler(), _LOGGER.level
    if wanted:
        _LOGGER.addHandler(handler)
        _LOGGER.setLevel(logging.DEBUG)
    try:
        yield
    finally:
        _LOGGER.removeHandler(handler)
        _LOGGER.setLevel(level)
