"""Where a batch runs: here, in local processes, or on a Dask cluster."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from turnlog import BadInput
from turnlog.frontends.cli.output import complain

if TYPE_CHECKING:
    from concurrent.futures import Executor

Jobs = Annotated[int | None, Parameter(help="How many local processes. One a core by default.")]
Scheduler = Annotated[str | None, Parameter(help="The address of a Dask scheduler to run on.")]

_SECONDS_TO_CONNECT = 10
_MOST_PROCESSES = 61  # Windows refuses a larger pool


@contextmanager
def workers(tasks: int, jobs: int | None, scheduler: str | None) -> Iterator["Executor | None"]:
    """An executor, or None where this process alone is quicker."""
    if jobs is not None and jobs < 1:
        raise BadInput("--jobs must be 1 or more")
    processes = min(tasks, jobs or _cores(), _MOST_PROCESSES)
    if scheduler is not None:
        with _cluster(scheduler) as executor:
            yield executor
    elif processes < 2:
        yield None
    else:
        from concurrent.futures import ProcessPoolExecutor

        pool = ProcessPoolExecutor(processes, initializer=_follow_the_parent)
        try:
            yield pool
        except KeyboardInterrupt:
            # A second Ctrl-C would break the shutdown and hang. So it ends the process at once.
            handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
            complain("finishing the games in hand. Press Ctrl-C again to stop at once")
            pool.shutdown(cancel_futures=True)
            signal.signal(signal.SIGINT, handler)
            raise
        finally:
            pool.shutdown(cancel_futures=True)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _follow_the_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive one that is killed."""
    from multiprocessing import parent_process
    from threading import Thread

    def leave_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_it, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator["Executor"]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise BadInput("--scheduler needs Dask: install turnlog with its `dask` extra") from None
    try:
        client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        yield client.get_executor(pure=False)
