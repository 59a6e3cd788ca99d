"""New records, worked out in full before any of them is written."""

import os
from collections.abc import Mapping, Sequence
from copy import copy

from turnlog.engine import runner
from turnlog.engine.corrections import (
    DROP,
    OVERRULE,
    RESTART,
    UMPIRE,
    Allow,
    Mend,
    Overrule,
    TakeBack,
)
from turnlog.engine.events import is_note
from turnlog.engine.questions import Answer, Begin, Unseal
from turnlog.engine.runner import SEQUENCE
from turnlog.log.frames import HASH_BYTES, framed
from turnlog.log.matching import StepChanged, rest_of
from turnlog.log.outcomes import contrasts
from turnlog.log.records import (
    HOST_MARK,
    Consent,
    Held,
    Input,
    Join,
    Proposal,
    Record,
    Release,
    encoded,
)
from turnlog.log.replaying import due, recorded, rehearsal
from turnlog.log.seals import to_sign
from turnlog.session.history import History
from turnlog.session.keys import Key
from turnlog.values.errors import BadInput, PluginError, Refusal
from turnlog.values.names import pick
from turnlog.values.packing import normalised
from turnlog.values.shapes import WrongType


def fresh_key() -> str:
    return os.urandom(32).hex()


class Draft:
    """If anything goes wrong, the draft is dropped and the game has not changed."""

    def __init__(self, history: History, keys: Mapping[bytes, Key], repeatable: bool) -> None:
        self.fold = copy(history.fold)
        self.permissions = history.permissions
        self.head = history.head
        self.frames = b""
        self.notes: list[str] = []  # for the game's warnings
        self.typed: list[tuple[int, str]] = []  # each line that was played, after its first event
        self.made_up: dict[int, str] = {}  # by event, the names of rolls that were never given
        self.skips_missing = False  # whether such a roll is skipped, where it can be
        self.hears = False  # whether a line with the wrong number of dice is taken as forgotten
        self.miscounts: list[tuple[int, str, str]] = []  # for each: its event, line and fault
        self.strays: list[str] | None = None  # if a list, it takes the rolls that match nothing
        self.at_one_table = False  # whether whoever types speaks for every seat
        self.file_line: str | None = None  # the line in hand, if it comes from a game file
        self._keys = keys
        self._repeatable = repeatable
        if self.fold.errata and self._can_write() and self._is_stuck():
            self._upgrade(new_rules=True)
            try:
                self.add(self._outcome(RESTART, ""))
            except Refusal:
                self.add(self._outcome(DROP, ""))
        self._play_again()  # a write that was cut short may have left some

    def __copy__(self) -> "Draft":
        """One to try things on."""
        other = object.__new__(Draft)
        other.__dict__ = {name: copy(value) for name, value in vars(self).items()}
        return other

    def add(self, record: Record) -> None:
        if objection := self.permissions.objection(record, self.fold):
            raise Refusal(objection, SEQUENCE)
        body = encoded(record)
        signature = b""
        if self.permissions.header.signed:
            signers = self.permissions.signers(record, self.fold)
            key = next((self._keys[public] for public in signers if public in self._keys), None)
            if key is None:
                seat = getattr(record, "by", "") or "a player"
                raise Refusal(f"this game is signed, and that needs the key of {seat}", SEQUENCE)
            signature = key._sign(to_sign(self.head, body))
        self.frames += framed(self.head, body, signature)
        self.head = self.frames[-HASH_BYTES:]
        self.fold.take(record)
        self.permissions = self.permissions.after(record, self.head, self.fold)

    def seat(self, by: str | None, likely: Sequence[str]) -> list[str]:
        """The seat named; or else those of `likely` that we can speak for, or any that we can."""
        seats = self.permissions.seats(self.fold)
        if by:
            return [pick(by, seats, "seat")]
        held = [s for join in self.permissions.joins if join.key in self._keys for s in join.seats]
        return [seat for seat in likely if seat in held] or held[:1] or list(likely) or [""]

    def speaks_for(self, seat: str) -> bool:
        joins = [join for join in self.permissions.joins if join.key in self._keys]
        return not self.permissions.header.signed or any(seat in join.seats for join in joins)

    def hold(self, seat: str, lines: tuple[str, ...]) -> None:
        self._upgrade(new_rules=False)
        self.add(Held(seat, lines))

    def give(self, given: object, by: str | None) -> None:
        if type(given) not in self.fold.book.types.values():
            raise BadInput(f"{type(given).__name__} is no command of this game")
        try:
            given = normalised(given)
        except WrongType as wrong:
            raise BadInput(f"a bad {type(given).__name__}: {wrong}") from None
        refusals = []
        for seat in [""] if type(given) is Begin else self.seat(by, self._likely(given)):
            try:
                self._input(given, seat)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return self.settle()
        # Several seats may be to act. The reason that differs from the rest is the telling one.
        raise min(refusals, key=lambda r: (sum(o.rule == r.rule for o in refusals), self._names(r)))

    def consent(self, agrees: bool, by: str | None) -> None:
        self._upgrade(new_rules=False)
        awaited = self.permissions.consent_awaited(self.fold)
        # A write that was cut short may have left the last consent without what it agreed to.
        if awaited or not (agrees and self.permissions.proposal):
            self.add(Consent(self.seat(by, awaited or list(self.fold.view.seats))[0], agrees))
        proposal = self.permissions.proposal
        if proposal and not self.permissions.consent_awaited(self.fold):
            given = self.fold.type_table.given(proposal.type, proposal.data)
            self.add(self._outcome(given, proposal.by))

    def join(self, key: Key, seats: Sequence[str], as_host: bool = False) -> None:
        named = tuple(pick(seat, self.permissions.seats(self.fold), "seat") for seat in seats)
        nonce = (HOST_MARK if as_host else b"") + os.urandom(16)
        commitment = key._link(nonce, 0) if self.permissions.keeps_dice(named) else b""
        self.add(Join(key._public, named, nonce, commitment))

    def settle(self) -> None:
        """Write what is due and needs no decision: the start, our links, and the dice they give."""
        if self.permissions.header.signed and not self.fold.last.commands and self._can_write():
            self._input(Begin(), "")
        self._play_again()
        while self.fold.question and self.fold.question.kind == "key":
            for join in self.permissions.joins:
                if join.key in self._keys and join.seats[0] in self.permissions.keepers_awaited:
                    link = self._keys[join.key]._link(join.nonce, self.permissions.keys_used + 1)
                    self.add(Release(join.seats[0], link))
            if self.permissions.keepers_awaited or not self._can_write():
                return
            self._input(Unseal(self._dice_key()), "")
            self._play_again()

    def _play_again(self) -> None:
        """Give the lines that follow a correction, until something new is needed."""
        while self.fold.redo and self._can_write() and (following := due(self.fold)):
            self._upgrade(new_rules=False)
            self.add(self._outcome(*following))

    def _dice_key(self) -> str:
        if not self.permissions.keys_are_fresh:
            return self.permissions.dice_key
        return self.head.hex() if self._repeatable else fresh_key()

    def _can_write(self) -> bool:
        joined = any(join.key in self._keys for join in self.permissions.joins)
        return not self.permissions.header.signed or (
            joined and not self.permissions.vacant(self.fold)
        )

    def _is_stuck(self) -> bool:
        """Whether a rule has changed, with no old rule to go by, so that play cannot go on."""
        fold, mark = self.fold, self.fold.mark
        if mark is None or all(set(e.rules) <= e.old.keys() for _, e in fold.errata):
            return False
        if fold.question is None:
            return not runner.at_rest(fold.played_by, fold.moment)
        try:
            rest = rest_of(fold, mark, runner.run(fold.played_by, mark.task))
        except (StepChanged, Refusal):
            return True
        owed = [entry for entry in rest.entries if not is_note(entry.event)]
        return bool(owed or rest.question is None or contrasts(fold.question, rest.question))

    def _names(self, refusal: Refusal) -> bool:
        """Whether it names a seat, and so may only say that the unit is another's."""
        return any(seat in refusal.reason for seat in self.fold.view.seats)

    def _upgrade(self, *, new_rules: bool) -> None:
        if upgrade := self.fold.upgrade_needed(new_rules=new_rules):
            self.add(upgrade)

    def _likely(self, given: object) -> Sequence[str]:
        view, question = self.fold.view, self.fold.question
        if isinstance(given, Overrule | TakeBack | Mend):
            return [UMPIRE]
        if question is None and isinstance(given, Answer):
            mode = self.fold.header.dice
            why = "" if mode == "table" else f" (this game's dice are {mode}, not table)"
            now = f"it is for {' or '.join(view.to_act)} to act" if view.to_act else "it is over"
            raise Refusal(f"the game awaits no roll or answer: {now}{why}", SEQUENCE)
        if question is None and (type(given) is Allow or runner.out_of_order(view._book, given)):
            return list(dict.fromkeys([*view.to_act, *view.seats]))
        return runner.answerers(view, question) if question else view.to_act

    def _input(self, given: object, by: str) -> None:
        self._upgrade(new_rules=self.fold.can_change_rules)
        record = self._outcome(given, by)
        if type(given) is Mend:  # refuse a bad line before anyone is asked to agree to it
            list(rehearsal(self.fold, given, by))
        if self.permissions.needs_consent(given, by, self.fold):
            self.add(Proposal(by, record.type, record.data))
        else:
            self.add(record)

    def _outcome(self, given: object, by: str) -> Input:
        fold = self.fold
        if objection := self.permissions.objection_to(given, by, fold):
            raise Refusal(objection, SEQUENCE)
        try:
            return recorded(fold, given, by)
        except PluginError as error:
            if type(given) is Overrule:  # its events are a player's, and no plugin is at fault
                raise Refusal(f"this overrule cannot be applied: {error}", OVERRULE) from error
            raise
