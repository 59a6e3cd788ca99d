"""What the home page asks for. It knows nothing of HTTP."""

from base64 import b64encode
from pathlib import PurePath
from secrets import token_hex

from attrs import field

import turnlog
from turnlog import BadInput, Game, GameFile, frozen
from turnlog.frontends.web.club.organiser import hosted
from turnlog.frontends.web.home import catalogue, rulings
from turnlog.frontends.web.home.drafts import Draft
from turnlog.frontends.web.home.positions import Click, Position
from turnlog.frontends.web.home.rehearsal import Rehearsal
from turnlog.frontends.web.home.shelf import Shelf
from turnlog.frontends.web.table_routes import Shared
from turnlog.frontends.wire import Json

_MOST_REHEARSALS = 8
_ONLY_TO_LOOK_AT = (".html", ".svg", ".png", ".jpg", ".jpeg")


@frozen
class Ask:
    """`name` is a file's or a rehearsal's. `data` is a file that the browser has read.

    A new game that is `hosted` is to be played through links.
    """

    draft: Draft = field(factory=Draft)
    click: Click | None = None
    seq: int | None = None
    kind: rulings.Kind = "game"
    name: str = ""
    data: bytes | None = None
    hosted: bool = False


class Desk:
    """Disputes live in the browser. Only their latest tables are here, and only in memory."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.rehearsals: dict[str, Shared] = {}

    def index(self, ask: Ask) -> Json:
        return {
            "scenarios": catalogue.scenarios(),
            "folder": str(self.shelf.folder.resolve()),
            "files": self.shelf.listed(),
        }

    def form(self, ask: Ask) -> Json:
        return catalogue.form(ask.draft)

    def position(self, ask: Ask) -> Json:
        position = Position(ask.draft)
        return position.after(ask.click) if ask.click else position.shown()

    def start(self, ask: Ask) -> Json:
        game = hosted(ask.draft.file) if ask.hosted else ask.draft.file.start()
        return _seated(game, self.shelf.keep(bytes(game), game.scenario))

    def open(self, ask: Ask) -> Json:
        """A log gives its name on the shelf, with its seats. A typed-up dispute gives its draft."""
        data, stem = ask.data, PurePath(ask.name).stem
        if ask.name.lower().endswith(".replay"):
            game = turnlog.load(self.shelf.path(ask.name) if data is None else data)
            return _seated(game, ask.name if data is None else self.shelf.keep(data, stem))
        if data is None:
            data = turnlog.read_bytes(self.shelf.path(ask.name))
        name = f"“{ask.name}”"
        if ask.name.lower().endswith(_ONLY_TO_LOOK_AT):
            advice = "Open it by itself, or ask for the game file or the log"
            raise BadInput(f"{name} is a page or a picture, which cannot be changed. {advice}")
        try:
            file = GameFile.parse(data.decode("utf-8-sig"), name=name)
        except UnicodeDecodeError:
            raise BadInput(f"{name} is neither a .replay log nor UTF-8 text") from None
        game, draft = file.start(moves=False), Draft.of(file)
        if draft.claims or (file.dice == "table" and "position" in draft.keys):
            return {"draft": draft}
        if ask.hosted and not file.moves:
            game = hosted(file)
        file.play(game)
        return _seated(game, self.shelf.keep(bytes(game), stem))

    def rehearse(self, ask: Ask) -> Json:
        table, name = Rehearsal(ask.draft), token_hex(8)
        self.rehearsals = dict(
            [*self.rehearsals.items(), (name, Shared(table))][-_MOST_REHEARSALS:]
        )
        return {
            "name": name,
            "changes": 0,
            "fitting": len(table.transcript),
            "misfit": table.misfit,
            "over": table.over_at_once,
        }

    def transcript(self, ask: Ask) -> Json:
        """A table that is `gone`, after a restart, is for the page to ask for again."""
        shared = self.rehearsals.get(ask.name)
        if not (shared and isinstance(shared.table, Rehearsal)):
            return {"gone": True}
        changes, draft = shared.table.changes, Draft().with_lines(shared.table.transcript)
        return {"changes": changes, "moves": draft.moves, "claims": draft.claims}

    def ruling(self, ask: Ask) -> Json:
        return rulings.ruling(ask.draft, ask.seq)

    def save(self, ask: Ask) -> Json:
        return {"data": b64encode(rulings.saved(ask.draft, ask.kind, ask.seq)).decode()}


def _seated(game: Game, name: str) -> Json:
    """A game that is `vacant` has yet to be joined, and a `secret` one cannot share a screen."""
    return {
        "name": name,
        "seats": {} if game.result else game.view.seats,
        "vacant": set(game.vacant) >= set(game.view.seats),
        "secret": game.has_secrets,
    }
