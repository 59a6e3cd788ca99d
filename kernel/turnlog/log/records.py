"""What a frame's body may hold. docs/format.md is the specification."""

from collections.abc import Mapping
from typing import Any, get_args

import msgpack

from turnlog.engine.questions import Question
from turnlog.engine.rulebook import DiceMode
from turnlog.values import limits
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput
from turnlog.values.packing import record_of

FORMAT = 2
HOST_MARK = b"host"
_SHORT_ARRAY = 1024  # items: too few to promise msgpack much memory, however deeply nested


class Unreadable(BadInput):
    """The chain holds, but a record or an event in it makes no sense."""

    def __init__(self, reason: str, seq: int | None = None, rule: str | None = None) -> None:
        super().__init__(reason if seq is None else f"event {seq}: {reason}")
        self.reason = reason
        self.seq = seq
        self.rule = rule


class TooNew(BadInput):
    """The log is of a format that this release does not know."""


@frozen
class TypeName:
    plugin: str
    name: str
    layout: Any


@frozen
class Revision:
    name: str
    revision: int


@frozen
class Parent:
    """Where a fork came from: that log's head, last event and count of sealed keys used."""

    head: bytes
    seq: int
    keys_used: int


@frozen
class Header:
    format: int
    scenario: str
    plugins: tuple[Revision, ...]
    rulings: Mapping[str, str]
    dice: DiceMode
    seed: int | None
    position: bool
    setup: Mapping[str, Any]
    types: tuple[TypeName, ...]
    rules: tuple[str, ...]
    signed: bool = False
    umpire: bool = False
    parent: Parent | None = None

    @property
    def has_keepers(self) -> bool:
        """A fork of a sealed game has none."""
        return self.dice == "sealed" and self.signed


@frozen
class Join:
    """A key takes its seats. `nonce` makes the game unique; `commitment` is a keeper's link 0."""

    key: bytes
    seats: tuple[str, ...]
    nonce: bytes
    commitment: bytes

    @property
    def by_host(self) -> bool:
        """A host, which signs for its players, puts a mark before its 16 random bytes."""
        return self.nonce[:-16] == HOST_MARK


@frozen
class Release:
    by: str
    link: bytes


@frozen
class Claim:
    """What someone says that the table did. It changes nothing."""

    by: str
    text: str


@frozen
class Held:
    """The answers that a seat has now typed ahead of their questions. They change nothing yet."""

    by: str
    lines: tuple[str, ...]


@frozen
class Proposal:
    """An input that waits for consent. Any other input ends it."""

    by: str
    type: int
    data: Any


@frozen
class Consent:
    by: str
    agrees: bool


@frozen
class Input:
    """A command or an answer. Each step is a tuple of (type, rule, cause, data) rows."""

    by: str
    type: int
    data: Any
    steps: tuple[Any, ...]
    question: Question | None


@frozen
class Upgrade:
    """What a newer release adds to the header when it goes on with a game."""

    plugins: tuple[Revision, ...]
    rulings: Mapping[str, str]
    types: tuple[TypeName, ...]
    rules: tuple[str, ...]


Record = Header | Join | Input | Upgrade | Release | Claim | Proposal | Consent | Held
KINDS: Mapping[int, type[Record]] = dict(enumerate(get_args(Record)))
_SHAPES = {number: record_of(cls) for number, cls in KINDS.items()}
_NUMBERS = {cls: number for number, cls in KINDS.items()}


def encoded(record: Record) -> bytes:
    cls = type(record)
    try:
        return msgpack.packb((_NUMBERS[cls], record_of(cls).pack(record)))
    except (OverflowError, ValueError) as error:
        raise BadInput(f"this cannot be stored in a log: {error}") from None


def decoded(body: bytes) -> Record:
    try:
        kind, fields = unpacked(body)
        if kind == 0 and fields[0] > FORMAT:
            raise TooNew(f"the log has format {fields[0]}; this release reads up to {FORMAT}")
        record: Record = _SHAPES[kind].unpacker(fields)
    except (ValueError, TypeError, LookupError, msgpack.UnpackException) as error:
        raise Unreadable(f"a record cannot be decoded ({type(error).__name__})") from error
    return record


def unpacked(body: bytes) -> Any:
    try:
        return msgpack.unpackb(body, use_list=False, max_array_len=_SHORT_ARRAY)
    except ValueError:
        # msgpack allocates what an array's header promises. Skipping allocates nothing, and fails
        # unless every item is really there.
        unpacker = msgpack.Unpacker(max_buffer_size=limits.RECORD_BYTES, read_size=len(body))
        unpacker.feed(body)
        unpacker.skip()
        return msgpack.unpackb(body, use_list=False)
