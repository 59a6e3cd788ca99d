"""A log as JSON Lines and back, or as a game file: `export` and `import`."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import Annotated, BinaryIO

from cyclopts import Parameter

import turnlog
from turnlog import BadInput
from turnlog.frontends.cli.arguments import Force, Json, Log, Output, check_output, opened
from turnlog.frontends.cli.output import say, say_json, working

_LONGEST_LINE = 64 * 2**20  # past the importer's own limit, so that it is the one to refuse


def export(
    log: Log,
    /,
    *,
    output: Annotated[
        Path | None, Parameter(name=["--output", "-o"], help="Write this file instead.")
    ] = None,
    game: Annotated[
        bool, Parameter(help="Write a game file that can be edited, and gives the same game.")
    ] = False,
    force: Force = False,
    json: Annotated[bool, Parameter(show=False)] = False,
) -> None:
    """Print a log as JSON Lines, losing nothing. A damaged one is exported up to the damage."""
    check_output(output, force)
    if game:
        return _export_game(log, output, force)
    data, written = turnlog.read_bytes(log), StringIO()
    fault = None
    try:
        with nullcontext() if not output and sys.stdout.isatty() else working("Exporting"):
            for line in turnlog.export_log(data):
                print(line, file=written if output else sys.stdout)
    except BadInput as error:
        fault = BadInput(f"{log}: {error}")
    if output and written.tell():
        turnlog.write_new(output, written.getvalue().encode(), force=force)
        say(f"Wrote {output}")
    if fault:
        raise fault
    return None


def _export_game(log: Path, output: Path | None, force: bool) -> None:
    game = opened(log)
    with working("Exporting"):
        text = turnlog.game_file_of(game)
    if output:
        turnlog.write_new(output, text.encode(), force=force)
        say(f"Wrote {output}")
    else:
        print(text, end="")


def import_(
    jsonl: Annotated[Path, Parameter(help="An export, or - for stdin.", allow_leading_hyphen=True)],
    /,
    *,
    output: Output,
    force: Force = False,
    json: Json = False,
) -> None:
    """Make a log from JSON Lines, as they stand. Only `audit` judges them."""
    check_output(output, force)
    with nullcontext(sys.stdin.buffer) if jsonl == Path("-") else jsonl.open("rb") as stream:
        try:
            with working("Importing"):
                log = turnlog.import_log(_lines(stream))
        except BadInput as error:
            raise BadInput(f"{jsonl}: {error}") from error
    turnlog.write_new(output, log, force=force)
    if json:
        say_json({"file": output, "bytes": len(log)})
    else:
        say(f"Wrote {output}: {len(log)} bytes, not yet audited.")


def _lines(stream: BinaryIO) -> Iterator[str]:
    chunks = iter(partial(stream.readline, _LONGEST_LINE), b"")
    for number, line in enumerate(chain.from_iterable(map(bytes.splitlines, chunks)), 1):
        try:
            yield line.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise BadInput(f"line {number}: this is not UTF-8 text; save it as UTF-8") from None
