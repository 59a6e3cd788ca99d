"""Letting the plugins' bots play."""

from collections.abc import Collection
from hashlib import sha256

from turnlog.engine import kernel
from turnlog.engine.chance import Luck
from turnlog.engine.questions import Choose, Forgotten
from turnlog.engine.runner import SEQUENCE
from turnlog.engine.secrets import view_seen
from turnlog.session.branch import Branch
from turnlog.session.draft import fresh_key
from turnlog.session.game import Game
from turnlog.session.seen import whole_of
from turnlog.values.errors import PluginError, Refusal
from turnlog.values.names import pick

_MOST_MOVES = 20_000


def bot_move(game: Game | Branch, seat: str) -> object:
    """What a bot would give now, from what its seat sees. With no bot, anything on offer."""
    if seat not in game.awaited or (isinstance(game, Game) and game.vacant):
        raise Refusal(f"{seat or 'a move'} is not awaited", SEQUENCE)
    if isinstance(game, Game):
        luck = _luck(whole_of(game))
        game = game.seen_by(seat) if game.has_secrets else game
        view = game.view
    else:
        luck = Luck(b"turnlog bot %d" % (game._book.settings.seed or 0), game.seq)
        view = view_seen(game.view, seat) if game._book.secrets else game.view
    question = game.question
    if question and question.kind != "choice":
        return Forgotten()
    move = kernel.bot.first(view, seat, question, luck)
    if question:
        return Choose(move if isinstance(move, str) else luck.pick(question.options))
    if move is not None:
        return move
    offers = [offer for offer in kernel.offers(view, seat) if offer.examples]
    if not offers:
        raise PluginError(f"{seat} is to act, but no plugin has a bot or offers an example")
    return luck.pick(luck.pick(offers).examples)


def _luck(game: Game) -> Luck:
    source = game.head.encode() if game.seed is None else b"%d" % game.seed
    if game.has_secrets and game.seed is None and not game._repeatable:
        # The head would tell of the secrets, and anything public would let others foresee the bot.
        source = fresh_key().encode()
    return Luck(sha256(b"turnlog bot " + source).digest(), len(game._history))


def play_bots(game: Game | Branch, seats: Collection[str] | None = None) -> None:
    """Bots play these seats, or all, until the game ends or someone else is awaited.

    A side that only bots play agrees to whatever is proposed.
    """
    if seats is not None:
        named = [seats] if isinstance(seats, str) else seats
        seats = [pick(seat, game.view.seats, "seat") for seat in named]
    for _ in range(_MOST_MOVES):
        if isinstance(game, Game) and (game.vacant or (game.motion and not _agree(game, seats))):
            return
        seat = next((s for s in game.awaited if seats is None or s in seats), None)
        question = game.question
        kind = question.kind if question else "choice"
        if seat is None or kind == "key" or (seats is not None and kind != "choice"):
            return
        move = bot_move(game, seat)
        try:
            game.submit(move, seat)
        except Refusal as refusal:
            raise PluginError(f"a bot's `{game.words(move)}` was refused: {refusal}") from refusal
    raise PluginError(f"the bots have not finished after {_MOST_MOVES} moves")


def _agree(game: Game, bots: Collection[str] | None) -> bool:
    """False if the proposal still waits for a person, so that a bot's move would end it."""
    sides = game.view.seats
    people = {side for seat, side in sides.items() if bots is not None and seat not in bots}
    while motion := game.motion:
        seat = next((seat for seat in motion.awaited if sides[seat] not in people), None)
        if seat is None:
            return False
        game.do("agree", seat)
    return True
