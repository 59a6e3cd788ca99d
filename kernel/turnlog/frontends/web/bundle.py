"""Scripts and styles to put inside a page, and the policy that allows those alone."""

import json
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from importlib.resources.abc import Traversable

from turnlog import frozen


@frozen
class Bundle:
    imports: str
    main: str
    style: str

    @classmethod
    def of(
        cls, folders: Mapping[str, Traversable], main: str, styles: Iterable[Traversable]
    ) -> "Bundle":
        """Modules import each other by name, so they run from a file on disk as from a server."""
        modules = {
            f"{name}/{file.name}": f"data:text/javascript;base64,{_base64(file.read_bytes())}"
            for name, folder in folders.items()
            for file in sorted(folder.iterdir(), key=lambda file: file.name)
            if file.name.endswith(".js")
        }
        style = "".join(file.read_text("utf-8") for file in styles)
        return cls(json.dumps({"imports": modules}), f'import "{main}";', style)

    @property
    def policy(self) -> str:
        return (
            f"default-src 'none'; script-src {_allowed(self.imports)} {_allowed(self.main)} data:; "
            f"style-src {_allowed(self.style)}; base-uri 'none'; form-action 'none'"
        )


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _allowed(source: str) -> str:
    return f"'sha256-{_base64(sha256(source.encode()).digest())}'"
