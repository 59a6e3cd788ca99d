"""The plugin. A game takes it on when one of its designs needs it."""

from turnlog import Plugin
from turnlog_battletech import battletech

_LAZY = ("bot", "present.claims", "present.narration", "present.offers")

clan_invasion = Plugin(
    "clan-invasion",
    "The 'Mechs of the Clan Invasion: Star League and Clan equipment, and quads.",
    requires=[battletech],
    lazy=[f"turnlog_clan_invasion.{module}" for module in _LAZY],
    drawing=["turnlog_clan_invasion.present.sheets"],
)

C3_SIGHT = clan_invasion.ruling(
    "c3-sight",
    "Whether a C3 partner must see the target to lend its range.",
    {"not-needed": "it need not, as in MegaMek", "needed": "it must have line of sight"},
)

clan_invasion.rolls("intercept", "jam", "masc")
