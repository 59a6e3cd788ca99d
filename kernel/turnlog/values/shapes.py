"""The shapes that logged values may take, and their packed form: plain tuples, maps and scalars.

Packing and unpacking a value checks its types and sorts its maps, so what a rule emits and what a
log gives back are the same thing.

Replay spends much of its time unpacking, so each shape can also write that as straight-line code.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NoReturn

import attrs
from attrs import field

from turnlog.values.building import built
from turnlog.values.declaring import frozen
from turnlog.values.freezing import FrozenMap, reader
from turnlog.values.source import Source
from turnlog.values.spelling import Spelling

Convert = Callable[[Any], Any]
SCALARS = {int: "a whole number", str: "text", bool: "true or false", bytes: "bytes"}


class WrongType(ValueError):
    """A value does not have the shape that its field declares."""

    def __init__(self, wanted: object, value: object) -> None:
        super().__init__(f"expected {wanted}, not {type(value).__name__}")


class Shape:
    """Anything at all. Only the kernel's own records hold such a field."""

    def pack(self, value: Any) -> Any:
        return value

    def unpack(self, data: Any) -> Any:
        return data

    @property
    def packer(self) -> Convert:
        """`pack`, for a caller that keeps it."""
        return self.pack

    @property
    def layout(self) -> Any:
        """Where the field names go in the packed form; None if there are none."""
        return None

    @property
    def is_packed(self) -> bool:
        """Whether a value and its packed form are the same thing, with nothing to convert."""
        return True

    def code(self, name: str, source: Source, build: bool) -> Iterator[str]:
        """Lines that unpack the variable `name` in place. Without `build`, they only check it."""
        if type(self) is not Shape:
            yield self._slowly(name, source)

    def _slowly(self, name: str, source: Source) -> str:
        """What a quick test falls back on, to word the error."""
        return f"{name} = {source.name_for(self.unpack)}({name})"


@frozen
class Scalar(Shape):
    type: type
    words: tuple[Any, ...] = ()  # a Literal's values
    prose: bool = field(default=False, eq=False)

    def unpack(self, data: Any) -> Any:
        if type(data) is not self.type or (self.words and data not in self.words):
            raise WrongType(self, data)
        return data

    def code(self, name: str, source: Source, build: bool) -> Iterator[str]:
        yield f"if {self.misfit(name, source)}: {self._slowly(name, source)}"

    def misfit(self, name: str, source: Source) -> str:
        unlisted = self.words and f" or {name} not in {source.name_for(frozenset(self.words))}"
        return f"type({name}) is not {self.type.__name__}{unlisted or ''}"

    def __str__(self) -> str:
        return f"one of {', '.join(map(str, self.words))}" if self.words else SCALARS[self.type]


@frozen
class Spelled(Shape):
    inner: Shape
    spelling: Spelling

    def pack(self, value: Any) -> Any:
        return self.inner.pack(value)

    def unpack(self, data: Any) -> Any:
        return self.inner.unpack(data)

    @property
    def layout(self) -> Any:
        return self.inner.layout

    @property
    def is_packed(self) -> bool:
        return self.inner.is_packed

    def code(self, name: str, source: Source, build: bool) -> Iterator[str]:
        return self.inner.code(name, source, build)

    def __str__(self) -> str:
        return str(self.inner)


