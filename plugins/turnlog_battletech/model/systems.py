"""What still works inside a 'Mech."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from turnlog import frozen
from turnlog_battletech.model.design import LOCATIONS, Bin, Design, Device, Location, Weapon
from turnlog_battletech.model.tables import divide_up

LEG_ACTUATORS = ("upper-leg", "lower-leg", "foot")
ARM_ACTUATORS = ("upper-arm", "lower-arm")


@frozen
class Systems:
    """A design with its critical hits: each a location and the index of a slot, from 0."""

    design: Design
    hit: tuple[tuple[Location, int], ...] = ()
    lost: tuple[Location, ...] = ()
    breached: tuple[Location, ...] = ()
    seized: tuple[Location, ...] = ()
    """The breached legs that bear weight. In a log from release 0.1.0, none does."""

    def dead(self, location: Location) -> bool:
        """Whether a location is lost or flooded, so that nothing in it works."""
        return location in self.lost or location in self.breached

    def broken(self, item: str, *locations: Location) -> int:
        """How many slots of `item` are out of action, in those locations or else anywhere."""
        if not locations:
            return self._broken.get(item, 0)
        return sum(self._broken.get((item, at), 0) for at in locations)

    def working(self, item: str, *locations: Location) -> int:
        """How many slots of `item` still work, in those locations or else anywhere."""
        return self.design.count(item, *locations) - self.broken(item, *locations)

    def open_slots(self, location: Location) -> list[int]:
        """The slots that a critical hit can still strike."""
        slots = () if location in self.lost else self.design.slots[location]
        spared = ("", *(device.id for device in self.design.fitted("filler")))
        whole = (i for i, item in enumerate(slots) if item not in spared)
        return [i for i in whole if (location, i) not in self.hit]

    def fitted(self, trait: str, *locations: Location) -> tuple[Device, ...]:
        """The devices with this trait that work, in those locations or else anywhere."""
        return tuple(d for d in self.design.fitted(trait, *locations) if not self.broken(d.id))

    def loaded(self, shots: Mapping[str, int]) -> list[Bin]:
        """The bins that work, of those that have shots left."""
        return [bin for bin in self._bins if shots[bin.id]]

    def sinks_in(self, *locations: Location) -> int:
        """The working heat sinks in those locations, not counting the engine's own."""
        return self.working("heat-sink", *locations) + len(self.fitted("heat-sink", *locations))

    @cached_property
    def legs(self) -> tuple[Location, ...]:
        """The legs that it can still stand on."""
        left = (leg for leg in self.design.legs if leg not in self.lost)
        return tuple(leg for leg in left if leg in self.seized or leg not in self.breached)

    @property
    def can_run(self) -> bool:
        """A biped needs both legs, and a quad three."""
        return len(self.legs) >= (3 if self.design.quad else 2)

    @property
    def on_all_fours(self) -> bool:
        return len(self.legs) == 4

    @cached_property
    def weapons(self) -> tuple[Weapon, ...]:
        """The weapons that work, with or without ammunition, and can attack."""
        return tuple(w for w in self.design.weapons if w.type.ranges and not self.broken(w.id))

    @cached_property
    def defences(self) -> tuple[Weapon, ...]:
        """The working weapons that attack nothing, such as anti-missile systems."""
        return tuple(w for w in self.design.weapons if not (w.type.ranges or self.broken(w.id)))

    @property
    def walk(self) -> int:
        """Walking MP, before heat."""
        return max(0, self.leg_points)

    @cached_property
    def leg_points(self) -> int:
        """Like `walk`, but below 0 if more actuators are hit than it had MP to lose."""
        legs, quad = self.legs, self.design.quad
        if not quad and len(legs) < 2:
            return len(legs)
        sound = [leg for leg in legs if not self.broken("hip", leg)]
        if not sound:
            return 0
        full = self.design.walk
        if quad:
            full = {4: full, 3: full - 1, 2: 1}.get(len(legs), 0)
        full = divide_up(full, 2 ** (len(legs) - len(sound)))
        return full - sum(self.broken(part, *sound) for part in LEG_ACTUATORS)

    @property
    def can_rise(self) -> bool:
        """Whether it has the limbs to stand up: two legs, or one and an arm."""
        return len(self.legs) + any(not self.dead(arm) for arm in self.design.arms) >= 2

    @property
    def jump(self) -> int:
        return self.design.jump - self.broken("jump-jet")

    @property
    def sinks(self) -> int:
        """How many work. Each sheds `design.sink_rating`."""
        wrecked = sum(self.broken(sink.id) > 0 for sink in self.design.fitted("heat-sink"))
        return self.design.sinks - self.broken("heat-sink") - wrecked

    @property
    def gyro_destroyed(self) -> bool:
        return self.broken("gyro") >= 2

    @cached_property
    def _bins(self) -> tuple[Bin, ...]:
        return tuple(bin for bin in self.design.bins if not self.broken(bin.launcher or bin.id))

    @cached_property
    def _broken(self) -> dict[str | tuple[str, Location], int]:
        counts: Counter[str | tuple[str, Location]] = Counter()
        for at in LOCATIONS:
            slots = self.design.slots[at]
            if not self.dead(at):
                slots = tuple(item for index, item in enumerate(slots) if (at, index) in self.hit)
            for item in filter(None, slots):
                counts[item] += 1
                counts[item, at] += 1
        return dict(counts)
