"""Where a server listens, and the address at which people reach it."""

import re
from pathlib import Path

from attrs import field

from turnlog import BadInput, frozen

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
