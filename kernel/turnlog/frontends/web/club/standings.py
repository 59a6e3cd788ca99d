"""How a game stands, for a list of games. It tells only what a spectator may know."""

from functools import lru_cache
from pathlib import Path

from attrs import evolve

import turnlog
from turnlog import Game, TurnlogError, frozen
from turnlog.frontends import wire
from turnlog.frontends.web.club.links import Invitation


@frozen
class Standing:
    """`state` says whose turn it is, or the result, or why the log cannot be read."""

    scenario: str
    players: tuple[str, ...]
    state: str
    verdict: str


def standing(log: Path, invitation: Invitation | None) -> Standing:
    stat = log.stat()
    found = _standing(log, stat.st_mtime_ns, stat.st_size)
    if invitation is None:
        return found
    names = invitation.names | dict.fromkeys(invitation.bots, "bot")
    players = (f"{seat} ({names[seat]})" if names.get(seat) else seat for seat in found.players)
    return evolve(found, players=tuple(players))


@lru_cache(maxsize=1024)
def _standing(log: Path, changed: int, size: int) -> Standing:
    try:
        game = turnlog.load(log, salvage=True).seen_by(None)
        verdict = wire.audited(game).verdict if game.damage is None else game.damage.verdict
        return Standing(game.scenario, tuple(game.view.seats), _state(game), verdict)
    except TurnlogError:
        return Standing("", (), "It cannot be opened", _verdict(log))


def _verdict(log: Path) -> str:
    try:
        return turnlog.audit(log).verdict
    except TurnlogError:
        return "unreadable"


def _state(game: Game) -> str:
    if game.result:
        return f"Victory for {game.result.winner}" if game.result.winner else "A draw"
    if game.vacant:
        return f"Waiting for {' and '.join(game.vacant)} to join"
    when = f"Turn {game.view.turn}" if game.view.turn else "Setting up"
    if motion := game.motion:
        return f"{when}: {' and '.join(motion.awaited)} to agree or object"
    return f"{when}: {' or '.join(game.awaited) or 'nobody'} to act"
