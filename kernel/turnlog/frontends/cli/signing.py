"""Signed games: `key`, `join` and `release`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

import turnlog
from turnlog import BadInput, Key
from turnlog.frontends.cli.arguments import Force, Json, Log
from turnlog.frontends.cli.output import FINDING, FINE, say, say_json, working
from turnlog.frontends.cli.telling import news, tell_news, tell_terms
from turnlog.frontends.seats import own_seat, seat_named

OwnKey = Annotated[
    Path | None, Parameter(name="--key", help="A key file. Your personal key by default.")
]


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
    """Show the public half of your personal key, or of a key file. -o FILE makes another key."""
    if output and not file:
        own = Key.create(output, force=force)
    elif not output:
        own = _own(file)
    else:
        raise BadInput(
            "type `turnlog key -o FILE` to make a key, or `turnlog key FILE` to show one"
        )
    if json:
        say_json({"file": output or file or own.path, "public": own.public})
        return
    if output:
        say(f"Wrote {output}. Keep it to yourself, and use only this one copy.")
    elif not file:
        say(f"Your personal key is in {own.path}. Keep it to yourself.")
    say(f"Public key: {own.public}")


def join(
    log: Log,
    /,
    *seats: Annotated[str, Parameter(help="The seats to take, or `umpire`.")],
    key: OwnKey = None,
    preview: Annotated[bool, Parameter(help="Show the terms, and do not join.")] = False,
    json: Json = False,
) -> int:
    """Show a signed game's terms, and take seats in it. It begins when the last one is taken."""
    with working("Checking the game"):
        game = turnlog.resume(log)
        since = game.seq
        added = [] if preview else game.join(_own(key), *seats)
    seen = game.seen_by(own_seat(game, [seat_named(game, seat) or "" for seat in seats]))
    terms = turnlog.terms(seen)
    if json:
        say_json(news(game, seen, since) | {"terms": terms})
    else:
        tell_terms(game, terms)
        tell_news(game, added, json=False)
    return FINDING if any(term.impossible for term in terms) else FINE


def release(log: Log, /, *, key: OwnKey = None, json: Json = False) -> None:
    """Audit what is new in a sealed game, and release your link if the dice wait for it."""
    with working("Checking the game"):
        game = turnlog.resume(log)
        game.sign_with(_own(key))
        added = game.release()
    tell_news(game, added, json)


def _own(file: Path | None) -> Key:
    return Key.open(file) if file else Key.personal()
