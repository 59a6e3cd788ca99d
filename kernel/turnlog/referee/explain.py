"""Why an event happened."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial

from attrs import evolve

from turnlog.engine.corrections import OVERRULE
from turnlog.engine.events import Entry, GameEnded, Mended, Overruled, TakenBack
from turnlog.engine.kernel import kernel, summing_up
from turnlog.engine.questions import Begin, Unseal
from turnlog.engine.rulebook import Rulebook
from turnlog.engine.secrets import Withheld
from turnlog.engine.view import View
from turnlog.log.causes import Origin
from turnlog.session.game import Game
from turnlog.session.history import Move
from turnlog.text.narration import Aside, plainly, words_for
from turnlog.values.building import builder
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput
from turnlog.values.modifiers import Sum, sums_in


@frozen
class AppliedRuling:
    name: str
    sentence: str
    reading: str
    meaning: str


Rulings = tuple[AppliedRuling, ...]


@frozen
class Reason:
    """One link of a chain of causes. `typed` is the input, if this follows straight from it.

    `cause` is the link before. `grounds` say why the game ended as it did, if this is its end.
    `text` is an `Aside` if the report passes over the event, and may be a `Heading`.
    """

    seq: int
    type: str
    text: str
    rule: str
    sentence: str
    sums: tuple[Sum, ...]
    rulings: Rulings
    typed: str
    cause: int | None = None
    grounds: tuple[str, ...] = ()


_new_reason = builder(Reason)


@frozen
class Explanation:
    """The chain runs from the first cause to the event. `sentences` has every rule it names.

    `undone_by` is the take-back, mend or overrule that has cancelled the event, if one has.
    """

    chain: tuple[Reason, ...]
    sentences: Mapping[str, str]
    undone_by: int | None = None

    def __str__(self) -> str:
        """Short enough for a chat: each event with its sums, and the last one's rule."""
        lines = []
        for reason in self.chain:
            lines.append(f"{reason.seq}. {reason.text}")
            lines += (f"   {ground}" for ground in reason.grounds)
            for total in reason.sums:
                items = zip(total.figures, total.modifiers, strict=False)
                sum_ = ", ".join(f"{figure} {modifier.reason}" for figure, modifier in items)
                lines.append(f"   {total.name} {total.figures[-1]}: {sum_}")
        if self.undone_by:
            lines.append(f"This no longer counts: it was undone at event {self.undone_by}.")
        return "\n".join([*lines, f"{self.chain[-1].rule}: {self.chain[-1].sentence}"])


def explain(game: Game, seq: int) -> Explanation:
    if not 1 <= seq <= game.seq:
        raise BadInput(f"there is no event {seq}: they run from 1 to {game.seq}")
    chain: list[Reason] = []
    cause: int | None = seq
    while cause:
        chain.append(reason_for(game, cause))
        cause = chain[-1].cause
    rules = game.view._book.rules
    named = {rule for reason in chain for rule in _rules_of(reason.rule, reason.sums)}
    sentences = {rule: rules[rule].sentence for rule in sorted(named & rules.keys())}
    return Explanation(tuple(reversed(chain)), sentences, undone_by(game, seq))


def undone_by(game: Game, seq: int) -> int | None:
    """The take-back, mend or overrule that has cancelled an event, if one has."""
    return next((entry.seq for entry in game.entries(seq) if _first_undone(entry) <= seq), None)


def reasons(game: Game, since: int = 0) -> Iterator[tuple[Entry, View, Reason]]:
    """Each event after number `since`, with the game just after it and its own link."""
    moves = game._moves(since)
    move, typed, walked = None, "", []
    rulings = cache(partial(_rulings, game.view._book))
    for (entry, view), origin in zip(game.walk(since), game._origins(since), strict=True):
        while move is None or entry.seq not in move.events:
            move = next(moves)
            typed = _typed(game, move)
        opens = origin.ordered or move.events.start == entry.seq
        reason = _reason(entry, view, typed if opens else "", origin, rulings)
        walked.append(entry)
        if type(entry.event) is GameEnded and entry.rule != OVERRULE:
            reason = _summed_up(game.entries()[: entry.seq] if since else walked, view, reason)
        yield entry, view, reason


def reason_for(game: Game, seq: int) -> Reason:
    return next(reasons(game, seq - 1))[2]


def _typed(game: Game, move: Move) -> str:
    unspoken = isinstance(move.given, (Begin, Unseal, Withheld))
    return "" if unspoken or not move.events else f"{move.by}: {game.words(move.given)}"


def _reason(
    entry: Entry, view: View, typed: str, origin: Origin, rulings: Callable[..., Rulings]
) -> Reason:
    rule, sums = view._book.rules.get(entry.rule), sums_in(entry.event)
    words = words_for(entry, view) or Aside(_unspoken(entry.event, view))
    return _new_reason(
        entry.seq,
        entry.type,
        words if isinstance(words, str) else str(words),
        entry.rule,
        rule.sentence if rule else "",
        sums,
        rulings(*_rules_of(entry.rule, sums)),
        typed,
        origin.cause,
        (),
    )


def _rulings(book: Rulebook, *ids: str) -> Rulings:
    rules = [book.rules[rule] for rule in ids if rule in book.rules]
    readings = {r.name: (r, book.readings[r.name]) for rule in rules for r in rule.rulings}
    return tuple(AppliedRuling(r.name, r.sentence, v, r.readings[v]) for r, v in readings.values())


def _summed_up(entries: list[Entry], view: View, reason: Reason) -> Reason:
    try:
        answers = summing_up(view, _standing(entries))
    except Exception:
        return reason  # an edited log can end in a state that no plugin expects
    tables = (table for table in answers if not isinstance(table, str))
    points = ((side, tuple(items)) for table in tables for side, items in table.items())
    sums = tuple(total for side, items in points for total in sums_in(items, f"points for {side}"))
    return evolve(reason, sums=sums, grounds=tuple(a for a in answers if isinstance(a, str)))


def _standing(entries: list[Entry]) -> list[object]:
    standing: list[Entry] = []
    for entry in entries:
        first = _first_undone(entry)
        while standing and standing[-1].seq >= first:
            standing.pop()
        standing.append(entry)
    return [entry.event for entry in standing]


def _first_undone(entry: Entry) -> int:
    """The event's own number, if it cancels none."""
    event = entry.event
    return event.since if isinstance(event, (TakenBack, Mended, Overruled)) else entry.seq


def _unspoken(event: object, view: View) -> str:
    """An event that the report passes over. The kernel still has words for its own."""
    narrator = kernel._narrators.get(type(event))
    return (narrator and narrator(view, event)) or plainly(event)


def _rules_of(rule: str, sums: tuple[Sum, ...]) -> list[str]:
    return [rule] + [modifier.rule for total in sums for modifier in total.modifiers]
