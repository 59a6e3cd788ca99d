"""The arguments and options that several commands share."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from attrs import evolve
from cyclopts import Parameter

import turnlog
from turnlog import BadInput, Game, GameFile, Key
from turnlog.frontends.cli.output import warn, working

GameName = Annotated[str, Parameter(help="A scenario's name, or a game file.")]
Log = Annotated[Path, Parameter(help="A .replay file.")]
Logs = Annotated[Path, Parameter(help="Logs, or folders to search for .replay files.")]
Output = Annotated[Path, Parameter(name=["--output", "-o"], help="The file to write.")]
Json = Annotated[bool, Parameter(help="Print JSON.", show_default=False)]
Force = Annotated[bool, Parameter(help="Replace a file that exists.", show_default=False)]
Seed = Annotated[int | None, Parameter(help="The seed of the dice.")]
Rulings = Annotated[
    list[str] | None, Parameter(name="--ruling", help="NAME=READING. May be repeated.")
]
AddOns = Annotated[list[str] | None, Parameter(name="--with", help="An add-on. May be repeated.")]
LeaveOut = Annotated[
    bool,
    Parameter(
        help="Play another program's scenario without what cannot be played.", show_default=False
    ),
]
Seat = Annotated[
    str | None, Parameter(help="Show only what this seat sees. `spectator` sees no secret.")
]
Keys = Annotated[
    list[Path] | None,
    Parameter(name="--key", help="A key file to sign with. Your personal key by default."),
]


def is_file(game: str) -> bool:
    """A scenario's name has no dot or slash, and a folder of the same name does not hide it."""
    return Path(game).is_file() or Path(game).name != game or "." in game


def game_file(
    game: str,
    rulings: Iterable[str] | None = None,
    add_ons: Iterable[str] | None = None,
    leave_out: bool = False,
) -> GameFile:
    """GAME, with `--ruling` and `--with` applied."""
    file = GameFile(game, folder=Path())
    if is_file(game):
        file = GameFile.read(game, leave_out=leave_out)
    return evolve(
        file,
        rulings={**file.rulings, **readings(rulings)},
        add_ons=(*file.add_ons, *(add_ons or ())),
    )


def readings(rulings: Iterable[str] | None) -> dict[str, str]:
    chosen = {}
    for ruling in rulings or ():
        name, _, reading = map(str.strip, ruling.partition("="))
        if not name or not reading:
            raise BadInput(f"--ruling takes NAME=READING, not {ruling!r}")
        chosen[name] = reading
    return chosen


def opened(log: Path) -> Game:
    """Replay a log to read it, passing on its warnings."""
    with working("Reading"):
        game = turnlog.load(log)
    warn(game.warnings)
    return game


def resumed(log: Path, keys: Iterable[Path] | None) -> Game:
    """Open a log to go on with it, signing with these keys or else the personal one."""
    with working("Reading"):
        game = turnlog.resume(log)
    for path in keys or ():
        game.sign_with(Key.open(path))
    if game.signed and not keys:
        personal = Key.personal()
        with suppress(BadInput):  # someone who has not joined may still watch and preview
            game.sign_with(personal)
    return game


def logs_in(places: Iterable[Path]) -> list[Path]:
    """Each file as it was given, and each folder's logs at any depth, in order of name."""
    logs = []
    for place in places:
        if not place.is_dir():
            logs.append(place)
        elif found := [p for p in place.rglob("*") if _named_as_a_log(p)]:
            logs += sorted(path for path in found if not path.is_dir())
        else:
            raise BadInput(f"there is no .replay file in {place}")
    if not logs:
        raise BadInput("name at least one log, or a folder of them")
    return logs


def _named_as_a_log(path: Path) -> bool:
    """macOS leaves a `._name` beside each file that it copies to a stick or into a zip."""
    return path.suffix.lower() == ".replay" and not path.name.startswith("._")


def refuse_to_replace(paths: Iterable[Path], force: bool) -> None:
    """Say so before the work is done, not after."""
    for path in paths:
        if not force and os.path.lexists(path):
            raise BadInput(f"{path} already exists; use --force to replace it")


def check_output(path: Path | None, force: bool) -> None:
    """The same for one file, whose folder must be there already."""
    if path:
        refuse_to_replace([path], force)
        if not path.parent.is_dir():
            raise BadInput(f"{path}: there is no folder {path.parent}")
