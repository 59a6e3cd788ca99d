"""The plugin."""

from turnlog import Plugin

missions = Plugin(
    "missions",
    "Objectives, scores and arrivals for any game. A game file's keys bring it in.",
    lazy=[f"{__package__}.present.{module}" for module in ("narration", "claims")],
    drawing=[f"{__package__}.present.scene"],
)

missions.rolls("arrival")
