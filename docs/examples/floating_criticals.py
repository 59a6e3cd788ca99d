"""A BattleTech house rule: a 2 for hit location may strike through armour anywhere."""

from attrs import evolve

from turnlog import Plugin, Step
from turnlog_battletech import Hit, battletech

plugin = Plugin("floating-criticals", "A 2 for location is rolled again.", requires=[battletech])


@plugin.replace("battletech.hit-location")
@plugin.rule("location")
def floating_location(game: Step, unit: str, side: str, table: str) -> Hit:
    """When the location roll is a 2, roll again: the hit and its critical check land there."""
    hit: Hit = game.original(unit, side, table)
    if hit.critical:
        return evolve(game.original(unit, side, table), critical=True)
    return hit
