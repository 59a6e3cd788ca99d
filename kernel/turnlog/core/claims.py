"""What players can say that the table did, as patterns of events."""

from collections.abc import Mapping

from attrs import frozen


@frozen
class ClaimForm:
    """The words of a claim, and the events that make it true or, with `never`, false."""

    pattern: str
    events: tuple[type, ...]
    never: bool
    total: str
    fields: Mapping[str, object]

    @property
    def about(self) -> bool:
        """Whether the claim starts with the name of whom it is about."""
        return self.pattern.startswith("{")
