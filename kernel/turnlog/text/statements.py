"""Reading what is said in a dispute: a claim, an overrule, or an event spelt out."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, get_type_hints

from turnlog.engine.callers import load_lazy_modules
from turnlog.engine.claims import ClaimForm, Phrase
from turnlog.engine.corrections import Fact, Overrule
from turnlog.engine.events import DiceRolled, Entry
from turnlog.engine.rulebook import Rulebook
from turnlog.text.patterns import Match, words_of
from turnlog.values.declaring import frozen
from turnlog.values.errors import BadInput, Refusal
from turnlog.values.layouts import to_json, unnamed
from turnlog.values.names import folded, listed, pick, quoted
from turnlog.values.packing import record_of, shape_of
from turnlog.values.shapes import Either, Scalar, Shape, Spelled

ONCE, ALWAYS, LAST = "at least once", "every time", "the last time"
CAUSE = "cause_"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


@frozen
class Statement:
    """One form that a claim's words fit, with what was typed for its fields.

    The first field is whom it is about. `names` are those that may hold any text, so that only the
    game can say if one is misspelt. `said` has the words typed for each of the form's phrases.
    `times` is ONCE, ALWAYS, LAST, a number from 1, or None if the claim does not say which times.
    """

    form: ClaimForm
    typed: Mapping[str, str]
    values: Mapping[str, object]
    names: tuple[str, ...]
    said: tuple[tuple[str, ...], ...]
    times: str | int | None = None


@frozen
class Blank:
    """What a claim says of an event's `field`: a number, one of `words`, or else any name."""

    field: str
    number: bool
    words: tuple[str, ...]


def claim_forms(book: Rulebook) -> list[ClaimForm]:
    """The base game's first, and the kernel's last. Of two with one pattern, the later stands."""
    load_lazy_modules(book.plugins)
    kernel, *others = book.plugins
    forms = {form.pattern: form for plugin in others for form in plugin._claims}
    return [*forms.values(), *(form for form in kernel._claims if form.pattern not in forms)]


def claim_usage(form: ClaimForm) -> str:
    return re.sub(r"\{(?:cause_)?(\w+)\}", lambda match: match[1].upper(), form.pattern)


def claim_blanks(form: ClaimForm) -> dict[str, Blank]:
    """What each of a pattern's blanks takes, by the name that stands in its braces."""
    blanks = {}
    for name in re.findall(r"\{(\w+)\}", form.pattern):
        shape = _shape_in(form, name)
        shape = shape.members[0] if isinstance(shape, Either) else shape
        shape = shape.inner if isinstance(shape, Spelled) else shape
        words = shape.words if isinstance(shape, Scalar) else ()
        textual = isinstance(shape, Scalar) and shape.type is str
        blanks[name] = Blank(name.removeprefix(CAUSE), not textual, tuple(map(str, words)))
    return blanks


def read_claim(book: Rulebook, text: str) -> list[Statement]:
    """Every form that the words fit."""
    words = _without_turn(words_of(text))[0]
    forms = claim_forms(book)
    claimed, times = _without_times(words)
    if statements := _statements(forms, words, None) or _statements(forms, claimed, times):
        return statements
    never = folded(words[0]) == "no" if words else False
    if "=" in text or len(words) == 1 + never:
        cls, typed = _spelt_out(book, words[never:])
        form = ClaimForm(cls.__name__, (cls,), never, "", {}, asserts="")
        return [_statement(form, typed, ((" ".join(words),),), ONCE)]
    usages = "; ".join(dict.fromkeys(map(claim_usage, forms)))
    raise BadInput(f"cannot read the claim {quoted(text)}. Claim: {usages}; [no] EVENT FIELD=VALUE")


def nth_time(number: int) -> str:
    return f"the {_ORDINALS[number - 1]} time" if number <= len(_ORDINALS) else f"at time {number}"


def turn_named(claim: str) -> int | None:
    return _without_turn(words_of(claim))[1]


