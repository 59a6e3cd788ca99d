"""The story of a game, line by line."""

from collections.abc import Iterator

from turnlog.engine import kernel
from turnlog.engine.events import Entry
from turnlog.engine.view import View
from turnlog.session.game import Game
from turnlog.text.narration import Aside, Heading, broken_texts, words_for
from turnlog.values.declaring import frozen


@frozen
class Line:
    seq: int
    turn: int
    text: str
    heading: bool


def line_for(entry: Entry, game: View, text: str) -> Line:
    return Line(entry.seq, game.turn, str(text), isinstance(text, Heading))


def narrate(entry: Entry, game: View) -> str | None:
    """An event in words, given the game just after it. None if the report passes over it."""
    text = words_for(entry, game)
    return None if isinstance(text, Aside) else text


def report(game: Game, since: int = 0) -> Iterator[Line]:
    """The battle report, from the event after number `since`."""
    for entry, view in game.walk(since):
        if text := narrate(entry, view):
            yield line_for(entry, view, text)


def text_map(game: View) -> list[str]:
    """The lines of every plugin's sketch. A line break in a name is spelt out, and starts none."""
    text = "\n".join(kernel.sketch(game))
    broken = broken_texts(*game._states.values())
    for name in sorted(broken, key=lambda name: (-len(name), name)):
        text = text.replace(name, name.replace("\n", "\\n"))
    return text.split("\n") if text else []
