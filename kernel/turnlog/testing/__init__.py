"""For plugins' tests: given, when and then with loaded dice, and the conformance check."""

from turnlog.testing.conformance import Checked, check
from turnlog.testing.inspection import Fault
from turnlog.testing.subjects import scenario_for
from turnlog.testing.trial import Trial, given

__all__ = ["Checked", "Fault", "Trial", "check", "given", "scenario_for"]
