"""A game file played to its end, past any foul, with the line that each event came from."""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from attrs import define, field

from turnlog.engine.events import Allowed, DiceRolled
from turnlog.engine.questions import Forgotten
from turnlog.engine.runner import SEQUENCE
from turnlog.referee.owners import is_forgotten
from turnlog.session import held
from turnlog.session.draft import Draft
from turnlog.session.game import Game
from turnlog.session.game_file import GameFile
from turnlog.session.verbs import say_in_order
from turnlog.text.lines import has_verb, read_named, split_seat
from turnlog.text.patterns import uncommented
from turnlog.text.roll_names import name_in
from turnlog.values.errors import BadInput, Refusal
from turnlog.values.names import folded

_REASON = "the record has it so"
_misfit = attrgetter("misfit")
_FEW_SEEDS, _MOST_SEEDS = 6, 60
_EVENTS_FOR_SEEDS = 3_000  # each seed costs a run of the record, so a long one gets fewer


class Stray(NamedTuple):
    """A typed roll that was not due."""

    line: int
    name: str
    fault: str


@define
class Transcript:
    """`answered` has the event that each line of dice gave, and `unasked` those that none did,
    with their names.

    `skipping` if rolls that were left out are taken as skipped.
    """

    game: Game
    recollection: Mapping[int, str]
    skipping: bool
    refusal: Refusal | None = None
    reached: int = 0
    answered: dict[int, int] = field(factory=dict)
    names: dict[int, str] = field(factory=dict)  # by event, what its line called it
    unasked: dict[int, str] = field(factory=dict)
    miscounts: dict[int, tuple[int, str]] = field(factory=dict)  # by event: the line, and its fault
    strays: list[Stray] = field(factory=list)
    commands: list[tuple[int, int]] = field(factory=list)  # each one's first event, and its line

    @property
    def faults(self) -> int:
        return len(self.game.events(Allowed)) + len(self.miscounts) + len(self.strays)

    @property
    def misfit(self) -> tuple[int, int, bool]:
        """Least is best. Nobody is said to have skipped a roll if some die would fit as well."""
        return -self.reached, self.faults, self.skipping

    @property
    def missing(self) -> list[int]:
        """The `?` rolls that stand in for lines left out, less any that only follow from a `?`."""
        found: list[int] = []
        follows = False
        for entry in self.game.entries() if self.unasked else ():
            if isinstance(roll := entry.event, DiceRolled):
                unasked = entry.seq in self.unasked
                found += [entry.seq] if unasked and (roll.needs or not follows) else []
                follows = unasked or (roll.unproved and bool(roll.needs))
        return found

    def line_of(self, seq: int) -> int | None:
        """The line that gave an event, or else that of the command before it."""
        if seq in self.miscounts:
            return self.miscounts[seq][0]
        if own := [number for number, event in self.answered.items() if event == seq]:
            return own[0]
        index = bisect_right(self.commands, seq, key=lambda command: command[0])
        return self.commands[index - 1][1] if index else None


def take_down(
    file: GameFile, start: Callable[[int], Game], recollection: Mapping[int, str]
) -> Transcript:
    """Dice that were made up must not put a record at fault, so others are tried until they fit.

    `start(n)` is the game before its first move, with the nth seed to try.
    """
    best, tries = _with_dice_of(file, start(0), recollection), 1
    while tries < _worth_trying(best):
        best = min(best, _with_dice_of(file, start(tries), recollection), key=_misfit)
        tries += 1
    return best


