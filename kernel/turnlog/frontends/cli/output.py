"""All that the command line prints goes through here, so that text from a log stays text."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, TypeVar

from turnlog.frontends import wire

if TYPE_CHECKING:
    from rich.console import Console

T = TypeVar("T")

FINE, FINDING, BAD_INPUT = 0, 1, 2
_PATIENCE, _TICK = 0.3, 0.1  # seconds
_SPINNING = Lock()  # work inside other work goes under the outer name

# Control characters, line separators, and the marks that reorder what a terminal shows.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Control characters spelt out, line breaks too, so that a user's text starts no line."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def say(text: str = "", style: str = "", *, hang: int = 0) -> None:
    """Print one line. On a terminal, `style` is one of rich's, and `hang` indents what wraps."""
    line = harmless(text)
    if not sys.stdout.isatty():
        print(line)
        return
    if hang:
        # The terminal's own wrapping would let padded text start a line of its choice.
        width = max(shutil.get_terminal_size().columns, 2 * hang)
        line = textwrap.fill(line, width, subsequent_indent=" " * hang, break_on_hyphens=False)
    if style:
        _console().print(line, style=style, soft_wrap=True)
    else:
        print(line)


def say_block(text: str) -> None:
    """Print lines of our own, such as a game file, indented."""
    for line in text.splitlines():
        say(f"    {line}")


def say_json(data: object) -> None:
    """Print one line of JSON. attrs instances become objects, and bytes hexadecimal."""
    print(wire.dumps(data))


def say_table(title: str, rows: Iterable[Sequence[str]]) -> None:
    """Print aligned columns under a title and a blank line after them; nothing if no rows."""
    cells = [[harmless(cell) for cell in row] for row in rows]
    if not cells:
        return
    say(title, "bold")
    if sys.stdout.isatty():
        _wrapped_table(cells)
    else:
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            print("  " + "  ".join(map(str.ljust, row, widths)).rstrip())
    say()


def complain(message: str) -> None:
    print(f"turnlog: {harmless(message)}", file=sys.stderr)


def warn(messages: Iterable[str]) -> None:
    for message in messages:
        complain(f"warning: {message}")


@contextmanager
def working(doing: str) -> Iterator[None]:
    """If this takes long, and stderr is a terminal, say so until it ends. Print nothing."""
    if not sys.stderr.isatty() or not _SPINNING.acquire(blocking=False):
        yield
        return

    done = Event()
    spinner = Thread(target=_spin, args=(doing, done), daemon=True)
    spinner.start()
    try:
        yield
    finally:
        done.set()
        spinner.join()
        _SPINNING.release()


def _spin(doing: str, done: Event) -> None:
    """Not rich's, which takes seconds to import beside a busy thread.

    The cursor waits at the start of the line, so that a warning overwrites it.
    """
    if done.wait(_PATIENCE):
        return
    for mark in cycle("-\\|/"):
        print(f"{mark} {doing}", end="\r", file=sys.stderr, flush=True)
        if done.wait(_TICK):
            break
    # The terminal's echo of Ctrl-C may have moved the cursor.
    print("\r" + " " * len(f"- {doing}"), end="\r", file=sys.stderr, flush=True)


def with_progress(items: Iterable[T], total: int, doing: str) -> Iterator[T]:
    """Show a bar meanwhile, if stderr is a terminal."""
    if total < 2:
        with working(doing):
            items = list(items)
    if total < 2 or not sys.stderr.isatty():
        yield from items
        return
    from rich.progress import Progress

    console = _console(stderr=True)
    with Progress(
        console=console, auto_refresh=False, transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(doing, total=total)
        bar.refresh()
        for item in items:
            bar.stop()  # the caller may print
            yield item
            bar.advance(task)
            bar.start()


def _console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _wrapped_table(cells: list[list[str]]) -> None:
    from rich.padding import Padding
    from rich.table import Column, Table
    from rich.text import Text

    table = Table.grid(*(Column(overflow="fold") for _ in cells[0]), padding=(0, 2))
    table.columns[0].style = "cyan"
    for row in cells:
        table.add_row(*map(Text, row))
    _console().print(Padding.indent(table, 2))
