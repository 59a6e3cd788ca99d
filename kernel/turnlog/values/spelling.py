"""Values that players type differently from how they are stored."""

from collections.abc import Callable
from typing import Annotated, Any

from turnlog.values.declaring import frozen

PROSE = "prose"
Prose = Annotated[str, PROSE]
"""Text that is only wording. No rule may depend on it, and the audit does not compare it."""


@frozen
class Spelling:
    """Marks a field, through `Annotated`, with how commands and game files spell its value.

    `read` turns a typed word into the stored value, or raises `BadInput`; `write` is its inverse.
    `format` names the spelling in a setup's schema, so that a form can offer more than a text box.
    """

    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    format: str = ""
