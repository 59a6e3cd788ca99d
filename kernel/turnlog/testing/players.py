"""How the kit plays: the plugins' bots, mixed with whatever else is on offer."""

from collections.abc import Iterator

import attrs

from turnlog import Choose, Draw, Game, Luck, Roll, bot_move, frozen

WILD_MOVES = 100  # after these the bots take over, so that the game ends

# What a slip of the hand makes of a field.
_SLIPS: dict[type, tuple[object, ...]] = {int: (-1, 0, 999), str: ("nonsense",), tuple: ((),)}


@frozen
class Player:
    """`wildness` is the percentage of moves that are not the bot's."""

    seed: int
    wildness: int

    def move(self, game: Game, number: int) -> tuple[str, object]:
        luck = Luck(b"conformance %d" % self.seed, number)
        wild = number < WILD_MOVES and luck.below(100) < self.wildness
        seat, question = game.awaited[0], game.question
        if question and question.kind == "roll":
            faces = (luck.below(question.sides) + 1 for _ in range(question.dice))
            if wild and question.reading not in ("faces", "each"):
                return seat, Roll((sum(faces),))  # as a table may, with no faces
            return seat, Roll(tuple(faces))
        if question and question.kind == "draw":
            return seat, Draw(luck.pick(question.options))
        if question and wild:
            return seat, Choose(luck.pick(question.options))
        if wild and (offers := [offer for offer in game.offers() if offer.examples]):
            offer = luck.pick(offers)
            return offer.by, luck.pick(offer.examples)
        return seat, bot_move(game, seat)


def slips(command: object) -> Iterator[object]:
    """The command with one field mistyped."""
    cls = type(command)
    fields = [field for field in attrs.fields(cls) if field.init] if attrs.has(cls) else []
    values = {field.alias: getattr(command, field.name) for field in fields}
    for name, value in values.items():
        for wrong in _SLIPS.get(type(value), ()):
            try:
                yield cls(**values | {name: wrong})
            except Exception:  # its own validator has refused it
                continue
