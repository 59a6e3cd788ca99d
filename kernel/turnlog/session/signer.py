"""The care that goes with signing: never sign on a shortened log, or over a broken record."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from io import BytesIO

from turnlog.auditing.auditor import Auditor
from turnlog.engine.plugin import Plugin
from turnlog.log.frames import Frame, read_frames, read_log
from turnlog.log.permissions import Permissions
from turnlog.session.keys import Key, Signed
from turnlog.values.errors import Refusal


class Signer:
    """Holds the keys that one `Game` signs with."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self.keys: dict[bytes, Key] = {}
        self._auditor = Auditor(plugins)
        self._read = 0
        self._heads: set[bytes] = set()

    @contextmanager
    def holding(self) -> Iterator[None]:
        with ExitStack() as stack:
            for _, key in sorted(self.keys.items()):
                stack.enter_context(key._held())
            yield

    def unsent(self, permissions: Permissions, head: bytes) -> bytes:
        """What a key signed after `head`, but a crash kept out of the log."""
        for signed in self._memories(permissions):
            if signed.unsent and head == signed.after:
                return signed.unsent
            if (end := signed.unsent.find(head)) >= 0 and head != signed.head:
                return signed.unsent[end + len(head) :]
        return b""

    def vet(self, log: bytearray, permissions: Permissions) -> None:
        """Audit what is new since these keys last signed."""
        signed = {memory.head for memory in self._memories(permissions)}
        frames = list(self._new_frames(log))
        self._heads.update(frame.head for frame in frames)
        vouched = max((n for n, frame in enumerate(frames) if frame.head in signed), default=-1)
        for number, frame in enumerate(frames):
            self._auditor.take(frame, check=number > vouched)
        self._read = len(log)
        if not signed <= self._heads:
            raise Refusal(
                "this log lacks the last record that your key signed in this game: "
                "it was shortened or swapped, so nothing is signed"
            )
        if findings := [f for f in self._auditor.findings if f.verdict != "rules-differ"]:
            first = findings[0]
            where = f"event {first.seq}: " if first.seq else ""
            raise Refusal(f"the log fails its audit, so nothing is signed ({where}{first.message})")

    def remember(self, permissions: Permissions, signed: Signed) -> None:
        for join in permissions.joins:
            if key := self.keys.get(join.key):
                key._remember(join.nonce, signed)

    def _memories(self, permissions: Permissions) -> Iterator[Signed]:
        for join in permissions.joins:
            if key := self.keys.get(join.key):
                if join.nonce.hex() not in key._games:
                    raise Refusal("this copy of the key has no memory of joining this game")
                yield key._games[join.nonce.hex()]

    def _new_frames(self, log: bytearray) -> Iterator[Frame]:
        stream = BytesIO(log[self._read :])
        if not self._read:
            return read_log(stream)
        head = bytes(log[self._read - 32 : self._read])
        return map(Frame._make, read_frames(stream, head, self._read))
