"""TOML and JSON data into attrs classes, strictly: a misspelt key or a wrong type is an error."""

from collections.abc import Callable, Iterable, Mapping
from operator import call
from typing import Any, TypeVar

from turnlog.values.building import restorer
from turnlog.values.errors import BadInput, Refusal, TurnlogError
from turnlog.values.limits import LARGEST_NUMBER, MISTAKES_LISTED
from turnlog.values.names import folded, hint, quoted
from turnlog.values.packing import record_of
from turnlog.values.shapes import (
    Either,
    Fixed,
    Keyed,
    Many,
    Record,
    Scalar,
    Shape,
    Spelled,
    WrongType,
)

T = TypeVar("T")
Path = tuple[str | int, ...]


class BadValue(BadInput):
    """Bad input at known places in a document."""

    def __init__(self, path: Path, reason: str, *others: tuple[Path, str]) -> None:
        super().__init__(path, reason, *others)
        self.faults = ((path, reason), *others)

    @property
    def messages(self) -> tuple[str, ...]:
        def worded(path: Path, reason: str) -> str:
            where = "".join(f"[{p + 1}]" if isinstance(p, int) else f".{p}" for p in path)
            return f"{where.removeprefix('.')}: {reason}" if path else reason

        return tuple(worded(*fault) for fault in self.faults)

    def __str__(self) -> str:
        return ". ".join(self.messages)


def gathered(read: Callable[..., T], arguments: Iterable[Iterable[Any]]) -> list[T]:
    """The result of a call with each set of arguments, or else the faults of them all."""
    results: list[T] = []
    faults: dict[tuple[Path, str], None] = {}
    for each in arguments:
        try:
            results.append(read(*each))
        except BadValue as error:
            faults |= dict.fromkeys(error.faults)
            if len(faults) >= MISTAKES_LISTED:
                break
    if faults:
        first, *others = list(faults)[:MISTAKES_LISTED]
        raise BadValue(*first, *others)
    return results


