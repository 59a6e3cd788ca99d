"""Reading what is said in a dispute: a claim, an overrule, or an event spelt out."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, get_type_hints

from attrs import frozen

from turnlog.core.claims import ClaimForm
from turnlog.core.corrections import Fact, Overrule
from turnlog.core.errors import BadInput, Refusal
from turnlog.core.events import DiceRolled, Entry
from turnlog.core.layouts import to_json, unnamed
from turnlog.core.names import folded, listed, pick, quoted
from turnlog.core.patterns import Match, words_of
from turnlog.core.rulebook import Rulebook
from turnlog.core.shapes import Either, Scalar, Shape, record_of, shape_of


@frozen
class Statement:
    """A claim's form, with the values typed for its fields. The first is whom it is about.

    `names` are the fields that may hold any text, so that only the game can say if one is misspelt.
    """

    form: ClaimForm
    typed: Mapping[str, str]
    values: Mapping[str, object]
    names: tuple[str, ...]


def claim_forms(book: Rulebook) -> list[ClaimForm]:
    book.load_lazy_modules()
    return [form for plugin in reversed(book.plugins) for form in plugin._claims]


def claim_usage(form: ClaimForm) -> str:
    return re.sub(r"\{(\w+)\}", lambda match: match[1].upper(), form.pattern)


def read_claim(book: Rulebook, text: str) -> Statement:
    words = words_of(text)
    forms = claim_forms(book)
    complaints = []
    for form in forms:
        if (typed := _fitted(form.pattern.split(), words)) is not None:
            try:
                return _statement(form, typed)
            except BadInput as complaint:
                complaints.append(complaint)
    if complaints:
        raise complaints[0]
    never = folded(words[0]) == "no" if words else False
    if "=" in text or len(words) == 1 + never:
        cls, typed = _spelt_out(book, words[never:])
        return _statement(ClaimForm(cls.__name__, (cls,), never, "", {}), typed)
    usages = "; ".join(dict.fromkeys(map(claim_usage, forms)))
    raise BadInput(f"cannot read the claim {quoted(text)}. Claim: {usages}; [no] EVENT FIELD=VALUE")


def _fitted(parts: Sequence[str], words: Sequence[str]) -> dict[str, str] | None:
    if len(parts) != len(words):
        return None
    pairs = list(zip(parts, words, strict=True))
    if all(p[0] == "{" or folded(word) in p.split("|") for p, word in pairs):
        return {part.strip("{}"): str(word) for part, word in pairs if part[0] == "{"}
    return None


def _statement(form: ClaimForm, typed: Mapping[str, str]) -> Statement:
    """A value that its field cannot hold would make the claim false, or its denial true."""
    values, names = {}, []
    for name, word in typed.items():
        shape = next(filter(None, (_shape_of(cls, name) for cls in form.events)), Scalar(str))
        words = [re.sub(r"^([0-9]+)\+$", r"\1", word)] if shape == Scalar(int) else words_of(word)
        values[name] = Match(words).value(shape, name.upper())
        if Scalar(str) in (shape.members if isinstance(shape, Either) else [shape]):
            names.append(name)
    return Statement(form, typed, values, tuple(names))


def _shape_of(cls: type, name: str) -> Shape | None:
    if isinstance(attribute := getattr(cls, name, None), property):
        return shape_of(get_type_hints(attribute.fget, include_extras=True).get("return", str))
    return record_of(cls).fields.get(name)


def says(statement: Statement, event: object, name: str) -> bool:
    """Whether what was typed for this attribute is its value."""
    value = getattr(event, name, None)
    return value == statement.values[name] or folded(str(value)) == folded(statement.typed[name])


def read_overrule(book: Rulebook, text: str, recent: Iterable[Entry]) -> Overrule:
    """`recent` is the events that may be overruled, newest first."""
    what, *reason = re.split(r"(?:^|\s)because(?:\s+|$)", text, maxsplit=1, flags=re.IGNORECASE)
    words = words_of(what)
    if not (words and reason):
        raise BadInput(
            "type: overrule ROLL passes|fails because REASON; "
            "or: overrule EVENT FIELD=VALUE... because REASON"
        )
    if folded(words[-1]) in ("passes", "fails"):
        roll = _roll_meant(" ".join(words[:-1]), recent)
        return Overrule(reason[0].strip(), roll, folded(words[-1]) == "passes")
    return Overrule(reason[0].strip(), facts=tuple(_facts(book, what)))


def names_roll(typed: str, purpose: str, about: str) -> bool:
    return folded(typed) in map(
        folded, (purpose, about, f"{purpose} {about}", f"{about} {purpose}")
    )


def _roll_meant(typed: str, recent: Iterable[Entry]) -> int:
    if re.fullmatch("[0-9]{1,9}", typed):
        return int(typed)
    checks = {e.seq: e.event for e in recent if isinstance(e.event, DiceRolled) and e.event.needs}
    meant = [seq for seq, roll in checks.items() if names_roll(typed, roll.purpose, roll.about)]
    if len(meant) != 1:
        rolls = listed(
            f"{seq} ({checks[seq].purpose} {checks[seq].about})" for seq in meant or checks
        )
        raise BadInput(f"say which roll by its event's number: {rolls or 'there is none'}")
    return meant[0]


def _facts(book: Rulebook, text: str) -> Iterator[Fact]:
    for part in text.split(";"):
        cls, typed = _spelt_out(book, words_of(part))
        shape = record_of(cls)
        if missing := [name for name in shape.required if name not in typed]:
            raise BadInput(f"{cls.__name__} also needs {', '.join(f'{name}=' for name in missing)}")
        values: dict[str, Any] = {
            name: Match(words_of(value)).value(shape.fields[name], name.upper())
            for name, value in typed.items()
        }
        yield Fact(book.events[cls], cls.__name__, unnamed(None, to_json(cls(**values))))


def _spelt_out(book: Rulebook, words: Sequence[str]) -> tuple[type, dict[str, str]]:
    """`UnitSwept unit=B destination=0903`."""
    events = {cls.__name__: cls for cls in book.events}
    stray, *pairs = re.split(r"([\w-]+)\s*=", " ".join(words[1:]))
    try:
        cls = events[pick(words[0] if words else "", events, "event")]
        names = [pick(name, record_of(cls).fields, "field") for name in pairs[::2]]
    except Refusal as refusal:
        raise BadInput(refusal.reason) from None
    if stray.strip():
        raise BadInput(f"cannot read {quoted(stray.strip())}: expected FIELD=VALUE")
    return cls, dict(zip(names, map(str.strip, pairs[1::2]), strict=True))
