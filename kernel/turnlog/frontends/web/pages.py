"""The page: one file that holds its styles, its scripts and the whole game."""

import gzip
import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from msgspec import json

import turnlog
from turnlog import Audit, Game
from turnlog.frontends import wire
from turnlog.frontends.web.bundle import Bundle
from turnlog.frontends.web.moments import Moments
from turnlog.frontends.wire import Json
from turnlog.scene import Painter

_STATIC = files(__package__) / "static"


def page(game: Game, seq: int | None = None, *, caption: Sequence[str] = ()) -> str:
    """The viewer as HTML that needs no other file and no network. It opens at `seq`, or the end.

    The lines of a `caption`, such as a ruling, stay above the board.
    """
    if seq is not None:
        game.at(seq)  # refuses an event that the game does not have
    audit = wire.audited(game)  # first, since it finds the causes that the moments show
    return written(Moments(game), audit, seq, caption=caption)


def written(
    moments: Moments,
    audit: Audit,
    seq: int | None = None,
    *,
    live: str = "",
    caption: Sequence[str] = (),
) -> str:
    """`live` names the sitting of the table that the page is to talk to, if any."""
    styles = (_STATIC / name for name in ("page.css", "reading.css"))
    bundle = Bundle.of({"turnlog": _STATIC}, "turnlog/main.js", styles)
    policy = f"{bundle.policy}; img-src data:"
    data = _terms(moments) | moments.since() | {"audit": audit, "opening": seq, "live": live}
    return Template((_STATIC / "page.html").read_text("utf-8")).substitute(
        title=escape(moments.game.scenario),
        policy=f"{policy}; connect-src 'self'" if live else policy,
        style=bundle.style,
        definitions=Painter.definitions(),
        # The last moment is in the markup, for a mail client that runs no scripts.
        summary=_caption(caption) + _summary(moments, audit),
        box=" ".join(f"{side:g}" for side in moments.frame.box),
        world="".join(f"<g>{''.join(layer)}</g>" for layer in moments.frame.layers),
        data=b64encode(gzip.compress(json.encode(data, enc_hook=wire.plain), 5, mtime=0)).decode(),
        imports=bundle.imports,
        main=bundle.main,
    )


def _caption(lines: Sequence[str]) -> str:
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in lines)
    return paragraphs and f'<div id="ruled" tabindex="0">{paragraphs}</div>'


def _summary(moments: Moments, audit: Audit) -> str:
    game = moments.game
    last = moments.each[-1]
    result = last.text if game.result else f"The game is not over: it is in turn {game.view.turn}."
    grounds = last.grounds if game.result else ()
    found = f", with {turnlog.plural(len(audit.findings), 'finding')}" if audit.findings else ""
    lines = [*grounds, f"The audit's verdict is {audit.verdict}{found}."]
    return f"<h2>{escape(result)}</h2>" + "".join(f"<p>{escape(line)}</p>" for line in lines)


def _terms(moments: Moments) -> Json:
    game = moments.game
    manual = turnlog.manual(game)
    names = (cls.__name__ for classes in manual.events.values() for cls in classes)
    return {
        "scenario": game.scenario,
        "dice": game.dice,
        "rulings": game.rulings,
        "rules": manual.rules,
        "events": {name: " ".join(re.findall(".[^A-Z]*", name)).lower() for name in names},
        "sides": list(moments.painter.liveries.items()),
        # One may name a file, whose name need not be Unicode.
        "warnings": [warning.encode(errors="replace").decode() for warning in game.warnings],
    }
