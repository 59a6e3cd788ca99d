"""Replay applies each recorded event to the state, in order, and runs no rule."""

from collections.abc import Callable
from typing import Any

from turnlog.engine.corrections import Lapse, Mend, Overrule, TakeBack
from turnlog.engine.events import Progress
from turnlog.engine.plugin import Plugin
from turnlog.engine.questions import Answer
from turnlog.engine.rule import Erratum
from turnlog.engine.rulebook import Rulebook, Settings
from turnlog.engine.runner import Task, at_rest
from turnlog.engine.view import Moment, States, View, first_moment
from turnlog.log.records import FORMAT, Header, Input, Record, Revision, Unreadable, Upgrade
from turnlog.log.redo import Redo
from turnlog.log.rewind import lapsed, mended, overruled, redo_of, taken_back
from turnlog.log.trail import Link, Mark, Recall, Trail
from turnlog.log.type_table import TypeTable
from turnlog.values import limits
from turnlog.values.errors import BadInput, PluginError, PluginMissing, Refusal
from turnlog.values.layouts import unnamed
from turnlog.values.packing import record_of
from turnlog.values.reading import from_json
from turnlog.values.shapes import WrongType

KERNEL = "turnlog"  # its revision is the format whose rules of consent are in force
Folding = Callable[[States, int, tuple[Any, ...]], States]
Check = Callable[[Mark, tuple[Any, ...], int], Moment | None]
_link = tuple.__new__  # a third of the time of Link(...)


