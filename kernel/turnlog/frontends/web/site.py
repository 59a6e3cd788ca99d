"""Where a server listens, and the address at which people reach it."""

import os
import re
import socket
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_urlsafe

from attrs import field
from platformdirs import user_data_path

from turnlog import BadInput, frozen, write_new

LOOPBACK = "127.0.0.1"

_EVERYWHERE = ("", "0.0.0.0", "::")
_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")


def _origin(typed: str) -> str:
    """As a browser writes it, without its scheme's usual port."""
    url = typed.strip().lower().removesuffix("/")
    return url.removesuffix(":443" if url.startswith("https:") else ":80")


@frozen
class Site:
    """With no `host` it is for this computer alone. `url` is its public name, or its proxy's."""

    host: str | None = None
    url: str = field(default="", converter=_origin)
    certificate: Path | None = None
    key: Path | None = None

    def __attrs_post_init__(self) -> None:
        if self.host is None and (self.url or self.certificate or self.key):
            raise BadInput("--url, --tls-cert and --tls-key go with --host")
        if self.url and not _ORIGIN.fullmatch(self.url):
            raise BadInput("--url is a scheme, a name and perhaps a port: https://club.example")
        if self.host in _EVERYWHERE and not self.url:
            raise BadInput("a link cannot name every address: add --url, with the one to use")
        if self.key and not self.certificate:
            raise BadInput("--tls-key goes with --tls-cert")

    def check_certificate(self) -> None:
        if not (certificate := self.certificate):
            return
        import ssl  # slow to import, and few sites need it

        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, self.key)
        except OSError as error:
            raise BadInput(f"cannot use {certificate} and its key for TLS: {error}") from None

    @property
    def address(self) -> str:
        return LOOPBACK if self.host is None else self.host

    def origins(self, port: int) -> list[str]:
        """The first is the one for links."""
        scheme = "https" if self.certificate else "http"
        own = f"[{self.address}]" if ":" in self.address else self.address
        names = (own, "localhost") if own == LOOPBACK else (own,)
        direct = [_origin(f"{scheme}://{name}:{port}") for name in names]
        return [self.url, *direct] if self.url else direct


AT_HOME = Site()


def listen(port: int, address: str = LOOPBACK) -> socket.socket:
    """Port 0 is any free one."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        raise BadInput(f"cannot listen on port {port} of {address}: {error}") from None
    # Or the body of each answer would wait 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_for(
    log: Path, port: int, site: Site = AT_HOME, *, new_token: bool = False
) -> tuple[socket.socket, str]:
    """A socket and a token: those that this log had last time, so that an open tab carries on.

    They are kept in the user's own folder, because a log's may be shared with an opponent.
    """
    home = Path(os.environ.get("TURNLOG_HOME") or user_data_path("turnlog", appauthor=False))
    kept = home / "tables" / sha256(bytes(log.resolve())).hexdigest()
    old_port, old_token = _remembered(kept)
    listener, token = None, token_urlsafe(24)
    if old_port and port in (0, old_port):
        try:
            listener = listen(old_port, site.address)
            token = token if new_token else old_token
        except BadInput:
            # Whoever has taken the old port may have been sent the old token.
            if site.host is not None:  # and every link that was handed out names that port
                raise
    listener = listener or listen(port, site.address)
    # In a folder that cannot be written, each start has a new address.
    with suppress(OSError, BadInput):
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        line = f"{listener.getsockname()[1]} {token}\n"
        write_new(kept, line.encode(), force=True, private=True)
    return listener, token


def _remembered(kept: Path) -> tuple[int, str]:
    with suppress(OSError, ValueError):
        port, token = kept.read_text("ascii").split()
        return int(port), token
    return 0, ""
