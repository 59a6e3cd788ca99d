"""The objectives, the halfway line and the purple smoke, over the base game's picture."""

from collections.abc import Iterator

from turnlog import View, hooks
from turnlog.geometry.tabletop import INCH, Circle, Point, inches
from turnlog.scene import Label, Look, Marker, Note, Part, Region, Shown, Trail, once
from turnlog_bolt_action import Battle, Feature, events
from turnlog_hells_highway.events import AirStrikeArrived, SmokeFired
from turnlog_hells_highway.plugin import hells_highway
from turnlog_hells_highway.rules.smoke import ROUNDS
from turnlog_hells_highway.setup import Terms
from turnlog_hells_highway.state import Highway

_OBJECTIVE = Look("objective", line="#b57b00", width=4)
_HALFWAY = Look(line="#6a3d9a", width=2, dashed=True)
_STRIKE = Look("air strike due", "#b06fe0", "dots", "#6a3d9a", 2, dashed=True, opacity=0.3)


@hells_highway.on(hooks.scene)
def scene(game: View, shown: Shown) -> list[Part]:
    highway, table, limits = game[Highway], game[Battle].table, game[Terms].limits
    holders = highway.holders.items()
    parts: list[Part] = [
        once(_halfway, limits.halfway, table.depth),
        *(once(_objective, table.features[name], holder or "") for name, holder in holders),
        Note("Smoke rounds", f"{ROUNDS - highway.smoke_fired} left"),
        *(Note(name, holder or "nobody") for name, holder in holders),
    ]
    for marker in highway.markers:
        parts.append(Region(Circle(marker.at, limits.air_target), _STRIKE, layer="weather"))
        parts.append(Marker(marker.at, "smoke", f"strike on turn {marker.turn}"))
    lately = shown.since(events.ActivationBegan)
    parts += (Marker(fired.aim, "target") for fired in lately.all(SmokeFired))
    parts += (Marker(strike.at, "burst", "air strike") for strike in lately.all(AirStrikeArrived))
    return parts


def _halfway(x: int, width: int) -> Iterator[Part]:
    yield Trail([Point(x, 0), Point(x, width)], _HALFWAY, arrow=False, layer="grid")
    yield Label(Point(x, 2 * INCH), f"smoke past {inches(x)} waits a turn")


def _objective(feature: Feature, holder: str) -> Iterator[Part]:
    west, south, _, north = feature.area.bounds
    yield Region(feature.area, _OBJECTIVE, layer="grid")
    yield Marker(Point(west, north), "flag", side=holder)
    yield Label(Point(feature.area.centre.x, south - INCH), f"held by {holder or 'nobody'}")
