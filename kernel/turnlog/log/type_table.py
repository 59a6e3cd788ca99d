"""The numbers that stand for event types and rule ids in a log."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any, Literal, cast

from turnlog.engine.corrections import Lapse, Mend, Overrule, TakeBack
from turnlog.engine.events import Entry, new_entry
from turnlog.engine.questions import Answer
from turnlog.engine.rulebook import Reducers, Rulebook
from turnlog.log.records import TypeName, Unreadable
from turnlog.values.errors import BadInput
from turnlog.values.layouts import fitted, is_layout
from turnlog.values.packing import pack, record_of
from turnlog.values.shapes import Record

Row = tuple[int, int, int, Any]
Unpack = Callable[[Any], Any]
Kind = Literal["command", "answer", "correction"]


def type_names(book: Rulebook) -> tuple[TypeName, ...]:
    return tuple(TypeName(*name, record_of(cls).layout) for name, cls in book.types.items())


def check_layouts(types: Iterable[TypeName]) -> None:
    for entry in types:
        if not is_layout(entry.layout):
            raise Unreadable(f"the fields of {entry.name} are not described properly")


class TypeTable:
    """Turns rows into events and back. Decoders are built when a type is first met."""

    def __init__(self, book: Rulebook, types: tuple[TypeName, ...], rules: tuple[str, ...]) -> None:
        check_layouts(types)
        self.book = book
        self.types = types
        self.rules = rules
        self.readers: dict[int, tuple[Unpack, Reducers]] = {}  # those that `reader` has given
        self._events = cache(self._event)
        self._shapes = cache(self._shape)
        self._kinds = cache(self._kind)

    def class_of(self, number: int) -> type:
        cls: type = self._shapes(number).cls
        return cls

    def is_answer(self, number: int) -> bool:
        return self._kinds(number)[0] == "answer"

    def kind_of(self, number: int, data: Any) -> Kind:
        """What an input record is, once its data is found to fit its type."""
        try:
            kind, check = self._kinds(number)
            check(data)
        except Exception as error:
            raise Unreadable(f"an input cannot be read: {error}") from error
        return kind

    def reader(self, number: int) -> tuple[Unpack, Reducers]:
        """An event that no reducer hears is checked, but not built."""
        shape = self._event_shape(number)
        reducers = self.book.reducers[shape.cls]
        self.readers[number] = shape.unpacker if reducers else shape.checker, reducers
        return self.readers[number]

    def given(self, number: int, data: Any) -> object:
        """The command or answer of an input record."""
        try:
            return self._shapes(number).unpacker(data)
        except Exception as error:
            raise Unreadable(f"an input cannot be read: {error}") from error

    def entry(self, row: Any, seq: int) -> Entry:
        rule = None
        try:
            number, rule_number, back, data = row
            numbers = type(number) is type(rule_number) is type(back) is int
            if not numbers or number < 0 or rule_number < 0 or back < 0:
                raise BadInput("its type, rule and cause must be numbers")
            rule = self.rules[rule_number]
            plugin, unpack = self._events(number)
            event = unpack(data)
            if back >= seq:
                raise BadInput("its cause is not an earlier event")
        except Exception as error:
            raise Unreadable(f"it cannot be read: {error}", seq, rule) from error
        return new_entry(seq, plugin, event, rule, seq - back if back else None)

    def row(self, entry: Entry) -> Row:
        back = entry.seq - entry.cause if entry.cause else 0
        return self.number(entry.event), self._rule_numbers[entry.rule], back, pack(entry.event)

    def as_stored(self, event: object, number: int) -> object:
        """The event as a row of this type would give it back: newer fields have their defaults."""
        shape = self._shapes(number)
        return event if shape is record_of(type(event)) else shape.unpacker(shape.pack(event))

    def number(self, value: object) -> int:
        return self._type_numbers[type(value)]

    @cached_property
    def missing(self) -> tuple[tuple[TypeName, ...], tuple[str, ...]]:
        """The types and rule ids of today's plugins that have no number yet."""
        numbered = set(self.types)
        types = tuple(name for name in type_names(self.book) if name not in numbered)
        return types, tuple(rule for rule in self.book.rules if rule not in self._rule_numbers)

    @cached_property
    def _type_numbers(self) -> dict[type, int]:
        numbers = {name: number for number, name in enumerate(self.types)}
        today = zip(self.book.types.values(), type_names(self.book), strict=True)
        return {cls: numbers[name] for cls, name in today}

    @cached_property
    def _rule_numbers(self) -> dict[str, int]:
        return {rule: number for number, rule in enumerate(self.rules)}

    def _event(self, number: int) -> tuple[str, Unpack]:
        unpack = self._event_shape(number).unpacker
        return self.types[number].plugin, unpack

    def _event_shape(self, number: int) -> Record:
        shape = self._shapes(number)
        if shape.cls not in self.book.events:
            raise BadInput(f"{shape.cls.__name__} is not an event")
        return shape

    def _kind(self, number: int) -> tuple[Kind, Unpack]:
        cls, check = self.class_of(number), self._shapes(number).checker
        if cls in (TakeBack, Overrule, Mend, Lapse):
            return "correction", check
        return "answer" if issubclass(cls, Answer) else "command", check

    def _shape(self, number: int) -> Record:
        if type(number) is not int or not 0 <= number < len(self.types):
            raise BadInput("the header lists no such type")
        stored = self.types[number]
        cls = self.book.types.get((stored.plugin, stored.name))
        if cls is None:
            raise BadInput(f"{stored.plugin} has no {stored.name}")
        return cast(Record, fitted(record_of(cls), stored.layout))  # it may have gained fields
