"""What a step may wait for, and the inputs that are not a plugin's commands."""

from typing import Literal

from turnlog.engine.events import Reading
from turnlog.values.declaring import frozen
from turnlog.values.modifiers import Modifier
from turnlog.values.spelling import Prose


@frozen
class Question:
    """What an open step needs. `by` is empty if anyone may answer."""

    kind: Literal["roll", "draw", "choice", "key"]
    purpose: str
    about: str = ""
    by: str = ""
    rule: Prose = ""
    prompt: Prose = ""
    options: tuple[str, ...] = ()
    dice: int = 0
    sides: int = 0
    reading: Reading = "sum"
    needs: tuple[Modifier, ...] = ()


@frozen
class Begin:
    """The first input of every game."""


@frozen
class Roll:
    """Real dice: every face, or one number for the total."""

    values: tuple[int, ...]


@frozen
class Draw:
    """A real card, or whatever else came out of a real bag."""

    item: str


@frozen
class Forgotten:
    """A roll or draw that nobody remembers. It is drawn from the seed, and stays unproved.

    With table dice, it may carry the `faces` or the `item` that were drawn for it in another log.
    """

    faces: tuple[int, ...] = ()
    item: str = ""


@frozen
class Skip:
    """The players forgot to make the roll, and played on."""


@frozen
class Choose:
    option: str


@frozen
class Repeat:
    """After a correction, the generated dice or card that this question had. Any more are new."""

    faces: tuple[int, ...] = ()
    item: str = ""


@frozen
class Unseal:
    """The key of the next dice, in hexadecimal: what the keepers' links give, or a fresh one."""

    key: str


Answer = Roll | Draw | Forgotten | Skip | Choose | Repeat | Unseal
