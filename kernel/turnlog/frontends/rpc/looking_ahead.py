"""The methods for bots and advisers: branches, legal moves and odds."""

import turnlog
from turnlog import BadInput, Offer
from turnlog.frontends import wire
from turnlog.frontends.rpc.opened import Opened
from turnlog.frontends.wire import Json


class LookingAhead(Opened):
    def branch(self, game: int, seed: int | None = None) -> Json:
        return self._opened(turnlog.branch(self._either(game), seed))

    def legal_moves(
        self, game: int, seat: str | None = None, offers: tuple[int, ...] | None = None
    ) -> list[Json] | None:
        opened = self._either(game)
        moves = turnlog.legal_moves(opened, seat, self._offers(game, seat, offers))
        return None if moves is None else [wire.command(opened, move) for move in moves]

    def sample_moves(
        self,
        game: int,
        count: int,
        seed: int | None = None,
        seat: str | None = None,
        offers: tuple[int, ...] | None = None,
    ) -> list[Json]:
        opened = self._either(game)
        moves = turnlog.sample_moves(opened, count, seed, seat, self._offers(game, seat, offers))
        return [wire.command(opened, move) for move in moves]

    def odds(
        self,
        game: int,
        line: str | None = None,
        command: str | None = None,
        fields: Json | None = None,
        by: str | None = None,
        claims: tuple[str, ...] = (),
        rollouts: int | None = None,
        seed: int = 0,
    ) -> object:
        opened, given = self._either(game), self._given(game, line, command, fields)
        return turnlog.odds(opened, given, by, claims=claims, rollouts=rollouts, seed=seed)

    def _offers(
        self, game: int, seat: str | None, places: tuple[int, ...] | None
    ) -> list[Offer] | None:
        if places is None:
            return None
        offers = self._either(game).offers(self._seat(game, seat))
        if not all(0 <= place < len(offers) for place in places):
            raise BadInput(f"there are {len(offers)} offers, numbered from 0")
        return [offers[place] for place in places]
