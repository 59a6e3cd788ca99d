"""A scenario's `Key=Value` lines, and a note of each that is not played."""

import re

from turnlog import BadInput, frozen
from turnlog_battletech.formats.input_checks import checked, whole_number, within
from turnlog_battletech.model.names import shown

LONGEST_FILE = 500_000
_YAML = re.compile(r"^\s*[\"']?MMSVersion[\"']?\s*:", re.IGNORECASE | re.MULTILINE)


@frozen
class Line:
    number: int
    key: str
    value: str

    @property
    def place(self) -> str:
        return f"line {self.number}, {shown(self.key)}"

    def fault(self, reason: str) -> BadInput:
        return BadInput(f"{self.place}: {reason}")

    def whole(self, word: str, what: str, least: int, most: int) -> int:
        """A word of this line as a number."""
        with within(self.place):
            number = whole_number(word, what)
        if not least <= number <= most:
            raise self.fault(f"{what} must be from {least} to {most}, not {number}")
        return number


class Lines:
    """A line is used up when it is asked for, so what remains at the end is not understood."""

    def __init__(self, text: str) -> None:
        self.ignored: list[str] = []
        self.left_out: list[str] = []
        self._unused: dict[str, list[Line]] = {}
        text = checked(text, LONGEST_FILE)
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if line and not line.startswith("#"):
                key, _, value = map(str.strip, line.partition("="))
                self._unused.setdefault(key.casefold(), []).append(Line(number, key, value))
        version = self.one("MMSVersion")
        if (version and version.value == "2") or (not version and _YAML.search(text)):
            raise BadInput(
                "this is MegaMek's newer kind of scenario, in YAML (MMSVersion 2), which is not "
                "read. Only version 1 is, with its Key=Value lines"
            )
        if not version or version.value != "1":
            raise BadInput("this is not a MegaMek scenario: it needs the line MMSVersion=1")

    @property
    def keys(self) -> list[str]:
        """Those not yet used, in lower case."""
        return list(self._unused)

    def all(self, key: str) -> list[Line]:
        return [line for line in self._unused.pop(key.casefold(), []) if line.value]

    def one(self, key: str) -> Line | None:
        given = self.all(key)
        for other in given[1:]:
            if other.value != given[0].value:
                raise other.fault(f"line {given[0].number} gives it another value")
        return given[0] if given else None

    def items(self, key: str) -> list[tuple[Line, str]]:
        """The parts between commas. A key that is repeated carries its list on."""
        parts = ((line, part.strip()) for line in self.all(key) for part in line.value.split(","))
        return [(line, part) for line, part in parts if part]

    def number(self, key: str, default: int, least: int, most: int) -> int:
        line = self.one(key)
        return line.whole(line.value, "it", least, most) if line else default

    def ignore(self, key: str, name: str = "") -> None:
        """Pass over a key that does not change the game, naming it once."""
        if self.all(key) and (name or key) not in self.ignored:
            self.ignored.append(name or key)

    def leave_out(self, line: Line, what: str) -> None:
        self.left_out.append(f"{what} (line {line.number})")

    def ignore_the_rest(self) -> None:
        """MegaMek passes over these too."""
        rest = sorted((line for lines in self._unused.values() for line in lines), key=_number)
        self.ignored += (f"{shown(line.key)} (line {line.number})" for line in rest)


def _number(line: Line) -> int:
    return line.number