def _worth_trying(transcript: Transcript) -> int:
    """Most fouls are real, but dice that match nothing mostly follow a wrong guess."""
    game, skipping = transcript.game, transcript.skipping
    if game.dice != "table" or not (transcript.refusal or transcript.faults or skipping):
        return 0
    if not (skipping or any(is_forgotten(entry.event) for entry in game.entries())):
        return 0
    only_fouls = not (transcript.refusal or transcript.strays or transcript.miscounts or skipping)
    return min(_FEW_SEEDS if only_fouls else _MOST_SEEDS, _EVENTS_FOR_SEEDS // game.seq + 1)


def _with_dice_of(file: GameFile, start: Game, recollection: Mapping[int, str]) -> Transcript:
    """A roll that is left out is a `?`, unless the rest of the record shows that it was skipped."""
    clerk = partial(_Clerk, file, start, recollection)
    strict = _best(partial(clerk, passes_strays=False))
    if strict.refusal is None or strict.refusal.rule != SEQUENCE:
        return strict
    # Rolls that match nothing are more often the sign of a missing line, if play then breaks down.
    lenient = _best(partial(clerk, passes_strays=True))
    return strict if lenient.refusal else lenient


def _best(clerk: "Callable[..., _Clerk]") -> Transcript:
    made_up = clerk(skipping=False).take_down()
    if not made_up.unasked or not (made_up.refusal or made_up.faults):
        return made_up
    skipped = clerk(skipping=True).take_down()
    return min(made_up, skipped, key=_misfit)


class _Clerk:
    def __init__(
        self,
        file: GameFile,
        start: Game,
        recollection: Mapping[int, str],
        *,
        skipping: bool,
        passes_strays: bool,
    ) -> None:
        self._passes_strays = passes_strays
        self._file = file
        self._game = Game(bytes(start), start.plugins)
        self._has_forgotten = False
        self._game.warnings = start.warnings
        self._transcript = Transcript(self._game, recollection, skipping)
        self._waiting: dict[object, deque[int]] = defaultdict(deque)  # lines, by what they say

    def take_down(self) -> Transcript:
        transcript = self._transcript
        try:
            for number, line in _claims_after_dice(self._file.moves):
                self._take(number, transcript.recollection.get(number, line))
                transcript.reached += 1
            if self._game.held:
                self._write(number, held.finish)
            transcript.reached += 1
        except Refusal as refusal:
            transcript.refusal = Refusal(refusal.reason + self._earlier_foul(), refusal.rule)
        return transcript

    def _earlier_foul(self) -> str:
        """A line that was left out makes the next look like a foul, and a later one senseless."""
        game = self._game
        for entry in game.entries():
            if isinstance(entry.event, Allowed) and game.at(entry.seq).turn == game.view.turn:
                where = f"The slip may be at or before line {self._transcript.line_of(entry.seq)}"
                return f". {where}, which was taken as a foul: {entry.event.foul}"
        return ""

    def _take(self, number: int, line: str) -> None:
        said = _said(line)
        self._waiting[said].append(number)
        self._has_forgotten |= said is not None and type(said[0]) is Forgotten
        try:
            self._write(number, partial(say_in_order, line=line))
        except Refusal as refusal:
            if has_verb(self._game.view._book, "allow"):
                raise
            seat, command = split_seat(line)
            speaker = f'"{seat}": ' if seat else ""
            allowed = f"{speaker}allow {uncommented(command)} because {_REASON}"
            try:
                self._write(number, partial(say_in_order, line=allowed))
            except (Refusal, BadInput):
                raise refusal from None

    def _write(self, number: int, compose: Callable[[Draft], None]) -> None:
        def noted(draft: Draft) -> None:
            draft.skips_missing, draft.hears = self._transcript.skipping, True
            draft.strays = [] if self._passes_strays and self._transcript.commands else None
            compose(draft)
            self._note(number, draft)

        self._file._write(self._game, number, noted)

    def _note(self, number: int, draft: Draft) -> None:
        transcript = self._transcript
        transcript.unasked |= draft.made_up
        for seq, line, fault in draft.miscounts:
            own = next(iter(self._waiting[_said(line)]), number)
            transcript.miscounts[seq] = own, fault + self._doubt()
        for seq, line in draft.typed:
            if (said := _said(line)) is None:
                transcript.commands.append((seq, number))
            elif waiting := self._waiting[said]:
                transcript.answered[waiting.popleft()] = seq
                transcript.names[seq] = folded(name_in(said[1]))
        for line in draft.strays or ():
            waiting = self._waiting[_said(line)]
            name = folded(name_in(read_named(line)[1]))
            fault = f"the rules give no roll for `{line}`{self._meant(name) or self._doubt()}"
            transcript.strays.append(Stray(waiting.popleft() if waiting else number, name, fault))

    def _meant(self, name: str) -> str:
        """A roll that was left out may be the same one, by another name."""
        missing = self._transcript.unasked.values()
        alike = [full for full in missing if name.startswith(folded(full.split()[0]))]
        return f"; if it is the one that is missing, name it `{alike[-1]}`" if alike else ""

    def _doubt(self) -> str:
        """How many dice are due may rest on a roll that turnlog made up."""
        guessed = self._transcript.unasked or self._has_forgotten
        return ", unless a roll that nobody gave went otherwise" if guessed else ""


def _claims_after_dice(moves: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A claim among a command's dice must not have the later ones taken as forgotten."""
    claims: list[tuple[int, str]] = []
    for number, line in moves:
        verb = folded("".join(split_seat(line)[1].split()[:1]))
        if verb == "claim":
            claims.append((number, line))
            continue
        if verb not in ("roll", "skip"):
            yield from claims
            claims = []
        yield number, line
    yield from claims


def _said(line: str) -> tuple[object, tuple[str, ...]] | None:
    """What a line of dice says, however it is spaced; None for a command."""
    try:
        answer, words = read_named(line)
    except BadInput:
        return None
    return answer, tuple(words)
