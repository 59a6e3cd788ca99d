"""Bolt Action, first edition. docs/bolt-action.md is the manual."""

from turnlog_bolt_action import commands, events, hooks
from turnlog_bolt_action import rules as rules
from turnlog_bolt_action.activation_dice import BagFilled, mass_activation
from turnlog_bolt_action.measuring import gap, reach
from turnlog_bolt_action.plans import Hit, Move, Shot
from turnlog_bolt_action.plugin import bolt_action
from turnlog_bolt_action.rules.air import air_strike, roll_arrival, wrong_target
from turnlog_bolt_action.rules.ambush import travel
from turnlog_bolt_action.rules.barrage import bombard
from turnlog_bolt_action.rules.common import agree
from turnlog_bolt_action.rules.morale import destroy, pin
from turnlog_bolt_action.rules.order_tests import give_order, unit_for
from turnlog_bolt_action.rules.orders import after_advance, open_fire
from turnlog_bolt_action.rules.routes import plan_move
from turnlog_bolt_action.rules.sight import faces, friend_in_the_way, sees
from turnlog_bolt_action.rules.targeting import plan_shooting
from turnlog_bolt_action.setup import Setup
from turnlog_bolt_action.state import Battle
from turnlog_bolt_action.tables import Cover
from turnlog_bolt_action.terrain import Feature
from turnlog_bolt_action.units import Unit

__all__ = [
    "BagFilled",
    "Battle",
    "Cover",
    "Feature",
    "Hit",
    "Move",
    "Setup",
    "Shot",
    "Unit",
    "after_advance",
    "agree",
    "air_strike",
    "bolt_action",
    "bombard",
    "commands",
    "destroy",
    "events",
    "faces",
    "friend_in_the_way",
    "gap",
    "give_order",
    "hooks",
    "mass_activation",
    "open_fire",
    "pin",
    "plan_move",
    "plan_shooting",
    "reach",
    "roll_arrival",
    "sees",
    "travel",
    "unit_for",
    "wrong_target",
]
