"""The inputs that put a game right, and the rules that their events are stamped with."""

from typing import Any

from attrs import field

from turnlog.values.declaring import frozen
from turnlog.values.spelling import Prose

UMPIRE = "umpire"
MEND = "turnlog.mend"
OVERRULE = "turnlog.overrule"
TAKE_BACK = "turnlog.take-back"
ALLOW = "turnlog.allow"


@frozen
class TakeBack:
    """Undo the command with this number, or the `answer`th answer since; and all that followed."""

    command: int
    answer: int = 0


@frozen
class Fact:
    """An event or a command by its name, with its fields by theirs."""

    plugin: str
    type: str
    data: Any


@frozen
class Overrule:
    """Make the roll at event `roll` pass or fail; or, with no roll, add `facts` to the game."""

    reason: str
    roll: int | None = None
    passes: bool = False
    facts: tuple[Fact, ...] = ()


@frozen
class Mend:
    """Put `line`, from `seat`, in the place of a command or answer, and play on from it again."""

    command: int
    answer: int
    seat: str
    line: Fact


@frozen
class Lapse:
    """After a mend, the command that had this number cannot be played again."""

    command: int
    reason: Prose = field(eq=False)


@frozen
class Allow:
    """Carry out a command as it was played, waiving each foul that would refuse it."""

    command: Fact
    reason: str


RESTART = Overrule("the rules have changed, so the step under way begins again")
DROP = Overrule("the rules have changed, and no longer allow the command under way")
