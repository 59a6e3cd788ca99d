"""SVG's elements, and the colours and textures that every scene shares."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from html import escape
from itertools import cycle
from typing import NamedTuple
from unicodedata import east_asian_width

from turnlog.scene.shapes import Look, Texture
from turnlog.scene.surfaces import XY

INK, PAPER, ACCENT = "#17202b", "#ffffff", "#ffc94a"
BACKDROP, PANEL, LIGHT, MUTED = "#141a22", "#232d3a", "#eef2f6", "#a9b6c6"
FONT = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"

# What XML cannot hold, and the marks that reorder text.
_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


Attributes = dict[str, str | float]


class Livery(NamedTuple):
    fill: str
    text: str


# The first two are dark and light, so that they differ without colour too.
LIVERIES = {
    "red": Livery("#8f1d21", PAPER),
    "blue": Livery("#bfe0ff", INK),
    "green": Livery("#2f8a57", PAPER),
    "yellow": Livery("#f2b134", INK),
    "purple": Livery("#5b3a8c", PAPER),
    "pink": Livery("#ffc2d9", INK),
    "black": Livery("#23262b", PAPER),
    "orange": Livery("#e8772e", INK),
}
NEUTRAL = Livery("#8a8f98", INK)


def liveries(sides: Collection[str]) -> dict[str, Livery]:
    """A side that is named after a colour wears it. The others take what is left, in order."""
    named = {side.lower(): side for side in sides}
    worn = {named[colour]: livery for colour, livery in LIVERIES.items() if colour in named}
    spare = cycle(
        [livery for colour, livery in LIVERIES.items() if colour not in named] or [NEUTRAL]
    )
    return {side: worn.get(side) or next(spare) for side in sides}


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    return f"{value or 0:.2f}".rstrip("0").rstrip(".")  # to the cache, -0.0 is 0


def escaped(words: str) -> str:
    return escape(_UNFIT.sub("\ufffd", words))


def tag(name: str, *children: str, **attributes: str | float | None) -> str:
    """An element round some markup. `stroke_width` is `stroke-width`, and None is left out."""
    written = "".join(map(_attribute, attributes, attributes.values()))
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


@lru_cache(maxsize=4096)
def _attribute(key: str, value: str | float | None) -> str:
    if value is None:
        return ""
    written = escaped(value) if isinstance(value, str) else number(value)
    return f' {key.rstrip("_").replace("_", "-")}="{written}"'


def text(
    words: str, x: float, y: float, size: float, fill: str = INK, **more: str | float | None
) -> str:
    """Words centred on a point, unless `text_anchor` says otherwise."""
    more = {"text_anchor": "middle", **more}
    return tag("text", escaped(words), x=x, y=y + size * 0.35, font_size=size, fill=fill, **more)


@lru_cache(maxsize=1024)
def haloed(words: str, x: float, y: float, size: float, **more: str | float | None) -> str:
    """Words that can be read on any ground."""
    halo: Attributes = {"stroke": PAPER, "stroke_width": size / 4, "stroke_linejoin": "round"}
    return text(words, x, y, size, INK, paint_order="stroke", font_weight="bold", **halo, **more)


@lru_cache(maxsize=1024)
def pill(words: str, x: float, y: float, size: float, livery: Livery) -> str:
    wide, high = width(words, size) + size * 0.7, size * 1.4
    box = tag("rect", x=x - wide / 2, y=y - high / 2, width=wide, height=high, rx=size * 0.35,
              fill=livery.fill, stroke=INK, stroke_width=1)  # fmt: skip
    return box + text(words, x, y, size, livery.text, font_weight="bold")


@lru_cache(maxsize=1024)
def width(words: str, size: float) -> float:
    """A generous guess: the reader's font is not known."""
    return size * sum(map(_advance, words))


def _advance(letter: str) -> float:
    if letter in " .,:;'|!iljtfrI()-":
        return 0.35
    if letter in "mwMW@%" or east_asian_width(letter) in "WF":
        return 1
    return 0.73 if letter.isupper() else 0.59