@frozen
class Either(Shape):
    """A union: None or scalars, and then either one other member or several tagged classes."""

    members: tuple[Shape, ...]
    optional: bool
    tag: str = ""  # the field that each of its classes starts with, if it has several

    @cached_property
    def by_tag(self) -> Mapping[str, "Record"]:
        classes = [member for member in self.members if self.tag and isinstance(member, Record)]
        return {word: member for member in classes for word in tag_of(member)[1]}

    def member_for(self, value: object) -> Shape:
        tagged = (member for member in self.by_tag.values() if member.cls is type(value))
        return next(tagged, self.members[-1])

    def pack(self, value: Any) -> Any:
        plain = value is None or type(value) in SCALARS
        return value if plain else self.member_for(value).pack(value)

    def unpack(self, data: Any) -> Any:
        if data is None and self.optional:
            return None
        for member in self.members[:-1]:
            try:
                return member.unpack(data)
            except WrongType:
                continue
        return self.members[-1].unpack(data)

    @property
    def layout(self) -> Any:
        tagged = tuple((word, member.layout) for word, member in self.by_tag.items())
        return ("union", self.tag, tagged) if tagged else self.members[-1].layout

    @property
    def is_packed(self) -> bool:
        return all(member.is_packed for member in self.members)

    def code(self, name: str, source: Source, build: bool) -> Iterator[str]:
        if len(self.members) > 1 or not self.optional:
            yield self._slowly(name, source)
        elif lines := _indented(self.members[0].code(name, source, build)):
            yield from (f"if {name} is not None:", *lines)

    def __str__(self) -> str:
        return " or ".join(dict.fromkeys(map(str, self.members)))


@frozen
class Many(Shape):
    item: Shape

    def pack(self, value: Any) -> Any:
        if not isinstance(value, (tuple, list)):
            raise WrongType(self, value)
        return tuple(map(self.item.packer, value) if value and not self.item.is_packed else value)

    def unpack(self, data: Any) -> Any:
        if type(data) is not tuple:
            raise WrongType(self, data)
        return tuple(map(self.item.unpack, data))

    @property
    def layout(self) -> Any:
        return self.item.layout and ("list", self.item.layout)

    @property
    def is_packed(self) -> bool:
        return False  # a rule may give a list

    def code(self, name: str, source: Source, build: bool) -> Iterator[str]:
        item, items = f"{name}_each", f"{name}_all"
        yield f"if type({name}) is not tuple: {self._slowly(name, source)}"
        lines = _indented(self.item.code(item, source, build))
        if build and not self.item.is_packed:
            loop = [f"{items} = []", f"for {item} in {name}:", *lines, f" {items}.append({item})"]
            yield from (f"if {name}:", *_indented([*loop, f"{name} = tuple({items})"]))
        elif lines:
            yield from (f"for {item} in {name}:", *lines)

    def __str__(self) -> str:
        return "a list"


@frozen
class Fixed(Shape):
    items: tuple[Shape, ...]

    def pack(self, value: Any) -> Any:
        if not isinstance(value, (tuple, list)) or len(value) != len(self.items):
            raise WrongType(self, value)
        return tuple(item.pack(part) for item, part in zip(self.items, value, strict=True))

    def unpack(self, data: Any) -> Any:
        if type(data) is not tuple or len(data) != len(self.items):
            raise WrongType(self, data)
        return tuple(item.unpack(part) for item, part in zip(self.items, data, strict=True))

    @property
    def layout(self) -> Any:
        layouts = tuple(item.layout for item in self.items)
        return ("tuple", layouts) if any(layouts) else None

    @property
    def is_packed(self) -> bool:
        return False

    def code(self, name: str, source: Source, build: bool) -> Iterator[str]:
        parts = [f"{name}_{number}" for number in range(len(self.items))]
        yield from _taken_apart(name, parts, self._slowly(name, source))
        for part, item in zip(parts, self.items, strict=True):
            yield from item.code(part, source, build)
        if build and not all(item.is_packed for item in self.items):
            yield f"{name} = ({', '.join(parts)},)"

    def __str__(self) -> str:
        return f"a list of {len(self.items)}"


@frozen
class Keyed(Shape):
    key: Shape
    item: Shape

    def pack(self, value: Any) -> Any:
        if not isinstance(value, Mapping):
            raise WrongType(self, value)
        return {key: self.item.pack(value[key]) for key in sorted(map(self.key.unpack, value))}

    def unpack(self, data: Any) -> Any:
        if type(data) is not dict:
            raise WrongType(self, data)
        keys = sorted(map(self.key.unpack, data))
        return FrozenMap(zip(keys, map(self.item.unpack, map(data.get, keys)), strict=True))

    @property
    def layout(self) -> Any:
        return self.item.layout and ("map", self.item.layout)

    @property
    def is_packed(self) -> bool:
        return False

    def __str__(self) -> str:
        return "a table"


