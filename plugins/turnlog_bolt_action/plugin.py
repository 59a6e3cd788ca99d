"""The base game's plugin, its ruling and its add-on."""

from pathlib import Path

from turnlog import Plugin
from turnlog_missions import missions

_PRESENT = ("narration", "sketch", "claims", "offers", "result")

bolt_action = Plugin(
    "bolt-action",
    "Bolt Action, first edition: platoons of the Second World War, on order dice.",
    scenario=True,
    data=Path(__file__).parent / "data",
    defaults="skirmish.toml",
    lazy=[
        *(f"{__package__}.present.{module}" for module in _PRESENT),
        f"{__package__}.bot",
    ],
    drawing=[f"{__package__}.present.scene", f"{__package__}.present.editor"],
)

mass_activation = Plugin(
    "mass-activation",
    "For Bolt Action with several players a side: each die drawn gives every one of them an order.",
    requires=[bolt_action],
)

bolt_action_missions = Plugin(
    "bolt-action-missions",
    "Missions for Bolt Action. A game file's keys bring it in.",
    requires=[bolt_action, missions],
    lazy=[f"{__package__}.bot.missions"],
)
bolt_action.on_demand(bolt_action_missions)

CASUALTIES = bolt_action.ruling(
    "casualties",
    "The owner of a squad chooses which men fall.",
    {
        "riflemen-first": "the last man listed falls first, so the leader and the LMG fall last",
        "asked": "the owner is asked about each man",
    },
)

bolt_action.rolls(
    *("order-test", "fubar", "rally", "to-hit", "second-6", "he-pins", "he-hits", "damage"),
    *("exceptional-damage", "medic", "new-nco", "morale", "damage-result", "fire-pins"),
    *("bail-out-hits", "bail-out-distance", "close-quarters", "regroup", "barrage-arrives"),
    *("barrage", "air-arrival", "hold-fire", "air-pins", "aircraft", "air-hits", "one-more-turn"),
)
