"""A roll that matches nothing, as a sign that other rolls went to the wrong weapons."""

from math import inf

from turnlog.engine.events import DiceRolled
from turnlog.referee.clerk import Transcript
from turnlog.referee.plays import plays_of
from turnlog.referee.rerun import owners_of


def lines_in_doubt(transcript: Transcript) -> dict[int, str]:
    """A volley's rolls on tables, written as `?`, if they name no weapon and do not add up.

    Either the first stray is one too many of their kind, or one of them was typed after it, and
    may be filling the place of a roll that was left out.
    """
    if not transcript.strays:
        return {}
    game, names = transcript.game, transcript.names
    owners, line_of = owners_of(game, names), {seq: n for n, seq in transcript.answered.items()}
    plays = [play.results for play in plays_of(game) if any(n in line_of for n, _ in play.results)]
    typed = [[line_of[seq] for seq, _ in results if seq in line_of] for results in plays]
    ends, starts = [0, *map(max, typed)], [*map(min, typed), inf]
    doubted: dict[int, str] = {}
    for results, before, after in zip(plays, ends, starts[1:], strict=False):
        loose = {
            line_of[seq]: names[seq]
            for seq, roll in results
            if isinstance(roll, DiceRolled) and not roll.needs and owners.is_loose(seq)
        }
        weapons = {source for seq, _ in results if (source := owners.source_of(seq))}
        near = [stray for stray in transcript.strays if before < stray.line < after]
        if loose and near and len(weapons) > 1:
            first = min(near)
            if first.line < max(loose) or first.name in loose.values():
                doubted |= {line: f"roll ? {name}" for line, name in loose.items()}
    return doubted
