"""Reading a log: `replay`, `state` and `explain`."""

from collections.abc import Iterator
from typing import Annotated

from cyclopts import Parameter

import turnlog
from turnlog import BadInput
from turnlog.core.narration import inline
from turnlog.frontends import wire
from turnlog.frontends.cli.arguments import Json, Log, opened
from turnlog.frontends.cli.output import say, say_json
from turnlog.frontends.cli.telling import (
    awaiting,
    tell_explanation,
    tell_report,
    tell_sketch,
)

_WIDTH = 100


def replay(
    log: Log,
    /,
    *,
    turn: Annotated[int | None, Parameter(help="Only this turn.")] = None,
    json: Json = False,
) -> None:
    """Tell the story of a game, turn by turn. Each line has its event's number, for `explain`."""
    game = opened(log)
    if turn is not None and not 0 <= turn <= game.view.turn:
        raise BadInput(f"there is no turn {turn}: the last is {game.view.turn}")
    lines = [line for line in turnlog.report(game) if turn in (None, line.turn)]
    if json:
        say_json(wire.status(game) | {"report": lines})
        return
    seats = (s if s == side else f"{s} ({side})" for s, side in game.view.seats.items())
    say(f"{game.scenario}: {', '.join(seats)}; {game.dice} dice", "bold")
    say()
    tell_report(lines)
    if not game.result:
        say()
        say(awaiting(game))


def state(
    log: Log,
    /,
    *,
    at: Annotated[int | None, Parameter(help="An event's number. The last by default.")] = None,
    full: Annotated[bool, Parameter(help="List every plugin's state under the map.")] = False,
    json: Json = False,
) -> None:
    """Show the game as it stood just after an event."""
    game = opened(log)
    if json:
        say_json(wire.state(game, at))
        return
    seq, view = (game.seq, game.view) if at is None else (at, game.at(at))
    say(f"{game.scenario}, turn {view.turn}, after event {seq} of {game.seq}", "bold")
    if not tell_sketch(view) or full:
        for line in _outline(wire.states(game, view), ""):
            say(line)
    if seq == game.seq:
        say(awaiting(game))


def _outline(data: dict[str, object], indent: str) -> Iterator[str]:
    for key, value in data.items():
        line = f"{indent}{key}: {inline(value)}"
        if isinstance(value, list) and len(line) > _WIDTH and isinstance(value[0], dict):
            value = {str(number): item for number, item in enumerate(value, 1)}
        if isinstance(value, dict) and (len(line) > _WIDTH or not indent):
            yield f"{indent}{key}:"
            yield from _outline(value, indent + "  ")
        else:
            yield line


def explain(
    log: Log,
    seq: Annotated[int, Parameter(help="The event's number, as `replay` shows it.")],
    /,
    *,
    json: Json = False,
) -> None:
    """Show why an event happened: its causes, dice, modifiers, rules and rulings."""
    explanation = turnlog.explain(opened(log), seq)
    if json:
        say_json(explanation)
    else:
        tell_explanation(explanation)
