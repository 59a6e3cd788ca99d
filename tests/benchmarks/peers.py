"""Every benchmark, side by side in one run. docs/performance.md has the method.

python tests/benchmarks/peers.py [--json]
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.benchmarks import measures


def ratios(folder):
    workload = measures.Workload(folder, commands=20_000)
    games = measures.real_games(folder, seeds=3)
    yield from measures.against_eventsourcing(workload, games)
    yield from measures.against_boardgame_io(workload)
    yield from measures.seeking(workload)
    yield from measures.growth(workload, measures.Workload(folder, commands=2_000))
    yield from measures.whole_audits(folder, games)
    yield from measures.two_cores(folder, games=40)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    as_json = parser.parse_args().json
    results = {}
    with TemporaryDirectory() as folder:
        for name, ratio in ratios(Path(folder)):
            results[name] = round(ratio, 4)
            print(f"{name:<46}{ratio:>10.3f}", file=sys.stderr if as_json else sys.stdout)
    if as_json:
        print(json.dumps(results))
