"""`audit`: one log, or a season's."""

from collections import Counter
from typing import Annotated

from attrs import asdict
from cyclopts import Parameter

from turnlog import Audit, BadInput, Failure, audit_many
from turnlog.frontends.cli.arguments import Json, Logs, logs_in
from turnlog.frontends.cli.output import (
    BAD_INPUT,
    FINDING,
    FINE,
    complain,
    counted,
    say,
    say_json,
    with_progress,
)
from turnlog.frontends.cli.workers import Jobs, Scheduler, workers


def audit(
    *logs: Logs,
    head: Annotated[str | None, Parameter(help="A receipt: a head that the log must hold.")] = None,
    keys: Annotated[
        list[str] | None, Parameter(name="--key", help="SEAT=PUBLIC-KEY that must have joined.")
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: Json = False,
) -> int:
    """Check logs against their hash chains and today's rules. Only `clean` exits 0."""
    paths = logs_in(logs)
    expected = {seat.strip(): key for seat, _, key in (k.rpartition("=") for k in keys or ())}
    if "" in expected:
        raise BadInput("--key takes SEAT=PUBLIC-KEY")
    verdicts: Counter[str] = Counter()
    trusts: set[str] = set()
    with workers(len(paths), jobs, scheduler) as executor:
        results = audit_many(paths, head=head, keys=expected, executor=executor)
        for number, result in enumerate(with_progress(results, len(paths), "Auditing")):
            if isinstance(result, Failure):
                verdicts["unreadable"] += 1
                complain(result.reason)
                continue
            verdicts[result.verdict] += 1
            if json:
                say_json({"file": paths[number], **asdict(result)})
            else:
                tell_audit(str(paths[number]), result, trust=result.trust not in trusts)
                trusts.add(result.trust)
    if len(paths) > 1 and not json:
        shares = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
        say(f"{len(paths)} logs: {shares}.", "bold")
    if "unreadable" in verdicts:
        return BAD_INPUT
    return FINE if set(verdicts) == {"clean"} else FINDING


def tell_audit(name: str, result: Audit, *, trust: bool = True) -> None:
    style = "bold green" if result.verdict == "clean" else "bold red"
    say(f"{name}: {result.verdict} ({counted(result.events, 'event')})", style)
    for finding in result.findings:
        where = "" if finding.seq is None else f"event {finding.seq}: "
        say(f"  {where}{finding.message}" + (f"  [{finding.rule}]" if finding.rule else ""))
    for unproved in result.unproved:
        say(f"  unproved, event {unproved.seq}: {unproved.message}")
    for seat, key in result.keys.items():
        say(f"  key of {seat} {key}", "dim")
    say(f"  head {result.head or 'none'}", "dim")
    if trust:
        say(f"  {result.trust}")
