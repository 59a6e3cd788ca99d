"""A player's or an umpire's secret, and what it remembers having signed."""

import hmac
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path

from attrs import field

from turnlog.log import file
from turnlog.log.seals import link_before
from turnlog.session.files import read_text
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, Refusal
from turnlog.values.layouts import to_json
from turnlog.values.reading import from_json

LINKS = 2**15


@frozen
class Signed:
    """The last head signed in one game. `unsent` holds its frames until they are in the log."""

    head: bytes
    after: bytes = b""
    unsent: bytes = b""


@frozen
class _Contents:
    secret: bytes = field(repr=False)
    games: Mapping[str, Signed]


class Key:
    """`Key()` lives in memory. `Key.create` and `Key.open` keep it in a private file."""

    def __init__(self, secret: bytes | None = None) -> None:
        from nacl.signing import SigningKey

        self._secret = os.urandom(32) if secret is None else secret
        if len(self._secret) != 32:
            raise BadInput("a key's secret has 32 bytes")
        self._signer = SigningKey(self._secret)
        self._public = bytes(self._signer.verify_key)
        self._path: Path | None = None
        self._games: dict[str, Signed] = {}
        self._chains: dict[bytes, list[bytes]] = {}

    @classmethod
    def create(cls, path: str | Path, *, force: bool = False) -> "Key":
        key = cls()
        key._path = Path(path).absolute()
        key._save(force)
        return key

    @classmethod
    def open(cls, path: str | Path) -> "Key":
        key = cls(_read(Path(path)).secret)
        key._path = Path(path).resolve()
        return key

    @classmethod
    def personal(cls) -> "Key":
        """This user's own key, made on first use. TURNLOG_HOME names another folder for it."""
        from platformdirs import user_data_path

        folder = Path(os.environ.get("TURNLOG_HOME") or user_data_path("turnlog", appauthor=False))
        path = folder / "personal.key"
        if not path.exists():
            with file.reported(folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with file.locked(path):  # two first uses at once must end with one key
                if not path.exists():
                    cls.create(path)
        return cls.open(path)

    @property
    def path(self) -> Path | None:
        """Its file, unless it lives in memory."""
        return self._path

    @property
    def public(self) -> str:
        """What others may see, and an audit prints."""
        return self._public.hex()

    def __repr__(self) -> str:
        return f"<key {self.public[:16]}>"

    def _sign(self, message: bytes) -> bytes:
        return self._signer.sign(message).signature

    def _link(self, nonce: bytes, number: int) -> bytes:
        """Link 0 is the commitment, and each link is the hash of the next."""
        if nonce not in self._chains:
            chain = [hmac.digest(self._secret, b"turnlog chain" + nonce, "sha256")]
            for _ in range(LINKS):
                chain.append(link_before(chain[-1]))
            self._chains[nonce] = chain[::-1]
        if number > LINKS:
            raise Refusal(f"all {LINKS} links are used; go on in a fork")
        return self._chains[nonce][number]

    @contextmanager
    def _held(self) -> Iterator[None]:
        """No other process signs with this key meanwhile."""
        with file.locked(self._path) if self._path else nullcontext():
            if self._path:
                self._games = dict(_read(self._path).games)
            yield

    def _remember(self, nonce: bytes, signed: Signed) -> None:
        self._games[nonce.hex()] = signed
        self._save(force=True)

    def _save(self, force: bool) -> None:
        if self._path:
            text = json.dumps(to_json(_Contents(self._secret, self._games)), default=bytes.hex)
            file.write_new(self._path, text.encode() + b"\n", force=force, private=True)


def _read(path: Path) -> _Contents:
    text = read_text(path)
    try:
        contents = from_json(_Contents, json.loads(text))
    except (ValueError, RecursionError, BadInput):
        # The cause is dropped, because its message could quote the secret.
        raise BadInput(f"{path} is not a turnlog key") from None
    if os.name == "posix" and path.stat().st_mode & 0o077:
        raise BadInput(f"others can read the key {path}; run chmod 600 on it")
    return contents
