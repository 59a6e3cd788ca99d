"""What players can say that the table did, as patterns of events."""

import re
from collections.abc import Callable, Mapping

from turnlog.values.declaring import frozen


@frozen
class Phrase:
    """A word of a pattern, or the words of one pair of square brackets."""

    words: tuple[str, ...]
    optional: bool


@frozen
class ClaimForm:
    """The words of a claim, and what makes it true. `Plugin.claim` explains the fields."""

    pattern: str
    events: tuple[type, ...]
    never: bool
    total: str
    fields: Mapping[str, object]
    asserts: str | None = None
    caused_by: type | None = None
    after: type | None = None
    unusual: bool = False
    holds: Callable[..., object] | None = None
    odds: bool = False

    @property
    def about(self) -> bool:
        """Whether the claim starts with the name of whom it is about."""
        return self.pattern.startswith("{")

    @property
    def phrases(self) -> list[Phrase]:
        # Every total needs words that tell it from its parts.
        plain_total = self.total and "[" not in self.pattern and not self.caused_by
        pattern = f"{self.pattern} [in all]" if plain_total else self.pattern
        found = re.findall(r"\[([^\]]*)\]|(\S+)", pattern)
        return [Phrase(tuple((inside or word).split()), not word) for inside, word in found]
