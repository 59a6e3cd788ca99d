"""The add-on, the scenario, and the points on which the text can be read two ways."""

from pathlib import Path

from turnlog import Plugin
from turnlog_battletech import battletech

_LAZY = ("bot", "claims", "narration", "text_map")

snow = Plugin(
    "snow",
    "Weather, snow, mud and avalanches, for any BattleTech game.",
    requires=[battletech],
    lazy=[f"{__package__}.{name}" for name in _LAZY],
    drawing=[f"{__package__}.scene"],
)

anti_nick = Plugin(
    "anti-nick",
    "Anti-Nick Comes to Town: a BattleTech slugfest in the snow, with avalanches.",
    scenario=True,
    requires=[snow],
    data=Path(__file__).parent / "data",
    defaults="defaults.toml",
)

FALL_LINE = snow.ruling(
    "fall-line",
    "Which route counts, where the snow reaches a hex over different numbers of level-0 hexes.",
    {"steepest": "the one that crosses the most", "longest-run": "the one that crosses the fewest"},
)
SPREAD = snow.ruling(
    "avalanche-spread",
    "Which deep snow at level 3 or more breaks away with the hex that was triggered.",
    {"adjacent": "its neighbours", "connected": "its neighbours, then theirs, and so on"},
)
HILL = snow.ruling(
    "hill",
    "What counts as the hill that has only one avalanche in it.",
    {"summit": "connected hexes of level 3 or more", "massif": "those of level 1 or more"},
)
FOOTING = snow.ruling(
    "avalanche-footing",
    "Whether the +1 for deep snow or mud counts in the roll to stand against an avalanche.",
    {"ignored": "no, as in the text's example", "applied": "yes, as in any piloting roll"},
)
ROUNDING = snow.ruling(
    "avalanche-rounding",
    "When an avalanche's damage is rounded up.",
    {"base": "a tenth of the tonnage, before it is multiplied", "total": "after multiplying"},
)
TRIGGER_ROLLS = snow.ruling(
    "trigger-rolls",
    "How many rolls for an avalanche one hex can earn in a phase.",
    {"per-20": "one for each full 20 damage", "per-phase": "at most one"},
)
MELT = snow.ruling(
    "melt",
    "What it takes to melt a hex.",
    {"one-roll": "the roll of 8 or more is all", "hit-first": "a hit on the hex, then that roll"},
)
BOG_DOWN = snow.ruling(
    "bog-down",
    "Where a 'Mech can get stuck.",
    {"mud": "in mud", "off": "nowhere", "mud-and-snow": "in mud and in deep snow"},
)

snow.rolls("weather", "trigger", "footing", "melt")
