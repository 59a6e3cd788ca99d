"""Bolt Action, first edition. docs/bolt-action.md is the manual."""

from turnlog_bolt_action import commands, events, hooks
from turnlog_bolt_action.measuring import gap, reach
from turnlog_bolt_action.plans import Action, Hit, Move, Shot
from turnlog_bolt_action.plugin import bolt_action, mass_activation
from turnlog_bolt_action.rules.air import air_strike, roll_arrival, wrong_target
from turnlog_bolt_action.rules.barrage import bombard
from turnlog_bolt_action.rules.common import agree
from turnlog_bolt_action.rules.morale import destroy, pin
from turnlog_bolt_action.rules.order_tests import give_order, unit_for
from turnlog_bolt_action.rules.orders import begin_action, open_fire, plan_action
from turnlog_bolt_action.rules.sight import may_fire_at, sees
from turnlog_bolt_action.setup import Setup
from turnlog_bolt_action.state import Battle
from turnlog_bolt_action.tables import Cover
from turnlog_bolt_action.terrain import Feature
from turnlog_bolt_action.units import Unit

__all__ = [
    "Action",
    "Battle",
    "Cover",
    "Feature",
    "Hit",
    "Move",
    "Setup",
    "Shot",
    "Unit",
    "agree",
    "air_strike",
    "begin_action",
    "bolt_action",
    "bombard",
    "commands",
    "destroy",
    "events",
    "gap",
    "give_order",
    "hooks",
    "mass_activation",
    "may_fire_at",
    "open_fire",
    "pin",
    "plan_action",
    "reach",
    "roll_arrival",
    "sees",
    "unit_for",
    "wrong_target",
]
