"""For plugins' tests: given, when and then with loaded dice."""

from turnlog.testing.trial import Trial, given

__all__ = ["Trial", "given"]
