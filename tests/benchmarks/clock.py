"""CPU seconds, which other work on the machine disturbs less than it does the wall clock."""

import gc
import os
import resource
import subprocess
import time
from functools import partial

# As on a user's machine, bytecode is cached.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


def cpu_seconds():
    """Ours, and those of the processes that we have waited for."""
    used = resource.getrusage(resource.RUSAGE_CHILDREN)  # `os.times` counts in hundredths
    return time.process_time() + used.ru_utime + used.ru_stime


def race(*contestants, rounds=5, clock=cpu_seconds):
    """They take turns, and each one's best time counts."""
    best = [float("inf")] * len(contestants)
    for _ in range(rounds):
        for number, contestant in enumerate(contestants):
            gc.collect()
            started = clock()
            contestant()
            best[number] = min(best[number], clock() - started)
    return best


def process(python, *arguments, statuses=(0,)):
    """What runs a whole process, once it is called."""
    return partial(_run, [python, *map(str, arguments)], statuses)


def _run(command, statuses):
    status = subprocess.call(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL)
    assert status in statuses, command
