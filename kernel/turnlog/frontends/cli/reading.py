"""Reading a log: `replay`, `state` and `explain`."""

from collections.abc import Iterator
from typing import Annotated

from cyclopts import Parameter

import turnlog
from turnlog import BadInput, Game, PluginMissing, inline
from turnlog.frontends import wire
from turnlog.frontends.cli.arguments import Json, Log, Seat
from turnlog.frontends.cli.output import FINDING, say, say_json, working
from turnlog.frontends.cli.salvage import salvaged, status_of, tell_raw_events
from turnlog.frontends.cli.telling import (
    tell_awaiting,
    tell_explanation,
    tell_report,
    tell_sketch,
    tell_terms,
)

_WIDTH = 100


def replay(
    log: Log,
    /,
    *,
    turn: Annotated[int | None, Parameter(help="Only this turn.")] = None,
    seat: Seat = None,
    json: Json = False,
) -> int:
    """Tell the story of a game, turn by turn. Each line has its event's number, for `explain`."""
    try:
        game = salvaged(log, seat)
    except PluginMissing as missing:
        if seat is not None:
            raise  # only the plugin knows what is secret
        tell_raw_events(log, missing, turn, json)
        return FINDING
    if turn is not None and not 0 <= turn <= game.view.turn:
        raise BadInput(f"there is no turn {turn}: the last is {game.view.turn}")
    with working("Writing the story"):
        lines = [line for line in turnlog.report(game) if turn in (None, line.turn)]
    if json:
        say_json(wire.status(game) | {"report": lines})
        return status_of(game)
    seats = (s if s == side else f"{s} ({side})" for s, side in game.view.seats.items())
    say(f"{game.scenario}: {', '.join(seats)}; {game.dice} dice", "bold")
    say()
    tell_report(lines)
    if game.damage or not game.result:
        say()
        _tell_the_end(game)
    return status_of(game)


def _tell_the_end(game: Game) -> None:
    if game.damage:
        say(f"The log is {game.damage.verdict}: it is read up to event {game.seq}.", "bold red")
    if not game.damage or game.damage.torn:
        tell_awaiting(game)


def state(
    log: Log,
    /,
    *,
    at: Annotated[int | None, Parameter(help="An event's number. The last by default.")] = None,
    full: Annotated[bool, Parameter(help="List every plugin's state under the map.")] = False,
    seat: Seat = None,
    json: Json = False,
) -> int:
    """Show the game as it stood just after an event."""
    game = salvaged(log, seat)
    if json:
        say_json(wire.state(game, at))
        return status_of(game)
    seq, view = (game.seq, turnlog.opening(game)) if at is None else (at, game.at(at))
    when = "as it will start" if game.vacant and at is None else f"after event {seq} of {game.seq}"
    say(f"{game.scenario}, turn {view.turn}, {when}", "bold")
    if not tell_sketch(view) or full:
        for line in _outline(wire.states(game, view), ""):
            say(line)
    if game.vacant:
        tell_terms(game, turnlog.terms(game))
    if seq == game.seq:
        _tell_the_end(game)
    return status_of(game)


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
    seat: Seat = None,
    json: Json = False,
) -> int:
    """Show why an event happened: its causes, dice, modifiers, rules and rulings."""
    game = salvaged(log, seat)
    with working("Tracing"):
        explanation = turnlog.explain(game, seq)
    if json:
        say_json(explanation)
    else:
        tell_explanation(explanation)
    return status_of(game)
