"""The benchmarks compare like with like. Nothing here is timed."""

from tests.benchmarks import peer_eventsourcing
from tests.benchmarks.measures import Workload
from tests.benchmarks.workload import final_state


def test_the_workload_has_five_events_for_each_command(tmp_path):
    assert Workload(tmp_path, commands=30).events == 150


def test_eventsourcing_reaches_the_same_state(tmp_path):
    workload, store = Workload(tmp_path, commands=30), tmp_path / "peer.sqlite"
    battle = peer_eventsourcing.record(workload.script, store)
    assert peer_eventsourcing.replay(store, battle) == final_state(workload.replay())
