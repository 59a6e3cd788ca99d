"""The legal moves: the commands that the offers describe, less those that the rules refuse."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import islice, product
from math import prod
from typing import Any

import attrs
from attrs import evolve

from turnlog.engine import runner
from turnlog.engine.chance import Luck
from turnlog.engine.offers import Choices, Domain, Offer, Range, Route, Spot
from turnlog.engine.questions import Choose, Forgotten
from turnlog.geometry.tabletop import Area, Circle, Point
from turnlog.session.branch import Branch
from turnlog.session.draft import fresh_key
from turnlog.session.game import Game
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput
from turnlog.values.names import pick

MOST_LISTED = 50_000  # commands to try, of which fewer are legal
_TRIES_FOR_EACH = 2_000
_GAP = object()  # a number that stands for no value, such as a point just outside a circle


@frozen
class _Listed:
    values: Sequence[Any]

    @property
    def size(self) -> int:
        return len(self.values)

    def at(self, number: int) -> object:
        return self.values[number]

    def has(self, value: object) -> bool:
        return value in self.values


@frozen
class _Subsets:
    """Each in the order of the offer's values."""

    choices: Choices

    @property
    def size(self) -> int:
        return 1 << len(self.choices.values)

    def at(self, number: int) -> object:
        some = tuple(value for bit, value in enumerate(self.choices.values) if number >> bit & 1)
        return some if self.has(some) else _GAP

    def has(self, value: Any) -> bool:
        in_order = tuple(each for each in self.choices.values if each in (value or ()))
        clash = any(len(set(rivals) & set(in_order)) > 1 for rivals in self.choices.rivals)
        return value == in_order and not clash


