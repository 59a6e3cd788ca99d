"""The add-on, the scenario and their rulings."""

from pathlib import Path

from turnlog import Plugin
from turnlog_battletech import battletech

light_fog = Plugin(
    "light-fog",
    "Fog for any BattleTech game: each hex costs 1 MP more, unless a 'Mech risks a fall.",
    requires=[battletech],
    lazy=["turnlog_fog_of_war.narration"],
    drawing=["turnlog_fog_of_war.scene"],
)

fog_of_war = Plugin(
    "fog-of-war",
    "BattleTech: two lost forces meet in fog, survive eight turns, and run for home.",
    scenario=True,
    requires=[light_fog],
    data=Path(__file__).parent / "data",
    defaults="fog-of-war.toml",
    lazy=[f"turnlog_fog_of_war.{name}" for name in ("narration", "claims", "bot")],
    drawing=["turnlog_fog_of_war.scene"],
)

RECKLESS = light_fog.ruling(
    "reckless",
    "Which hexes of a reckless move call for a piloting roll.",
    {
        "first-and-rough": "the first, and each that is not clear or is on another level",
        "every-hex": "all of them",
    },
)
HALF_POINTS = fog_of_war.ruling(
    "half-points",
    "The scenario halves a crippled unit's points, and does not say how to round.",
    {"exact": "half of 11 is 5.5", "up": "half of 11 is 6", "down": "half of 11 is 5"},
)
BATTLE_VALUE = fog_of_war.ruling(
    "battle-value",
    "Which Battle Value a unit scores by.",
    {"with-skills": "adjusted for its pilot's skills", "base": "the design's own"},
)
END_CHECK = fog_of_war.ruling(
    "end-check",
    "When the end of the game is checked for.",
    {
        "at-once": "after every move and phase, so a side's last exit strands the other's units",
        "end-phase": "in the End Phase, so the other side finishes the turn",
    },
)
IMMOBILE = fog_of_war.ruling(
    "immobile",
    "The game ends if all units on the map are immobile.",
    {
        "for-good": "a unit counts if it can never move again",
        "strict": "a unit counts while it is shut down or its pilot is unconscious",
    },
)

fog_of_war.rolls("roll-off", "entry")
