"""`demo`: the `demo.game` that an installed scenario ships, from its file to its audit."""

from itertools import takewhile
from pathlib import Path
from typing import Annotated

from attrs import asdict
from cyclopts import Parameter

import turnlog
from turnlog import BadInput, DiceRolled, Game, GameFile, Plugin
from turnlog.frontends.cli.arguments import Force, Json
from turnlog.frontends.cli.audit import tell_audit
from turnlog.frontends.cli.judge import tell_judgement
from turnlog.frontends.cli.output import FINDING, FINE, say, say_json
from turnlog.frontends.cli.telling import tell_explanation, tell_report


def demo(
    *,
    output: Annotated[
        Path | None, Parameter(name=["--output", "-o"], help="Keep the log in this file.")
    ] = None,
    force: Force = False,
    json: Json = False,
) -> int:
    """Record, audit and explain a disputed moment."""
    path = _demo_file()
    game = GameFile.read(path).start()
    if output:
        game.save(output, force=force)
    audit = turnlog.audit(bytes(game))
    explanation = turnlog.explain(game, _crux(game))
    judgements = turnlog.judge(game)
    if json:
        story = {"report": list(turnlog.report(game)), "judgements": judgements}
        say_json({"file": output, **story, "explanation": explanation, **asdict(audit)})
    else:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
        for line in takewhile(lambda line: line.startswith("#"), lines):
            say(line.removeprefix("#").removeprefix(" "))
        _heading("The record")
        tell_report(turnlog.report(game))
        _heading("The ruling")
        for judgement in judgements:
            tell_judgement(judgement, game, evidence=False)
        _heading("The explanation")
        tell_explanation(explanation)
        _heading("The audit")
        tell_audit(str(output or game.scenario), audit)
        _heading("Next")
        keep = "" if output else "`turnlog demo -o demo.replay` keeps this log, and "
        say(f"{keep}`turnlog explain {output or 'demo.replay'} N` explains any numbered line.")
        say(f"To type up a dispute of your own, start from {path}")
    return FINE if audit.verdict == "clean" else FINDING


def _demo_file() -> Path:
    for plugin in turnlog.installed().values():
        folder = plugin.data if isinstance(plugin, Plugin) else None
        if folder and (folder / "demo.game").is_file():
            return folder / "demo.game"
    raise BadInput("no installed scenario has a demo.game; `turnlog scenarios` shows what loads")


def _crux(game: Game) -> int:
    """What the most itemised roll led to: the likeliest thing to argue about."""
    entries = game.entries()
    rolls = {e.seq: len(e.event.needs) for e in entries if isinstance(e.event, DiceRolled)}
    roll = max(rolls, key=rolls.__getitem__, default=game.seq)
    return next((entry.seq for entry in entries if entry.cause == roll), roll)


def _heading(title: str) -> None:
    say()
    say(f"--- {title} ---", "bold cyan")
