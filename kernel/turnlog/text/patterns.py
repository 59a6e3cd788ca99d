"""Commands as players type them, from patterns such as `fire {unit} at {target} [with {guns}]`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any

import attrs

from turnlog.values import limits
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, PluginError, TurnlogError
from turnlog.values.names import folded, quoted
from turnlog.values.packing import record_of
from turnlog.values.shapes import Either, Fixed, Keyed, Many, Record, Scalar, Shape, Spelled

_WORD = re.compile(r'"([^"]*)"(?![^\s,)])|(#.*)|([^\s,()]+)', re.DOTALL)
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_FLAG, _TEXT = Scalar(bool), Scalar(str)
Values = dict[str, Any]


class Quoted(str):
    """A word that was typed in quotes, and so is never a keyword."""


def words_of(line: str) -> list[str]:
    """Split at spaces, commas and round brackets. A word that starts with # starts a comment."""
    if len(line) > limits.LINE_CHARACTERS:
        raise BadInput(f"a line may have at most {limits.LINE_CHARACTERS} characters")
    found = [match for match in _WORD.finditer(line) if match[2] is None]
    return [match[3] or Quoted(match[1]) for match in found]


def uncommented(line: str) -> str:
    words_of(line)  # refuses a line that is too long
    comment = next((match.start() for match in _WORD.finditer(line) if match[2]), len(line))
    return line[:comment].strip()


@frozen
class Keyword:
    spellings: tuple[str, ...]


@frozen
class Field:
    name: str
    shape: Shape

    @property
    def is_flag(self) -> bool:
        return self.shape == _FLAG


@frozen
class Options:
    """Bracketed groups that stand side by side. Each may come once, in any order."""

    groups: tuple[tuple[Keyword | Field, ...], ...]


Part = Keyword | Field | Options


@frozen
class Pattern:
    record: Record
    parts: tuple[Part, ...]
    keywords: frozenset[str]
    usage: str

    @property
    def verbs(self) -> tuple[str, ...]:
        match self.parts[0]:
            case Keyword(spellings):
                return spellings
            case Field(shape=Scalar(words=words)):
                return tuple(map(str, words))
        return ()

    def write(self, value: object) -> str:
        words: list[str] = []
        for part in self._parts_to_write:
            words += self._written(part, value)
        return " ".join(words)

    @cached_property
    def _parts_to_write(self) -> list[Part]:
        """An optional group that may stand in two places is written in the later."""
        parts: list[Part] = []
        seen: list[tuple[Keyword | Field, ...]] = []
        for part in reversed(self.parts):
            if isinstance(part, Options):
                fresh = tuple(group for group in part.groups if group not in seen)
                seen += fresh
                part = Options(fresh)
            parts.append(part)
        return parts[::-1]

    def _written(self, part: Part, value: object) -> Iterator[str]:
        match part:
            case Keyword():
                yield part.spellings[0]
            case Field() if part.is_flag:
                yield folded(part.name)
            case Field():
                yield from spelt(part.shape, getattr(value, part.name), self.keywords)
            case Options():
                for group in part.groups:
                    names = [member.name for member in group if isinstance(member, Field)]
                    if not names or not all(is_default(value, name) for name in names):
                        yield from (w for member in group for w in self._written(member, value))


def spelt(shape: Shape, value: Any, keywords: frozenset[str] = frozenset()) -> list[str]:
    """The words for a value. One that would be read as a keyword is put in quotes."""
    match shape:
        case _ if value is None:
            return []
        case Spelled():
            return [shape.spelling.write(value)]
        case Either():
            return spelt(shape.member_for(value), value, keywords)
        case Many():
            return [word for item in value for word in spelt(shape.item, item, keywords)]
        case Keyed():
            return [",".join([key, *spelt(shape.item, item)]) for key, item in value.items()]
        case Fixed() | Record():
            items = value if isinstance(shape, Fixed) else attrs.astuple(value, recurse=False)
            pairs = zip(_members(shape), items, strict=False)
            return [",".join(word for s, item in pairs for word in spelt(s, item, keywords))]
    word = str(value)
    keyword = shape == _TEXT and folded(word) in keywords
    return [word if words_of(word) == [word] and not keyword else f'"{word}"']


@cache
def pattern_of(cls: type, text: str) -> Pattern:
    record = record_of(cls)
    keywords: set[str] = set()

    def part(word: str) -> Keyword | Field:
        if not word.startswith("{"):
            keywords.update(map(folded, word.split("|")))
            return Keyword(tuple(word.split("|")))
        name = word.strip("{}")
        if name not in record.fields:
            raise PluginError(f"the pattern {text!r} names no field of {cls.__name__}: {word}")
        field = Field(name, record.fields[name])
        keywords.update([folded(name)] if field.is_flag else [])
        return field

    parts: list[Part] = []
    for bracketed, word in re.findall(r"\[([^\]]+)\]|(\S+)", text):
        if word:
            parts.append(part(word))
            continue
        last = parts[-1] if parts else None
        earlier = last.groups if isinstance(last, Options) and parts.pop() else ()
        parts.append(Options((*earlier, tuple(map(part, bracketed.split())))))
    if missing := set(record.required) - {p.name for p in parts if isinstance(p, Field)}:
        raise PluginError(
            f"the pattern {text!r} may leave out {min(missing)}, which has no default"
        )
    usage = re.sub(
        r"\{(\w+)\}", lambda match: _usage(Field(match[1], record.fields[match[1]])), text
    )
    return Pattern(record, tuple(parts), frozenset(keywords), usage)


