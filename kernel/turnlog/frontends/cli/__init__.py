"""The command line: a thin client of the embedding API."""

import atexit
import gc
import sys
from collections.abc import Sequence

_INTERRUPTED = 130  # what a shell reports for SIGINT


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        # The process is ours, and its imports and end would be spent collecting what must stay.
        gc.set_threshold(1_000_000, 10)
        atexit.register(gc.freeze)
    try:
        from turnlog.frontends.cli.app import outcome

        return outcome(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return _INTERRUPTED