class Fold(Trail):
    """Every attribute is replaced and never changed, so a shallow copy is a checkpoint."""

    def __init__(self, header: Record, find: Callable[[str], Plugin]) -> None:
        if type(header) is not Header or not 1 <= header.format <= FORMAT:
            raise Unreadable("the log does not start with a header")
        self.header = header
        self.plugins = tuple(find(plugin.name) for plugin in header.plugins)
        self.revisions = dict.fromkeys((plugin.name for plugin in self.plugins), 1)
        self.revisions[KERNEL] = header.format
        self._raise_revisions(header.plugins)
        self.rulings = dict(header.rulings)
        try:
            self.book = Rulebook(self.plugins, self._settings())
            self.last = Link(first_moment(self.book).states, 0, 0, 0, None, (), None)
        except Exception as error:
            raise Unreadable(f"the header cannot be used: {error}") from error
        self._find_errata()
        self.type_table = TypeTable(self.book, header.types, header.rules)
        self.question = None
        self.looked_back = {}

    def __copy__(self) -> "Fold":
        twin = Fold.__new__(Fold)
        vars(twin).update(vars(self))
        return twin

    @property
    def view(self) -> View:
        book = self.book if self.can_change_rules else self.played_by
        return View(book, self.last.states, self.last.seq)

    @property
    def can_change_rules(self) -> bool:
        """A step ends under the rules that it began with, and today's must have someone to act."""
        if not self.errata or not self.last.commands:
            return True
        try:
            return self.question is None and at_rest(self.book, Moment(self.last.states))
        except Exception:
            return False  # an edited event has left a state that the rules cannot read

    def take(
        self, record: Record, folded: Folding | None = None, recall: Recall | None = None
    ) -> None:
        """If the record cannot be read, nothing changes. `folded` stands in for that method.

        With `recall`, the steps before this record are freed: it must give `followed_by(record)`.
        """
        if type(record) is Input:
            link, seq, commands, turn, opening = self._open(record)
            redo = self._redo_after(record) if self.redo or type(opening) is Task else None
            states, before, folded = link.states, recall or link, folded or self.folded
            for rows in record.steps:
                states = folded(states, seq, rows)
                seq += len(rows)
                link = before = _link(Link, (states, seq, commands, turn, opening, rows, before))
                opening = None
            self.last, self.question = link, record.question
            self.redo = redo if redo and (redo.commands or record.question) else None
        elif type(record) is Upgrade:
            self._upgrade(record)
        elif type(record) is Header:
            raise Unreadable("the log has a second header")

    def followed_by(self, record: Input) -> Link:
        """The link that this record's first step would follow."""
        return self._open(record)[0]

    def _open(self, record: Input) -> tuple[Link, int, int, int, Input | Task | None]:
        """The link that an input's first step follows, and what that step's link starts from."""
        last, kind = self.last, self.type_table.kind_of(record.type, record.data)
        states, seq, commands, turn, _, _, _ = last
        if not record.steps:
            raise Unreadable("an input has no step")
        if kind == "answer" and self.question:
            return last, seq, commands, turn, record
        if kind == "correction":
            mark = self._recorded_mark(record)
            return mark.earlier, seq, commands + 1, mark.turn, mark.task
        now = states[Progress].turn
        if now != turn and now > limits.TURNS_KEPT:
            last = _link(Link, (states, seq, commands, turn, None, (), None))
        return last, seq, commands + 1, now, record

    def repeats(self, record: Record) -> bool:
        """Whether the record that comes next is an earlier input, played again."""
        if not self.redo or type(record) is not Input:
            return False
        given = self.type_table.given(record.type, record.data)
        return self.redo.repeats(given, record.by, self.question, self.last.states[Progress].turn)

    def _redo_after(self, record: Input) -> Redo | None:
        given = self.type_table.given(record.type, record.data)
        if isinstance(given, TakeBack | Mend):
            return redo_of(self, given)
        turn = self.last.states[Progress].turn
        return self.redo.after(record, given, self.question, turn) if self.redo else None

    def folded(self, before: States, seq: int, rows: tuple[Any, ...]) -> States:
        """The states after these rows, which follow event `seq`."""
        if type(rows) is not tuple:
            raise Unreadable("a step is not a list of events")
        states, readers, left = {**before}, self.type_table.readers, iter(rows)
        try:
            for number, _, _, data in left:
                if type(number) is not int or number not in readers:
                    self.type_table.reader(number)
                read, reducers = readers[number]
                event = read(data)
                if reducers:
                    for owner, reduce in reducers:
                        states[owner] = reduce(states[owner], event)
        except Exception as error:
            done = len(rows) - len(list(left))
            entry = self.type_table.entry(rows[done - 1], seq + done)
            reason = f"this {entry.type} cannot be applied ({type(error).__name__}: {error})"
            raise Unreadable(reason, entry.seq, entry.rule) from error
        return states

    def take_checked(self, record: Input, check: Check) -> None:
        """Take an input a step at a time. Before its rows are folded, `check` has each step, its
        rows and its place from 1. If the rules gave those very rows, it returns where they ended.
        """
        link, seq, commands, turn, opening = self._open(record)
        redo, end = self._redo_after(record), None
        for number, rows in enumerate(record.steps, 1):
            if type(rows) is not tuple:
                raise Unreadable("a step is not a list of events")
            if end:
                mark = Mark(Task(end._replace(asks=bool(redo))), (), link, turn)
            else:
                mark = self._recorded_mark(record) if opening else self.mark_of_advance()
            end = check(mark, rows, number)
            states = end.states if end else self.folded(link.states, seq, rows)
            seq += len(rows)
            self.last = link = _link(Link, (states, seq, commands, turn, opening, rows, link))
            opening, self.redo = None, redo
        self.question = record.question
        self.redo = redo if redo and (redo.commands or record.question) else None

    def _recorded_mark(self, record: Input) -> Mark:
        try:
            return self.mark_for(self.type_table.given(record.type, record.data), record.by)
        except Refusal as refusal:
            raise Unreadable(refusal.reason, self.seq + 1, refusal.rule) from refusal

    def mark_for(self, given: object, by: str) -> Mark:
        """The step that an input belongs to, as far as it has got."""
        if self.question and isinstance(given, Answer) and (mark := self.mark):
            return mark._replace(task=mark.task.answered(given))
        if type(given) is TakeBack:
            return taken_back(self, given, by)
        if type(given) is Mend:
            return mended(self, given, by)
        if type(given) is Lapse:
            return lapsed(self, given)
        if type(given) is Overrule:
            return overruled(self, given, by)
        return self.mark_of_command(given, by, self.last.states[Progress].turn)

    def upgrade_needed(self, *, new_rules: bool) -> Upgrade | None:
        """The record that names what today's plugins declare and, if wanted, their revisions."""
        latest = self._installed() if new_rules else {KERNEL: FORMAT}
        raised = tuple(Revision(name, n) for name, n in latest.items() if n > self.revisions[name])
        rulings = {k: v for k, v in self.book.readings.items() if k not in self.rulings}
        types, rules = self.type_table.missing
        if not (raised or rulings or types or rules):
            return None
        return Upgrade(raised, rulings, types, rules)

    def _upgrade(self, record: Upgrade) -> None:
        self._raise_revisions(record.plugins)
        self._find_errata()
        for name, reading in record.rulings.items():
            if self.book.readings.get(name) != reading:
                raise Unreadable(f"an upgrade changes the ruling {name}")
        self.rulings = self.rulings | dict(record.rulings)
        types, rules = self.type_table.types + record.types, self.type_table.rules + record.rules
        self.type_table = TypeTable(self.book, types, rules)

    def _find_errata(self) -> None:
        """`errata` are those since the log's revisions, and `played_by` the rules before them."""
        self.errata: tuple[tuple[str, Erratum], ...] = tuple(
            (plugin.name, erratum)
            for plugin in self.plugins
            for erratum in plugin.errata
            if erratum.revision > self.revisions[plugin.name]
        )
        self.played_by = self.book.before([e for _, e in self.errata]) if self.errata else self.book

    def _installed(self) -> dict[str, int]:
        return {KERNEL: FORMAT} | {plugin.name: plugin.revision for plugin in self.plugins}

    def _raise_revisions(self, revisions: tuple[Revision, ...]) -> None:
        installed = self._installed()
        for wanted in revisions:
            name, revision = wanted.name, wanted.revision
            if name not in installed or revision < self.revisions[name]:
                raise Unreadable(f"the revision of {name} falls, or it is not in the game")
            if revision > installed[name]:
                raise PluginMissing(
                    f"the log needs revision {revision} of {name}, "
                    f"and revision {installed[name]} is installed"
                )
            self.revisions = self.revisions | {name: revision}

    def _settings(self) -> Settings:
        header = self.header
        if not 0 <= (header.seed or 0) <= limits.LARGEST_NUMBER:
            raise BadInput("the seed is out of range")
        if header.dice == "sealed" and not (header.signed or header.parent):
            raise BadInput("sealed dice need a signed game")
        names = {plugin.name for plugin in self.plugins}
        if len(names) < len(self.plugins) or header.scenario not in names:
            raise PluginError("a plugin is named twice, or the scenario is not among them")
        setups: dict[str, object] = {
            plugin.name: _setup(plugin._setup.cls, header.setup.get(plugin.name, {}))
            for plugin in self.plugins
            if plugin._setup
        }
        return Settings(header.dice, header.seed, header.rulings, setups, header.position)


def _setup(cls: type, data: object) -> object:
    shape = record_of(cls)
    try:
        return shape.unpacker(unnamed(shape.layout, data))
    except WrongType:  # the class may have gained fields since
        return from_json(cls, data)
