"""The keys that the fog and the scenario add to a BattleTech game file."""

from collections.abc import Mapping

from attrs import field

from turnlog import BadInput, Files, frozen
from turnlog.geometry.hexes import Edge
from turnlog_fog_of_war.plugin import fog_of_war, light_fog


@light_fog.setup
@frozen
class Fog:
    """The fog lasts for the first `fog_turns` turns or, without that, all game."""

    fog_turns: int | None = None

    def __attrs_post_init__(self) -> None:
        if self.fog_turns is not None and self.fog_turns < 0:
            raise BadInput(f"fog-turns cannot be negative, and is {self.fog_turns}")


@frozen
class Position:
    """`exited` has the units that have already left by their home edge, after the fog."""

    exited: tuple[str, ...] = ()


@frozen
class Keys:
    attacker: str = ""
    home: Mapping[str, Edge] = field(factory=dict)
    position: Position | None = None


@frozen
class Terms:
    """If `settled`, the home edges are those of the base game's setup, and nobody chooses."""

    attacker: str
    settled: bool
    exited: tuple[str, ...]


@fog_of_war.setup
def read_setup(keys: Keys, files: Files) -> Terms:
    if keys.position and not keys.home:
        files.warn("the position gives no `home`, so the first side's home is the south edge")
    exited = keys.position.exited if keys.position else ()
    return Terms(keys.attacker, bool(keys.home or keys.position), exited)
