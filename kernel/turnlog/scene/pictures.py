"""One moment of a game as a picture to post."""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from textwrap import wrap
from typing import Literal

import turnlog
from turnlog import BadInput, Game, Heading, Refusal
from turnlog.referee.explain import undone_by
from turnlog.scene import chips, ink
from turnlog.scene.chips import Chip
from turnlog.scene.ink import tag
from turnlog.scene.painter import Frame, Painter

_PAD, _GAP, _NARROWEST = 24, 8, 720
_LONG = 3  # a table this many times longer than wide is cut into strips
_OVERLAP = 240  # so that whatever is cut at the end of a strip is whole on the next
_PNG_WIDTH, _PNG_PIXELS = 1600, 40_000_000
_STORY_LINES = 3
_CLOSE = 840, 490


def picture(
    game: Game,
    seq: int | None = None,
    format: Literal["svg", "png"] = "svg",
    *,
    around: str | None = None,
    caption: Sequence[str] = (),
) -> bytes:
    """The game just after an event, or after its last, with the report's latest lines below.

    `around` names a unit, to show only the part of the board near it. The lines of a `caption`,
    such as a ruling, go under the title.
    """
    seq = game.seq if seq is None else seq
    view, painter = game.at(seq), Painter(game)
    story: list[tuple[int, str]] = []
    for entry, then in game.walk():
        if entry.seq > seq:
            break
        painter.follow(entry, then)
        if words := turnlog.narrate(entry, then):
            story = [] if isinstance(words, Heading) else story[1 - _STORY_LINES :]
            story.append((entry.seq, words))
    frame = painter.frame(view)
    if around is not None:
        frame = _close_up(frame, around)
    title = f"{game.scenario} · turn {view.turn} · event {seq} of {game.seq}"
    lines = [f"{number}. {words}" for number, words in story]
    if seq and (undoing := undone_by(game, seq)):
        lines.append(f"This no longer counts: it was undone at event {undoing}.")
    if frame.fault:
        lines.append(frame.fault)
    if game.damage:
        lines.append(f"The log is {game.damage.verdict}: it is read up to event {game.seq}.")
    svg, wide, high = _poster(frame, title, caption, lines)
    return _png(svg, wide, high) if format == "png" else svg.encode()


def _close_up(frame: Frame, unit: str) -> Frame:
    spots = frame.drawing["spots"]
    try:
        (x, y), _ = spots[turnlog.pick(unit, spots, "unit on the board")]
    except Refusal as refusal:
        raise BadInput(refusal.reason) from None
    west, north, wide, high = frame.box
    seen_wide, seen_high = min(_CLOSE[0], wide), min(_CLOSE[1], high)
    x = min(max(x - seen_wide / 2, west), west + wide - seen_wide)
    y = min(max(y - seen_high / 2, north), north + high - seen_high)
    return frame._replace(box=(x, y, seen_wide, seen_high))


def _poster(
    frame: Frame, title: str, caption: Sequence[str], story: list[str]
) -> tuple[str, float, float]:
    board, board_width, board_height = _strips(frame)
    # Large boards are shown small, so their lettering is drawn larger.
    zoom = max(1, board_width / 1100)
    wide = max(board_width / zoom, _NARROWEST)
    heading = ink.text(title, _PAD, 28, 19, ink.LIGHT, text_anchor="start", font_weight="bold")
    y = 50.0
    for row in (row for line in caption for row in wrap(line, int((wide - 2 * _PAD) / 8.6))):
        heading += ink.text(row, _PAD, y + 8, 17, ink.LIGHT, text_anchor="start")
        y += 26
    panels, y = _flowed(frame.panels, y, wide, chips.PANEL_HEIGHT)
    place = f"{ink.moved((wide - board_width / zoom) / 2, y)} scale({1 / zoom:.4f})"
    parts = [heading, panels, tag("g", board, transform=place)]
    legend, y = _flowed(frame.legend, y + board_height / zoom + _GAP, wide, chips.KEY_HEIGHT)
    y += 10
    for number, line in enumerate(story, 1):
        colour = ink.LIGHT if number == len(story) else ink.MUTED
        for row in wrap(line, int((wide - 2 * _PAD) / 7.6), max_lines=4, placeholder="…"):
            parts.append(ink.text(row, _PAD, y + 10, 15, colour, text_anchor="start"))
            y += 22
    wide, high = ceil(wide), ceil(y + _PAD - 6)
    svg = tag(
        "svg",
        tag("title", ink.escaped(title)),
        ink.definitions(),
        tag("rect", width=wide, height=high, fill=ink.BACKDROP),
        *parts,
        legend,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {wide} {high}",
        width=wide,
        height=high,
        font_family=ink.FONT,
    )
    return svg + "\n", wide, high


def _strips(frame: Frame) -> tuple[str, float, float]:
    x, y, wide, high = frame.box
    world = "".join(svg for layer in frame.layers for svg in layer)
    count = round(sqrt(wide / high)) if frame.surface and wide > _LONG * high else 1
    length = (wide + _OVERLAP * (count - 1)) / count
    strips = (
        tag("svg", world, y=high * n, width=length, height=high,
            viewBox=" ".join(map(ink.number, (x + (length - _OVERLAP) * n, y, length, high))))
        for n in range(count)
    )  # fmt: skip
    return "".join(strips), length, high * count


def _flowed(row: Iterable[Chip], y: float, wide: float, high: float) -> tuple[str, float]:
    """Chips from left to right, in as many rows as they need, and where those end."""
    x, placed = float(_PAD), []
    for chip in row:
        if x > _PAD and x + chip.width > wide - _PAD:
            x, y = _PAD, y + high + _GAP
        placed.append(tag("g", chip.svg, transform=ink.moved(x, y)))
        x += chip.width + _GAP
    return "".join(placed), y + high if placed else y


def _png(svg: str, wide: float, high: float) -> bytes:
    try:
        from font_source_sans_pro import font_files_ttf as fonts  # type: ignore[import-untyped]
        from resvg_py import svg_to_bytes
    except ImportError:
        raise BadInput("for a PNG, install turnlog's `png` extra; or ask for SVG") from None
    pixels = min(max(_PNG_WIDTH, 1.5 * wide), sqrt(_PNG_PIXELS * wide / high))
    return svg_to_bytes(
        svg_string=svg,
        width=round(pixels),
        # The last choice in `ink.FONT`, for a machine that has none of the others.
        sans_serif_family="Source Sans Pro",
        font_files=[fonts["SourceSansPro"], fonts["SourceSansProBold"]],
    )
