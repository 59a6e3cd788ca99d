"""Taking cover, and keeping to it."""

from turnlog import BadInput, Step, View, hooks
from turnlog_battletech.model.commands import Hold, Stay
from turnlog_battletech.model.events import Phase
from turnlog_battletech.model.hiding import conceals, unseen
from turnlog_battletech.model.hooks import phase_ending
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.setup import Setup
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import hidden_units
from turnlog_battletech.rules.hiding import reveal
from turnlog_battletech.rules.turns import finish
from turnlog_battletech.rules.withdrawal import check_withdrawal


@hidden_units.on(hooks.start)
@hidden_units.rule("cover")
def take_cover(game: Step) -> None:
    """A 'Mech hides in woods, rough ground, rubble, snow, mud, or water that covers it. It cannot
    hide on a road or pavement, unless there is rubble."""
    battle = game[Battle]
    for mech in (mech for mech in battle.in_play() if mech.hidden):
        if unseen(battle, mech) or (
            mech.on_map and not conceals(battle.terrain(mech.hex), mech.prone)
        ):
            if not game[Setup].layout:
                raise BadInput(f"unit {mech.id}: there is nothing to hide in at {mech.hex}")
            reveal(game, mech.id, "no-cover")  # nobody knew what the dice would lay there


@hidden_units.on(phase_ending)
@hidden_units.rule("no-cover")
def give_up_hiding(game: Step, phase: Phase) -> None:
    """A 'Mech that is not on the map when deployment ends is not hidden."""
    for mech in game[Battle].in_play() if phase == "deployment" else ():
        if mech.hidden and not mech.on_map:
            reveal(game, mech.id, "no-cover")


def _lying_low(game: Step, typed: str, phase: Phase) -> Mech | None:
    battle = game[Battle]
    mech = battle.unit(typed)
    due = battle.phase == phase and mech in battle.ready(game.actor)
    return mech if mech.hidden and due else None


@hidden_units.replace("battletech.stay")
@hidden_units.rule("stay")
def stay(game: Step, command: Stay) -> None:
    """A unit that stands still takes its slot, and stays hidden if it is."""
    if mech := _lying_low(game, command.unit, "movement"):
        check_withdrawal(game, mech, mech.hex)
        finish(game, mech.id, idle=True)
    else:
        game.original(command)


@hidden_units.replace("battletech.hold")
@hidden_units.rule("hold")
def hold(game: Step, command: Hold) -> None:
    """A unit that makes no attack takes its slot, and stays hidden unless it twists its torso."""
    if (mech := _lying_low(game, command.unit, "weapon")) and not command.twist:
        finish(game, mech.id, idle=True)
    else:
        game.original(command)


@hidden_units.replace("battletech.actors")
@hidden_units.rule("actors")
def actors(game: View, phase: Phase) -> tuple[str, ...]:
    """A hidden 'Mech takes its slots to move and to fire, but none to strike."""
    units = game[Battle].units
    return tuple(
        id for id in game.original(phase) if not (phase == "physical" and units[id].hidden)
    )
