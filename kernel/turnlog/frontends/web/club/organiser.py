"""What the organiser does with a game's links. It knows nothing of HTTP."""

from pathlib import Path
from secrets import token_hex

import segno
from attrs import evolve

import turnlog
from turnlog import BadInput, Game, GameFile, frozen
from turnlog.frontends.seats import UMPIRE
from turnlog.frontends.web.club.links import SPECTATORS, Invitation, Links
from turnlog.frontends.wire import Json

MOST_GAMES = 200
_LONGEST_NAME = 40


@frozen
class Errand:
    """`name` is a log's. `player` is what to call whoever has the `seat`."""

    name: str
    bots: tuple[str, ...] = ()
    seat: str = SPECTATORS
    player: str = ""


def hosted(file: GameFile) -> Game:
    """A new game for the host to join: signed, and on sealed dice unless they are real."""
    unseeded = evolve(file, seed=None)
    return unseeded.start(dice=None if file.dice == "table" else "sealed", signed=True, moves=False)


class Organiser:
    def __init__(self, links: Links) -> None:
        self._links = links

    def links(self, log: Path, errand: Errand) -> Invitation | None:
        return self.invitation(log)

    def invite(self, log: Path, errand: Errand) -> Invitation:
        """The game's links, which are made if it has none."""
        if known := self.invitation(log):
            return known
        game = turnlog.resume(log)
        if strays := [seat for seat in errand.bots if seat not in game.view.seats]:
            raise BadInput(f"there is no seat {strays[0][:80]!r} for a bot to play")
        if sum((log.parent / name).exists() for name in self._links.games()) >= MOST_GAMES:
            raise BadInput(f"{MOST_GAMES} games have links already: revoke those of an old one")
        if game.signed:
            self._take_seats(game, log.name)
        people = [seat for seat in game.view.seats if seat not in errand.bots]
        tokens = {seat: _token() for seat in (*people, SPECTATORS)}
        return self._kept(log, Invitation(game.head, errand.bots, tokens))

    def renew(self, log: Path, errand: Errand) -> Invitation:
        """A new link for a seat, in place of its old one."""
        old = self._seated(log, errand.seat)
        return self._kept(log, evolve(old, tokens=old.tokens | {errand.seat: _token()}))

    def name(self, log: Path, errand: Errand) -> Invitation:
        old, player = self._seated(log, errand.seat), " ".join(errand.player.split())
        if len(player) > _LONGEST_NAME:
            raise BadInput(f"a player's name has at most {_LONGEST_NAME} letters")
        return self._kept(log, evolve(old, names=old.names | {errand.seat: player}))

    def revoke(self, log: Path, errand: Errand) -> None:
        self._links.revoke(log.name)

    def invitation(self, log: Path) -> Invitation | None:
        found = self._links.of(log.name)
        return found if found and found.is_for(turnlog.read_bytes(log)) else None

    def _take_seats(self, game: Game, name: str) -> None:
        seats = tuple(game.view.seats)
        if UMPIRE in game.vacant:
            raise BadInput("a hosted game has no umpire's seat: start it without one")
        if set(game.vacant) == set(seats):
            game.join(self._links.key(name, create=True), *seats, as_host=True)
        else:
            game.sign_with(self._links.key(name))

    def _seated(self, log: Path, seat: str) -> Invitation:
        found = self.invitation(log)
        if found is None or seat not in found.tokens:
            raise BadInput("there is no such link")
        return found

    def _kept(self, log: Path, invitation: Invitation) -> Invitation:
        self._links.keep(log.name, invitation)
        return invitation


def cards(invitation: Invitation, address: str) -> list[Json]:
    """Each link, with its QR code. `address` lacks only the token."""
    return [
        {
            "seat": seat,
            "player": invitation.names.get(seat, ""),
            "link": address + token,
            "code": segno.make_qr(address + token).svg_data_uri(light="#fff", omitsize=True),
        }
        for seat, token in invitation.tokens.items()
    ]


def _token() -> str:
    """Hexadecimal, because some chat programs cut a last hyphen or underscore off a link."""
    return token_hex(20)
