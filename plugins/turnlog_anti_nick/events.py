"""What snow and the scenario add to a game's story. `unit` is always a unit's id."""

from turnlog import frozen
from turnlog.geometry.hexes import Edge, Hex
from turnlog_anti_nick.plugin import anti_nick, snow
from turnlog_anti_nick.weather import Weather


@snow.event
@frozen
class WeatherRolled:
    roll: int
    weather: Weather


@snow.event
@frozen
class SnowDeepened:
    """All thin snow has become deep."""


@snow.event
@frozen
class HexMelted:
    hex: Hex


@snow.event
@frozen
class HexAttacked:
    """Damage done to deep snow that could slide."""

    unit: str
    hex: Hex
    damage: int


@snow.event
@frozen
class SlopeHeld:
    """A phase's `damage` to a hex has set nothing off, and is lost."""

    hex: Hex
    damage: int


@snow.event
@frozen
class AvalancheTriggered:
    hex: Hex


@snow.event
@frozen
class HillSpent:
    """The `hill` that `hex` is part of can have no further avalanche."""

    hex: Hex
    hill: tuple[Hex, ...]


@frozen
class Covered:
    """`flat` is the number of level-0 hexes that the snow crossed to get here."""

    hex: Hex
    level: int
    flat: int


@snow.event
@frozen
class AvalancheRan:
    """`covered` starts with the origins, and works outward."""

    hex: Hex
    covered: tuple[Covered, ...]


@snow.event
@frozen
class AvalancheStruck:
    unit: str
    hex: Hex
    multiplier: int
    damage: int


@snow.event
@frozen
class UnitSwept:
    unit: str
    origin: Hex
    destination: Hex


@snow.event
@frozen
class UnitLodged:
    """The snow cannot carry a unit on. `against` is the unit in its way, if there is one."""

    unit: str
    hex: Hex
    against: str = ""


@anti_nick.event
@frozen
class EdgeChosen:
    """The attacker's side, and the edge that it enters by."""

    side: str
    edge: Edge


@anti_nick.event
@frozen
class DeclaredNaughty:
    side: str
