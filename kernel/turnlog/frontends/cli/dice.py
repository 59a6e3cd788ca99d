"""`dice`: each side's luck."""

import turnlog
from turnlog import SideLuck, plural
from turnlog.frontends.cli.arguments import Json, Logs, logs_in, opened
from turnlog.frontends.cli.output import say, say_json, working

_FINDINGS = {
    "too-few": "too few to tell",
    "fair": "nothing unusual",
    "lucky": "UNUSUALLY HIGH",
    "unlucky": "UNUSUALLY LOW",
}


def dice(*logs: Logs, json: Json = False) -> None:
    """Hold each side's rolls against what fair dice would give."""
    with working("Counting"):
        sides = turnlog.luck(map(opened, logs_in(logs)))
    if json:
        say_json({"sides": sides})
        return
    for side in sides:
        _tell(side)
    if not sides:
        say("No dice were rolled.")
        return
    say(f"p is how often fair dice stray this far. Over these {2 * len(sides)} tests, unusual is")
    say(
        f"p < {0.05 / (2 * len(sides)):.4f}, so fair dice raise a false alarm at most 1 time in 20."
    )


def _tell(side: SideLuck) -> None:
    say(f"{side.side}: {plural(side.rolls, 'roll')}", "bold")
    say("  faces    " + "  ".join(f"{face}: {count}" for face, count in side.faces.items()))
    for name, of, tally in (("pips", "dice", side.pips), ("passes", "tries", side.passes)):
        say(
            f"  {name:<8} {tally.got} from {tally.trials} {of}, expected {tally.expected:.1f}"
            f" ± {tally.spread:.1f}; p = {tally.p:.3f}: {_FINDINGS[tally.finding]}"
        )
    say()