def clipped(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"


def moved(x: float, y: float, turned: float = 0) -> str:
    rotation = f" rotate({number(turned)})" if turned else ""
    return f"translate({number(x)} {number(y)}){rotation}"


def polyline(points: Iterable[XY]) -> str:
    return "M" + " ".join([f"{number(x)},{number(y)}" for x, y in points])


def mixed(low: str, high: str, share: float) -> str:
    """The colour that lies some way between two, each written as #rrggbb."""
    pairs = zip(bytes.fromhex(low[1:]), bytes.fromhex(high[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def stroked(path: str, look: Look) -> str:
    dashes = f"{number(look.width * 3)} {number(look.width * 2)}" if look.dashed else None
    return tag("path", d=path, fill="none", stroke=look.line or INK, stroke_width=look.width,
               stroke_dasharray=dashes, stroke_linejoin="round")  # fmt: skip


def painted(path: str, look: Look) -> str:
    """A closed path with a look's fill, texture and line."""
    coats = []
    if look.fill:
        opacity = None if look.opacity == 1 else look.opacity
        coats.append(tag("path", d=path, fill=look.fill, fill_opacity=opacity))
    if look.texture:
        coats.append(tag("path", d=path, fill=f"url(#{look.texture})"))
    return "".join(coats) + (stroked(path, look) if look.line else "")


def _lines(path: str, opacity: float = 0.4, colour: str = INK, thick: float = 1) -> str:
    return tag("path", d=path, fill="none", stroke=colour, stroke_opacity=opacity,
               stroke_width=thick, stroke_linecap="round")  # fmt: skip


def _in_each_hex(motif: str, offsets: Sequence[XY]) -> tuple[int, int, str]:
    """A tile as large as the hex grid's own, so that no hexside cuts a motif."""
    centres = ((30, 26), (75, 0), (75, 52), (-15, 0), (-15, 52))
    spots = [(x + dx, y + dy) for x, y in centres for dx, dy in offsets]
    inside = [(x, y) for x, y in spots if -9 < x < 99 and -9 < y < 61]
    return 90, 52, "".join(tag("g", motif, transform=moved(x, y)) for x, y in inside)


def _tree(fill: str) -> str:
    return tag("path", d="M0-8 5 0H2.5L6.5 6H-6.5L-2.5 0H-5Z", fill=fill, stroke="#1d3a22",
               stroke_width=0.8, stroke_linejoin="round")  # fmt: skip


_ROCK = tag("path", d="M-5 3-3-2 1-4 5 0 4 3Z", fill="#9c968b", stroke="#4a463f", stroke_width=0.8)
_FLAKE = _lines("M0-3V3M-2.6-1.5 2.6 1.5M-2.6 1.5 2.6-1.5", 0.55, "#4f7296", 0.8)
TEXTURES: dict[Texture, tuple[int, int, str]] = {
    "hatch": (10, 10, _lines("M-1 11 11-1M-1 1 1-1M9 11 11 9", 0.25)),
    "cross": (10, 10, _lines("M0 0 10 10M10 0 0 10", 0.3)),
    "dots": (10, 10, _lines("M2 2h.1M7 7h.1", 0.5, thick=2)),
    "furrows": (8, 8, _lines("M4 0V8", 0.2)),
    "bricks": (16, 12, _lines("M0 3H16M0 9H16M4 3V9M12 9V12M12 0V3", 0.35)),
    "waves": (30, 26, _lines("M2 7q3-4 6 0t6 0M17 20q3-4 6 0t6 0", 0.55, "#123c63", 1.1)),
    "swirls": (30, 30, _lines("M15 15a2 2 0 1 1 3 2a5 5 0 1 1 1-8a8 8 0 0 1 3 10", 0.8, PAPER)),
    "rain": (16, 20, _lines("M6 1 3 8M14 11 11 18", 0.85, PAPER, 1.3)),
    "mist": (120, 78, _lines("M10 14h44M26 22h40M72 52h38M62 60h30", 0.5, PAPER, 4)),
    "grass": (110, 90, _lines("M14 20l-3-6m3 6v-8m0 8l3-6M72 66l-3-6m3 6v-8m0 8l3-6", 0.16)),
    "swell": (120, 80, _lines("M8 18q6-6 12 0t12 0t12 0M68 58q6-6 12 0t12 0t12 0", 0.22, PAPER, 2)),
    "flakes": _in_each_hex(_FLAKE, ((-17, -3), (17, 3))),
    "trees": _in_each_hex(_tree("#6da35d"), ((-12, -2), (11, 2))),
    "forest": _in_each_hex(_tree("#2f6b3c"), ((-7, -7), (8, -7), (-16, 3), (16, 3), (0, 5))),
    "rocks": _in_each_hex(_ROCK, ((-13, -3), (3, -7), (14, 3), (-2, 6))),
}  # fmt: skip

# One tile of the hex grid: a whole hex, and the side that joins it to the next.
_GRID = 90, 52, _lines("M0 26 15 0H45L60 26 45 52H15ZM60 26H90", 0.2)


def definitions() -> str:
    patterns = (
        tag("pattern", motif, id=name, width=wide, height=high, patternUnits="userSpaceOnUse")
        for name, (wide, high, motif) in (*TEXTURES.items(), ("hexsides", _GRID))
    )
    return tag("defs", *patterns)
