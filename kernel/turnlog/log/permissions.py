"""Who may write what next: joins, links and consent. Writers and the audit both ask here."""

from collections.abc import Mapping

from attrs import field

from turnlog.engine.corrections import DROP, RESTART, UMPIRE, Allow, Lapse, Mend, Overrule, TakeBack
from turnlog.engine.events import Mended, TakenBack
from turnlog.engine.questions import Answer, Forgotten, Repeat, Skip, Unseal
from turnlog.engine.runner import answerers
from turnlog.log.fold import KERNEL, Fold
from turnlog.log.records import (
    Claim,
    Consent,
    Header,
    Held,
    Input,
    Join,
    Proposal,
    Record,
    Release,
    Upgrade,
)
from turnlog.log.replaying import doubts, due
from turnlog.log.seals import link_before, sealed_key
from turnlog.text.lines import read_named
from turnlog.text.narration import asking
from turnlog.values import limits
from turnlog.values.building import evolve
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput

_ON_TRUST = Forgotten | Skip | Allow  # in a signed game, these need consent
_ONLY_THESE = (
    "only a take-back, a mend, an overrule, an allow, a skip or a ? is proposed, "
    "or a command that the rules doubt"
)


@frozen
class Permissions:
    """`links` has each keeper's latest link, by its first seat; `released` is who has moved on.

    `unanswered` counts the proposals that were put to each seat since it last played or answered.
    """

    header: Header
    joins: tuple[Join, ...] = ()
    game_id: bytes = b""
    links: Mapping[str, bytes] = field(factory=dict)
    released: tuple[str, ...] = ()
    keys_used: int = 0
    proposal: Proposal | None = None
    agreed: tuple[str, ...] = ()
    unanswered: Mapping[str, int] = field(factory=dict)
    rules_changed: bool = False
    held: Mapping[str, tuple[str, ...]] = field(factory=dict)

    def after(self, record: Record, head: bytes, fold: Fold) -> "Permissions":
        if self.rules_changed:
            return evolve(self, rules_changed=False).after(record, head, fold)
        if self.unanswered and isinstance(record, Input | Consent) and record.by in self.unanswered:
            others = {seat: count for seat, count in self.unanswered.items() if seat != record.by}
            return evolve(self, unanswered=others).after(record, head, fold)
        if type(record) is Input:
            if self.header.dice == "sealed" and fold.type_table.class_of(record.type) is Unseal:
                return evolve(self, released=(), keys_used=self.keys_used + 1, proposal=None)
            return evolve(self, proposal=None) if self.proposal else self
        match record:
            case Upgrade():
                return evolve(self, rules_changed=any(p.name != KERNEL for p in record.plugins))
            case Join():
                chain = dict.fromkeys(
                    record.seats[:1] if record.commitment else (), record.commitment
                )
                links = {**self.links, **chain}
                return evolve(self, joins=(*self.joins, record), game_id=head, links=links)
            case Release():
                links = {**self.links, record.by: record.link}
                return evolve(self, links=links, released=(*self.released, record.by))
            case Held():
                held = {**self.held, record.by: record.lines}
                return evolve(self, held={seat: lines for seat, lines in held.items() if lines})
            case Proposal():
                asked = (seat for seat in self.seats(fold) if seat != record.by)
                unanswered = {seat: self.unanswered.get(seat, 0) + 1 for seat in asked}
                return evolve(self, proposal=record, agreed=(), unanswered=unanswered)
            case Consent(agrees=True):
                return evolve(self, agreed=(*self.agreed, record.by))
            case Consent():
                return evolve(self, proposal=None)
        return self

    def seats(self, fold: Fold) -> tuple[str, ...]:
        """In an unsigned game, anyone may speak as the umpire."""
        umpired = self.header.umpire or not self.header.signed
        return (*fold.view.seats, UMPIRE) if umpired else tuple(fold.view.seats)

    def vacant(self, fold: Fold) -> tuple[str, ...]:
        if not self.header.signed:
            return ()
        taken = {seat for join in self.joins for seat in join.seats}
        return tuple(seat for seat in self.seats(fold) if seat not in taken)

    def keeps_dice(self, seats: tuple[str, ...]) -> bool:
        return self.header.dice == "sealed" and (UMPIRE in seats or not self.header.umpire)

    @property
    def keepers_awaited(self) -> tuple[str, ...]:
        return tuple(keeper for keeper in self.links if keeper not in self.released)

    @property
    def keys_are_fresh(self) -> bool:
        """With no seed and no keepers, whoever writes an input picks the key of its dice."""
        return self.header.seed is None and not self.header.has_keepers

    @property
    def dice_key(self) -> str:
        # A fork of a sealed game has no keepers, and so rolls from its seed.
        game = self.game_id or (self.header.seed or 0).to_bytes(32)
        return sealed_key(game, self.keys_used + 1, self.links.values()).hex()

    def consent_awaited(self, fold: Fold) -> tuple[str, ...]:
        """The seats of the sides that have yet to agree to the proposal."""
        if self.proposal is None or UMPIRE in self.agreed:
            return ()
        seats = fold.view.seats
        sides = {seats.get(seat) for seat in (self.proposal.by, *self.agreed)}
        return tuple(seat for seat, side in seats.items() if side not in sides)

    def needs_consent(self, given: object, by: str, fold: Fold) -> bool:
        if not (self.header.signed or isinstance(given, (TakeBack, Mend, Overrule))):
            return False
        if by == UMPIRE or self._restarts(given, by) or len(set(fold.view.seats.values())) < 2:
            return False
        if due(fold) == (given, by):
            return False  # it stood before, and the mend was agreed
        if self._is_doubted(given, by, fold):
            return True
        if type(given) is Mend and self.header.signed:
            new = fold.book.types.get((given.line.plugin, given.line.type), object)
            if issubclass(new, _ON_TRUST):
                return True
        if isinstance(given, TakeBack | Mend):
            reopens = fold.revisions[KERNEL] > 1 and fold.view.result is not None
            event = fold.mark_for(given, by).task.prelude[0]
            return reopens or (isinstance(event, TakenBack | Mended) and event.exposed)
        return type(given) is Overrule or (self.header.signed and isinstance(given, _ON_TRUST))

    def _is_doubted(self, given: object, by: str, fold: Fold) -> bool:
        """In format 1, a declaration stood unasked."""
        return self.header.signed and fold.revisions[KERNEL] > 1 and bool(doubts(fold, given, by))

    def signers(self, record: Record, fold: Fold) -> list[bytes]:
        """The keys that may sign this record."""
        if type(record) is Join:
            return [record.key]
        by = getattr(record, "by", "")
        if type(record) is Input and self._carries(record, fold):
            by = ""  # whoever agrees last writes it
        if type(record) is Input and due(fold) == (_given(record, fold), by):
            by = ""  # and whoever is there plays the old lines again
        return [join.key for join in self.joins if not by or by in join.seats]

    def objection(self, record: Record, fold: Fold) -> str | None:
        """Why this record may not come next, whatever the game's own rules say."""
        if type(record) is Join:
            return self._to_join(record, fold)
        if vacant := self.vacant(fold):
            return _waiting_for(vacant)
        match record:
            case Release():
                return self._to_release(record, fold)
            case Held():
                return self._to_hold(record, fold)
            case Claim() | Proposal() | Consent() if record.by not in self.seats(fold):
                return f"{record.by or 'nobody'} has no seat in this game"
            case Proposal():
                given = _given(record, fold)
                always = isinstance(given, Mend | TakeBack | Overrule | _ON_TRUST)
                if not (always or self._is_doubted(given, record.by, fold)):
                    return _ONLY_THESE
                if objection := self.objection_to(given, record.by, fold):
                    return objection
                return None if self.needs_consent(given, record.by, fold) else "it needs no consent"
            case Consent() if self.proposal is None:
                return "nothing is proposed"
            case Consent(agrees=True) if record.by not in (*self.consent_awaited(fold), UMPIRE):
                return f"it is for {' or '.join(self.consent_awaited(fold))} to agree"
            case Input():
                given = _given(record, fold)
                if objection := self.objection_to(given, record.by, fold):
                    return objection
                if self.needs_consent(given, record.by, fold) and not self._carries(record, fold):
                    return "this needs the consent of the umpire or of every side"
        return None

    def _carries(self, record: Input, fold: Fold) -> bool:
        proposal = self.proposal
        if not (proposal and self.agreed and proposal.by == record.by):
            return False
        same = _given(proposal, fold) == _given(record, fold)
        return same and not self.consent_awaited(fold)

    def _restarts(self, given: object, by: str) -> bool:
        """Just after a change of rules, a step that they cannot finish begins again, unasked."""
        return self.rules_changed and not by and given in (RESTART, DROP)

    def _to_join(self, record: Join, fold: Fold) -> str | None:
        vacant, seats = self.vacant(fold), record.seats
        if not self.header.signed:
            return "this game is not signed"
        if not seats or not set(seats) <= set(vacant) or len(set(seats)) < len(seats):
            return f"the vacant seats are: {', '.join(vacant) or 'none'}"
        held = [seat for join in self.joins if join.key == record.key for seat in join.seats]
        if UMPIRE in (*held, *seats) and len(held) + len(seats) > 1:
            return "the umpire takes no other seat"
        if len(record.commitment) != 32 * self.keeps_dice(seats):
            return "keepers, and nobody else, commit to a chain of links"
        return None

    def _to_hold(self, record: Held, fold: Fold) -> str | None:
        if record.by not in self.seats(fold) and (record.by or self.header.signed):
            return f"{record.by or 'nobody'} has no seat in this game"
        if self.header.dice != "table" or len(record.lines) > limits.HELD_ROLLS:
            return f"only table dice are held, and at most {limits.HELD_ROLLS} rolls"
        try:
            for line in record.lines:
                read_named(line)
        except BadInput as error:
            return f"a held line is no answer: {error}"
        return None

    def _to_release(self, record: Release, fold: Fold) -> str | None:
        if not (fold.question and fold.question.kind == "key"):
            return "a link is released only when a step waits for dice"
        if record.by not in self.keepers_awaited:
            return f"no link is awaited from {record.by}"
        if len(record.link) != 32 or link_before(record.link) != self.links[record.by]:
            return f"this is not the next link of {record.by}'s chain"
        return None

    def objection_to(self, given: object, by: str, fold: Fold) -> str | None:
        """Why this seat may not give this input now, consent aside."""
        question = fold.question
        if vacant := self.vacant(fold):
            return _waiting_for(vacant)
        if self._restarts(given, by):
            return None
        if question and question.kind == "key":
            # Nothing comes between a command and its dice, or a link that is known would be reused.
            if type(given) is not Unseal or self.keepers_awaited:
                return f"links are awaited from {' and '.join(self.keepers_awaited) or 'nobody'}"
            parent = self.header.parent
            inherited = parent and not self.header.signed and self.keys_used < parent.keys_used
            if inherited or self.keys_are_fresh or given.key == self.dice_key:
                return None
            return "the links give another key"
        if following := due(fold):
            return None if following == (given, by) else "a mend's lines must be played again first"
        if isinstance(given, Lapse | Repeat):
            return "no mend calls for this"
        if isinstance(given, TakeBack | Mend | Overrule):
            return None if by in self.seats(fold) else f"{by or 'nobody'} has no seat in this game"
        if question is None:
            return "the game awaits no roll or answer" if isinstance(given, Answer) else None
        if not isinstance(given, Answer):
            return f"a question is open: {asking(question)}"
        umpire_rolls = by == UMPIRE and question.kind != "choice" and by in self.seats(fold)
        if by not in answerers(fold.view, question) and not umpire_rolls:
            return f"it is for {question.by or 'a player'} to answer, not {by or 'nobody'}"
        return None


def _given(record: Input | Proposal, fold: Fold) -> object:
    return fold.type_table.given(record.type, record.data)


def _waiting_for(vacant: tuple[str, ...]) -> str:
    return f"the game begins when these have joined: {', '.join(vacant)}"
