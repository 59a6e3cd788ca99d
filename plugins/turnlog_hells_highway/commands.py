"""The scenario's one command."""

from attrs import frozen

from turnlog.geometry.tabletop import Degrees, Inches, Point
from turnlog_bolt_action import Cover
from turnlog_bolt_action.commands import Aim, Way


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
    def way(self) -> Way | None:
        way = Way(self.path, self.by, self.facing)
        return None if way == Way() else way

    @property
    def aim(self) -> Aim | None:
        return Aim(self.target, cover=self.cover) if self.target else None
