"""The shared workload, as an ordinary plugin: 24 units, and five events for each command."""

from collections.abc import Mapping

from attrs import field, frozen

import turnlog
from turnlog import Plugin, Step, TurnStarted, View, hooks

UNITS = tuple(f"u{number:02}" for number in range(24))
march = Plugin("march", "Units move and take damage, for ever.", scenario=True)


@march.state
@frozen
class Army:
    places: Mapping[str, int] = field(factory=lambda: dict.fromkeys(UNITS, 0))
    damage: Mapping[str, int] = field(factory=lambda: dict.fromkeys(UNITS, 0))


@march.event
@frozen
class Moved:
    unit: str
    place: int


@march.event
@frozen
class Damaged:
    unit: str
    points: int


@frozen
class Act:
    unit: str
    target: str


@march.reducer
def move(army: Army, event: Moved) -> Army:
    return Army({**army.places, event.unit: event.place}, army.damage)


@march.reducer
def damage(army: Army, event: Damaged) -> Army:
    return Army(army.places, {**army.damage, event.unit: army.damage[event.unit] + event.points})


@march.on(hooks.seats)
def seats(game: View) -> Mapping[str, str]:
    return {"player": "player"}


@march.on(hooks.to_act)
def to_act(game: View) -> str:
    return "player"


@march.command("act {unit} {target}")
@march.rule("act")
def act(game: Step, command: Act) -> None:
    """A unit moves 2D6, and does 2D6 damage."""
    game.emit(TurnStarted(game.turn + 1))
    distance = game.roll("move").total
    game.emit(Moved(command.unit, game[Army].places[command.unit] + distance))
    game.emit(Damaged(command.target, game.roll("damage").total))


def played(commands):
    """The game, and for the peers each command with the dice that it got."""
    game, script = turnlog.start(march, seed=1), []
    for number in range(commands):
        command = Act(UNITS[number % 24], UNITS[(number * 7 + 1) % 24])
        _, first, _, second, _ = game.submit(command)
        script.append((command.unit, command.target, first.event.faces, second.event.faces))
    return game, script


def final_state(game):
    return {"turn": game.view.turn, **turnlog.to_json(game[Army])}