@frozen
class _Points:
    """Every point with whole coordinates. For a field that is a `path`, one straight leg to it."""

    areas: tuple[Area, ...]
    path: bool

    @property
    def size(self) -> int:
        across, up = self._box
        return len(across) * len(up)

    @property
    def _box(self) -> tuple[range, range]:
        bounds = [area.bounds for area in self.areas] or [(0, 0, -1, -1)]
        west, south, east, north = zip(*bounds, strict=True)
        return range(min(west), max(east) + 1), range(min(south), max(north) + 1)

    def at(self, number: int) -> object:
        across, up = self._box
        point = Point(across[number % len(across)], up[number // len(across)])
        value = (point,) if self.path else point
        return value if self.has(value) else _GAP

    def has(self, value: Any) -> bool:
        point = value[0] if self.path and len(value) == 1 else value
        return isinstance(point, Point) and any(area.contains(point) for area in self.areas)


_Values = _Listed | _Subsets | _Points


@frozen
class _Family:
    """Commands of one class, numbered, with any of some values in each field."""

    cls: type
    fields: dict[str, _Values]

    @property
    def size(self) -> int:
        return prod(values.size for values in self.fields.values())

    def at(self, number: int) -> object | None:
        chosen = {}
        for name, values in self.fields.items():
            number, index = divmod(number, values.size)
            chosen[name] = values.at(index)
        return None if any(value is _GAP for value in chosen.values()) else self.cls(**chosen)

    def has(self, command: object) -> bool:
        if type(command) is not self.cls:
            return False
        return all(values.has(getattr(command, name)) for name, values in self.fields.items())


class _Vouched:
    """Commands that a plugin has listed, and that need not be tried."""

    def __init__(self, commands: Iterable[object]) -> None:
        self._known = dict.fromkeys(commands)
        self._commands = list(self._known)
        self.size = len(self._commands)

    def at(self, number: int) -> object | None:
        return self._commands[number]

    def has(self, command: object) -> bool:
        return command in self._known


def legal_moves(
    game: Game | Branch, seat: str | None = None, offers: Iterable[Offer] | None = None
) -> list[object] | None:
    """Each once, for this seat or the first that is awaited; or None if they are too many to list.

    They are those of all its offers, or of `offers`.
    """
    moves = _Moves(game, seat, offers)
    return moves.listed() if moves.size <= MOST_LISTED else None


def sample_moves(
    game: Game | Branch,
    count: int,
    seed: int | None = None,
    seat: str | None = None,
    offers: Iterable[Offer] | None = None,
) -> list[object]:
    """Independent picks, in which every move of `legal_moves` is as likely as any other.

    If they are too many to list, and under about one in 2,000 is legal, it may be short.
    """
    if not 0 <= count <= MOST_LISTED:
        raise BadInput(f"a sample has from 0 to {MOST_LISTED} moves")
    source = fresh_key() if seed is None else f"turnlog sample {seed}"
    moves, luck = _Moves(game, seat, offers), Luck(sha256(source.encode()).digest())
    listable = moves.size <= MOST_LISTED
    tries = range(moves.size if listable else max(count * _TRIES_FOR_EACH, MOST_LISTED))
    picks = (moves.at(_below(luck, moves.size)) for _ in tries)
    sample = list(islice((move for move in picks if move is not None), count))
    if len(sample) < count and listable and (legal := moves.listed()):
        sample += (luck.pick(legal) for _ in range(count - len(sample)))
    return sample


class _Moves:
    """Numbers the commands described, so that each legal one has exactly one number."""

    def __init__(self, game: Game | Branch, seat: str | None, offers: Iterable[Offer] | None):
        named = pick(seat, game.view.seats, "seat") if seat else getattr(game, "seat", None)
        self._seat = seat = named or next(iter(game.awaited), "")
        if seat and isinstance(game, Game) and game.has_secrets:
            game = game.seen_by(seat)
        self._view, self._question = game.view, game.question
        families: list[_Family | _Vouched] = []
        if seat not in game.awaited:
            pass
        elif self._question is None:
            ours = game.offers(seat) if offers is None else offers
            families = [family for offer in ours for family in _families(offer)]
        elif self._question.kind == "choice":
            families = [_Vouched(map(Choose, self._question.options))]
        elif self._question.kind != "key":
            families = [_Vouched([Forgotten()])]
        self._families = [(family, family.size) for family in families]
        self.size = sum(size for _, size in self._families)

    def at(self, number: int) -> object | None:
        for index, (family, size) in enumerate(self._families):
            if number < size:
                move = family.at(number)
                if move is None or any(other.has(move) for other, _ in self._families[:index]):
                    return None
                return move if isinstance(family, _Vouched) or self._is_accepted(move) else None
            number -= size
        return None

    def listed(self) -> list[object]:
        return [move for number in range(self.size) if (move := self.at(number)) is not None]

    def _is_accepted(self, command: object) -> bool:
        return runner.preview(self._view, command, self._seat).refusal is None


def _families(offer: Offer) -> Iterator[_Family | _Vouched]:
    """Each example, and each with its parameters set to anything in their domains or left out."""
    if offer.every:
        yield _Vouched(offer.every())
        return
    found: list[_Family] = []
    defaults = {field.name: field.default for field in attrs.fields(offer.command)}
    for example in offer.examples:
        given = attrs.asdict(example, recurse=False)  # type: ignore[arg-type]
        fixed: dict[str, _Values] = {name: _Listed((value,)) for name, value in given.items()}
        ways = {
            name: _ways(domain, isinstance(given[name], tuple), defaults[name])
            for name, domain in offer.parameters.items()
            if name in given
        }
        varied = (fixed | dict(zip(ways, way, strict=True)) for way in product(*ways.values()))
        for fields in (*varied, fixed):
            family = _Family(type(example), fields)
            if family not in found and not (fields is fixed and any(f.has(example) for f in found)):
                found.append(family)
                yield family


def _ways(domain: Domain, is_list: bool, default: object) -> list[_Values]:
    values = _values(domain, is_list)
    required = default is attrs.NOTHING or isinstance(default, attrs.Factory)  # type: ignore[arg-type]
    return [values] if required or values.has(default) else [values, _Listed((default,))]


def _values(domain: Domain, is_list: bool) -> _Values:
    match domain:
        case Choices(values, many):
            once = tuple(dict.fromkeys(values))
            if many:
                return _Subsets(evolve(domain, values=once))
            return _Listed([(value,) for value in once] if is_list else once)
        case Range(low, high):
            return _Listed(range(low, high + 1))
        case Route(ends):
            return _Listed([tuple(end.split()) if is_list else end for end in ends])
        case Spot(x, y, radius):
            return _Points((Circle(Point(x, y), radius),), is_list)
    return _Points(domain.areas, is_list)


def _below(luck: Luck, limit: int) -> int:
    """`Luck.below`, for a limit of any size."""
    bits = limit.bit_length()
    words = range((bits + 31) // 32)
    while True:
        number = sum(luck.below(1 << 32) << 32 * word for word in words) % (1 << bits)
        if number < limit:
            return number
