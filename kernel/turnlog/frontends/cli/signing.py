"""Signed games: `key`, `join` and `release`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

import turnlog
from turnlog import BadInput, Key
from turnlog.frontends.cli.arguments import Force, Json, Log, resumed
from turnlog.frontends.cli.output import say, say_json
from turnlog.frontends.cli.telling import tell_news

OwnKey = Annotated[Path, Parameter(name="--key", help="Your key file.")]


def key(
    file: Annotated[Path | None, Parameter(help="A key file whose public key to show.")] = None,
    /,
    *,
    output: Annotated[
        Path | None, Parameter(name=["--output", "-o"], help="Make a new key in this file.")
    ] = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Make a secret key with -o FILE, or show the public key of one that you have."""
    if output and not file:
        own = Key.create(output, force=force)
    elif file and not output:
        own = Key.open(file)
    else:
        raise BadInput(
            "type `turnlog key -o FILE` to make a key, or `turnlog key FILE` to show one"
        )
    if json:
        say_json({"file": output or file, "public": own.public})
        return
    if output:
        say(f"Wrote {output}. Keep it to yourself, and use only this one copy.")
    say(f"Public key: {own.public}")


def join(
    log: Log,
    /,
    *seats: Annotated[str, Parameter(help="The seats to take, or `umpire`.")],
    key: OwnKey,
    json: Json = False,
) -> None:
    """Take seats in a signed game. It begins when the last one is taken."""
    game = turnlog.resume(log)
    tell_news(game, game.join(Key.open(key), *seats), json)


def release(log: Log, /, *, key: OwnKey, json: Json = False) -> None:
    """Audit what is new in a sealed game, and release your link if the dice wait for it."""
    game = resumed(log, [key])
    tell_news(game, game.release(), json)
