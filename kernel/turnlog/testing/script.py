"""A game as the kit writes it down: the terms, and the lines that were typed."""

import json
from collections.abc import Mapping, Sequence

from attrs import evolve

from turnlog import Game, GameFile, Plugin, frozen


@frozen
class Script:
    file: GameFile
    lines: tuple[str, ...] = ()

    def start(self, plugins: Sequence[Plugin]) -> Game:
        """The game after the file's own moves, and before `lines`."""
        return self.file.start(plugins=plugins)

    def then(self, line: str) -> "Script":
        return evolve(self, lines=(*self.lines, line))

    @property
    def text(self) -> str:
        """A game file that `turnlog new` takes."""
        file = self.file
        terms = {"scenario": file.scenario, "with": file.add_ons, "rulings": file.rulings}
        keys = {k: v for k, v in terms.items() if v} | {"dice": file.dice, "seed": file.seed}
        setup = [f"{key} = {_toml(value)}" for key, value in keys.items()]
        setup += [f"{_toml(key)} = {_toml(value)}" for key, value in file.setup.items()]
        return "\n".join([*setup, "---", *(line for _, line in file.moves), *self.lines, ""])


def line_for(game: Game, seat: str, move: object) -> str:
    speaker = seat if seat.replace("-", "").isalnum() else f'"{seat}"'
    return f"{speaker}: {game.words(move)}"


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(v)}" for key, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
