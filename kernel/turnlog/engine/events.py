"""The events that every game shares, and the small state that they keep."""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from turnlog.values.building import builder, evolve
from turnlog.values.declaring import frozen
from turnlog.values.modifiers import Modifier, total
from turnlog.values.spelling import Prose

Reading = Literal["sum", "faces", "at-least", "at-most", "each"]


@frozen
class TurnStarted:
    turn: int


@frozen
class GameEnded:
    """`winner` is a side, or None for a draw. A score with a fraction is a decimal string."""

    winner: str | None
    scores: Mapping[str, int | str] = field(factory=dict)


@frozen
class DiceRolled:
    """`faces` is empty if only the total was typed; `unproved` if the roll was a `?`."""

    purpose: str
    about: str
    by: str
    dice: int
    sides: int
    faces: tuple[int, ...]
    total: int
    reading: Reading = "sum"
    needs: tuple[Modifier, ...] = ()
    unproved: bool = False

    @property
    def shown(self) -> int | None:
        """The total, for a plugin's own events; or None if the roll was skipped."""
        return self.total or None

    @property
    def target(self) -> int:
        return total(self.needs)

    @property
    def hits(self) -> int:
        """How many dice reached the target by themselves."""
        target = self.target
        return sum(face >= target for face in self.faces)

    @property
    def passed(self) -> bool:
        if self.reading == "each":
            return self.hits > 0
        return self.total <= self.target if self.reading == "at-most" else self.total >= self.target


@frozen
class RollSkipped:
    """A roll that was never made. `passes` is how play went on, or None if it had no target."""

    purpose: str
    about: str
    by: str
    needs: tuple[Modifier, ...]
    passes: bool | None


@frozen
class Unrolled(DiceRolled):
    """What a rule gets for a skipped roll against a target. It shows no die, and is no event."""

    passes: bool = True

    @property
    def hits(self) -> int:
        return self.dice if self.passes else 0

    @property
    def passed(self) -> bool:
        return self.passes


@frozen
class Drawn:
    """`item` came out of a pool of `among`, of which `alike` were the same as it."""

    purpose: str
    about: str
    by: str
    item: str
    alike: int
    among: int
    unproved: bool = False


@frozen
class ChoiceMade:
    purpose: str
    about: str
    by: str
    option: str


Settled = DiceRolled | RollSkipped | Drawn | ChoiceMade


@frozen
class Allowed:
    """The command that follows breaks `rule`, as `foul` says, and stands for `reason`."""

    by: str
    rule: Prose
    foul: Prose
    reason: str


@frozen
class Declared:
    """What no rule checked: something that the players stated, or a rule that is left out."""

    kind: Literal["position", "fact", "left-out"]
    statement: Prose


def is_note(event: object) -> bool:
    """Whether it only says that a rule is left out, which releases may say at different places."""
    return type(event) is Declared and event.kind == "left-out"


@frozen
class TakenBack:
    """The events from `since` on no longer count. `exposed` if dice were seen or others acted."""

    by: str
    since: int
    exposed: bool


@frozen
class Mended:
    """The events from `since` on no longer count, and are played again with one line changed."""

    by: str
    since: int
    exposed: bool
    was: Prose
    now: Prose


@frozen
class Lapsed:
    """A command that followed a mended line, and no longer stands. It began at event `seq`."""

    by: str
    seq: int
    line: Prose
    reason: Prose


@frozen
class Overruled:
    """The events from `since` on no longer count. The next `repeats` rolls and draws are old."""

    by: str
    reason: str
    since: int
    repeats: int


@frozen
class Progress:
    turn: int = 0
    result: GameEnded | None = None


_new_progress = builder(Progress)


def start_turn(progress: Progress, event: TurnStarted) -> Progress:
    return _new_progress(event.turn, progress.result)


def end_game(progress: Progress, event: GameEnded) -> Progress:
    return evolve(progress, result=event)


@frozen
class Entry:
    """An event in its place in the log. `cause` is the `seq` of an earlier entry."""

    seq: int
    plugin: str
    event: object
    rule: str
    cause: int | None

    @property
    def type(self) -> str:
        return type(self.event).__name__


new_entry = builder(Entry)
