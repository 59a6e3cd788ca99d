"""Other courses that a game could take, or took: `whatif`, `fork` and `diff`."""

from pathlib import Path
from typing import Annotated

from attrs import asdict
from cyclopts import Parameter

import turnlog
from turnlog import BadInput, Diff, WhatIf, inline, plural
from turnlog.frontends import wire
from turnlog.frontends.cli.arguments import Force, Json, Log, Output, Rulings, opened, readings
from turnlog.frontends.cli.output import FINDING, FINE, say, say_json, working
from turnlog.frontends.cli.salvage import salvaged
from turnlog.frontends.cli.telling import awaiting, tell_report
from turnlog.frontends.seats import UMPIRE

_STORY = 25  # lines of each branch


def whatif(
    log: Log,
    /,
    *,
    rulings: Rulings = None,
    output: Annotated[
        Path | None, Parameter(name=["--output", "-o"], help="Save the other game.")
    ] = None,
    force: Force = False,
    json: Json = False,
) -> int:
    """Play the same commands and rolls under another ruling. Exits 1 if that changes anything."""
    if not rulings:
        raise BadInput("name the other reading, as --ruling NAME=READING")
    played = opened(log)
    with working("Playing again"):
        result = turnlog.whatif(played, readings(rulings))
    if output:
        result.game.save(output, force=force)
    if json:
        say_json(wire.whatif(result))
    else:
        _tell_whatif(result)
    return FINE if result.seq is None else FINDING


def _tell_whatif(result: WhatIf) -> None:
    change = ", ".join(f"{name}={value}" for name, value in result.rulings.items())
    if result.seq is None:
        say(f"With {change}, every event is the same." if change else "Those rulings were played.")
        return
    say(f"With {change or 'the same rulings'}, the games part at event {result.seq}.", "bold")
    for title, branch in (("As played", result.played), (f"With {change}", result.otherwise)):
        say()
        say(f"{title}:", "bold")
        tell_report(branch.story[:_STORY])
        if more := len(branch.story[_STORY:]):
            say(f"       ... and {plural(more, 'more line')} before the next command.")
        if branch.result:
            say(f"  In the end: {f'victory for {w}' if (w := branch.result.winner) else 'a draw'}.")
        else:
            say(f"  It ends unfinished, in turn {branch.turn}.")
    say()
    if result.drawn:
        say(f"{plural(result.drawn, 'roll')} had no match in the log, and came from the seed.")
    if result.stop:
        say(f"The other game had to stop before event {result.stop.seq}: {result.stop.reason}")
    else:
        say("Every command could be played again.")


def fork(
    log: Log,
    /,
    *,
    output: Output,
    at: Annotated[int | None, Parameter(help="An event's number; the last by default.")] = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Start an unsigned log from the first point, at or after an event, where play waited."""
    parent = salvaged(log, UMPIRE)
    with working("Forking"):
        child = turnlog.fork(parent, at)
    child.save(output, force=force)
    if json:
        say_json(
            {"file": output, "parent": child.parent, "warnings": parent.warnings}
            | wire.status(child)
        )
        return
    say(f"Wrote {output}: {log} up to event {child.seq}, where its head was {child.parent}.")
    say(awaiting(child))


def diff(first: Log, second: Log, /, *, json: Json = False) -> int:
    """Show where two copies of a game part, and which keys signed both. Exits 1 if they differ."""
    with working("Comparing"):
        result = turnlog.diff(turnlog.read_bytes(first), turnlog.read_bytes(second))
    if json:
        say_json({"same": result.same, **asdict(result)})
    else:
        _tell_diff(result, first, second)
    return FINE if result.same else FINDING


def _tell_diff(result: Diff, first: Path, second: Path) -> None:
    copies = ((first, result.first), (second, result.second))
    where = f"at event {result.seq}" if result.seq else "though their events are the same"
    summary = {
        "same": "The whole records of the two logs are the same.",
        "first-is-shorter": f"{first} is the start of {second}.",
        "second-is-shorter": f"{second} is the start of {first}.",
        "parted": f"The logs part, {where}.",
        "other-headers": f"The headers differ ({', '.join(result.header)}). The logs part {where}.",
    }
    say(summary[result.relation], "bold")
    for path, copy in copies:
        say(f"{path}: {plural(copy.events, 'event')}, head {copy.head}")
        if copy.damage:
            say(f"  damaged: {copy.damage}")
        if (line := copy.line) and "seq" not in line and result.relation != "same":
            shown = {k: v for k, v in line.items() if k not in ("record", "steps", "question")}
            say(f"  {line['record']}: {inline(shown)}")
        if event := copy.event:
            say(f"  event {event['seq']}: {event['type']} {inline(event['data'])}")
    for signer in result.double_signers:
        seats = ", ".join(signer.seats)
        say(f"Proved: the key of {seats} signed both branches ({signer.key}).", "bold red")
    if result.relation == "parted" and not result.double_signers:
        say("No key signed both branches, so this does not show who changed what. Audit each.")
