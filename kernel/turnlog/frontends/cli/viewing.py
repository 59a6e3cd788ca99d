"""Seeing a game: `view` and `serve`."""

import logging
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from turnlog import BadInput, Game, PluginMissing, audit, plural, write_new
from turnlog.frontends.cli.arguments import (
    Force,
    Keys,
    Output,
    Seat,
    check_output,
    logs_in,
    refuse_to_replace,
    resumed,
)
from turnlog.frontends.cli.output import say, warn, with_progress, working
from turnlog.frontends.cli.salvage import salvaged
from turnlog.frontends.seats import seat_named
from turnlog.frontends.web import page
from turnlog.frontends.web.verdict import verdict_page
from turnlog.scene import picture

# Seconds. A move waits this long at each read or write while another game's bot is thinking.
_THREAD_SLICE = 0.0005


def view(
    log: Annotated[Path, Parameter(help="A .replay file, or a folder of them.")],
    /,
    *,
    output: Output,
    at: Annotated[int | None, Parameter(help="The event to show. The last by default.")] = None,
    around: Annotated[str | None, Parameter(help="A unit to take a close picture of.")] = None,
    seat: Seat = None,
    force: Force = False,
) -> None:
    """Write the viewer as one .html file, one moment as .svg or .png, or a folder as a site."""
    if log.is_dir():
        if at is not None or around or seat:
            raise BadInput("--at, --around and --seat go with one log")
        return _write_site(log, output, force)
    check_output(output, force)
    try:
        game = salvaged(log, seat)
    except BadInput as error:
        is_page = output.suffix.lower() in (".html", ".htm")
        if isinstance(error, PluginMissing) or seat is not None or not is_page:
            raise
        content = verdict_page(audit(log)).encode()  # the audit refuses what is no log at all
        warn([str(error)])
    else:
        with working("Drawing"):
            content = _rendered(game, output, at, around)
    write_new(output, content, force=force)
    return say(f"Wrote {output}")


def _write_site(folder: Path, site: Path, force: bool) -> None:
    from turnlog.frontends.web.club.archive import INDEX, archive, page_path

    logs = logs_in([folder])
    refuse_to_replace([site / INDEX, *(site / page_path(folder, log) for log in logs)], force)
    for path, content in with_progress(archive(folder, logs), len(logs) + 1, "Drawing"):
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        write_new(site / path, content.encode(), force=force)
    say(f"Wrote {site / INDEX}, which lists {plural(len(logs), 'game')}.")


def _rendered(game: Game, path: Path, seq: int | None, around: str | None) -> bytes:
    """What a file of this name should hold."""
    match path.suffix.lower():
        case ".html" | ".htm" if around:
            raise BadInput("--around is for a picture: a page can be zoomed")
        case ".html" | ".htm":
            return page(game, seq).encode()
        case ".svg":
            return picture(game, seq, around=around)
        case ".png":
            return picture(game, seq, "png", around=around)
    raise BadInput(f"{path} must end in .html, .svg or .png")


def serve(
    log: Annotated[
        Path, Parameter(help="A .replay file to play, or a folder to keep games in.")
    ] = Path(),
    /,
    *,
    bot: Annotated[
        list[str] | None, Parameter(help="A seat or side for a bot to play. May be repeated.")
    ] = None,
    seat: Seat = None,
    keys: Keys = None,
    port: Annotated[
        int, Parameter(help="The port. The last one, or any free one, by default.")
    ] = 0,
    host: Annotated[
        str | None, Parameter(help="An address of this computer at which to host a folder's games.")
    ] = None,
    url: Annotated[str, Parameter(help="Where people reach the host, if not there.")] = "",
    tls_cert: Annotated[Path | None, Parameter(help="A certificate, to serve HTTPS.")] = None,
    tls_key: Annotated[Path | None, Parameter(help="The certificate's private key.")] = None,
    new_token: Annotated[bool, Parameter(help="Revoke the address that was printed last.")] = False,
) -> None:
    """Play or settle a dispute in a browser, go on with one log, or host a club's games."""
    from turnlog.frontends.cli.play import bot_seats
    from turnlog.frontends.web.site import Site, address_for
    from turnlog.frontends.web.table import Table

    site = Site(host, url, tls_cert, tls_key)
    site.check_certificate()
    if log.is_dir():
        from turnlog.frontends.web.home.routes import Home

        if bot or seat or keys:
            raise BadInput("--bot, --seat and --key go with one log: `turnlog serve LOG`")
        served: Home | Table = Home(log)
    elif host is not None:
        raise BadInput("--host serves a folder of games, in which each seat gets its own link")
    else:
        game = resumed(log, keys)
        warn(game.warnings)
        shown = "" if seat is None else seat_named(game, seat)
        served = Table(game, bot_seats(game, bot or []), shown)
    listener, token = address_for(log, port, site, new_token=new_token)
    with listener:
        port = listener.getsockname()[1]
        origin = site.origins(port)[0]
        say(f"Open {origin}/?token={token}")
        if host is not None:
            _begin_hosting(secure=origin.startswith("https:"))
        say("Ctrl-C stops it. Every move is saved as soon as it is accepted.", "dim")
        sys.stdout.flush()
        # These are slow to import, and the socket keeps any early request waiting.
        from turnlog.frontends.web.server import server
        from turnlog.frontends.web.table_routes import one_table

        routes = one_table(served) if isinstance(served, Table) else served.routes
        sys.setswitchinterval(_THREAD_SLICE)
        server(routes, token, port, site).run([listener])


def _begin_hosting(secure: bool) -> None:
    from turnlog.frontends.web.guard import REQUESTS

    say("That is the organiser's page. Keep it to yourself: it has every seat's link.")
    if not secure:
        say("There is no TLS, so whoever can listen to the network can read a link.")
    REQUESTS.setLevel(logging.INFO)
    REQUESTS.addHandler(logging.StreamHandler())
    REQUESTS.propagate = False
