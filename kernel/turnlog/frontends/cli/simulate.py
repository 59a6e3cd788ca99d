"""`simulate`: bots play one game, or enough to judge a scenario's balance."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from attrs import asdict
from cyclopts import Parameter

import turnlog
from turnlog import BadInput, Failure, GameFile, Manual, Playout, Statistics, TurnlogError, plural
from turnlog.frontends import wire
from turnlog.frontends.cli.arguments import (
    AddOns,
    Force,
    GameName,
    Json,
    LeaveOut,
    Rulings,
    check_output,
    game_file,
    refuse_to_replace,
)
from turnlog.frontends.cli.output import (
    FINDING,
    FINE,
    complain,
    say,
    say_json,
    say_table,
    warn,
    with_progress,
    working,
)
from turnlog.frontends.cli.telling import awaiting
from turnlog.frontends.cli.workers import Jobs, Scheduler, workers

_MOST_GAMES = 1_000_000


def simulate(
    game: GameName,
    /,
    *,
    seed: Annotated[int | None, Parameter(help="The first seed: the file's, or 0.")] = None,
    output: Annotated[
        Path | None, Parameter(name=["--output", "-o"], help="The log; with --games, a folder.")
    ] = None,
    games: Annotated[int | None, Parameter(help="Play this many, and print win rates.")] = None,
    rulings: Rulings = None,
    add_ons: AddOns = None,
    leave_out: LeaveOut = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    force: Force = False,
    json: Json = False,
) -> int:
    """Have bots play a game to its end, or many games with one seed after another."""
    file = game_file(game, rulings, add_ons, leave_out)
    if seed is None:
        seed = file.seed or 0
    if games is None:
        _one(file, seed, output, force, json)
        return FINE
    if not 1 <= games <= _MOST_GAMES:
        raise BadInput(f"--games must be from 1 to {_MOST_GAMES}")
    first = _started(file)  # a bad setup is one message, not one a game
    seeds = range(seed, seed + games)
    paths = {s: output / f"{first.scenario}-{s}.replay" for s in seeds} if output else {}
    refuse_to_replace(paths.values(), force)
    if output:
        output.mkdir(parents=True, exist_ok=True)
    failures: list[dict[str, object]] = []

    def finished(results: Iterator[Playout | Failure]) -> Iterator[Playout]:
        for seed, result in zip(seeds, with_progress(results, games, "Playing"), strict=True):
            if isinstance(result, Failure):
                failures.append({"seed": seed, "reason": result.reason})
                complain(f"seed {seed}: {result.reason}")
                continue
            if output:
                turnlog.write_new(paths[seed], result.log, force=force)
            yield result

    with workers(games, jobs, scheduler) as executor:
        tally = turnlog.tally(finished(turnlog.simulate(file, seeds, executor=executor)))
    if json:
        summary = {"scenario": first.scenario, "seed": seed, **asdict(tally)}
        say_json(summary | {"failures": failures})
    else:
        say(f"{first.scenario}: {plural(tally.games, 'game')}, seeds {seeds[0]} to {seeds[-1]}")
        say()
        _tell_tally(tally, turnlog.manual(first))
    return FINDING if failures else FINE


def _started(file: GameFile) -> turnlog.Game:
    game = file.start(moves=False, dice="seeded")
    warn(game.warnings)
    return game


def _one(file: GameFile, seed: int, output: Path | None, force: bool, json: bool) -> None:
    check_output(output, force)
    _started(file)
    with working("Playing"):
        (result,) = turnlog.simulate(file, [seed])
    if isinstance(result, Failure):
        raise TurnlogError(result.reason)
    if output:
        turnlog.write_new(output, result.log, force=force)
    game = turnlog.load(result.log)
    if json:
        say_json({"file": output, "seed": seed} | wire.status(game))
        return
    length = f"{plural(result.turns, 'turn')}, {plural(result.events, 'event')}"
    say(f"{f'Wrote {output}: ' if output else ''}{game.scenario}, seed {seed}, {length}.")
    say(awaiting(game))


def _tell_tally(tally: Statistics, manual: Manual) -> None:
    outcomes = [*tally.wins.items(), ("draw", tally.draws)]
    say_table(
        "Win rates, with 95% confidence intervals",
        ((n, str(r.games), f"{r.rate:.1%}", f"{r.low:.1%} to {r.high:.1%}") for n, r in outcomes),
    )
    lengths = {"turns": tally.turns, "events": tally.events}
    say_table(
        "Game length",
        ((name, f"mean {s.mean:g}", f"{s.least} to {s.most}") for name, s in lengths.items()),
    )
    say_table(
        "Rules that fired, by recording an event or a modifier",
        (
            (
                rule,
                f"in {f.games / tally.games:.0%} of games",
                f"{f.times / tally.games:.2f} a game",
            )
            for rule, f in tally.rules.items()
        ),
    )
    unseen = [r for r in manual.rules if r not in tally.rules and not r.startswith("turnlog.")]
    if unseen:
        say(f"Recorded nothing: {', '.join(unseen)}")
