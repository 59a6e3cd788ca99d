"""A game file as a browser holds it. It has no folder, so it can name no file on this computer."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import tomli_w
from attrs import evolve, field

import turnlog
from turnlog import BadInput, GameFile, TurnlogError, frozen
from turnlog.frontends.web.corrections import kernel_verb
from turnlog.frontends.web.home.forms import shaped

_NAME = "the draft"
_ENTRY = re.compile(r"^(?P<list>[\w-]+)\[(?P<number>[0-9]+)\](?P<key>[\w.-]*): (?:\w+ \S+: )?")


@frozen
class Draft:
    """`keys` are the setup, with the scenario's name. The `claims` follow the last of the moves."""

    keys: dict[str, Any] = field(factory=dict)
    moves: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()

    @classmethod
    def of(cls, file: GameFile) -> "Draft":
        own = {"scenario": file.scenario, "dice": file.dice, "seed": file.seed or 0}
        extras = {"with": list(file.add_ons), "rulings": dict(file.rulings)}
        setup = shaped(file.setup, turnlog.schema(file.scenario, file.add_ons)["setup"])
        keys = own | {key: value for key, value in extras.items() if value} | setup
        return cls(keys).with_lines([line for _, line in file.moves])

    def with_lines(self, lines: Sequence[str]) -> "Draft":
        end = len(lines)
        while end and kernel_verb(lines[end - 1]) == "claim":
            end -= 1
        return evolve(self, moves=tuple(lines[:end]), claims=tuple(lines[end:]))

    @property
    def text(self) -> str:
        try:
            setup = tomli_w.dumps(self.keys)
        except (TypeError, RecursionError) as error:
            raise BadInput(f"the setup cannot be written down: {error}") from None
        return "\n".join([f"{setup}---", *self.moves, *self.claims, ""])

    @property
    def file(self) -> GameFile:
        return GameFile.parse(self.text, name=_NAME)

    def plainly(self, message: str) -> str:
        """Nobody has seen the file, so a move is quoted in place of its number."""

        def quoted(found: re.Match[str]) -> str:
            lines = self.text.split("\n")
            number = int(found[1] or 0)
            is_move = lines.index("---") + 1 < number <= len(lines)
            return f"“{lines[number - 1]}”: " if is_move else ""

        message = re.sub(r" \([a-z][\w-]*\.[a-z][\w-]*\)$", "", message)  # the rule's id
        message = re.sub(rf"{_NAME}(?:, line ([0-9]+))?: ", quoted, message)
        return _ENTRY.sub(self._unit_named, message)

    def _unit_named(self, found: re.Match[str]) -> str:
        """`units[2].piloting` is known to the player as B's piloting."""
        entries, index = self.keys.get(found["list"]), int(found["number"]) - 1
        entry = entries[index] if isinstance(entries, list) and index < len(entries) else None
        if not (isinstance(entry, dict) and "id" in entry):
            return found[0]
        key = re.sub(r"[.-]", " ", found["key"])
        return f"{entry['id']}'s{key}: " if key else f"{entry['id']}: "

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except TurnlogError as error:
            raise BadInput(self.plainly(str(error))) from None
