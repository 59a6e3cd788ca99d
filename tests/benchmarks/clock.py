"""CPU seconds, which other work on the machine disturbs less than it does the wall clock."""

import gc
import os
import resource
import subprocess
import time
from functools import partial
from statistics import median

# As on a user's machine, bytecode is cached.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


def cpu_seconds():
    """Ours, and those of the processes that we have waited for."""
    used = resource.getrusage(resource.RUSAGE_CHILDREN)  # `os.times` counts in hundredths
    return time.process_time() + used.ru_utime + used.ru_stime


def race(*contestants, rounds=9, clock=cpu_seconds):
    """Their seconds. They take turns, and each is held against the first within its round.

    A shared machine's speed drifts, so best times from different rounds cannot be compared.
    """
    times = [[_timed(contestant, clock) for contestant in contestants] for _ in range(rounds)]
    first = median(row[0] for row in times)
    return [first * median(row[n] / row[0] for row in times) for n in range(len(contestants))]


def _timed(contestant, clock):
    gc.collect()
    started = clock()
    contestant()
    return clock() - started


def process(python, *arguments, statuses=(0,)):
    """What runs a whole process, once it is called."""
    return partial(_run, [python, *map(str, arguments)], statuses)


def _run(command, statuses):
    status = subprocess.call(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL)
    assert status in statuses, command
