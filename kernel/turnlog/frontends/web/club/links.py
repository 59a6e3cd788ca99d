"""Who has been invited to each game. It is kept beside the logs, for their owner's eyes alone."""

from hashlib import sha256
from pathlib import Path

import msgspec
from attrs import field

from turnlog import BadInput, Key, frozen, write_new

SPECTATORS = ""  # in place of a seat


@frozen
class Invitation:
    """`head` ties it to one game, since another may be given the same file name.

    `tokens` and the players' `names` are by seat.
    """

    head: str
    bots: tuple[str, ...]
    tokens: dict[str, str] = field(repr=False)
    names: dict[str, str] = field(factory=dict)

    def is_for(self, log: bytes) -> bool:
        return bytes.fromhex(self.head) in log


@frozen
class Guest:
    """`seat` is None for a spectator."""

    game: str
    seat: str | None
    invitation: Invitation


class Links:
    """A game is known by its log's file name."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / ".host"
        self._holders: dict[bytes, tuple[str, str]] = {}
        for game in self.games():
            self._index(game)

    def games(self) -> list[str]:
        return [path.stem for path in self._folder.glob("*.links")]

    def guest(self, token: str) -> Guest | None:
        """The file has the last word, so a link is dead as soon as it is no longer there."""
        game, seat = self._holders.get(_digest(token), ("", ""))
        invitation = self.of(game) if game else None
        if invitation and invitation.tokens.get(seat) == token:
            return Guest(game, seat or None, invitation)
        return None

    def of(self, game: str) -> Invitation | None:
        try:
            return msgspec.json.decode(self._path(game).read_bytes(), type=Invitation)
        except (OSError, msgspec.MsgspecError):
            return None

    def keep(self, game: str, invitation: Invitation) -> None:
        self._make_folder()
        write_new(self._path(game), msgspec.json.encode(invitation), force=True, private=True)
        self._index(game)

    def revoke(self, game: str) -> None:
        """The key stays, so that the game can go on with new links."""
        self._path(game).unlink(missing_ok=True)

    def key(self, game: str, *, create: bool = False) -> Key:
        """Each game has its own, so that no game waits for another's turn at the key."""
        path = self._folder / f"{game}.key"
        if path.exists():
            return Key.open(path)
        if not create:
            raise BadInput(f"{game} is signed with keys that this host does not have")
        self._make_folder()
        return Key.create(path)

    def _path(self, game: str) -> Path:
        return self._folder / f"{game}.links"

    def _index(self, game: str) -> None:
        if invitation := self.of(game):
            for seat, token in invitation.tokens.items():
                self._holders[_digest(token)] = game, seat

    def _make_folder(self) -> None:
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise BadInput(f"{self._folder}: {error.strerror}") from None


def _digest(token: str) -> bytes:
    """How long it takes to look this up tells nothing of any token."""
    return sha256(token.encode()).digest()
