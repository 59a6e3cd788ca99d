"""`judge`: from a typed-up dispute to a ruling."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

import turnlog
from turnlog import BadInput, Foul, Game, Hearing, Judgement, plural
from turnlog.frontends import wire
from turnlog.frontends.cli.arguments import (
    AddOns,
    Force,
    Json,
    Rulings,
    Seed,
    check_output,
    game_file,
    opened,
)
from turnlog.frontends.cli.output import FINDING, FINE, say, say_json, warn, working
from turnlog.frontends.cli.telling import awaiting, tell_reasons, tell_report

_STYLES = {"right": "bold green", "wrong": "bold red", "undecided": "bold yellow"}
_FOULS = {
    "allowed": "foul",
    "skipped": "skipped roll",
    "missing": "missing roll",
    "miscounted": "miscounted roll",
}
_MATTERED = {True: "It mattered", False: "It did not matter", None: "It may have mattered"}


def judge(
    game: Annotated[str, Parameter(help="A game file, or a .replay file that holds claims.")],
    /,
    *,
    seed: Seed = None,
    rulings: Rulings = None,
    add_ons: AddOns = None,
    picture: Annotated[Path | None, Parameter(help="An .svg or .png of the moment.")] = None,
    report: Annotated[bool, Parameter(help="Also tell the whole game.")] = False,
    rollouts: Annotated[int | None, Parameter(help="How many, for forgotten dice.")] = None,
    force: Force = False,
    json: Json = False,
) -> int:
    """Play a typed-up dispute, rule on each `claim`, and list its fouls.

    Exits 0 only if every claim is right, no rule was broken and no roll was skipped.
    """
    check_output(picture, force)
    if not game.lower().endswith(".replay"):
        file = game_file(game, rulings, add_ons)
        with working("Judging"):
            hearings = turnlog.hear(file, seed=seed, rollouts=rollouts)
    elif seed is not None or rulings or add_ons:
        raise BadInput("a log keeps its own seed, rulings and add-ons; try `whatif`")
    else:
        played = opened(Path(game))
        with working("Judging"):
            found = tuple(turnlog.fouls(played))
            judgements = tuple(turnlog.judge(played, rollouts=rollouts))
        hearings = [Hearing({}, played, judgements, None, found)]
    if picture:
        _draw(hearings[0], picture, force)
    if json:
        say_json({"hearings": [_as_json(hearing) for hearing in hearings]})
    else:
        _tell(hearings, report)
    if not game.lower().endswith(".replay"):
        warn(hearings[0].game.warnings)
    return FINDING if any(map(_has_finding, hearings)) else FINE


def _has_finding(hearing: Hearing) -> bool:
    broken = any(foul.kind != "missing" for foul in hearing.fouls)
    return bool(hearing.refusal) or broken or any(j.decision != "right" for j in hearing.judgements)


def _draw(hearing: Hearing, path: Path, force: bool) -> None:
    from turnlog.scene import picture

    if path.suffix.lower() not in (".svg", ".png"):
        raise BadInput(f"{path}: a picture is an .svg or a .png")
    deciding = (reason.seq for j in hearing.judgements for reason in j.evidence)
    seq = min(next(deciding, hearing.game.seq), hearing.game.seq)
    caption = [f"“{j.claim}” is {j.decision}." for j in hearing.judgements]
    if hearing.recollection:
        caption.insert(0, f"If it was {' and '.join(hearing.recollection.values())}:")
    is_png = path.suffix.lower() == ".png"
    image = picture(hearing.game, seq, "png" if is_png else "svg", caption=caption)
    turnlog.write_new(path, image, force=force)


def _as_json(hearing: Hearing) -> dict[str, object]:
    return {
        "recollection": list(hearing.recollection.values()),
        "judgements": hearing.judgements,
        "refusal": hearing.refusal,
        "fouls": hearing.fouls,
        "events": wire.events(hearing.game, 0),
    }


def _tell(hearings: list[Hearing], report: bool) -> None:
    if len(hearings) > 1:
        decisions = {tuple(j.decision for j in hearing.judgements) for hearing in hearings}
        depends = "depends" if len(decisions) > 1 else "does not depend"
        if len(decisions) == 1 and "undecided" in next(iter(decisions)):
            depends = "may depend"
        say(f"The ruling {depends} on whose memory is right.", "bold")
        say()
    for hearing in hearings:
        for number, line in hearing.recollection.items():
            say(f"### If line {number} was `{line}`", "bold")
        _tell_hearing(hearing)
        if report or not (hearing.judgements or hearing.fouls):
            tell_report(turnlog.report(hearing.game))
            say()


def _tell_hearing(hearing: Hearing) -> None:
    if hearing.refusal:
        say(f"NOT ALLOWED: {hearing.refusal}", "bold red")
    if summary := _summary(hearing):
        say(summary, "bold")
        say()
    for judgement in hearing.judgements:
        tell_judgement(judgement, hearing.game)
        say()
    for foul in hearing.fouls:
        _tell_foul(foul)
        say()


def _summary(hearing: Hearing) -> str:
    """Nothing where one claim is all that there is, since its ruling then comes first."""
    if not (hearing.judgements or hearing.fouls or hearing.refusal):
        return f"Every move is allowed, and there is no claim to rule on. {awaiting(hearing.game)}"
    sentences = []
    decisions = Counter(judgement.decision for judgement in hearing.judgements)
    if decisions.total() > 1 or (decisions and hearing.fouls):
        ruled = (
            f"{plural(n, 'claim')} {'is' if n == 1 else 'are'} {d}" for d, n in decisions.items()
        )
        sentences.append(f"{', and '.join(ruled)}.")
    if kinds := Counter(_FOULS[foul.kind] for foul in hearing.fouls):
        *others, last = (plural(n, kind) for kind, n in kinds.items())
        found = f"{', '.join(others)} and {last}" if others else last
        mattered = sum(bool(foul.mattered) for foul in hearing.fouls)
        unsure = sum(foul.mattered is None for foul in hearing.fouls)
        doubt = f", and {unsure} may have" if unsure else ""
        sentences.append(f"The record has {found}: {mattered or 'none'} mattered{doubt}.")
    return " ".join(sentences)


def _tell_foul(foul: Foul) -> None:
    place = f"event {foul.seq}" if foul.line is None else f"line {foul.line}"
    cause = f"`{foul.command}`" if foul.kind == "allowed" else f"after `{foul.command}`"
    say(
        f"{_FOULS[foul.kind].capitalize()} at {place}, in turn {foul.turn}: {cause}",
        "bold",
    )
    say(f"  {foul.message}  [{foul.rule}]")
    say(f"  {_MATTERED[foul.mattered]}: {foul.effect}.")


def tell_judgement(judgement: Judgement, game: Game, *, evidence: bool = True) -> None:
    say(f'Claim "{judgement.claim}": {_ruling(judgement)}', _STYLES[judgement.decision])
    if judgement.slip:
        return
    if _has_two_senses(judgement):
        for sense in judgement.senses:
            say(f"  `claim {sense.words}` is {sense.decision.upper()}")
    if judgement.forgotten:
        say(f"  Type the rolls for {', '.join(judgement.forgotten)}, or both memories: `roll 7|8`.")
    if judgement.as_drawn in ("right", "wrong"):
        say(f"  With the dice that turnlog made up for them, it would be {judgement.as_drawn}.")
    if judgement.odds:
        say(f"  {judgement.likelihood}")
    if evidence:
        tell_reasons(judgement.evidence)
        for rule, sentence in {r.rule: r.sentence for r in judgement.evidence}.items():
            say(f"  {rule}: {sentence}")
    if any(sense.decision == "undecided" for sense in judgement.senses):
        say(f"  {awaiting(game)}")
    for ruling in judgement.rulings:
        say(f"  A ruling decided this: it turns with --ruling {ruling}.")
    for ruling in judgement.unsettled:
        say(f"  With --ruling {ruling}, play goes otherwise and these moves do not settle it.")
    if not judgement.thorough:
        say("  Not every other ruling and forgotten roll could be tried.")
    elif judgement.decision != "undecided" and not judgement.rulings:
        say("  No other ruling turns this, and no forgotten dice were found that do.")


def _ruling(judgement: Judgement) -> str:
    if judgement.slip:
        return f"UNDECIDED, as {judgement.slip}"
    if judgement.forgotten:
        return "UNDECIDED, as forgotten dice could turn it."
    if _has_two_senses(judgement):
        return "UNDECIDED, as it can mean more than one thing. Say which:"
    if judgement.decision == "undecided":
        return "UNDECIDED: nothing that has happened so far settles it."
    return f"{judgement.decision.upper()}."


def _has_two_senses(judgement: Judgement) -> bool:
    return len({sense.decision for sense in judgement.senses}) > 1