def _usage(field: Field) -> str:
    shape = field.shape
    while isinstance(shape, Either) and len(shape.members) == 1:
        shape = shape.members[0]
    if field.is_flag:
        return folded(field.name)
    if isinstance(shape, Scalar) and 0 < len(shape.words) <= 6:
        return "|".join(map(str, shape.words))
    return folded(field.name).upper() + ("..." if isinstance(shape, Many) else "")


def is_default(value: object, name: str) -> bool:
    default = getattr(attrs.fields(record_of(type(value)).cls), name).default
    factory = getattr(default, "factory", None)
    return bool(getattr(value, name) == (factory() if factory else default))


def _members(shape: Fixed | Record) -> tuple[Shape, ...]:
    return shape.items if isinstance(shape, Fixed) else tuple(shape.fields.values())


class Match:
    """Tries patterns on one line, and remembers the farthest that any of them got."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._keywords: frozenset[str] = frozenset()
        self._farthest = -1
        self._wanted: dict[str, None] = {}

    def read(self, pattern: Pattern) -> object | None:
        self._keywords = pattern.keywords
        for values, end in self._parts(pattern.parts, 0):
            if end == len(self._words):
                value: object = pattern.record.cls(**values)
                return value
            self._miss(end, "the end of the line")
        return None

    def value(self, shape: Shape, name: str) -> Any:
        """All the words as one value."""
        for value, end in self._value(shape, 0, name):
            if end == len(self._words):
                return value
            self._miss(end, "nothing more")
        raise BadInput(self.complaint)

    @property
    def complaint(self) -> str:
        wanted = " or ".join(self._wanted)
        if self._farthest >= len(self._words):
            return f"the line ends too soon: expected {wanted}"
        return f"cannot read {quoted(self._words[self._farthest])}: expected {wanted}"

    def _miss(self, at: int, wanted: str) -> None:
        if at > self._farthest:
            self._farthest, self._wanted = at, {}
        if at == self._farthest:
            self._wanted[wanted] = None

    def _parts(self, parts: Sequence[Part], at: int) -> Iterator[tuple[Values, int]]:
        if not parts:
            yield {}, at
            return
        for values, after in self._part(parts[0], at):
            for more, end in self._parts(parts[1:], after):
                yield values | more, end

    def _part(self, part: Part, at: int) -> Iterator[tuple[Values, int]]:
        match part:
            case Keyword():
                if self._keyword(part.spellings, at):
                    yield {}, at + 1
            case Field() if part.is_flag:
                if self._keyword([folded(part.name)], at):
                    yield {part.name: True}, at + 1
            case Field():
                for value, end in self._value(part.shape, at, folded(part.name).upper()):
                    yield {part.name: value}, end
            case Options():
                for number, group in enumerate(part.groups):
                    others = Options(part.groups[:number] + part.groups[number + 1 :])
                    yield from self._parts((*group, others), at)
                yield {}, at

    def _keyword(self, spellings: Sequence[str], at: int) -> bool:
        word = self._words[at] if at < len(self._words) else Quoted()
        if not isinstance(word, Quoted) and folded(word) in map(folded, spellings):
            return True
        self._miss(at, spellings[0])
        return False

    def _value(self, shape: Shape, at: int, name: str) -> Iterator[tuple[Any, int]]:
        match shape:
            case Either():
                for member in shape.members:
                    yield from self._value(member, at, name)
            case Many():
                yield from self._many(shape.item, at, name)
            case Fixed() | Record():
                items = []
                for member in _members(shape):
                    item, at = next(self._value(member, at, name), (None, -1))
                    if at < 0:
                        return
                    items.append(item)
                yield tuple(items) if isinstance(shape, Fixed) else shape.cls(*items), at
            case _ if at >= len(self._words):
                self._miss(at, name)
            case _:
                try:
                    yield _word(shape, self._words[at]), at + 1
                except (TurnlogError, ValueError) as error:
                    self._miss(at, f"{name} ({error})")

    def _many(self, item: Shape, at: int, name: str) -> Iterator[tuple[Any, int]]:
        items: list[Any] = []
        while True:
            word = self._words[at] if at < len(self._words) else Quoted()
            if item == _TEXT and type(word) is str and folded(word) in self._keywords:
                return self._miss(at, name)
            value, at = next(self._value(item, at, name), (None, -1))
            if at < 0:
                return None
            items.append(value)
            yield tuple(items), at


def _word(shape: Shape, word: str) -> Any:
    match shape:
        case Spelled():
            return shape.spelling.read(str(word))
        case Scalar(words=()) if shape.type is str:
            return str(word)
        case Scalar(words=()) if shape.type is int and _NUMBER.fullmatch(word):
            return int(word)
        case Scalar(words=()) if shape.type is bool and folded(word) in _TRUTH:
            return _TRUTH[folded(word)]
        case Scalar(words=words):
            for known in words:
                if folded(str(known)) == folded(word):
                    return known
    raise ValueError(shape)
