"""The numbers that no rule book was at hand to confirm. A setup's `[numbers]` overrides any."""

from typing import Literal

from attrs import astuple

from turnlog import BadInput, frozen
from turnlog.geometry.tabletop import INCH, Degrees, Inches
from turnlog_dystopian_wars.model.designs import Level

Colour = Literal["red", "blue", "black"]
Critical = Literal[
    "magazine-explosion",
    "shredded-defences",
    "raging-fire",
    "generator-offline",
    "weapons",
    "hard-pounding",
    "engines",
    "rudder",
    "fusion-leak",
    "chaos-and-disarray",
    "sturginium-flare",
]
Effect = Literal[
    "shredded-defences",
    "raging-fire",
    "generator-offline",
    "weapons",
    "engines",
    "rudder",
    "chaos-and-disarray",
]


def _require(what: str, values: tuple[int, ...], low: int, high: int, unit: int = 1) -> None:
    if not all(low <= value <= high for value in values):
        raise BadInput(f"{what} must be from {low / unit:g} to {high / unit:g}")


@frozen
class ToHit:
    """What a die needs against a target at each height level."""

    stratospheric: int = 6
    obscured: int = 5
    flying: int = 4
    surface: int = 4
    submerged: int = 5
    deep_diving: int = 6

    def check(self) -> None:
        _require("a to-hit number", astuple(self), 2, 6)

    def at(self, level: Level) -> int:
        needed: int = getattr(self, level.replace("-", "_"))
        return needed


@frozen
class Turning:
    """The most that each template turns in one step."""

    large: Degrees = 150
    medium: Degrees = 225
    small: Degrees = 300

    def check(self) -> None:
        _require("a template's angle", astuple(self), 10, 900, unit=10)


@frozen
class Bases:
    """Models are round, and this far across."""

    tiny: Inches = 100
    small: Inches = 100
    medium: Inches = 150
    large: Inches = 200
    massive: Inches = 300

    def check(self) -> None:
        _require("a base", astuple(self), 10, 6 * INCH, unit=INCH)


@frozen
class Dice:
    """Dice of one colour, and what each needs."""

    colour: Colour
    needs: int

    def check(self) -> None:
        _require("what a die needs", (self.needs,), 2, 6)


@frozen
class Numbers:
    to_hit: ToHit = ToHit()
    hidden_firer: int = 5
    half_dice_under_water: bool = True
    level_changes: int = 1
    turning: Turning = Turning()
    minimum_counts_to_turn_limit: bool = True
    bases: Bases = Bases()
    defence: Dice = Dice("blue", 5)
    attack_run_defence: Dice = Dice("blue", 5)
    dogfight: Dice = Dice("blue", 4)
    impact: Dice = Dice("red", 4)
    grounding: Dice = Dice("red", 4)
    command: Dice = Dice("black", 4)
    command_dice: int = 3
    disorder: int = 1
    disorder_half_strength: int = 1
    disorder_commodore_lost: int = 1
    wings_per_dr: int = 1
    repair: int = 4
    criticals: tuple[Critical, ...] = (
        "magazine-explosion",
        "shredded-defences",
        "raging-fire",
        "generator-offline",
        "weapons",
        "hard-pounding",
        "engines",
        "rudder",
        "fusion-leak",
        "chaos-and-disarray",
        "sturginium-flare",
    )
    crippled_percent: int = 50
    victory_percent: int = 70

    def check(self) -> None:
        _require("hidden-firer and repair", (self.hidden_firer, self.repair), 2, 6)
        _require("command-dice and wings-per-dr", (self.command_dice, self.wings_per_dr), 1, 10)
        extras = (self.disorder, self.disorder_half_strength, self.disorder_commodore_lost)
        _require("level-changes and the disorder numbers", (self.level_changes, *extras), 0, 5)
        _require("crippled-percent", (self.crippled_percent,), 0, 100)
        _require("victory-percent", (self.victory_percent,), 1, 100)
        if len(self.criticals) != 11:
            raise BadInput("criticals must list 11 results, for the rolls 2 to 12")
