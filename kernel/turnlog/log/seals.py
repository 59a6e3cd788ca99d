"""Signatures and the keepers' hash chains. docs/dice.md and docs/format.md specify them."""

from collections.abc import Iterable
from hashlib import sha256

from turnlog.log.frames import Frame


def to_sign(previous: bytes, body: bytes) -> bytes:
    return b"turnlog record" + previous + body


def signed_by(frame: Frame, key: bytes) -> bool:
    from nacl.exceptions import CryptoError
    from nacl.signing import VerifyKey

    try:
        VerifyKey(key).verify(to_sign(frame.previous, frame.body), frame.signature)
    except CryptoError:
        return False
    return True


def link_before(link: bytes) -> bytes:
    return sha256(b"turnlog link" + link).digest()


def sealed_key(game: bytes, number: int, links: Iterable[bytes]) -> bytes:
    """The command plays no part in it, or a player could try variants for a better roll."""
    return sha256(b"turnlog key" + game + number.to_bytes(8) + b"".join(links)).digest()
