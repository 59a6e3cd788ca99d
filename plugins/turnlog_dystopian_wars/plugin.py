"""The base game's plugin, and its rulings."""

from pathlib import Path

from turnlog import Plugin
from turnlog_missions import missions

DATA = Path(__file__).parent / "data"
_PRESENT = ("narration", "sketch", "offers", "claims", "result")

dystopian_wars = Plugin(
    "dystopian-wars",
    "Dystopian Wars 2.0: ships, submarines and aircraft, Britannia against Prussia.",
    scenario=True,
    lazy=[
        *(f"{__package__}.present.{module}" for module in _PRESENT),
        f"{__package__}.bot",
    ],
    drawing=[f"{__package__}.present.scene", f"{__package__}.present.editor"],
)

dystopian_wars_missions = Plugin(
    "dystopian-wars-missions",
    "Missions for Dystopian Wars. A game file's keys bring it in.",
    requires=[dystopian_wars, missions],
    lazy=[f"{__package__}.bot.missions"],
)
dystopian_wars.on_demand(dystopian_wars_missions)

DECLARING = dystopian_wars.ruling(
    "declaring",
    "When a squadron's attacks are rolled.",
    {
        "all-first": "It declares every attack, and `done` rolls them.",
        "one-by-one": "Each attack is rolled as soon as it is declared.",
    },
)
LEAVING = dystopian_wars.ruling(
    "leaving-the-table",
    "What becomes of a model that crosses the table's edge.",
    {"destroyed": "It counts as destroyed.", "withdrawn": "It is removed, and scores nothing."},
)
SHOOTING_AT_SAS = dystopian_wars.ruling(
    "shooting-at-sas",
    "Which weapons may aim at a Support Aircraft Squadron.",
    {"ack-ack": "Ack Ack alone.", "any": "Any that may aim at an aircraft."},
)

dystopian_wars.rolls(
    *("initiative", "attack", "sixes", "defence", "ack-ack", "dogfight", "critical"),
    *("fusion-leak", "impact", "aground", "command", "repair"),
)
