"""What a game file may say, and the whole setup that the log keeps."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal

from attrs import astuple, field, frozen

from turnlog import BadInput, Files, evolve, from_json, pick
from turnlog.geometry.tabletop import INCH, Circle, Degrees, Inches, Point, Table
from turnlog_dystopian_wars.designs import Design, Level
from turnlog_dystopian_wars.numbers import Effect, Numbers
from turnlog_dystopian_wars.plugin import DATA, dystopian_wars
from turnlog_dystopian_wars.shipyard import Refit, designs_with

TURNS = 6
_TABLE = Table(48 * INCH, 48 * INCH)
_SAMPLE_SIDES = ("britannia", "prussia")
_MOST_MODELS, _MOST_ISLANDS, _MOST_IN_A_SQUADRON, _MOST_TURNS = 200, 50, 5, 100


@frozen
class Island:
    at: Point
    across: Inches
    name: str = "an island"

    def __attrs_post_init__(self) -> None:
        if self.across <= 0:
            raise BadInput("an island must be more than 0 inches across")

    @property
    def area(self) -> Circle:
        return Circle(self.at, self.across // 2)


@frozen
class Listing:
    """One entry of `[[models]]`. Those from `hp` on go with a `[position]`."""

    id: str
    side: str
    design: str
    squadron: str = ""
    commodore: bool = False
    at: Point | None = None
    heading: Degrees | None = None
    level: Level | None = None
    hp: int | None = None
    ap: int | None = None
    effects: tuple[Effect, ...] = ()
    slow: bool = False
    spent: bool = False

    @property
    def has_record(self) -> bool:
        return (self.hp, self.ap) != (None, None) or bool(self.effects) or self.slow or self.spent


@frozen
class Position:
    """`side` is the next to activate. At `firing`, the squadron `active` has just moved."""

    turn: int = 1
    phase: Literal["weather", "initiative", "activations", "movement", "firing", "end"] = "weather"
    side: str | None = None
    active: str | None = None
    activated: tuple[str, ...] = ()
    disordered: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        if not 1 <= self.turn <= _MOST_TURNS:
            raise BadInput(f"the turn must be from 1 to {_MOST_TURNS}")
        if self.active and self.phase not in ("movement", "firing"):
            raise BadInput("a squadron is active only in the phases movement and firing")
        if self.side and self.phase != "activations":
            raise BadInput("a side is next to activate only in the phase activations")


@frozen
class Keys:
    table: Table = _TABLE
    turns: int | None = None
    sides: tuple[str, str] | None = None
    islands: tuple[Island, ...] | None = None
    models: tuple[Listing, ...] | None = None
    designs: Mapping[str, Refit] = field(factory=dict)
    numbers: Numbers = field(factory=Numbers)
    position: Position | None = None

    def __attrs_post_init__(self) -> None:
        if not all(12 * INCH <= side <= 240 * INCH for side in astuple(self.table)):
            raise BadInput('a table measures 12" to 240" each way')


@frozen
class Setup:
    """The first side deploys in the south. With no `models`, the battle is on a real table."""

    table: Table
    turns: int | None
    sides: tuple[str, str]
    islands: tuple[Island, ...]
    models: tuple[Listing, ...]
    designs: Mapping[str, Design]
    numbers: Numbers
    position: Position | None
    sample: bool

    def enemy_of(self, side: str) -> str:
        return self.sides[side == self.sides[0]]


@cache
def _sample() -> Keys:
    return from_json(Keys, tomllib.loads((DATA / "sample.toml").read_text("utf-8")), typed=True)


@dystopian_wars.setup
def read_setup(keys: Keys, files: Files) -> Setup:
    sample = _sample() if keys.models is None else Keys()
    listings = keys.models or sample.models or ()
    islands = keys.islands if keys.islands is not None else sample.islands or ()
    if len(listings) > _MOST_MODELS or len(islands) > _MOST_ISLANDS:
        raise BadInput(f"a game has at most {_MOST_MODELS} models and {_MOST_ISLANDS} islands")
    designs = designs_with(keys.designs)
    sides = _sides(keys.sides, listings)
    models = _completed(listings, sides, designs)
    turns = TURNS if keys.turns is None and models else keys.turns
    first_turn = keys.position.turn if keys.position else 1
    if turns is not None and not first_turn <= turns <= _MOST_TURNS:
        raise BadInput(f"turns is {turns}, but must be from {first_turn} to {_MOST_TURNS}")
    used = {model.design: designs[model.design] for model in models}
    setup = Setup(
        keys.table,
        turns,
        sides,
        islands,
        models,
        used,
        keys.numbers,
        keys.position,
        keys.models is None,
    )
    _check_squadrons(setup)
    for model in models:
        _check_model(setup, model)
    for shortfall in _shortfalls(setup) if models and not keys.position else ():
        files.warn(shortfall)
    return setup


def _sides(given: tuple[str, str] | None, listings: tuple[Listing, ...]) -> tuple[str, str]:
    named = list(dict.fromkeys(side.strip().lower() for side in given or ()))
    if given and len(named) < 2:
        raise BadInput("the two sides need different names")
    named = named or list(dict.fromkeys(model.side.strip().lower() for model in listings))
    if len(named) > 2 or "" in named:
        raise BadInput(f"a battle has two sides, each with a name, not {', '.join(named)}")
    if not named:
        return "south", "north"
    if not given and all(side in _SAMPLE_SIDES for side in named):
        return _SAMPLE_SIDES
    named.append("friend" if "enemy" in named else "enemy")
    return named[0], named[1]


def _completed(
    listings: tuple[Listing, ...], sides: tuple[str, str], designs: Mapping[str, Design]
) -> tuple[Listing, ...]:
    spellings: dict[str, str] = {}

    def complete(model: Listing) -> Listing:
        squadron = model.squadron.strip() or model.id.strip()
        return evolve(
            model,
            id=model.id.strip(),
            side=pick(model.side, sides, "side"),
            design=pick(model.design, designs, "design"),
            squadron=spellings.setdefault(squadron.casefold(), squadron),
        )

    return tuple(map(complete, listings))


def _check_squadrons(setup: Setup) -> None:
    ids = Counter(model.id.casefold() for model in setup.models)
    for model in setup.models:
        mates = [mate for mate in setup.models if mate.squadron == model.squadron]
        if not model.id or ids[model.id.casefold()] > 1:
            raise BadInput(f"each model needs an id of its own, not {model.id!r}")
        if model.squadron.casefold() in ids and [m.id for m in mates] != [model.squadron]:
            raise BadInput(f"the squadron {model.squadron} has the same name as a model")
        if any(mate.side != model.side for mate in mates):
            raise BadInput(f"the squadron {model.squadron} has models of both sides")
        most = 1 if setup.designs[model.design].kind == "sas" else _MOST_IN_A_SQUADRON
        if len(mates) > most:
            raise BadInput(f"the squadron {model.squadron} may have at most {most} in it")
        if model.commodore and sum(m.commodore for m in setup.models if m.side == model.side) > 1:
            raise BadInput(f"{model.side} has more than one Commodore")


def _check_model(setup: Setup, model: Listing) -> None:
    design = setup.designs[model.design]
    if model.commodore and design.size not in ("large", "massive"):
        raise BadInput(f"the Commodore rides a Large or Massive model, which {model.id} is not")
    if model.has_record and not setup.position:
        raise BadInput(f"{model.id}: hp, ap, effects, slow and spent need a [position]")
    if not (0 <= (model.hp or 0) <= design.hp and 0 <= (model.ap or 0) <= design.ap):
        raise BadInput(f"{model.id} has 0 to {design.hp} hp, and 0 to {design.ap} ap")


def _shortfalls(setup: Setup) -> Iterator[str]:
    for side in setup.sides:
        sizes = {setup.designs[model.design].size for model in setup.models if model.side == side}
        if not ({"medium", "small"} <= sizes and sizes & {"large", "massive"}):
            yield f"{side} lacks a Large or Massive, a Medium or a Small squadron"