def _without_turn(words: Sequence[str]) -> tuple[Sequence[str], int | None]:
    """`B falls in turn 2` and `in turn 2 B falls` are `B falls`, and 2."""
    for phrase, rest in ((words[-3:], words[:-3]), (words[:3], words[3:])):
        if found := re.fullmatch("(?:in|on) turn ([0-9]{1,6})", " ".join(map(folded, phrase))):
            return rest, int(found[1])
    return words, None


def _without_times(words: Sequence[str]) -> tuple[Sequence[str], str | int | None]:
    """`A hits B the second time` is `A hits B`, and 2."""
    for length in (2, 3):
        tail = " ".join(map(folded, words[-length:]))
        if tail in (ONCE, ALWAYS, LAST):
            return words[:-length], tail
        if number := re.fullmatch("at time ([1-9][0-9]{0,5})", tail):
            return words[:-length], int(number[1])
        if ordinal := re.fullmatch(f"the ({'|'.join(_ORDINALS)}) time", tail):
            return words[:-length], _ORDINALS.index(ordinal[1]) + 1
    return words, None


def _statements(
    forms: Iterable[ClaimForm], words: Sequence[str], times: str | int | None
) -> list[Statement]:
    statements, complaints = [], []
    for form in forms:
        phrases = form.phrases
        if (said := _fitted(phrases, words)) is not None:
            spoken = (
                part for p, some in zip(phrases, said, strict=True) if some for part in p.words
            )
            pairs = zip(spoken, words, strict=True)
            typed = {part.strip("{}"): str(word) for part, word in pairs if part[0] == "{"}
            try:
                statements.append(_statement(form, typed, said, times))
            except BadInput as complaint:
                complaints.append(complaint)
    if complaints and not statements:
        raise complaints[0]
    return statements


def _fitted(phrases: Sequence[Phrase], words: Sequence[str]) -> tuple[tuple[str, ...], ...] | None:
    """The words that each phrase takes: none, for one that is left out."""
    if not phrases:
        return None if words else ()
    parts = phrases[0].words
    taken = tuple(words[: len(parts)])
    fits = len(taken) == len(parts) and all(
        part[0] == "{" or folded(word) in part.split("|")
        for part, word in zip(parts, taken, strict=True)
    )
    if fits and (rest := _fitted(phrases[1:], words[len(parts) :])) is not None:
        return (taken, *rest)
    if phrases[0].optional and (rest := _fitted(phrases[1:], words)) is not None:
        return ((), *rest)
    return None


def _statement(
    form: ClaimForm,
    typed: Mapping[str, str],
    said: tuple[tuple[str, ...], ...],
    times: str | int | None,
) -> Statement:
    """A value that its field cannot hold would make the claim false, or its denial true."""
    values, names = {}, []
    for name, word in typed.items():
        shape = _shape_in(form, name)
        words = [re.sub(r"^([0-9]+)\+$", r"\1", word)] if shape == Scalar(int) else words_of(word)
        values[name] = Match(words).value(shape, name.removeprefix(CAUSE).upper())
        if Scalar(str) in (shape.members if isinstance(shape, Either) else [shape]):
            names.append(name)
    return Statement(form, typed, values, tuple(names), said, times)


def _shape_in(form: ClaimForm, name: str) -> Shape:
    classes = (form.caused_by,) if form.caused_by and name.startswith(CAUSE) else form.events
    shapes = (_shape_of(cls, name.removeprefix(CAUSE)) for cls in classes)
    return next(filter(None, shapes), Scalar(str))


def _shape_of(cls: type, name: str) -> Shape | None:
    if isinstance(attribute := getattr(cls, name, None), property):
        return shape_of(get_type_hints(attribute.fget, include_extras=True).get("return", str))
    return record_of(cls).fields.get(name)


def says(statement: Statement, name: str, value: object) -> bool:
    """Whether what was typed for this attribute is this value."""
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
