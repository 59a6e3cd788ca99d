"""What players can claim that the snow did, in a dispute."""

from turnlog_anti_nick import events as e
from turnlog_anti_nick.plugin import snow

snow.claim("{hex} melts", e.HexMelted)
snow.claim("{hex} avalanches", e.AvalancheTriggered)
snow.claim("{hex} holds", e.AvalancheTriggered, never=True)
# The avalanche itself settles these two, even for a 'Mech that it never comes near.
snow.claim("snow strikes {unit}", e.AvalancheStruck, e.AvalancheRan)
snow.claim("snow misses {unit}", e.AvalancheStruck, e.AvalancheRan, never=True)
snow.claim("{unit} is struck for {damage}", e.AvalancheStruck, total="damage")
snow.claim("{unit} has multiplier {multiplier}", e.AvalancheStruck)
snow.claim("{unit} is swept", e.UnitSwept)
snow.claim("{unit} is swept to {destination}", e.UnitSwept)
snow.claim("weather is {weather}", e.WeatherRolled)
