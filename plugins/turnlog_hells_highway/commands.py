"""The scenario's one command."""

from turnlog import frozen
from turnlog.geometry.tabletop import Degrees, Inches, Point
from turnlog_bolt_action import Cover, commands


@frozen
class Smoke:
    """A Fire order or, with a move, an Advance. The hull gun may fire at a `target` as well.

    `range` is the players' word for the smoke round, and `cover` for the hull gun's target.
    """

    unit: str
    at: Point
    path: tuple[Point, ...] = ()
    by: Inches | None = None
    facing: Degrees | None = None
    range: Inches | None = None
    target: str = ""
    cover: Cover | None = None

    @property
    def way(self) -> commands.Way | None:
        way = commands.Way(self.path, self.by, self.facing)
        return None if way == commands.Way() else way

    @property
    def aim(self) -> commands.Aim | None:
        return commands.Aim(self.target, cover=self.cover) if self.target else None
