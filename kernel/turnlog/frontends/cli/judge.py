"""`judge`: from a typed-up dispute to a ruling."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

import turnlog
from turnlog import BadInput, Game, Hearing, Judgement
from turnlog.frontends import wire
from turnlog.frontends.cli.arguments import AddOns, Force, Json, Rulings, Seed, game_file, opened
from turnlog.frontends.cli.output import FINDING, FINE, say, say_json, warn
from turnlog.frontends.cli.telling import awaiting, tell_reasons, tell_report

_DECISIONS = {
    "right": ("RIGHT", "bold green"),
    "wrong": ("WRONG", "bold red"),
    "undecided": ("UNDECIDED: nothing that has happened so far settles it", "bold yellow"),
}


def judge(
    game: Annotated[str, Parameter(help="A game file, or a .replay file that holds claims.")],
    /,
    *,
    seed: Seed = None,
    rulings: Rulings = None,
    add_ons: AddOns = None,
    picture: Annotated[Path | None, Parameter(help="An .svg or .png of the moment.")] = None,
    force: Force = False,
    json: Json = False,
) -> int:
    """Play a typed-up dispute, and rule on each `claim`. Exits 0 only if all are right."""
    if not game.lower().endswith(".replay"):
        hearings = turnlog.hear(game_file(game, rulings, add_ons), seed=seed)
        warn(hearings[0].game.warnings)
    elif seed is not None or rulings or add_ons:
        raise BadInput("a log keeps its own seed, rulings and add-ons; try `whatif`")
    else:
        played = opened(Path(game))
        hearings = [Hearing({}, played, tuple(turnlog.judge(played)), None)]
    if picture:
        _draw(hearings[0], picture, force)
    if json:
        say_json({"hearings": [_as_json(hearing) for hearing in hearings]})
    else:
        _tell(hearings)
    doubted = (h.refusal or any(j.decision != "right" for j in h.judgements) for h in hearings)
    return FINDING if any(doubted) else FINE


def _draw(hearing: Hearing, path: Path, force: bool) -> None:
    from turnlog.scene import picture

    if path.suffix.lower() not in (".svg", ".png"):
        raise BadInput(f"{path}: a picture is an .svg or a .png")
    deciding = (reason.seq for j in hearing.judgements for reason in j.evidence)
    seq = min(next(deciding, hearing.game.seq), hearing.game.seq)
    image = picture(hearing.game, seq, "png" if path.suffix.lower() == ".png" else "svg")
    turnlog.write_new(path, image, force=force)


def _as_json(hearing: Hearing) -> dict[str, object]:
    return {
        "recollection": list(hearing.recollection.values()),
        "judgements": hearing.judgements,
        "refusal": hearing.refusal,
        "events": wire.events(hearing.game, 0),
    }


def _tell(hearings: list[Hearing]) -> None:
    for hearing in hearings:
        for number, line in hearing.recollection.items():
            say(f"### If line {number} was `{line}`", "bold")
        tell_report(turnlog.report(hearing.game))
        say()
        if hearing.refusal:
            say(f"NOT ALLOWED: {hearing.refusal}", "bold red")
        elif not hearing.judgements:
            say(
                f"Every move is allowed, and there is no claim to rule on. {awaiting(hearing.game)}"
            )
        for judgement in hearing.judgements:
            tell_judgement(judgement, hearing.game)
            say()
    if len(hearings) > 1:
        decisions = {tuple(j.decision for j in hearing.judgements) for hearing in hearings}
        depends = "depends" if len(decisions) > 1 else "does not depend"
        say(f"The ruling {depends} on whose memory is right.", "bold")


def tell_judgement(judgement: Judgement, game: Game, *, evidence: bool = True) -> None:
    decision, style = _DECISIONS[judgement.decision]
    if judgement.slip:
        return say(f'Claim "{judgement.claim}": UNDECIDED, as {judgement.slip}', style)
    hedge = ", but only by a roll that nobody remembers" if judgement.forgotten else ""
    say(f'Claim "{judgement.claim}": {decision}{hedge}.', style)
    if evidence:
        tell_reasons(judgement.evidence)
        for rule, sentence in {r.rule: r.sentence for r in judgement.evidence}.items():
            say(f"  {rule}: {sentence}")
    if judgement.decision == "undecided":
        say(f"  {awaiting(game)}")
    if judgement.forgotten:
        say(f"  A `?` decided this: {', '.join(judgement.forgotten)}. Another result turns it.")
    for ruling in judgement.rulings:
        say(f"  A ruling decided this: it turns with --ruling {ruling}.")
    for ruling in judgement.unsettled:
        say(f"  With --ruling {ruling}, play goes otherwise and these moves do not settle it.")
    if not judgement.thorough:
        say("  Not every other ruling and forgotten roll could be tried.")
    elif not (judgement.forgotten or judgement.rulings):
        say("  No other ruling turns this, and neither does any one forgotten roll.")
    return None
