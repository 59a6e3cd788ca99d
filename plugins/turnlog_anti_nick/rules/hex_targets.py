"""Telling a player why the snow in a hex cannot be attacked."""

from turnlog import Refusal, View
from turnlog_anti_nick.plugin import snow
from turnlog_anti_nick.rules.trigger import why_stable
from turnlog_anti_nick.state import ground
from turnlog_battletech import Attack


@snow.replace("battletech.hex-target")
@snow.rule("hex-target")
def hex_forbids(game: View, attack: Attack) -> Refusal | None:
    """A hex can be attacked only where that can do something: to clear woods, to melt thin snow, or
    to start an avalanche."""
    refusal: Refusal | None = game.original(attack)
    if refusal is None:
        return None
    why = why_stable(game, attack.hex) or "it takes damage to start an avalanche"
    if ground(game, attack.hex) == "thin snow":
        why += ", and only flamers, infernos and incendiary LRMs melt snow"
    return Refusal(f"{refusal.reason} ({why})")
