"""What the new equipment lets a player order. Each comes before the unit's usual order."""

from turnlog import frozen


@frozen
class Masc:
    """Engage MASC for this turn's move."""

    unit: str


@frozen
class Spot:
    """Watch an enemy or a hex, so that friends can fire LRMs at it indirectly."""

    unit: str
    target: str
