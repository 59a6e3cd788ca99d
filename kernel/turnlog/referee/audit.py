"""The audit of a whole log: its chain, its records, and what the other side has kept of it."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, get_args

from attrs import frozen

from turnlog.core.errors import BadInput
from turnlog.core.names import folded
from turnlog.core.plugin import Plugin
from turnlog.diagnostics import note
from turnlog.log.file import reported
from turnlog.log.frames import Altered, NotALog, Torn, read_log
from turnlog.referee.auditor import Auditor, Finding, Unproved, Verdict
from turnlog.referee.trust import trust


@frozen
class Audit:
    """`head` is that of the last whole record. `trust` says in words what is and is not proved."""

    verdict: Verdict
    head: str
    trust: str
    findings: tuple[Finding, ...]
    unproved: tuple[Unproved, ...]
    events: int
    keys: Mapping[str, str]


def audit(
    log: bytes | str | Path,
    *,
    head: str | None = None,
    keys: Mapping[str, str] | None = None,
    plugins: Iterable[Plugin] = (),
) -> Audit:
    """Audit a log, from its bytes or its path.

    `head` is a receipt that the log must contain, and `keys` the public key that a seat must have.
    """
    receipt = None if head is None else _hash(head, "a head")
    expected = {seat: _hash(key, "a public key").hex() for seat, key in (keys or {}).items()}
    auditor = Auditor(plugins)
    if isinstance(log, bytes):
        return _audit(BytesIO(log), auditor, receipt, expected)
    with reported(Path(log)), Path(log).open("rb") as stream:
        try:
            return _audit(stream, auditor, receipt, expected)
        except NotALog as error:
            raise NotALog(f"{log}: {error}") from None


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
    head, receipt_seq = b"", None
    try:
        for frame in read_log(stream):
            auditor.take(frame)
            head = frame.head
            if head == receipt:
                receipt_seq = auditor.seq
    except Altered as error:
        auditor.report("altered", auditor.seq + 1, None, f"{error}; the audit stops here")
    except Torn as error:
        auditor.report("incomplete", auditor.seq + 1, None, str(error))
    if receipt is not None and receipt_seq is None:
        message = "the receipt's head is not in this log: it was changed, or its end cut off"
        auditor.report("altered", None, None, message)
    joins = auditor.standing.joins if auditor.standing else ()
    keys = {seat: join.key.hex() for join in joins for seat in join.seats}
    for seat, key in expected.items() if auditor.standing else ():
        if key not in (known for name, known in keys.items() if folded(name) == folded(seat)):
            auditor.report("altered", None, None, f"{seat} did not join with the key {key}")
    found = {"clean", *(finding.verdict for finding in auditor.findings)}
    verdict: Verdict = next(grade for grade in get_args(Verdict) if grade in found)
    note("audited", verdict=verdict, events=auditor.seq)
    unchecked = [seat for seat in keys if folded(seat) not in map(folded, expected)]
    words = trust(auditor, verdict, receipt_seq, unchecked)
    findings, unproved = tuple(auditor.findings), tuple(auditor.unproved)
    return Audit(verdict, head.hex(), words, findings, unproved, auditor.seq, keys)
