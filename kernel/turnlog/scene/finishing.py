"""What can be drawn only when all of a scene is known: arrows, rims, and figures beside tokens."""

from collections.abc import Collection, Mapping
from typing import Any, get_args

from turnlog.scene import board, chips, tokens
from turnlog.scene.board import Arrow, Spot
from turnlog.scene.ink import Livery
from turnlog.scene.pen import LAYERS, Channel, Drawing, Index
from turnlog.scene.surfaces import Surface

# The indexes are dicts, except for the legend. The other channels are tuples.
Finished = Mapping[Channel, Any]

_INDEXES: tuple[Index, ...] = get_args(Index)
_CHANNELS: tuple[Channel, ...] = (*_INDEXES, *LAYERS, "panels", "notices", "sheets")
_BEARS_ON: Mapping[Channel, tuple[Channel, ...]] = {
    "spots": LAYERS,
    "figures": ("labels",),
    "rims": ("grid",),
}
_MOST_FITTED = 5_000


class Fitted(dict[str | Arrow, str]):
    """Each piece's SVG, with every arrow stopping short of the token that it points at."""

    def __init__(self, spots: Mapping[str, Spot]) -> None:
        self._radii = dict(spots.values())

    def __missing__(self, piece: str | Arrow) -> str:
        if len(self) > _MOST_FITTED:
            self.clear()
        svg = self[piece] = piece if isinstance(piece, str) else piece.among(self._radii)
        return svg


class Finisher:
    """Lays drawings on a surface, one after another. What has not changed is the same object."""

    def __init__(self, surface: Surface | None, liveries: Mapping[str, Livery]) -> None:
        self._surface, self._liveries = surface, liveries
        self._ground: dict[Channel, tuple[Any, ...]] = {}
        if surface:
            for layer, svg in board.surface_strokes(surface):
                self._ground[layer] = *self._ground.get(layer, ()), svg
            keys = ((f"side {side}", chips.side_key(side, worn)) for side, worn in liveries.items())
            self._ground["legend"] = tuple(keys)
        self._fitted = Fitted({})
        self._finished: Finished = {c: self._channel(c, {}) for c in _CHANNELS}

    def finish(self, drawing: Drawing, changed: Collection[Channel]) -> Finished:
        """`changed` are the channels in which it differs from the last one."""
        if changed:
            if "spots" in changed:
                self._fitted = Fitted(dict(drawing["spots"]))
            self._finished = finished = {**self._finished}
            for channel in changed:
                for touched in (channel, *_BEARS_ON.get(channel, ())):
                    finished[touched] = self._channel(touched, drawing)
        return self._finished

    def _channel(self, channel: Channel, drawing: Drawing) -> Any:
        items = self._ground.get(channel, ()) + drawing.get(channel, ())
        if channel == "legend":
            return tuple(dict(items).values())
        if channel == "roster":  # a unit's first sheet counts
            return dict(items) | dict(reversed(items))
        if channel not in LAYERS:
            return dict(items) if channel in _INDEXES else items
        pieces = tuple(map(self._fitted.__getitem__, items))
        if channel == "grid" and self._surface:
            pieces += tuple(board.rims(drawing.get("rims", ()), self._surface, self._liveries))
        if channel == "labels" and (figures := dict(drawing.get("figures", ()))):
            spots = dict(drawing.get("spots", ())).values()
            pieces += tuple(tokens.beside(at, r, figures[at]) for at, r in spots if at in figures)
        return pieces
