"""What players can claim of the smoke, the objectives and the exit."""

from turnlog_hells_highway import events as e
from turnlog_hells_highway.plugin import hells_highway

claim = hells_highway.claim

claim("smoke lands near", e.SmokeLanded, far=False)
claim("smoke lands far", e.SmokeLanded, far=True)
claim("aircraft picks {target}", e.AirStrikeArrived)
claim("{objective} falls to {holder}", e.ObjectiveChanged, opening=False)
claim("{objective} is contested", e.ObjectiveChanged, holder=None)
claim("{unit} exits", e.UnitExited)
