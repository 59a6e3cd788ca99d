"""A scene as a tree of parts, in which only what differs from the scene before is drawn again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, compress, count
from operator import attrgetter, is_, is_not
from typing import Any

from turnlog.scene.binders import Binder
from turnlog.scene.board import Arrow
from turnlog.scene.pen import LAYERS, Channel, Drawing, Pen
from turnlog.scene.shapes import Each, Once, Part, Sheet, Tally

Changes = set[Channel]

_sheet_fields = attrgetter("id", "status", "side", "title", "out", "destroyed", "sections")


class Leaf:
    """One part, with its drawing."""

    __slots__ = ("drawing", "part")

    def __init__(self) -> None:
        self.part: Part | None = None
        self.drawing: Drawing = {}

    def show(self, pen: Pen, part: Any) -> Iterable[Channel]:
        """Gives the channels that have changed."""
        old: Any = self.part
        if old is part or (old is not None and _alike(old, part)):
            return ()
        before, after = self.drawing, pen.draw(part)
        self.part, self.drawing = part, after
        return [c for c in {**before, **after} if before.get(c) != after.get(c)]


class Group:
    """A whole scene, or the parts of a `Once`. If drawing fails, it is of no further use."""

    __slots__ = ("_inner", "_inputs", "_kinds", "_rows", "drawing")

    def __init__(self) -> None:
        self.drawing: dict[Channel, tuple[Any, ...]] = {}
        self._inputs: Sequence[object] | None = None
        self._inner: list[Any] = []
        self._kinds: list[object] = []  # of each part, its class or the function that draws it
        self._rows: Sequence[object] = ()  # the inputs of an `Each`, end to end

    def arrange(self, pen: Pen, parts: Iterable[Part]) -> Changes:
        """Show these parts in place of the last ones. Gives the channels that have changed."""
        if type(parts) is Each:
            changed = self._show_rows(pen, parts)
        else:
            changed = self._show_parts(pen, list(parts))
        return changed and self._gather(changed)

    def _redraw(self, pen: Pen, draw: Any, inputs: Sequence[object]) -> Changes:
        self._inputs = inputs
        return self.arrange(pen, draw(*inputs))

    def _show_parts(self, pen: Pen, parts: list[Part]) -> Changes:
        kinds = [part.draw if type(part) is Once else type(part) for part in parts]
        changed, self._rows = set() if kinds == self._kinds else self._line_up(kinds, parts), ()
        for drawn, part in zip(self._inner, parts, strict=True):
            if type(part) is not Once:
                changed.update(drawn.show(pen, part))
                continue
            old, new = drawn._inputs, part.inputs
            if old is None or len(old) != len(new) or not all(map(is_, old, new)):
                changed |= drawn._redraw(pen, part.draw, new)
        return changed

    def _show_rows(self, pen: Pen, each: Each) -> Changes:
        """Finds the rows that are new without a step of Python for each of the others."""
        old, new = self._rows, [*chain.from_iterable(each.rows)]
        if len(old) != len(new) or self._kinds != [each.draw] * len(each.rows):
            changed = self._show_parts(pen, list(each))
        else:
            changed = set()
            for at in compress(count(), map(is_not, old, new)):
                number = at // len(each.rows[0])
                if (drawn := self._inner[number])._inputs is not each.rows[number]:
                    changed |= drawn._redraw(pen, each.draw, each.rows[number])
        self._rows = new
        return changed

    def _line_up(self, kinds: list[Any], parts: Sequence[Part]) -> Changes:
        """Each part takes over from the next old one of its kind."""
        old, spare = self._inner, defaultdict(list)
        for at in reversed(range(len(old))):
            spare[self._kinds[at]].append(at)
        self._inner, self._kinds, kept = [], kinds, []
        for kind, part in zip(kinds, parts, strict=True):
            if places := spare.get(kind):
                kept.append(places.pop())
                self._inner.append(old[kept[-1]])
            else:
                self._inner.append(Group() if type(part) is Once else Leaf())
        displaced = chain(*spare.values(), () if kept == sorted(kept) else kept)
        return {channel for at in displaced for channel in old[at].drawing}

    def _gather(self, channels: Changes) -> Changes:
        changed = set()
        for channel in channels:
            items: list[Any] = []
            for drawn in self._inner:
                if channel in drawn.drawing:
                    items += drawn.drawing[channel]
            if (gathered := self._joined(channel, items)) != self.drawing.get(channel, ()):
                self.drawing[channel] = gathered
                changed.add(channel)
        return changed

    def _joined(self, channel: Channel, items: list[Any]) -> tuple[Any, ...]:
        """What changes together is one piece, so that a page has fewer to keep track of."""
        if len(items) > 1:
            if channel == "sheets":
                return (Binder(items),)
            if channel == "legend":
                return tuple(dict(items).items())
            innermost = self._inputs is not None and Group not in map(type, self._inner)
            if innermost and channel in LAYERS and Arrow not in map(type, items):
                return ("".join(items),)
        return tuple(items)


def _alike(old: Any, new: Any) -> bool:
    """Whether two parts of one class look the same."""
    if type(new) is Sheet:
        return bool(_sheet_fields(old) == _sheet_fields(new))
    return old == new and (type(new) is not Tally or list(old.counts) == list(new.counts))
