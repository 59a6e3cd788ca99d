"""What a game's plugins declare, for help screens and frontends."""

import re
from collections.abc import Iterable, Mapping
from inspect import signature

from turnlog.engine.callers import load_lazy_modules
from turnlog.engine.claims import Phrase
from turnlog.engine.plugin import Plugin
from turnlog.engine.rule import Rule, Ruling
from turnlog.engine.rulebook import Rulebook, Settings
from turnlog.session.branch import Branch
from turnlog.session.game import Game
from turnlog.session.header import plugins_of
from turnlog.text.patterns import pattern_of
from turnlog.text.statements import Blank, claim_blanks, claim_forms, claim_usage
from turnlog.values.declaring import frozen


@frozen
class CommandHelp:
    plugin: str
    cls: type
    usage: tuple[str, ...]
    rule: str
    sentence: str


@frozen
class ClaimHelp:
    """A word of `phrases` in braces is one of the `blanks`. The claim is about these `events`."""

    phrases: tuple[Phrase, ...]
    blanks: Mapping[str, Blank]
    events: tuple[type, ...]


@frozen
class HookHelp:
    id: str
    query: bool
    parameters: tuple[str, ...]
    sentence: str


@frozen
class Manual:
    """`rules` has each rule's sentence by its id, and `signatures` what a replacement takes.

    Classes are listed by their plugin's name.
    """

    plugins: tuple[Plugin, ...]
    rules: Mapping[str, str]
    commands: tuple[CommandHelp, ...]
    rulings: tuple[Ruling, ...]
    hooks: tuple[HookHelp, ...]
    events: Mapping[str, tuple[type, ...]]
    states: Mapping[str, type]
    setup_keys: Mapping[str, type]
    claims: tuple[str, ...]
    signatures: Mapping[str, str]
    claim_forms: tuple[ClaimHelp, ...]


def manual(scenario: str | Plugin | Game | Branch, add_ons: Iterable[str | Plugin] = ()) -> Manual:
    if isinstance(scenario, Game | Branch):
        members = scenario.plugins
    else:
        members = plugins_of(scenario, add_ons)
    load_lazy_modules(members, drawing=True)
    book = Rulebook(members, Settings())
    commands = (
        CommandHelp(
            plugin.name,
            command.cls,
            tuple(pattern_of(command.cls, text).usage for text in command.patterns),
            command.rule.id,
            command.rule.sentence,
        )
        for plugin in book.plugins
        for command in plugin._commands.values()
    )
    hooks = (hook for plugin in book.plugins for hook in plugin._hooks.values())
    return Manual(
        members,
        {rule.id: rule.sentence for rule in book.rules.values()},
        tuple(commands),
        tuple(book.rulings.values()),
        tuple(HookHelp(hook.id, hook.query, hook.parameters, hook.sentence) for hook in hooks),
        {plugin.name: tuple(plugin._events.values()) for plugin in book.plugins},
        {plugin.name: plugin._state.cls for plugin in book.plugins if plugin._state},
        {plugin.name: plugin._typed_setup for plugin in book.plugins if plugin._typed_setup},
        tuple(map(claim_usage, claim_forms(book))),
        {rule.id: _signature(rule) for rule in book.rules.values()},
        tuple(ClaimHelp(tuple(f.phrases), claim_blanks(f), f.events) for f in claim_forms(book)),
    )


def _signature(rule: Rule) -> str:
    return re.sub(r"\b(?:[a-z_]\w*\.)+(?=[A-Z])", "", str(signature(rule.function)))
