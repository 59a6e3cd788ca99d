"""What a player can order. A `target` is a unit's id or a hex."""

from typing import Literal

from turnlog import frozen
from turnlog.geometry.hexes import TypedFacing, TypedHex
from turnlog_missions import Concede as Concede


@frozen
class Deploy:
    unit: str
    hex: TypedHex
    facing: TypedFacing


@frozen
class Name:
    """Say which unit enters next, where its edge is decided only then."""

    unit: str


@frozen
class Go:
    """Move on the ground. `move` walks if that is enough, and otherwise runs.

    The words of `path` are F, B, L and R (F3 is three of them), a facing to turn to, a hex to
    reach by the cheapest way, `stand`, `drop`, and `off` with an edge.
    """

    unit: str
    path: tuple[str, ...]
    gait: Literal["move", "walk", "run"] = "move"
    reckless: bool = False


@frozen
class Jump:
    unit: str
    hex: TypedHex
    facing: TypedFacing | None = None


@frozen
class Stay:
    """Stand still, or end a move that a fall interrupted."""

    unit: str


@frozen
class Charge:
    """`path` is as in `Go`. From its end the unit takes the cheapest way to the target."""

    unit: str
    target: str
    path: tuple[str, ...] = ()
    running: bool = False
    reckless: bool = False


@frozen
class DeathFromAbove:
    """`origin` is the last hex of the jump before the target's."""

    unit: str
    target: str
    origin: TypedHex | None = None


@frozen
class Fire:
    """With no `weapons`, fire all that can hit. `target` is the primary one.

    A weapon is its id or its type, then any of `:heat`, `:inferno`, `:incendiary`, `:standard`,
    a bin's id or a location to aim at, then `@` and a secondary target: `srm6:inferno@C`.
    """

    unit: str
    target: str
    weapons: tuple[str, ...] = ()
    twist: Literal["left", "right"] | None = None
    flip: bool = False


@frozen
class FindClub:
    unit: str


@frozen
class Hold:
    """Make no attack in this phase. A twist still aims the unit's punches."""

    unit: str
    twist: Literal["left", "right"] | None = None


@frozen
class Strike:
    """A physical attack. With no `limb`, both arms punch, and otherwise the better limb is used.

    `table` calls a hatchet's blow. With a `second` target the left arm punches the first.
    """

    kind: Literal["punch", "kick", "push", "club", "hatchet"]
    unit: str
    target: str
    limb: Literal["left", "right"] | None = None
    table: Literal["punch", "kick"] | None = None
    second: str | None = None


@frozen
class Power:
    """Shut a reactor down, or start it again, in this turn's End Phase."""

    order: Literal["shutdown", "restart"]
    unit: str
