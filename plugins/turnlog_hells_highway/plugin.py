"""The scenario's plugin and its rulings."""

from pathlib import Path

from turnlog import Plugin
from turnlog_bolt_action import bolt_action, mass_activation

ALLIES, GERMANS = "allies", "germans"

hells_highway = Plugin(
    "hells-highway",
    "Bolt Action on a 20-foot table: a British column fights up one road to the US airborne.",
    scenario=True,
    requires=[bolt_action, mass_activation],
    data=Path(__file__).parent / "data",
    defaults="hells-highway.toml",
    lazy=[f"turnlog_hells_highway.{name}" for name in ("narration", "claims", "bot")],
    drawing=["turnlog_hells_highway.scene"],
)

AIR_TARGET = hells_highway.ruling(
    "air-target",
    "Smoke marks a point, and an aircraft attacks a unit.",
    {
        "nearest-enemy": "the German unit nearest the marker, if one is close enough",
        "nearest-unit": "the unit of either side nearest the marker, if one is close enough",
    },
)
AIR_ARRIVAL = hells_highway.ruling(
    "air-arrival",
    "Whether the base game's arrival roll is made for a strike called by smoke.",
    {
        "certain": "the scenario's timing replaces the roll",
        "rolled": "it is rolled when the strike is due; a delayed one is due again next turn",
    },
)
OCCUPYING = hells_highway.ruling(
    "occupying",
    "Whether a unit takes an objective by passing through it, as a tank does the bridge.",
    {"stopping": "it must end a move inside", "passing": "it is enough to cross it"},
)
WINNING_LEAD = hells_highway.ruling(
    "winning-lead",
    "The scenario gives points, but not the lead that wins.",
    {"1": "any lead wins", "2": "it takes 2 points, as in the base game's missions"},
)

hells_highway.rolls("smoke", "scatter", "direction")
