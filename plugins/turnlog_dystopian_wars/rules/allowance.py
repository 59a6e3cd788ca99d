"""How far a model may move, how far it must, and how tightly it turns."""

from collections.abc import Iterator

from turnlog import Modifier, View, frozen, total
from turnlog.geometry.tabletop import DEGREE, INCH, inches
from turnlog_dystopian_wars import hooks
from turnlog_dystopian_wars.model.state import Model, design_of, numbers
from turnlog_dystopian_wars.plugin import dystopian_wars

LOW_SPEED = 2 * INCH


@frozen
class Allowance:
    """`straight` comes before any turn. `angle` is the most in one step, or None for a pivot."""

    move: tuple[Modifier, ...]
    minimum: tuple[Modifier, ...] = ()
    turn_limit: tuple[Modifier, ...] = ()
    straight: int = 0
    angle: int | None = None


def itemised(modifiers: tuple[Modifier, ...]) -> str:
    """A length with its arithmetic: `9" (7" Move, +2" gusty wind abeam)`."""
    items = (
        f"{'+' if n and m.value >= 0 else ''}{inches(m.value)} {m.reason}"
        for n, m in enumerate(modifiers)
    )
    return inches(total(modifiers)) + (f" ({', '.join(items)})" if len(modifiers) > 1 else "")


def allowance_of(game: View, model: Model) -> Allowance:
    if model.slow:
        return Allowance((low_speed_move(game, model),))
    move = tuple(greatest_move(game, model))
    minimum = tuple(minimum_move(game, model, total(move)))
    angle = template_angle(game, model)
    limit = () if angle is None else tuple(turn_limit(game, model))
    straight = min(design_of(game, model).minimum, total(minimum))
    return Allowance(move, minimum, limit, straight, angle)


def _not_below_nothing(modifiers: list[Modifier]) -> list[Modifier]:
    short = -total(modifiers)
    return [*modifiers, Modifier(short, "never below 0")] if short > 0 else modifiers


@dystopian_wars.rule("greatest-move")
def greatest_move(game: View, model: Model) -> list[Modifier]:
    """A model moves no further than its Move, as modified."""
    move = Modifier(design_of(game, model).move, "Move")
    return _not_below_nothing([move, *engines(game, model), *hooks.move_change(game, model)])


@dystopian_wars.rule("engines")
def engines(game: View, model: Model) -> Iterator[Modifier]:
    """An Engines critical halves a model's Move."""
    if "engines" in model.effects:
        yield Modifier(-(design_of(game, model).move // 2), "engines")


@dystopian_wars.rule("minimum-move")
def minimum_move(game: View, model: Model, move: int) -> list[Modifier]:
    """A model makes its profile's minimum move, or all its Move if that is less."""
    usual = min(design_of(game, model).minimum, move)
    return [Modifier(usual, "minimum"), *hooks.minimum_change(game, model, move, usual)]


@dystopian_wars.rule("turn-limit")
def turn_limit(game: View, model: Model) -> list[Modifier]:
    """Turn Limit is how far a model goes straight before each step of a turn. It is never
    below 0."""
    usual = Modifier(design_of(game, model).turn_limit, "Turn Limit")
    return _not_below_nothing([usual, *hooks.turn_limit_change(game, model)])


@dystopian_wars.rule("template")
def template_angle(game: View, model: Model) -> int | None:
    """One step turns a model by up to its template's angle. With the 360 template it pivots
    freely, at no cost."""
    template = design_of(game, model).template
    if template == "360":
        return None
    return 45 * DEGREE if template == "45" else int(getattr(numbers(game).turning, template))


@dystopian_wars.rule("low-speed-move")
def low_speed_move(game: View, model: Model) -> Modifier:
    """At low speed a model moves up to 2", whatever its Move, and has no minimum."""
    return Modifier(LOW_SPEED, "low speed")