@frozen
class Record(Shape):
    cls: Any
    fields: Mapping[str, Shape]

    def pack(self, value: Any) -> Any:
        return self.packer(value)

    @cached_property
    def packer(self) -> Convert:
        cls, read, shapes = self.cls, reader(tuple(self.fields)), enumerate(self.fields.values())
        to_convert = [(place, shape.packer) for place, shape in shapes if not shape.is_packed]

        def pack(value: Any) -> Any:
            if type(value) is not cls:
                raise WrongType(cls.__name__, value)
            if not to_convert:
                return read(value)
            parts = [*read(value)]
            for place, packer in to_convert:
                parts[place] = packer(parts[place])
            return tuple(parts)

        return pack

    def unpack(self, data: Any) -> Any:
        return self.unpacker(data)

    @property
    def is_packed(self) -> bool:
        return False

    def code(self, name: str, source: Source, build: bool) -> Iterator[str]:
        """One that holds only scalars, such as a modifier, is written out wherever it is used."""
        if all(shape.is_packed for shape in self.fields.values()):
            yield from self._written_out(name, source, build)
        else:
            yield f"{name} = {source.name_for(self.unpacker if build else self.checker)}({name})"

    def _written_out(self, name: str, source: Source, build: bool) -> Iterator[str]:
        parts = {field: f"{name}_{number}" for number, field in enumerate(self.fields)}
        refuse = f"{source.name_for(self._refuse)}({name})"
        yield from _taken_apart(name, list(parts.values()), refuse)
        shapes = [(part, self.fields[field]) for field, part in parts.items()]
        if misfits := [s.misfit(part, source) for part, s in shapes if isinstance(s, Scalar)]:
            yield f"if {' or '.join(misfits)}: {refuse}"
        for part, shape in shapes:
            if not isinstance(shape, Scalar):
                yield from shape.code(part, source, build)
        if build:
            yield from built(source, name, self.cls, parts)

    def _refuse(self, data: Any) -> NoReturn:
        """Words the first fault."""
        if type(data) is tuple and len(data) == len(self.fields):
            for shape, part in zip(self.fields.values(), data, strict=True):
                shape.unpack(part)
        raise WrongType(f"the {len(self.fields)} fields of {self.cls.__name__}", data)

    def _compiled(self, *, build: bool) -> Convert:
        source = Source()
        return source.function("unpack(v)", [*self._written_out("v", source, build), "return v"])

    @cached_property
    def layout(self) -> Any:
        return ("record", tuple((name, shape.layout) for name, shape in self.fields.items()))

    @cached_property
    def required(self) -> tuple[str, ...]:
        return tuple(f.name for f in attrs.fields(self.cls) if f.default is attrs.NOTHING)

    @cached_property
    def aliases(self) -> Mapping[str, str]:
        return {f.name: f.alias for f in attrs.fields(self.cls)}

    @cached_property
    def unpacker(self) -> Convert:
        return self._compiled(build=True)

    @cached_property
    def checker(self) -> Callable[[Any], object]:
        return self._compiled(build=False)

    def __str__(self) -> str:
        return "a table"


def tag_of(shape: Shape) -> tuple[str, tuple[str, ...]]:
    match list(shape.fields.items()) if isinstance(shape, Record) else None:
        case [(name, Scalar(words=(str(), *_) as words)), *_]:
            return name, words
    return "", ()


def _taken_apart(name: str, parts: list[str], otherwise: str) -> Iterator[str]:
    yield f"if type({name}) is not tuple or len({name}) != {len(parts)}: {otherwise}"
    yield f"[{', '.join(parts)}] = {name}"


def _indented(lines: Iterable[str]) -> list[str]:
    return [f" {line}" for line in lines]
