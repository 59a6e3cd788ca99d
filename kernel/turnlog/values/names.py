"""Finding a name as people type it."""

import re
from collections.abc import Iterable

from turnlog.values.errors import Refusal

_LISTED = 12
_GAPS = re.compile(r"[\s_-]+")


def folded(name: str) -> str:
    """A name without the differences that typing makes: case, and spaces or underscores for -."""
    return _GAPS.sub("-", name.strip().casefold())


def pick(typed: str, names: Iterable[str], what: str) -> str:
    """The one of `names` that was typed, in any letter case; refuses with a hint if none was."""
    known = list(names)
    if typed in known:
        return typed
    matches = [name for name in known if folded(name) == folded(typed)]
    if len(matches) == 1:
        return matches[0]
    raise Refusal(f"there is no {what} {quoted(typed)}{hint(typed, matches or known)}")


def hint(typed: str, names: Iterable[str]) -> str:
    from difflib import get_close_matches

    known = list(names)
    if close := get_close_matches(typed[:100], known, n=1, cutoff=0.75):
        return f"; did you mean {close[0]}?"
    if typed and (longer := [name for name in known if folded(name).startswith(folded(typed))]):
        return f"; did you mean {' or '.join(longer[:_LISTED])}?"
    return f"; choose from {listed(known)}" if known else ""


def listed(names: Iterable[str]) -> str:
    known = list(names)
    return ", ".join(known[:_LISTED]) + (", ..." if len(known) > _LISTED else "")


def plural(number: int, thing: str, things: str = "") -> str:
    """`1 level`, `2 levels`, `3 hexes`. Give `things` where the plural is irregular."""
    ending = "es" if thing.endswith(("s", "x", "ch", "sh")) else "s"
    return f"{number} {thing if number == 1 else things or thing + ending}"


def quoted(typed: str) -> str:
    return repr(typed if len(typed) <= 60 else typed[:57] + "...")
