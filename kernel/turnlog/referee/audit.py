"""The audit of a whole log: its chain, its records, and what the other side has kept of it."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import BinaryIO, get_args

from turnlog.auditing.auditor import Auditor, Finding, Verdict
from turnlog.auditing.unproved import Unproved
from turnlog.engine.events import GameEnded, Progress
from turnlog.engine.plugin import Plugin
from turnlog.engine.terms import Term, cited
from turnlog.engine.view import View
from turnlog.log.file import reported
from turnlog.log.frames import Altered, NotALog, Torn, read_log
from turnlog.referee.trust import Assurance, assurance, hosted, opposing_seats, trust
from turnlog.session.game import Game
from turnlog.session.motions import motion_of
from turnlog.session.terms import cannot_start, terms_of
from turnlog.values.declaring import frozen
from turnlog.values.diagnostics import note
from turnlog.values.errors import BadInput
from turnlog.values.names import folded

_SETUP = "turnlog.setup"


@frozen
class Result:
    """How the log says that the game ended. `overruled` if an overrule, not play, ended it so."""

    winner: str | None
    scores: Mapping[str, int | str]
    overruled: bool


@frozen
class Audit:
    """`head` is that of the last whole record. `trust` says what is proved, a line for each point.

    `proposal` is one that still waits for consent. `opposing` has the seats of each key that plays
    for several sides. `errata` has the events that today's rules would decide otherwise.
    `hosted` if a host held the keys of every seat.
    """

    verdict: Verdict
    head: str
    trust: str
    findings: tuple[Finding, ...]
    unproved: tuple[Unproved, ...]
    events: int
    keys: Mapping[str, str]
    assurance: Assurance = "unsigned"
    result: Result | None = None
    terms: tuple[Term, ...] = ()
    proposal: str | None = None
    opposing: tuple[tuple[str, ...], ...] = ()
    errata: tuple[Finding, ...] = ()
    hosted: bool = False


def audit(
    log: Game | bytes | bytearray | memoryview | str | Path,
    *,
    head: str | None = None,
    keys: Mapping[str, str] | None = None,
    plugins: Iterable[Plugin] = (),
) -> Audit:
    """Audit a log, from its bytes, its path or the open game.

    `head` is a receipt that the log must contain, and `keys` the public key that a seat must have.
    """
    receipt = None if head is None else _hash(head, "a head")
    expected = {seat: _hash(key, "a public key").hex() for seat, key in (keys or {}).items()}
    if isinstance(log, Game):
        if plugins:
            raise BadInput("an open game is audited by its own plugins: give its bytes instead")
        return _audit_open(log, receipt, expected)
    auditor = Auditor(plugins)
    if not isinstance(log, str | PathLike):
        return _audit(BytesIO(log), auditor, receipt, expected)
    with reported(Path(log)), Path(log).open("rb") as stream:
        try:
            return _audit(stream, auditor, receipt, expected)
        except NotALog as error:
            raise NotALog(f"{log}: {error}") from None


def _audit_open(game: Game, receipt: bytes | None, expected: Mapping[str, str]) -> Audit:
    """The game keeps the causes that are found, so that `reasons` need not run the rules again."""
    auditor = Auditor(game.plugins, tracing=True)
    result = _audit(BytesIO(game.stored), auditor, receipt, expected)
    if not game.damage:
        game._history.traced = auditor.origins
    return result


def _hash(typed: str, what: str) -> bytes:
    try:
        value = bytes.fromhex(typed)
    except ValueError:
        value = b""
    if len(value) != 32:
        raise BadInput(f"{what} is 64 hexadecimal digits")
    return value


def _audit(
    stream: BinaryIO, auditor: Auditor, receipt: bytes | None, expected: Mapping[str, str]
) -> Audit:
    head, receipt_seq, watch = b"", None, _Watch()
    try:
        for frame in read_log(stream):
            auditor.take(frame)
            watch.look(auditor)
            head = frame.head
            if head == receipt:
                receipt_seq = auditor.seq
    except Altered as error:
        auditor.report("altered", auditor.seq + 1, None, f"{error}; the audit stops here")
    except Torn as error:
        auditor.report("incomplete", auditor.seq + 1, None, str(error))
    fold, permissions = auditor.fold, auditor.permissions
    for term in (*watch.terms, *(cannot_start(fold) if fold and not auditor.stopped else ())):
        if term.impossible:
            auditor.report("rules-broken", None, _SETUP, f"the setup is impossible: {term.message}")
    if receipt is not None and receipt_seq is None:
        message = "the receipt's head is not in this log: it was changed, or its end cut off"
        auditor.report("altered", None, None, message)
    joins = permissions.joins if permissions else ()
    keys = {seat: join.key.hex() for join in joins for seat in join.seats}
    for seat, key in expected.items() if permissions else ():
        if key not in (known for name, known in keys.items() if folded(name) == folded(seat)):
            auditor.report("altered", None, None, f"{seat} did not join with the key {key}")
    found = {"clean", *(finding.verdict for finding in auditor.findings)}
    verdict: Verdict = next(grade for grade in get_args(Verdict) if grade in found)
    note("audited", verdict=verdict, events=auditor.seq)
    unchecked = [seat for seat in keys if folded(seat) not in map(folded, expected)]
    opposing = opposing_seats(fold, permissions) if fold and permissions else {}
    return Audit(
        verdict=verdict,
        head=head.hex(),
        trust=trust(auditor, verdict, receipt_seq, unchecked),
        findings=tuple(auditor.findings),
        unproved=tuple(auditor.unproved),
        events=auditor.seq,
        keys=keys,
        assurance=assurance(auditor, verdict),
        result=None if auditor.stopped else watch.result,
        terms=tuple(term for term in watch.shown_terms(auditor) if not term.impossible),
        proposal=_proposal(auditor),
        opposing=tuple(map(tuple, opposing.values())),
        errata=tuple(Finding(e.seq, e.rule, e.message, "clean") for e in auditor.errata),
        hosted=bool(fold and permissions and hosted(fold, permissions)),
    )


def _proposal(auditor: Auditor) -> str | None:
    fold, permissions = auditor.fold, auditor.permissions
    motion = motion_of(fold, permissions) if fold and permissions and not auditor.stopped else None
    return f"{cited(motion.by)} proposes: {motion.words}" if motion else None


class _Watch:
    """What the audit notes between records: the terms, and how the result came about."""

    def __init__(self) -> None:
        self.terms: tuple[Term, ...] = ()
        self.result: Result | None = None
        self._first: View | None = None
        self._ended: GameEnded | None = None
        self._unproved = 0
        self._overruled_at: int | None = None

    def shown_terms(self, auditor: Auditor) -> tuple[Term, ...]:
        """Each player audits a signed game as it goes, and must not learn a secret by doing so."""
        fold = auditor.fold
        if fold and self._first and fold.header.signed and fold.book.secrets and not self.result:
            return terms_of(fold, self._first, seed_shown=False, for_anyone=True)
        return self.terms

    def look(self, auditor: Auditor) -> None:
        fold = auditor.fold
        if fold is None or auditor.stopped:
            return
        if self._first is None:
            self._first, self.terms = fold.view, terms_of(fold, fold.view)
        if any(item.kind == "overrule" for item in auditor.unproved[self._unproved :]):
            self._overruled_at = fold.last.commands
        self._unproved = len(auditor.unproved)
        if (ended := fold.last.states[Progress].result) is not self._ended:
            # An overrule may end the game only after more rolls, but with no command between.
            overruled = self._overruled_at == fold.last.commands
            self.result = Result(ended.winner, ended.scores, overruled) if ended else None
            self._ended = ended
