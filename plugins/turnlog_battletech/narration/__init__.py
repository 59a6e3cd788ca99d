"""The battle report."""

from turnlog_battletech.narration import combat, movement, sequence

__all__ = ["combat", "movement", "sequence"]
