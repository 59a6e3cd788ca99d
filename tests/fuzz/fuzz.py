"""Coverage-guided fuzzing, with `pip install atheris`.

python -m tests.fuzz.fuzz TARGET FOLDER [CPU-SECONDS]
"""

import os
import sys
import time
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["turnlog", "turnlog_battletech"]):
    from tests.fuzz.targets import TARGETS, survives

name, folder = sys.argv[1], Path(sys.argv[2])
folder.mkdir(parents=True, exist_ok=True)
for number, sample in enumerate(TARGETS[name][1]()):
    (folder / f"sample-{number}").write_bytes(sample)
end = time.process_time() + int(sys.argv[3] if sys.argv[3:] else 600)
runs = 0


def one(data):
    global runs
    survives(name, data)
    runs += 1
    if time.process_time() > end:
        print(f"{name}: no crash in {runs} runs", flush=True)
        os._exit(0)


options = ["-timeout=120", "-max_len=20000", "-rss_limit_mb=2048", f"-artifact_prefix={folder}-"]
atheris.Setup([sys.argv[0], str(folder), *options], one)
atheris.Fuzz()
