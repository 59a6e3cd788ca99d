"""Game files: a TOML setup, then a line of three hyphens and the moves."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import field

from turnlog.engine.plugin import Plugin
from turnlog.engine.rulebook import DiceMode
from turnlog.session import held
from turnlog.session.draft import Draft
from turnlog.session.files import read_text
from turnlog.session.foreign import format_of, listed, translated
from turnlog.session.game import Game
from turnlog.session.starting import start
from turnlog.session.toml_lines import line_of, path_named_by
from turnlog.session.user_library import read_data
from turnlog.session.verbs import say_in_order
from turnlog.values import limits
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, PluginMissing, Refusal
from turnlog.values.names import folded
from turnlog.values.reading import BadValue, from_json
from turnlog.values.toml import read_toml

_KERNEL_KEYS = ("scenario", "dice", "seed", "with", "rulings")
_SEARCHED = 200_000  # characters in which to find the lines of mistakes after the first


@frozen
class _Keys:
    scenario: str
    dice: DiceMode = "seeded"
    seed: int | None = None
    with_: tuple[str, ...] = ()
    rulings: Mapping[str, str | int] = field(factory=dict)


@frozen
class GameFile:
    """A game file, read but not yet played. Each move comes with its line number."""

    scenario: str
    setup: Mapping[str, Any] = field(factory=dict)
    dice: DiceMode = "seeded"
    seed: int | None = None
    add_ons: tuple[str, ...] = ()
    rulings: Mapping[str, str] = field(factory=dict)
    moves: tuple[tuple[int, str], ...] = ()
    folder: Path | None = None
    name: str = "the game file"
    _setup_lines: tuple[str, ...] = field(default=(), repr=False, eq=False)
    _warnings: tuple[str, ...] = ()
    _unplayable: tuple[str, ...] = ()

    @classmethod
    def read(
        cls, path: str | Path, *, leave_out: bool = False, plugins: Iterable[Plugin] = ()
    ) -> "GameFile":
        """A game file, or a file with a suffix that a plugin reads."""
        name, plugins = str(path), tuple(plugins)
        # Other programs save their prose in all sorts of encodings.
        text = (read_data if format_of(name, plugins) else read_text)(Path(path))
        folder = Path(path).parent
        return cls.parse(text, folder=folder, name=name, leave_out=leave_out, plugins=plugins)

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        folder: str | Path | None = None,
        name: str = "the game file",
        leave_out: bool = False,
        plugins: Iterable[Plugin] = (),
    ) -> "GameFile":
        """The files that the setup names are looked for in `folder`; without one, nowhere.

        A plugin that reads the suffix of `name` is given the text. If that asks for what cannot be
        played, the game starts only with `leave_out`.
        """
        if len(text) > limits.TEXT_FILE_BYTES:
            raise BadInput(f"{name} is over the limit of {limits.TEXT_FILE_BYTES} bytes")
        place = None if folder is None else Path(folder)
        if not (foreign := format_of(name, plugins)):
            return cls._from_toml(text, place, name)
        read = translated(*foreign, text, place, name)
        unplayed = (*read.left_out, *read.ignored)
        return cls(
            foreign[0].name,
            read.setup,
            add_ons=read.add_ons,
            folder=place,
            name=name,
            warnings=(f"{name}: not played: {listed(unplayed)}",) if unplayed else (),
            unplayable=() if leave_out else read.left_out,
        )

    @classmethod
    def _from_toml(cls, text: str, folder: Path | None, name: str) -> "GameFile":
        lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
        rulers = (n for n, line in enumerate(lines) if re.fullmatch(r"\s*-{3,}\s*(#.*)?", line))
        ruler = next(rulers, len(lines))
        head = tuple(lines[:ruler])
        try:
            table = read_toml("\n".join(head))
            own = {key: table.pop(key) for key in list(table) if folded(key) in _KERNEL_KEYS}
            keys = from_json(_Keys, own, typed=True)
        except BadValue as error:
            raise _located(error, head, name) from None
        except BadInput as error:
            raise BadInput(f"{name}: {error}") from None
        numbered = enumerate((line.strip() for line in lines[ruler + 1 :]), ruler + 2)
        return cls(
            keys.scenario.strip(),
            table,
            keys.dice,
            keys.seed,
            keys.with_,
            {ruling: str(reading) for ruling, reading in keys.rulings.items()},
            tuple((n, line) for n, line in numbered if line and not line.startswith("#")),
            folder,
            name,
            head,
        )

    def start(
        self,
        *,
        dice: DiceMode | None = None,
        seed: int | None = None,
        rulings: Mapping[str, str] | None = None,
        add_ons: Iterable[str | Plugin] = (),
        plugins: Iterable[Plugin] = (),
        moves: bool = True,
        signed: bool = False,
        umpire: bool = False,
    ) -> Game:
        """The game, with the file's moves made. The arguments override or add to its keys."""
        if self._unplayable:
            raise BadInput(
                f"{self.name}: this cannot be played, and would change the game: "
                f"{listed(self._unplayable)}. To play without it, add --leave-out "
                "(in Python or JSON-RPC, leave_out)"
            )
        try:
            game = start(
                self.scenario,
                self.setup,
                dice=dice or self.dice,
                seed=self.seed if seed is None else seed,
                rulings={**self.rulings, **(rulings or {})},
                add_ons=(*self.add_ons, *add_ons),
                folder=self.folder,
                plugins=plugins,
                signed=signed,
                umpire=umpire,
            )
        except PluginMissing:
            raise
        except BadInput as error:
            raise _located(error, self._setup_lines, self.name) from None
        game.warnings = (*self._warnings, *game.warnings)
        if moves:
            self.play(game)
        return game

    def play(self, game: Game) -> None:
        """Make the file's moves. An error names its line."""
        for number, line in self.moves:
            self._play_line(game, number, line)
        self._finish(game)

    def _play_line(self, game: Game, number: int, line: str) -> None:
        self._write(game, number, lambda draft: say_in_order(draft, line))

    def _finish(self, game: Game) -> None:
        if self.moves and game.held:
            self._write(game, self.moves[-1][0], held.finish)

    def _write(self, game: Game, number: int, compose: Callable[[Draft], None]) -> None:
        def noted(draft: Draft) -> None:
            compose(draft)
            draft.notes = [f"{self.name}, line {number}: {note}" for note in draft.notes]

        try:
            game._write(noted, None)
        except held.Unmatched as error:
            typed = (n for n, line in self.moves if n <= number and held.is_line(line, error.line))
            where = f"{self.name}, line {max(typed, default=number)}"
            raise Refusal(f"{where}: {error.reason}", error.rule) from error
        except Refusal as refusal:
            where = f"{self.name}, line {number}: {refusal.reason}"
            if game.seed is None and game.dice == "seeded":
                where += ". This file gives no `seed`, so its dice differ each time"
            raise Refusal(where, refusal.rule) from refusal
        except BadInput as error:
            raise BadInput(f"{self.name}, line {number}: {error}") from error


def _located(error: BadInput, lines: tuple[str, ...], name: str) -> BadInput:
    """The same mistakes in the file's order, each with its line if one can be found."""
    paths = [path for path, _ in error.faults] if isinstance(error, BadValue) else [()]
    found: list[tuple[int, str]] = []
    for path, message in zip(paths, error.messages, strict=True):
        affordable = len(found) * sum(map(len, lines)) < _SEARCHED
        if affordable and (line := line_of(path or path_named_by(message), lines)):
            found.append((line, f"{name}, line {line}: {message}"))
        else:
            found.append((len(lines) + 1, f"{name}: {message}" if path else message))
    first, *others = (((), message) for _, message in sorted(found, key=lambda each: each[0]))
    return BadValue(*first, *others)
