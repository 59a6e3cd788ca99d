"""A rules kernel for tabletop wargames: docs/plugins.md and docs/embedding.md are the guides."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnlog import hooks
    from turnlog.auditing.auditor import Finding
    from turnlog.auditing.unproved import Unproved
    from turnlog.engine.chance import Luck
    from turnlog.engine.corrections import Allow
    from turnlog.engine.events import (
        Allowed,
        ChoiceMade,
        Declared,
        DiceRolled,
        Drawn,
        Entry,
        GameEnded,
        Lapsed,
        Mended,
        Overruled,
        RollSkipped,
        TakenBack,
        TurnStarted,
    )
    from turnlog.engine.hook import Hook
    from turnlog.engine.offers import Choices, Offer, Preview, Range, Route, Spot, Zone
    from turnlog.engine.plugin import Plugin
    from turnlog.engine.questions import Choose, Draw, Forgotten, Question, Roll, Skip
    from turnlog.engine.registry import installed
    from turnlog.engine.rule import Erratum, Ruling
    from turnlog.engine.rulebook import DiceMode
    from turnlog.engine.runner import preview
    from turnlog.engine.secrets import Withheld
    from turnlog.engine.step import Step
    from turnlog.engine.terms import Term, cited, departures
    from turnlog.engine.view import View
    from turnlog.log.file import read_bytes, write_new
    from turnlog.log.jsonl import export_log, import_log
    from turnlog.referee.audit import Audit, Result, audit
    from turnlog.referee.diff import Diff, diff
    from turnlog.referee.explain import Explanation, Reason, explain, reasons
    from turnlog.referee.fork import fork
    from turnlog.referee.fouls import Foul, fouls
    from turnlog.referee.hearing import Hearing, hear
    from turnlog.referee.judge import Judgement, judge
    from turnlog.referee.luck import SideLuck, luck
    from turnlog.referee.many_games import Failure, Playout, Statistics, audit_many, simulate, tally
    from turnlog.referee.odds import Chance, Odds, Rollouts, odds
    from turnlog.referee.report import Line, narrate, report, text_map
    from turnlog.referee.terms import opening, terms
    from turnlog.referee.transcript import game_file_of
    from turnlog.referee.trust import Assurance
    from turnlog.referee.whatif import WhatIf, whatif
    from turnlog.session.bots import bot_move, play_bots
    from turnlog.session.branch import Branch, branch
    from turnlog.session.files import Files
    from turnlog.session.foreign import FileFormat, Translation
    from turnlog.session.game import Game, load, resume
    from turnlog.session.game_file import GameFile
    from turnlog.session.history import Damage, Move
    from turnlog.session.keys import Key
    from turnlog.session.legal import legal_moves, sample_moves
    from turnlog.session.manual import Manual, manual
    from turnlog.session.motions import Motion
    from turnlog.session.own_lines import beside_bots, mendable, to_play_again
    from turnlog.session.schemas import schema
    from turnlog.session.seen import Seen
    from turnlog.session.starting import start
    from turnlog.session.user_library import library, set_library
    from turnlog.text.narration import Aside, Heading, arithmetic, asking, inline
    from turnlog.values.building import evolve
    from turnlog.values.declaring import frozen
    from turnlog.values.errors import (
        BadInput,
        PluginError,
        PluginMissing,
        Refusal,
        TurnlogError,
        at_key,
    )
    from turnlog.values.layouts import to_json
    from turnlog.values.modifiers import Modifier, total
    from turnlog.values.names import pick, plural
    from turnlog.values.reading import from_json
    from turnlog.values.spelling import Prose, Spelling
    from turnlog.values.toml import read_toml
else:
    # No program needs all of these, so each loads when it is first named.
    _MODULES = {
        "auditing.auditor": "Finding",
        "auditing.unproved": "Unproved",
        "engine.chance": "Luck",
        "engine.corrections": "Allow",
        "engine.events": (
            "Allowed ChoiceMade Declared DiceRolled Drawn Entry GameEnded "
            "Lapsed Mended Overruled RollSkipped TakenBack TurnStarted"
        ),
        "engine.hook": "Hook",
        "engine.offers": "Choices Offer Preview Range Route Spot Zone",
        "engine.plugin": "Plugin",
        "engine.questions": "Choose Draw Forgotten Question Roll Skip",
        "engine.registry": "installed",
        "engine.rule": "Erratum Ruling",
        "engine.rulebook": "DiceMode",
        "engine.runner": "preview",
        "engine.secrets": "Withheld",
        "engine.step": "Step",
        "engine.terms": "Term cited departures",
        "engine.view": "View",
        "log.file": "read_bytes write_new",
        "log.jsonl": "export_log import_log",
        "referee.audit": "Audit Result audit",
        "referee.diff": "Diff diff",
        "referee.explain": "Explanation Reason explain reasons",
        "referee.fork": "fork",
        "referee.fouls": "Foul fouls",
        "referee.hearing": "Hearing hear",
        "referee.judge": "Judgement judge",
        "referee.luck": "SideLuck luck",
        "referee.many_games": "Failure Playout Statistics audit_many simulate tally",
        "referee.odds": "Chance Odds Rollouts odds",
        "referee.report": "Line narrate report text_map",
        "referee.terms": "opening terms",
        "referee.transcript": "game_file_of",
        "referee.trust": "Assurance",
        "referee.whatif": "WhatIf whatif",
        "session.bots": "bot_move play_bots",
        "session.branch": "Branch branch",
        "session.files": "Files",
        "session.foreign": "FileFormat Translation",
        "session.game": "Game load resume",
        "session.game_file": "GameFile",
        "session.history": "Damage Move",
        "session.keys": "Key",
        "session.legal": "legal_moves sample_moves",
        "session.manual": "Manual manual",
        "session.motions": "Motion",
        "session.own_lines": "beside_bots mendable to_play_again",
        "session.schemas": "schema",
        "session.seen": "Seen",
        "session.starting": "start",
        "session.user_library": "library set_library",
        "text.narration": "Aside Heading arithmetic asking inline",
        "values.building": "evolve",
        "values.declaring": "frozen",
        "values.errors": "BadInput PluginError PluginMissing Refusal TurnlogError at_key",
        "values.layouts": "to_json",
        "values.modifiers": "Modifier total",
        "values.names": "pick plural",
        "values.reading": "from_json",
        "values.spelling": "Prose Spelling",
        "values.toml": "read_toml",
    }
    _HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}

    def __getattr__(name):
        if name == "hooks":
            return import_module("turnlog.hooks")
        if name not in _HOMES:
            raise AttributeError(f"module 'turnlog' has no attribute {name!r}")
        globals()[name] = found = getattr(import_module(f"turnlog.{_HOMES[name]}"), name)
        return found

    def __dir__():
        return __all__


__all__ = [
    "Allow",
    "Allowed",
    "Aside",
    "Assurance",
    "Audit",
    "BadInput",
    "Branch",
    "Chance",
    "ChoiceMade",
    "Choices",
    "Choose",
    "Damage",
    "Declared",
    "DiceMode",
    "DiceRolled",
    "Diff",
    "Draw",
    "Drawn",
    "Entry",
    "Erratum",
    "Explanation",
    "Failure",
    "FileFormat",
    "Files",
    "Finding",
    "Forgotten",
    "Foul",
    "Game",
    "GameEnded",
    "GameFile",
    "Heading",
    "Hearing",
    "Hook",
    "Judgement",
    "Key",
    "Lapsed",
    "Line",
    "Luck",
    "Manual",
    "Mended",
    "Modifier",
    "Motion",
    "Move",
    "Odds",
    "Offer",
    "Overruled",
    "Playout",
    "Plugin",
    "PluginError",
    "PluginMissing",
    "Preview",
    "Prose",
    "Question",
    "Range",
    "Reason",
    "Refusal",
    "Result",
    "Roll",
    "RollSkipped",
    "Rollouts",
    "Route",
    "Ruling",
    "Seen",
    "SideLuck",
    "Skip",
    "Spelling",
    "Spot",
    "Statistics",
    "Step",
    "TakenBack",
    "Term",
    "Translation",
    "TurnStarted",
    "TurnlogError",
    "Unproved",
    "View",
    "WhatIf",
    "Withheld",
    "Zone",
    "arithmetic",
    "asking",
    "at_key",
    "audit",
    "audit_many",
    "beside_bots",
    "bot_move",
    "branch",
    "cited",
    "departures",
    "diff",
    "evolve",
    "explain",
    "export_log",
    "fork",
    "fouls",
    "from_json",
    "frozen",
    "game_file_of",
    "hear",
    "hooks",
    "import_log",
    "inline",
    "installed",
    "judge",
    "legal_moves",
    "library",
    "load",
    "luck",
    "manual",
    "mendable",
    "narrate",
    "odds",
    "opening",
    "pick",
    "play_bots",
    "plural",
    "preview",
    "read_bytes",
    "read_toml",
    "reasons",
    "report",
    "resume",
    "sample_moves",
    "schema",
    "set_library",
    "simulate",
    "start",
    "tally",
    "terms",
    "text_map",
    "to_json",
    "to_play_again",
    "total",
    "whatif",
    "write_new",
]
