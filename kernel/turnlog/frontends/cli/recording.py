"""Starting a log, and adding a line to it: `new` and `do`."""

from typing import Annotated

from cyclopts import Parameter

from turnlog import BadInput, DiceMode, Game, plural
from turnlog.frontends import wire
from turnlog.frontends.cli.arguments import (
    AddOns,
    Force,
    GameName,
    Json,
    Keys,
    LeaveOut,
    Log,
    Output,
    Rulings,
    Seed,
    game_file,
    resumed,
)
from turnlog.frontends.cli.output import BAD_INPUT, say, say_json, warn, working
from turnlog.frontends.cli.telling import (
    awaiting,
    is_agreement,
    tell_awaiting,
    tell_news,
    tell_preview,
)
from turnlog.frontends.seats import own_seat


def new(
    game: GameName,
    /,
    *,
    output: Output,
    seed: Seed = None,
    dice: Annotated[DiceMode | None, Parameter(help="Where rolls come from.")] = None,
    rulings: Rulings = None,
    add_ons: AddOns = None,
    leave_out: LeaveOut = False,
    signed: Annotated[bool, Parameter(help="Each seat joins with a key, and signs.")] = False,
    umpire: Annotated[
        bool, Parameter(help="Signed, with an umpire, who keeps any sealed dice.")
    ] = False,
    force: Force = False,
    json: Json = False,
) -> None:
    """Start a log, and record the game file's moves if it has any.

    With no seed, here or in the file, nobody can work out the dice to come.
    """
    file = game_file(game, rulings, add_ons, leave_out)
    with working("Playing"):
        started = file.start(dice=dice, seed=seed, signed=signed, umpire=umpire)
    started.save(output, force=force)
    warn(started.warnings)
    if json:
        say_json(
            {"file": output, "dice": started.dice, "seed": started.seed} | wire.status(started)
        )
        return
    seeded = "" if started.seed is None or started.dice == "sealed" else f", seed {started.seed}"
    chance = f"{started.dice} dice{seeded}"
    say(f"Wrote {output}: {started.scenario}, {chance}, {plural(started.seq, 'event')}.")
    say(awaiting(started))


def do(
    log: Log,
    /,
    *command: Annotated[str, Parameter(help="A command or an answer, as `play` takes it.")],
    by: Annotated[str | None, Parameter(help="The seat that gives it.")] = None,
    head: Annotated[str | None, Parameter(help="Refuse if the log has moved on from this.")] = None,
    keys: Keys = None,
    preview: Annotated[bool, Parameter(help="Show its odds, and record nothing.")] = False,
    json: Json = False,
) -> int | None:
    """Go on with a game by one line."""
    line = _joined(command)
    game = resumed(log, keys)
    if preview:
        seen = game.seen_by(own_seat(game))
        previewed = seen.preview(line, by)
        with working("Trying the odds"):
            odds = None if previewed.refusal else wire.odds(seen, line, by)
        if json:
            say_json(wire.preview(previewed) | {"odds": odds})
        else:
            tell_preview(seen, previewed, odds)
        return BAD_INPUT if previewed.refusal else None
    if head is None and is_agreement(line):
        _refuse_a_swapped_proposal(game, json)
        head = game.head
    with working("Playing"):
        added = game.do(line, by, head=head)
    tell_news(game, added, json)
    return None


def _refuse_a_swapped_proposal(game: Game, json: bool) -> None:
    """In a shared file, another proposal may take the place of the one that a player has read."""
    if game.motion and set(game.motion.swapped_for) & set(game.own_seats):
        if not json:
            tell_awaiting(game.seen_by(own_seat(game)))
        raise BadInput(
            "this proposal has replaced an earlier one. Read it, and to agree to it add "
            f"--head {game.head}"
        )


def _joined(words: tuple[str, ...]) -> str:
    """The shell took the quotes off a name of several words, unless it quoted the whole line."""
    if len(words) == 1:
        return words[0]
    named = (n > 0 and " " in word and '"' not in word for n, word in enumerate(words))
    return " ".join(f'"{w}"' if quote else w for w, quote in zip(words, named, strict=True))
