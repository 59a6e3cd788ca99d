"""A typed line to a command or an answer, and back."""

import re
from collections.abc import Sequence

from turnlog.engine.corrections import Allow, Fact, Mend, Overrule, TakeBack
from turnlog.engine.fouls import allowing, command_in
from turnlog.engine.questions import Choose, Draw, Forgotten, Question, Roll, Skip
from turnlog.engine.rulebook import Rulebook
from turnlog.text.patterns import (
    Match,
    Pattern,
    is_default,
    pattern_of,
    spelt,
    uncommented,
    words_of,
)
from turnlog.values.errors import BadInput, Refusal
from turnlog.values.names import folded, hint, quoted
from turnlog.values.packing import record_of
from turnlog.values.reading import from_json

_FACES = re.compile(r"[0-9]{1,9}(\+[0-9]{1,9})*\+?|\+[0-9]{0,9}")
_DRAWN = "?="  # before what was drawn for a result that nobody remembers
_OWN_VERBS = ("roll", "draw", "choose", "skip", "unroll", "allow", "claim", "mend", "take-back")
_ANSWERS = {"roll": "roll", "draw": "draw", "choice": "choose", "key": ""}


def patterns(book: Rulebook) -> list[Pattern]:
    """Later plugins come first, so that an add-on can give a verb a more particular use."""
    commands = [c for plugin in reversed(book.plugins) for c in plugin._commands.values()]
    return [pattern_of(c.cls, text) for c in commands for text in c.patterns]


def split_seat(line: str) -> tuple[str | None, str]:
    """`north: pass` names the seat that speaks."""
    prefix = re.match(r'\s*(?:"([^"]+)"|([^\s:"#]+))\s*:(.*)', line, re.DOTALL)
    return (prefix[1] or prefix[2], prefix[3]) if prefix else (None, line)


def read_line(book: Rulebook, line: str, question: Question | None) -> tuple[object, list[str]]:
    """The command or answer, and the words after a roll that say what it was for."""
    words = words_of(line)
    if not words:
        raise BadInput("the line is empty")
    verb = folded(words[0])
    known = patterns(book)
    candidates = [p for p in known if not p.verbs or verb in map(folded, p.verbs)]
    if question and (option := option_in(words, question)):
        return _answer(_ANSWERS[question.kind], option)
    if verb == "skip" and not has_verb(book, verb):
        return Skip(), words[1:]
    if verb == "allow" and not has_verb(book, verb):
        return _allow(book, line), []
    if question is not None:
        bare = verb == "?" or _FACES.fullmatch(verb) or question.kind != "roll"
        if bare and not any(p.verbs for p in candidates) and verb not in _ANSWERS.values():
            return _answer(_ANSWERS[question.kind] or "roll", words)
    if verb in ("roll", "draw", "choose") and (question or not any(p.verbs for p in candidates)):
        return _answer(verb, words[1:])
    match = Match(words)
    for pattern in candidates:
        if (command := match.read(pattern)) is not None:
            return command, []
    if usages := [p.usage for p in candidates if p.verbs]:
        raise BadInput(f"{match.complaint}. Type: {'; or: '.join(usages)}")
    if verb in _OWN_VERBS:
        raise BadInput(f"`{verb}` is not a command or an answer, and only those will do here")
    verbs = sorted({spelling for p in known for spelling in p.verbs})
    raise BadInput(f"there is no command {quoted(words[0])}{hint(verb, [*verbs, *_OWN_VERBS])}")


def option_in(words: Sequence[str], question: Question) -> Sequence[str]:
    """The words of an option, if they are all that is said, or only the choice's unit follows."""
    options = [*map(folded, question.options if question.kind != "key" else ())]
    if folded(" ".join(words)) in options:
        return words
    has_unit = question.kind == "choice" and folded("".join(words[-1:])) == folded(question.about)
    return words[:-1] if has_unit and folded(" ".join(words[:-1])) in options else ()


def has_verb(book: Rulebook, verb: str) -> bool:
    """A plugin's own `skip`, `allow` or `unroll` comes before the kernel's."""
    return any(verb in map(folded, pattern.verbs) for pattern in patterns(book))


def split_reason(line: str) -> tuple[str, str]:
    """`WHAT because REASON`. A reason runs to the end of the line, so a # in it is no comment."""
    if because := re.search(r"(?:^|\s)because(?:\s+|$)", uncommented(line), re.IGNORECASE):
        return line.strip()[: because.start()], line.strip()[because.end() :].strip()
    return uncommented(line), ""


