"""Signs that a file's rolls went to the wrong weapons or units: a roll too few, or one too many."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf

from turnlog.engine.events import DiceRolled
from turnlog.referee.clerk import Stray, Transcript
from turnlog.referee.owners import is_forgotten
from turnlog.referee.plays import Play, plays_of
from turnlog.referee.rerun import Rerun, owners_of
from turnlog.text.roll_names import full_name, names_of


def movable(transcript: Transcript, case: Rerun, plays: list[Play]) -> Iterator[tuple[int, str]]:
    """Each typed roll that may have been meant for a later one that was left out, and why."""
    names, due_after = transcript.names, _due_after(transcript, plays)
    for play in plays:
        asked = {n: (case.asked[n], case.sources[n]) for n, _ in play.results if n in case.asked}
        left_out = [n for n, event in play.results if n not in names and is_forgotten(event)]
        for seq in filter(names.get, asked if left_out else ()):
            line, own = transcript.line_of(seq) or 0, full_name(*asked[seq])
            later = (asked[n] for n in left_out if n > seq and n in asked and due_after[n] < line)
            rivals = (full_name(*roll) for roll in later if names[seq] in names_of(*roll))
            if rival := next((name for name in rivals if name != own), None):
                yield seq, f"line {line} may be for `{own}` or `{rival}`: say which"


def premature(transcript: Transcript, plays: list[Play]) -> set[int]:
    """Rolls that were typed before a line that leads to them. They may have been for another."""
    due_after = _due_after(transcript, plays)
    return {seq for line, seq in transcript.answered.items() if line < due_after[seq]}


def _due_after(transcript: Transcript, plays: list[Play]) -> dict[int, int]:
    """For each event, the last line that leads to it. Few type a roll before that."""
    lines: dict[int, int] = defaultdict(int)
    for entry in (entry for play in plays for entry in play.entries):
        has_line = entry.seq in transcript.names or not entry.cause
        own = transcript.line_of(entry.seq) if has_line else None
        lines[entry.seq] = max(own or 0, lines[entry.cause or 0])
    return lines


def lines_in_doubt(transcript: Transcript) -> dict[int, str]:
    """A volley's rolls, written as `?`, if they name no weapon and do not add up."""
    if not transcript.strays:
        return {}
    game, names = transcript.game, transcript.names
    owners, line_of = owners_of(game, names), {seq: n for n, seq in transcript.answered.items()}
    plays = [play.results for play in plays_of(game) if any(n in line_of for n, _ in play.results)]
    typed = [[line_of[seq] for seq, _ in results if seq in line_of] for results in plays]
    ends, starts = [0, *map(max, typed)], [*map(min, typed), inf]
    doubted: dict[int, str] = {}
    for results, before, after in zip(plays, ends, starts[1:], strict=False):
        near = [stray for stray in transcript.strays if before < stray.line < after]
        loose = [(seq, roll) for seq, roll in results if near and owners.is_loose(seq)]
        tests = {line_of[seq]: names[seq] for seq, roll in loose if _has_target(roll)}
        tables = {line_of[seq]: names[seq] for seq, roll in loose if not _has_target(roll)}
        # The orders say how many tests are due, so only one too many of their kind is a sign.
        spare = {stray.name for stray in near if [*tests.values()].count(stray.name) > 1}
        doubted |= {line: name for line, name in tests.items() if name in spare}
        weapons = {owners.source_of(seq) for seq, _ in results if tables} - {()}
        doubted |= tables if len(weapons) > 1 and _upsets(min(near), tables) else {}
    return {line: f"roll ? {name}" for line, name in doubted.items()}


def _has_target(result: object) -> bool:
    return isinstance(result, DiceRolled) and bool(result.needs)


def _upsets(first: Stray, tables: dict[int, str]) -> bool:
    """It is one too many of them, or one that was typed after it may be filling a gap."""
    return first.name in tables.values() or first.line < max(tables)
