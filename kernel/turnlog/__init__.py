"""A rules kernel for tabletop wargames: docs/plugins.md and docs/embedding.md are the guides."""

from turnlog import hooks
from turnlog.batch import Failure, Playout, Tally, audit_many, simulate, tally
from turnlog.bots import bot_move, play_bots
from turnlog.core.chance import Luck
from turnlog.core.engine import preview
from turnlog.core.errors import BadInput, PluginError, PluginMissing, Refusal, TurnlogError
from turnlog.core.events import (
    ChoiceMade,
    Declared,
    DiceRolled,
    Drawn,
    Entry,
    GameEnded,
    Modifier,
    TurnStarted,
)
from turnlog.core.hook import Hook
from turnlog.core.layouts import to_json
from turnlog.core.names import pick
from turnlog.core.narration import Heading, arithmetic, asking
from turnlog.core.offers import Choices, Offer, Preview, Range, Route, Spot
from turnlog.core.plugin import Plugin
from turnlog.core.questions import Choose, Draw, Forgotten, Question, Roll
from turnlog.core.reading import from_json
from turnlog.core.rule import Erratum, Ruling
from turnlog.core.spelling import Spelling
from turnlog.core.step import Step
from turnlog.core.view import View
from turnlog.files import Files
from turnlog.game import Game, load, resume
from turnlog.gamefile import GameFile
from turnlog.history import Move
from turnlog.log.jsonl import export_log, import_log
from turnlog.referee.audit import Audit, audit
from turnlog.referee.explain import Explanation, explain
from turnlog.referee.report import Line, narrate, report
from turnlog.reference import Manual, manual
from turnlog.registry import installed
from turnlog.starting import start

__all__ = [
    "Audit",
    "BadInput",
    "ChoiceMade",
    "Choices",
    "Choose",
    "Declared",
    "DiceRolled",
    "Draw",
    "Drawn",
    "Entry",
    "Erratum",
    "Explanation",
    "Failure",
    "Files",
    "Forgotten",
    "Game",
    "GameEnded",
    "GameFile",
    "Heading",
    "Hook",
    "Line",
    "Luck",
    "Manual",
    "Modifier",
    "Move",
    "Offer",
    "Playout",
    "Plugin",
    "PluginError",
    "PluginMissing",
    "Preview",
    "Question",
    "Range",
    "Refusal",
    "Roll",
    "Route",
    "Ruling",
    "Spelling",
    "Spot",
    "Step",
    "Tally",
    "TurnStarted",
    "TurnlogError",
    "View",
    "arithmetic",
    "asking",
    "audit",
    "audit_many",
    "bot_move",
    "explain",
    "export_log",
    "from_json",
    "hooks",
    "import_log",
    "installed",
    "load",
    "manual",
    "narrate",
    "pick",
    "play_bots",
    "preview",
    "report",
    "resume",
    "simulate",
    "start",
    "tally",
    "to_json",
]
