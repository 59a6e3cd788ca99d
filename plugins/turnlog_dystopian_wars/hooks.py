"""Where add-ons have their say. Lengths are in hundredths of an inch."""

from collections.abc import Mapping, Sequence

from turnlog import Modifier, Refusal, Step, View, frozen
from turnlog.geometry.tabletop import Area, Circle, Point
from turnlog_dystopian_wars.model.designs import Level, Weapon
from turnlog_dystopian_wars.model.state import Model
from turnlog_dystopian_wars.plugin import dystopian_wars


@frozen
class Berth:
    """Where a model's centre is to be deployed, and the way that it faces unless told."""

    name: str
    area: Area
    heading: int


@dystopian_wars.query
def berth(game: View, model: Model) -> Berth | None:
    """Where a model deploys, if not in its side's usual zone. The last plugin decides."""


@dystopian_wars.trigger
def turn_begins(game: Step) -> None:
    """A turn has started, and initiative is yet to be rolled."""


@dystopian_wars.trigger
def reinforcements(game: Step) -> None:
    """The turn's weather is settled. Models that are then in play but not placed deploy next."""


@dystopian_wars.trigger
def level_changed(game: Step, model: Model, old: Level) -> None:
    """A model has declared a change of height level, and has yet to move."""


@dystopian_wars.trigger
def move_begins(game: Step, model: Model) -> None:
    """A model is about to move, if only by nothing."""


@dystopian_wars.trigger
def zone_entered(game: Step, model: Model, zone: str) -> None:
    """A moving model has paused where its base first touches one of its `zones`."""


@dystopian_wars.query
def zones(game: View, model: Model) -> Mapping[str, Sequence[Circle]] | None:
    """Named groups of areas. The move that a model is starting pauses once for each group."""


@dystopian_wars.query
def move_change(game: View, model: Model) -> Modifier | None:
    """What lengthens or shortens the move that a model is starting."""


@dystopian_wars.query
def turn_limit_change(game: View, model: Model) -> Modifier | None:
    """What changes its Turn Limit for that move."""


@dystopian_wars.query
def minimum_change(game: View, model: Model, move: int, minimum: int) -> Modifier | None:
    """What changes the least that it must travel, given its modified Move and usual minimum."""


@dystopian_wars.query
def turning_loss(game: View, model: Model, old: int, new: int, left: int) -> Modifier | None:
    """What a turn between two headings takes from the movement left after it. It is negative."""


@dystopian_wars.query
def sight_veto(game: View, firer: Model, target: Model, range: int) -> Refusal | None:
    """Why one model cannot aim at another."""


@dystopian_wars.query
def concealment(game: View, target: Model) -> Modifier | None:
    """What makes a target count as being at a level that is harder to hit."""


@dystopian_wars.query
def to_hit_change(game: View, firer: Model, weapon: Weapon, target: Model) -> Modifier | None:
    """Anything else that changes what a die needs."""


@dystopian_wars.query
def peril(game: View, model: Model, at: Point) -> int | None:
    """For bots: what ending a move here is likely to cost, in Attack Dice."""


@dystopian_wars.query
def bot_goal(game: View, model: Model) -> Point | None:
    """For bots: where to steer, in place of the enemy. A point off the table means leaving it."""


@dystopian_wars.query
def map_mark(game: View, at: Point) -> str | None:
    """For the text map: a character to show at this point of the open sea."""
