"""The plugin, and the points on which the books or their referees differ."""

from turnlog import Plugin
from turnlog_missions import missions

battletech = Plugin(
    "battletech",
    "Introductory BattleTech: two forces of 'Mechs fight until one is gone.",
    scenario=True,
    lazy=[
        "turnlog_battletech.bot",
        "turnlog_battletech.present.claims",
        "turnlog_battletech.present.narration",
        "turnlog_battletech.present.offers",
        "turnlog_battletech.present.text_map",
    ],
    drawing=["turnlog_battletech.present.editor", "turnlog_battletech.present.scene"],
)

battletech_missions = Plugin(
    "battletech-missions",
    "Missions for BattleTech. A game file's keys bring it in.",
    requires=[battletech, missions],
    lazy=[f"{__package__}.bot.missions"],
)
battletech.on_demand(battletech_missions)

hidden_units = Plugin(
    "hidden-units",
    "'Mechs whose place only their own team knows. `hidden = true` on a unit brings it in.",
    requires=[battletech],
    lazy=[f"{__package__}.bot.hiding", f"{__package__}.present.hiding"],
)

FLAMER = battletech.ruling(
    "flamer",
    "What a flamer does to a 'Mech.",
    {"either": "2 damage or 2 heat, as declared", "both": "2 damage and 2 heat"},
)
SEAT_BELT = battletech.ruling(
    "seat-belt",
    "What the height of a fall adds to the pilot's roll to avoid harm.",
    {"after-first": "+1 for each level after the first", "per-level": "+1 for each level"},
)
CANNOT_MOVE = battletech.ruling(
    "cannot-move",
    "Whether a 'Mech that can never move again is crippled by that alone.",
    {"not-crippled": "no, as the errata have it", "crippled": "yes, as in early printings"},
)
HATCHET_DAMAGE = battletech.ruling(
    "hatchet-damage",
    "What a destroyed upper or lower arm actuator does to a hatchet's damage.",
    {"halved": "each halves it, as for a punch", "full": "nothing"},
)

battletech.rolls(
    *("initiative", "to-hit", "location", "aim", "cluster", "critical", "half", "slot", "breach"),
    *("piloting", "facing", "bog", "seat-belt", "consciousness", "wake", "shutdown"),
    *("restart", "ammunition", "inferno"),
)
