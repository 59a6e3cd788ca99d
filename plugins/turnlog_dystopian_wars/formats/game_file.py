"""What a game file may say, and how it is checked and completed."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from attrs import astuple, field

from turnlog import BadInput, Files, at_key, evolve, from_json, frozen, pick, read_toml
from turnlog.geometry.tabletop import INCH, Table
from turnlog_dystopian_wars.formats.shipyard import Refit, designs_with
from turnlog_dystopian_wars.model.checks import check_all
from turnlog_dystopian_wars.model.designs import Design
from turnlog_dystopian_wars.model.numbers import Numbers
from turnlog_dystopian_wars.model.setup import MOST_TURNS, TURNS, Island, Listing, Position, Setup
from turnlog_dystopian_wars.plugin import DATA, dystopian_wars

_TABLE = Table(48 * INCH, 48 * INCH)
_SAMPLE_SIDES = ("britannia", "prussia")
_MOST_MODELS, _MOST_ISLANDS, _MOST_IN_A_SQUADRON = 200, 50, 5


@frozen
class Keys:
    table: Table = _TABLE
    turns: int | None = None
    last_turn: int | None = None
    sides: tuple[str, str] | None = None
    islands: tuple[Island, ...] | None = None
    models: tuple[Listing, ...] | None = None
    designs: Mapping[str, Refit] = field(factory=dict)
    numbers: Numbers = field(factory=Numbers)
    position: Position | None = None

    def __attrs_post_init__(self) -> None:
        if not all(12 * INCH <= side <= 240 * INCH for side in astuple(self.table)):
            raise BadInput('a table measures 12" to 240" each way')


@cache
def _sample() -> Keys:
    return from_json(Keys, read_toml((DATA / "sample.toml").read_text("utf-8")), typed=True)


@dystopian_wars.setup
def read_setup(keys: Keys, files: Files) -> Setup:
    check_all(keys)
    sample = _sample() if keys.models is None else Keys()
    listings = keys.models or sample.models or ()
    islands = keys.islands if keys.islands is not None else sample.islands or ()
    if len(listings) > _MOST_MODELS or len(islands) > _MOST_ISLANDS:
        raise BadInput(f"a game has at most {_MOST_MODELS} models and {_MOST_ISLANDS} islands")
    designs = designs_with(keys.designs)
    with at_key("sides" if keys.sides else "models"):
        sides = _sides(keys.sides, listings)
    models = files.each("models", listings, _completer(sides, designs))
    if None not in (keys.turns, keys.last_turn):
        raise BadInput("turns and last-turn mean the same: give one of them")
    turns = keys.turns if keys.last_turn is None else keys.last_turn
    if turns is None and models:
        turns = TURNS
    first_turn = keys.position.turn if keys.position else 1
    if turns is not None and not first_turn <= turns <= MOST_TURNS:
        key = "turns" if keys.last_turn is None else "last-turn"
        raise BadInput(f"{key}: it is {turns}, but must be from {first_turn} to {MOST_TURNS}")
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
    files.each("models", models, lambda model: _check_squadron(setup, model))
    files.each("models", models, lambda model: _check_model(setup, model))
    for shortfall in _shortfalls(setup) if models and not keys.position else ():
        files.warn(shortfall)
    return setup


@dystopian_wars.setup_keys
def keys_for(setup: Setup) -> list[Keys]:
    models = (evolve(m, squadron="") if m.squadron == m.id else m for m in setup.models)
    keys = Keys(
        table=setup.table,
        turns=setup.turns,
        sides=setup.sides,
        islands=setup.islands,
        models=None if setup.sample else tuple(models),
        numbers=setup.numbers,
        position=setup.position,
    )
    return [keys]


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


def _completer(
    sides: tuple[str, str], designs: Mapping[str, Design]
) -> Callable[[Listing], Listing]:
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

    return complete


def _check_squadron(setup: Setup, model: Listing) -> None:
    ids = Counter(other.id.casefold() for other in setup.models)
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