def _allow(book: Rulebook, line: str) -> Allow:
    what, reason = split_reason(line)
    what = " ".join(what.split(maxsplit=1)[1:])
    if not (words_of(what) and reason):
        raise BadInput("type: allow LINE because REASON")
    if seat := split_seat(what)[0]:
        raise BadInput(f"put the seat first: `{seat}: allow LINE because REASON`")
    command = read_line(book, what, None)[0]
    if type(command) not in book.commands:
        raise BadInput("only a command can be allowed. For a roll that was never made, type `skip`")
    return allowing(book, command, reason)


def read_named(line: str) -> tuple[object, list[str]]:
    """A line that starts with `roll`, `draw`, `choose` or `skip`, and what it says it is for."""
    verb, *words = words_of(split_seat(line)[1]) or [""]
    if folded(verb) == "skip":
        return Skip(), words
    if folded(verb) not in ("roll", "draw", "choose"):
        raise BadInput(f"{quoted(line)} does not start with roll, draw, choose or skip")
    return _answer(folded(verb), words)


def read_answer(line: str) -> object:
    return read_named(line)[0]


def _answer(verb: str, words: Sequence[str]) -> tuple[object, list[str]]:
    if not words:
        raise BadInput(f"{verb} what? Type the result after it")
    if verb == "choose":
        return Choose(" ".join(words)), []
    if "|" in "".join(words):
        raise BadInput(
            "a game has one result for each roll; only `judge` takes 7|8, or 3,4|3,5 for a handful"
        )
    if words[0] == "?":
        return Forgotten(), list(words[1:])
    if words[0].startswith(_DRAWN):
        return _drawn(verb, words[0].removeprefix(_DRAWN)), list(words[1:])
    if verb == "draw":
        return Draw(" ".join(words)), []
    count = next((i for i, word in enumerate(words) if not _FACES.fullmatch(word)), len(words))
    values = tuple(map(int, re.findall("[0-9]+", " ".join(words[:count]))))
    if not values:
        raise BadInput(f"cannot read {quoted(words[0])} as a roll: give the total, the faces or ?")
    return Roll(values), list(words[count:])


def _drawn(verb: str, result: str) -> Forgotten:
    if verb == "draw":
        return Forgotten(item=result)
    if not _FACES.fullmatch(result):
        raise BadInput(f"cannot read {quoted(result)} as the faces that were drawn: type ?=3+4")
    return Forgotten(tuple(map(int, re.findall("[0-9]+", result))))


def write_line(book: Rulebook, given: object) -> str:
    """The words for a command or an answer."""
    match given:
        case Roll():
            return "roll " + " ".join(map(str, given.values))
        case Draw():
            return f"draw {_literal(given.item)}"
        case Forgotten(item=item) if item:
            return f"draw {_literal(_DRAWN + item)}"
        case Forgotten(faces=faces) if faces:
            return f"roll {_DRAWN}{'+'.join(map(str, faces))}"
        case Forgotten():
            return "roll ?"
        case Skip():
            return "skip"
        case Allow():
            return f"allow {_allowed(book, given)} because {given.reason}"
        case Choose():
            return f"choose {_literal(given.option)}"
        case TakeBack():
            return "take-back"
        case Mend(line=line):
            try:
                new: object = from_json(book.types[line.plugin, line.type], line.data)
            except (KeyError, BadInput):
                return f"mend {line.type} {line.data}"  # only a forged record holds such a one
            return f"mend {write_line(book, new)}"
        case Overrule():
            turned = f"{given.roll} {'passes' if given.passes else 'fails'}"
            parts = [] if given.roll is None else [turned]
            what = "; ".join([*parts, *(_fact(book, fact) for fact in given.facts)])
            return f"overrule {what} because {given.reason}"
    declared = book.commands.get(type(given))
    if declared is None:
        return type(given).__name__.lower()
    forms = [pattern_of(declared.cls, text) for text in declared.patterns]
    if len(forms) > 1:
        for form in forms:
            if Match(words_of(written := form.write(given))).read(form) == given:
                return written
    return forms[0].write(given)


def _allowed(book: Rulebook, given: Allow) -> str:
    try:
        return write_line(book, command_in(book, given))
    except Refusal:
        return f"{given.command.type} {given.command.data}"  # only a forged record holds such a one


def _fact(book: Rulebook, fact: Fact) -> str:
    try:
        event: object = from_json(book.types[fact.plugin, fact.type], fact.data)
    except (KeyError, BadInput):
        return f"{fact.type} {fact.data}"  # only a forged record holds such a one
    fields = record_of(type(event)).fields.items()
    given = ((name, shape) for name, shape in fields if not is_default(event, name))
    pairs = (f"{n}={' '.join(spelt(shape, getattr(event, n))) or 'none'}" for n, shape in given)
    return " ".join([fact.type, *pairs])


def _literal(text: str) -> str:
    return text if " ".join(words_of(text)) == text else f'"{text}"'
