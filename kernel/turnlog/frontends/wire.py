"""The JSON shapes that `--json` and `rpc` share. docs/rpc.md lists them."""

import json
from collections.abc import Mapping
from typing import Any, cast

import attrs

import turnlog
from turnlog import Branch, Entry, Game, Offer, Plugin, Preview, Question, View, to_json

Json = dict[str, Any]

_LONGEST_ERROR = 4_000


def dumps(data: object) -> str:
    """One line of ASCII, whatever the text in it."""
    return json.dumps(data, default=plain, check_circular=False)


def plain(value: Any) -> object:
    """What stands in JSON for a value that it has no form for."""
    if attrs.has(type(value)):
        return attrs.asdict(value, recurse=False)
    if isinstance(value, bytes):
        return value.hex()
    return dict(value) if isinstance(value, Mapping) else str(value)


def position(game: Game | Branch) -> Json:
    """The part of a status that needs no log."""
    return {
        "seq": game.seq,
        "turn": game.view.turn,
        "seats": game.view.seats,
        "awaited": game.awaited,
        "question": question(game.question),
        "result": game.result,
    }


def status(game: Game) -> Json:
    return {
        "scenario": game.scenario,
        "head": game.head,
        **position(game),
        "held": game.held,
        "vacant": game.vacant,
        "motion": game.motion,
        "to_play_again": turnlog.to_play_again(game),
        "damage": game.damage,
    }


def audited(
    game: Game, head: str | None = None, keys: Mapping[str, str] | None = None
) -> "turnlog.Audit":
    """The verdict on the game's own file, which the sound part alone would pass."""
    if not game.whole_log_open:
        return _unaudited(game)
    audit = turnlog.audit(game, head=head, keys=keys)
    if game.damage and game.damage.verdict == "altered" and audit.verdict != "altered":
        # The file was cut or swapped under the open game, whose head is the receipt for that.
        return turnlog.audit(game, head=game.head, keys=keys)
    return audit


def _unaudited(game: Game) -> "turnlog.Audit":
    """A seat cannot audit what it may not read, and a finding might quote a secret."""
    verdict: Any = "withheld"
    trust = "This game has secrets, so its log is handed out and audited only when it is over."
    audit = turnlog.Audit(
        verdict, game.head, trust, (), (), game.seq, {}, terms=turnlog.terms(game)
    )
    return attrs.evolve(audit, assurance=cast(Any, "not checked yet"))


def clipped(message: str) -> str:
    """An error without its middle, if it quotes a great deal of input."""
    if len(message) <= _LONGEST_ERROR:
        return message
    kept = _LONGEST_ERROR // 2 - 3
    return f"{message[:kept]} ... {message[-kept:]}"


def question(asked: Question | None) -> Json | None:
    return {**to_json(asked), "text": turnlog.asking(asked)} if asked else None


def event(entry: Entry) -> Json:
    """As a line of `export` has it."""
    return {
        "seq": entry.seq,
        "plugin": entry.plugin,
        "type": entry.type,
        "data": to_json(entry.event),
        "rule": entry.rule,
        "cause": entry.cause,
    }


def events(game: Game | Branch, since: int = 0) -> list[Json]:
    """Each event with its narration, which is null if the report passes over it."""
    return [event(e) | {"text": turnlog.narrate(e, view)} for e, view in game.walk(since)]


def state(game: Game | Branch, seq: int | None = None) -> Json:
    if seq is not None:
        view = game.at(seq)
    else:
        view = turnlog.opening(game) if isinstance(game, Game) else game.view
    return {
        "seq": game.seq if seq is None else seq,
        "turn": view.turn,
        "result": view.result,
        "damage": game.damage if isinstance(game, Game) else None,
        "state": states(game, view),
    }


def states(game: Game | Branch, view: View) -> Json:
    declared = turnlog.manual(game).states
    return {p.name: to_json(view[declared[p.name]]) for p in game.plugins if p.name in declared}


def offer(game: Game | Branch, offered: Offer) -> Json:
    return {
        "command": offered.command.__name__,
        "by": offered.by,
        "about": offered.about,
        "label": offered.label,
        "note": offered.note,
        "parameters": {
            name: {"kind": type(domain).__name__.lower(), **attrs.asdict(domain)}
            for name, domain in offered.parameters.items()
        },
        "examples": [command(game, example) for example in offered.examples],
    }


def command(game: Game | Branch, given: object) -> Json:
    return {"command": type(given).__name__, "fields": to_json(given), "line": game.words(given)}


def preview(previewed: Preview) -> Json:
    refusal, view = previewed.refusal, previewed.view
    return {
        "events": [
            event(e) | {"text": view and turnlog.narrate(e, view)} for e in previewed.entries
        ],
        "question": question(previewed.question),
        "refusal": refusal and {"reason": refusal.reason, "rule": refusal.rule},
    }


def odds(game: Game, line: str, by: str | None = None) -> "turnlog.Odds | None":
    """None if the command is refused, or its odds cannot be told."""
    try:
        return turnlog.odds(game, line, by)
    except turnlog.Refusal:
        return None


def whatif(result: "turnlog.WhatIf") -> Json:
    """Without the other game."""
    return attrs.asdict(result, filter=lambda field, _: not field.name.startswith("_"))


def plugins() -> list[Json]:
    return [_plugin(name, plugin) for name, plugin in turnlog.installed().items()]


def _plugin(name: str, plugin: Plugin | Exception) -> Json:
    if isinstance(plugin, Exception):
        return {"name": name, "error": str(plugin)}
    return {
        "name": name,
        "summary": plugin.summary,
        "scenario": plugin.scenario,
        "requires": [required.name for required in plugin.requires],
        "revision": plugin.revision,
        "error": None,
    }


def rules(manual: "turnlog.Manual") -> Json:
    return {
        "plugins": [_plugin(plugin.name, plugin) for plugin in manual.plugins],
        "rules": [
            {"id": rule, "sentence": sentence, "signature": manual.signatures[rule]}
            for rule, sentence in manual.rules.items()
        ],
        "commands": [
            {"command": c.cls.__name__, "usage": c.usage, "rule": c.rule, "sentence": c.sentence}
            for c in manual.commands
        ],
        "rulings": [attrs.asdict(r) | {"default": r.default} for r in manual.rulings],
        "claims": manual.claims,
        "hooks": manual.hooks,
    }