class Reader:
    """Reads one document into one or several classes, which share its keys between them.

    `typed` data came from a person: letter case is free, and each `Spelling` applies.
    """

    def __init__(self, *, typed: bool) -> None:
        self._typed = typed
        self._tables: dict[Path, tuple[Mapping[str, Any], set[str]]] = {}

    def read(self, cls: type[T], data: object, path: Path = ()) -> T:
        value: T = self._read(record_of(cls), data, path)
        return value

    def refuse_unknown_keys(self) -> None:
        gathered(
            _unknown,
            (
                (path, key, known)
                for path, (table, known) in self._tables.items()
                for key in table
                if key not in known and self._field(key) not in known
            ),
        )

    def _field(self, key: str) -> str:
        return folded(key).strip("-") if self._typed else key

    def _read(self, shape: Shape, data: Any, path: Path) -> Any:
        if type(shape) is Scalar:
            return self._scalar(shape, data, path)
        match shape, data:
            case Spelled(), str() | int() | float() if self._typed:
                return built_at(path, shape.spelling.read, str(data))
            case Spelled(), _:
                return self._read(shape.inner, data, path)
            case Either(), _:
                return self._either(shape, data, path)
            case Many(), list() | tuple():
                return self._items([shape.item] * len(data), data, path)
            case Many(), str() if self._typed:
                return (self._read(shape.item, data, path),)
            case Fixed(), list() | tuple() if len(data) == len(shape.items):
                return self._items(shape.items, data, path)
            case Keyed(), Mapping():
                return self._keyed(shape, data, path)
            case Record(), Mapping():
                return self._record(shape, data, path)
            case Record(), list() if self._typed and len(data) <= len(shape.fields):
                return self._record(shape, dict(zip(shape.fields, data, strict=False)), path)
        if type(shape) is Shape:
            return data
        raise _wrong_type(shape, data, path)

    def _items(self, shapes: Iterable[Shape], data: Any, path: Path) -> tuple[Any, ...]:
        paths = ((*path, number) for number in range(len(data)))
        return tuple(gathered(self._read, zip(shapes, data, paths, strict=True)))

    def _scalar(self, shape: Scalar, data: Any, path: Path) -> Any:
        if self._typed and type(data) is str and shape.type is str:
            data = next((word for word in shape.words if folded(word) == folded(data)), data)
        if type(data) is str and shape.type is bytes:
            data = built_at(path, bytes.fromhex, data)
        if type(data) is int and not -LARGEST_NUMBER <= data <= LARGEST_NUMBER:
            raise BadValue(path, "the number is too large")
        try:
            return shape.unpack(data)
        except WrongType:
            raise _wrong_type(shape, data, path) from None

    def _either(self, shape: Either, data: Any, path: Path) -> Any:
        if data is None and shape.optional:
            return None
        if shape.tag and data and isinstance(data, Mapping | list):
            return self._read(self._tagged(shape, data, path), data, path)
        for member in shape.members:
            try:
                return self._read(member, data, path)
            except BadValue as error:
                if len(shape.members) == 1 or error.faults[0][0] != path:
                    raise
        raise _wrong_type(shape, data, path)

    def _tagged(self, shape: Either, data: Any, path: Path) -> Record:
        tag, words = self._field(shape.tag), Scalar(str, tuple(shape.by_tag))
        given = [data[k] for k in data if self._field(k) == tag] if type(data) is not list else data
        if not given:
            raise BadValue(path, f"the key {tag} is missing: it is {words}")
        return shape.by_tag[self._scalar(words, given[0], (*path, tag))]

    def _keyed(self, shape: Keyed, data: Mapping[str, Any], path: Path) -> dict[str, Any]:
        table: dict[str, Any] = {}

        def read(key: str, item: object) -> None:
            name = self._read(shape.key, key, (*path, key))
            if name in table:
                raise BadValue((*path, key), "given twice")
            table[name] = self._read(shape.item, item, (*path, key))

        gathered(read, data.items())
        return dict(sorted(table.items()))

    def _record(self, shape: Record, data: Mapping[str, Any], path: Path) -> Any:
        names = {self._field(name) if self._typed else name: name for name in shape.fields}
        self._tables.setdefault(path, (data, set()))[1].update(names)
        values: dict[str, Any] = {}
        faults: list[tuple[Path, str]] = []
        for key, item in data.items():
            if (name := names.get(key) or names.get(self._field(key))) in values:
                faults.append(((*path, key), "given twice"))
            elif name is not None:
                try:
                    values[name] = self._read(shape.fields[name], item, (*path, key))
                except BadValue as error:
                    values[name] = None
                    faults += error.faults
        for name in shape.required:
            if name not in values:
                others = [str(key) for key in data if self._field(key) not in names]
                beside = f" (found {', '.join(map(quoted, others[:5]))})" if others else ""
                faults.append((path, f"the key {self._field(name)} is missing{beside}"))
        if faults:
            raise BadValue(*faults[0], *faults[1:MISTAKES_LISTED])
        make = shape.cls if self._typed else restorer(shape.cls, frozenset(values))
        by_alias = {shape.aliases[name]: value for name, value in values.items()}
        return built_at(path, lambda: make(**by_alias))


def _unknown(path: Path, key: str, known: set[str]) -> None:
    names = sorted(name.strip("_").replace("_", "-") for name in known)
    raise BadValue((*path, key), f"unknown key{hint(str(key), names)}")


def built_at(path: Path, build: Any, *arguments: Any) -> Any:
    """The result of a call, or its complaint as a fault at this place."""
    try:
        return build(*arguments)
    except (TurnlogError, ValueError) as error:
        raise BadValue(path, error.reason if isinstance(error, Refusal) else str(error)) from error


def _wrong_type(shape: Shape, data: object, path: Path) -> BadValue:
    match data:
        case str():
            found = quoted(data)
        case list() | tuple():
            found = f"a list of {len(data)}"
        case Mapping():
            found = "a table"
        case int() if abs(data) > LARGEST_NUMBER:
            found = "a very large number"
        case _:
            found = str(data)[:60]
    advice = "; put it in quotes" if shape == Scalar(str) and type(data) is int else ""
    return BadValue(path, f"expected {shape}, not {found}{advice}")


def from_json(cls: type[T], data: object, *, typed: bool = False) -> T:
    """The inverse of `to_json`. With `typed`, the data is read as a game file's would be."""
    reader = Reader(typed=typed)
    value: T = gathered(call, [(reader.read, cls, data), (reader.refuse_unknown_keys,)])[0]
    return value
