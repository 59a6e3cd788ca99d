"""The hash chain. docs/format.md is the specification."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from struct import Struct
from typing import BinaryIO, NamedTuple, NoReturn
from zlib import crc32

from turnlog.values import limits
from turnlog.values.errors import BadInput

MAGIC = b"\x89turnlog\r\n\x1a\n"
ORIGIN = sha256(MAGIC).digest()
HASH_BYTES = 32
_SIGNATURE_BYTES = 64
_SIGNED = 1 << 31
_PREFIX = Struct(">II")
_PREFIX_BYTES = _PREFIX.size
OVERHEAD = _PREFIX_BYTES + HASH_BYTES


class NotALog(BadInput):
    """The file was never a log."""


class Altered(BadInput):
    """Bytes of the log are not those that were written."""


class Torn(BadInput):
    """The log stops in the middle of a frame. All before `offset` is whole."""

    def __init__(self, offset: int) -> None:
        super().__init__(f"the log breaks off in the record at byte {offset}")
        self.offset = offset


class Frame(NamedTuple):
    body: bytes
    signature: bytes
    previous: bytes
    head: bytes


def framed(previous: bytes, body: bytes, signature: bytes = b"") -> bytes:
    """A whole frame. Its last 32 bytes are the new head."""
    if len(body) > limits.RECORD_BYTES:
        raise BadInput(f"a record may have at most {limits.RECORD_BYTES} bytes")
    if len(signature) not in (0, _SIGNATURE_BYTES):
        raise BadInput(f"a signature has {_SIGNATURE_BYTES} bytes")
    length = len(body) | (_SIGNED if signature else 0)
    content = _PREFIX.pack(length, crc32(length.to_bytes(4))) + body + signature
    return content + sha256(previous + content).digest()


def size_of(frame: Frame) -> int:
    return OVERHEAD + len(frame.body) + len(frame.signature)


def body_at(log: bytearray, offset: int) -> bytes:
    """The body of a frame that has already been checked."""
    start = offset + _PREFIX_BYTES
    return bytes(log[start : start + (_PREFIX.unpack_from(log, offset)[0] & ~_SIGNED)])


def read_log(stream: BinaryIO) -> Iterator[Frame]:
    """Every frame of a log, from its first byte."""
    magic = stream.read(len(MAGIC))
    if magic != MAGIC:
        if MAGIC.startswith(magic):
            raise Torn(0)
        prefix = stream.read(_PREFIX_BYTES)
        if prefix[4:] == _check_of(prefix):
            raise Altered("the first bytes of the log were changed")
        raise NotALog("this is not a turnlog log")
    frames = map(Frame._make, read_frames(stream, ORIGIN, len(MAGIC)))
    header = next(frames, None)
    if header is None:
        raise Torn(len(MAGIC))
    yield header
    yield from frames


def read_frames(stream: BinaryIO, head: bytes, offset: int) -> Iterator[tuple[bytes, ...]]:
    """The fields of each frame that follows `head`, where `stream` stands at `offset`."""
    read, most = stream.read, limits.LOG_BYTES
    while prefix := read(_PREFIX_BYTES):
        size, whole = _sizes(prefix) or _refuse_prefix(prefix, stream, offset)
        if offset + whole > most:
            raise BadInput(f"a log may have at most {most} bytes")
        body, signature = read(size), read(whole - size) if whole > size else b""
        previous, head = head, sha256(head + prefix + body + signature).digest()
        stored = read(HASH_BYTES)
        if head != stored:
            if len(stored) < HASH_BYTES or _ends_in_zeros(stored, head, stream):
                raise Torn(offset)
            raise Altered(f"the record at byte {offset} does not match its hash")
        yield body, signature, previous, head
        offset += OVERHEAD + whole


@lru_cache(maxsize=1024)
def _sizes(prefix: bytes) -> tuple[int, int] | None:
    """Of the body, and of the body and any signature. None unless the prefix is sound."""
    if len(prefix) < _PREFIX_BYTES or prefix[4:] != _check_of(prefix):
        return None
    length = int.from_bytes(prefix[:4])
    size = length & ~_SIGNED
    whole = size + _SIGNATURE_BYTES if length & _SIGNED else size
    return (size, whole) if size <= limits.RECORD_BYTES else None


def _check_of(prefix: bytes) -> bytes:
    return crc32(prefix[:4]).to_bytes(4)


def _refuse_prefix(prefix: bytes, rest: BinaryIO, offset: int) -> NoReturn:
    if prefix[4:] == _check_of(prefix):
        raise Altered(f"the record at byte {offset} is over {limits.RECORD_BYTES} bytes")
    if len(prefix) < _PREFIX_BYTES or _ends_in_zeros(prefix[4:], _check_of(prefix), rest):
        raise Torn(offset)
    raise Altered(f"the length of the record at byte {offset} was changed")


def _ends_in_zeros(stored: bytes, expected: bytes, rest: BinaryIO) -> bool:
    """Whether a checksum is right as far as it goes, and the file is zeros from there on.

    A power cut leaves this when the file had grown, but not all of its blocks were written.
    """
    blocks = iter(lambda: rest.read(2**16), b"")
    return expected.startswith(stored.rstrip(b"\0")) and not any(b.strip(b"\0") for b in blocks)
