"""A rules kernel for tabletop wargames."""

from turnlog.core.errors import BadInput, PluginError, Refusal, TurnlogError
from turnlog.core.spelling import Spelling

__all__ = ["BadInput", "PluginError", "Refusal", "Spelling", "TurnlogError"]
