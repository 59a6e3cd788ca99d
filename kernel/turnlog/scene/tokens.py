"""Units and markers, as SVG."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap

from turnlog.scene import ink
from turnlog.scene.ink import INK, PAPER, Livery, number, tag
from turnlog.scene.shapes import Layer, Marker, Token
from turnlog.scene.surfaces import XY, scaled

_IN_A_HEX, _SMALLEST = 17, 11
_WRECK = Livery("#6b6f76", PAPER)

# Each points north, and reaches about 1 from its centre.
_FORMS = {
    "box": ((0, -1.25), (0.8, -0.8), (0.8, 1), (-0.8, 1), (-0.8, -0.8)),
    "hull": ((0, -1.5), (0.45, -0.95), (0.66, -0.2), (0.66, 0.7), (0.42, 1.25),
             (-0.42, 1.25), (-0.66, 0.7), (-0.66, -0.2), (-0.45, -0.95)),
    "wing": ((0, -1.35), (1.25, 0.85), (0.4, 0.7), (0, 1.05), (-0.4, 0.7), (-1.25, 0.85)),
}  # fmt: skip
_BURST = "M0-17 4-7 14-12 9-2 18 3 7 6 9 16 0 9-9 16-7 6-18 3-9-2-14-12-4-7Z"
_SMOKE = "M-11 9a7 7 0 0 1-2-13a9 9 0 0 1 16-6a8 8 0 0 1 11 8a6 6 0 0 1-3 11Z"
_TARGET = "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0M0-21V-7M0 7V21M-21 0H-7M7 0H21"


def reach(shape: Token) -> float:
    return max(scaled(shape.radius), _SMALLEST) if shape.radius else _IN_A_HEX


def initials(name: str) -> str:
    """`B` and `m5-1` stay as they are, `sherman-1` is Sh1, and `heer-mmg-2` is HM2."""
    words: list[str] = re.findall(r"[^\W_]+", name)
    if len(name) <= 4 or not words:
        return name[:4]
    number = words.pop()[-2:] if len(words) > 1 and words[-1].isdecimal() else ""
    if len(words) > 1:
        return "".join(word[0] for word in words[:3]).upper() + number
    return words[0][: 2 if number else 3].title() + number


def token(shape: Token, at: XY, livery: Livery) -> Iterator[tuple[Layer, str]]:
    radius, livery = reach(shape), _WRECK if shape.out else livery
    outline = _body(shape.form, shape.heading, None if shape.out else shape.turret, radius, livery)
    face = _face(shape.id, shape.out, radius, livery)
    opacity, place = 0.6 if shape.faded or shape.out else None, ink.moved(*at)
    body = tag("g", tag("title", ink.escaped(shape.id)), outline, face, transform=place,
               opacity=opacity, data_unit=shape.id, data_group=shape.group or None)  # fmt: skip
    yield "marks" if shape.out else "units", body
    if not shape.out and (trimmings := _trimmings(shape, radius)):
        yield "labels", tag("g", trimmings, transform=place)


@lru_cache(maxsize=1024)
def _face(name: str, out: bool, radius: float, livery: Livery) -> str:
    letters = "×" if out else initials(name)
    size = min(radius * 1.05, radius * 1.45 / max(ink.width(letters, 1), 0.1), 20)
    return ink.text(letters, 0, 0, size, livery.text, font_weight="bold")


@lru_cache(maxsize=1024)
def _body(form: str, heading: int | None, turret: int | None, radius: float, livery: Livery) -> str:
    if form != "disc":
        path = ink.polyline((x * radius, y * radius) for x, y in _FORMS[form]) + "Z"
    else:
        arc = f"A{number(radius)} {number(radius)} 0 1 1"
        if heading is None:
            path = f"M0 {number(-radius)}{arc} 0 {number(radius)}{arc} 0 {number(-radius)}Z"
        else:  # a drop, whose point is its heading
            x, y = number(radius * 0.71), number(-radius * 0.71)
            path = f"M0 {number(-radius * 1.5)}L{x} {y}{arc} -{x} {y}Z"
    rim = tag("path", d=path, fill=PAPER, stroke=PAPER, stroke_width=4.5, stroke_linejoin="round")
    shell = tag("path", d=path, fill=livery.fill, stroke=INK, stroke_width=1.8)
    body = tag("g", rim, shell, transform=_turned(heading or 0))
    if turret is None:
        return body
    barrels = "".join(f"M{x} {number(-radius * 0.75)}V{number(-radius * 1.6)}" for x in (-3, 3))
    guns = (
        tag("path", d=barrels, stroke=colour, stroke_width=thick, stroke_linecap="round")
        for colour, thick in ((PAPER, 6.5), (INK, 3.5))
    )
    return body + tag("g", *guns, transform=_turned(turret))


def _turned(heading: int) -> str:
    return f"rotate({number(heading / 10)})"


def _trimmings(shape: Token, radius: float) -> str:
    parts, below = [], radius + 4
    if shape.strength is not None and shape.strength < 1:
        left = max(shape.strength, 0) * 24
        parts.append(tag("rect", x=-13, y=below - 2, width=26, height=6, rx=2, fill=INK))
        parts.append(tag("rect", x=-12, y=below - 1, width=left, height=4, rx=1, fill="#8fe39a"))
        below += 5
    if shape.caption:
        parts.append(ink.haloed(ink.clipped(shape.caption, 20), 0, below + 4, 9))
        below += 11
    if shape.die:
        # At the top right, unless the token points that way.
        x = radius * (-0.9 if 150 < (shape.heading or 0) % 3600 < 750 else 0.9)
        parts.append(ink.pill(shape.die[:4], x, -radius * 0.85, 10, Livery(ink.ACCENT, INK)))
    for row, badge in enumerate(shape.badges):
        parts.append(ink.pill(badge, 0, below + 5 + 13 * row, 9, Livery(PAPER, INK)))
    return "".join(parts)


@lru_cache(maxsize=256)
def halos(*spots: tuple[XY, float]) -> tuple[str, ...]:
    """The rings round the units that an event concerns."""
    return tuple(starmap(_halo, dict.fromkeys(spots)))


@lru_cache(maxsize=256)
def _halo(at: XY, radius: float) -> str:
    ring: ink.Attributes = {"cx": at[0], "cy": at[1], "r": radius + 9, "fill": "none"}
    dark = tag("circle", stroke=INK, stroke_width=5.5, **ring)
    return dark + tag("circle", stroke=ink.ACCENT, stroke_width=3.5, **ring)


def beside(at: XY, radius: float, figure: str) -> str:
    """A figure that a token would hide."""
    return ink.pill(ink.clipped(figure, 6), at[0] - radius - 5, at[1] + 1, 12, Livery(PAPER, INK))


def marker(shape: Marker, at: XY, livery: Livery) -> Iterator[tuple[Layer, str]]:
    edge: ink.Attributes = {"stroke": INK, "stroke_width": 1.5, "stroke_linejoin": "round"}
    match shape.icon:
        case "flag":
            icon = tag("path", d="M0 10V-24H26L20-15 26-6H0", fill=livery.fill, **edge)
        case "burst":
            icon = tag("path", d=_BURST, fill="#ff9f2e", **edge)
        case "smoke":
            icon = tag("path", d=_SMOKE, fill="#b06fe0", **edge)
        case "target":
            icon = tag("path", d=_TARGET, fill="none", stroke=PAPER, stroke_width=5)
            icon += tag("path", d=_TARGET, fill="none", stroke="#b3261e", stroke_width=2.5)
    yield "marks", tag("g", icon, transform=ink.moved(*at))
    if shape.text:
        plate = livery if shape.side else Livery(PAPER, INK)
        yield "labels", ink.pill(ink.clipped(shape.text, 40), at[0], at[1] - 36, 12, plate)
