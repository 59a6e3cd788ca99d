"""The prompt of `play` on a terminal: history, and completion from the game's offers."""

import re
from collections.abc import Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from turnlog import Choices, Game, Manual, Route
from turnlog.frontends.cli.output import harmless


def typed_lines(game: Game, manual: Manual, asides: list[str]) -> Iterator[str]:
    """Ctrl-C drops the line that is being typed, and Ctrl-D leaves."""
    session: PromptSession[str] = PromptSession(complete_while_typing=False)
    while True:
        try:
            prompt = harmless(f"{'|'.join(game.awaited)}> ")
            yield session.prompt(prompt, completer=Words(game, manual, asides))
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


class Words(Completer):
    """A verb, and then the words that its patterns and its offers use."""

    def __init__(self, game: Game, manual: Manual, asides: Iterable[str]) -> None:
        self._game = game
        self._manual = manual
        self._asides = [*asides, "quit"]

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line = re.sub(r"^\s*(preview\s+)?([^\s:]+:\s*)?", "", document.text_before_cursor.lower())
        *before, typed = re.split(r"[\s,]+", line)
        for word in dict.fromkeys(self._after(before[0]) if before else self._verbs()):
            if word.lower().startswith(typed):
                yield Completion(harmless(word), -len(typed))

    def _verbs(self) -> Iterator[str]:
        if question := self._game.question:
            yield from question.options or ("roll",)
        else:
            offered = {offer.command for offer in self._game.offers()}
            for command in self._manual.commands:
                if command.cls in offered or not offered:
                    yield from _verbs_of(command.usage)
        yield from self._asides

    def _after(self, verb: str) -> Iterator[str]:
        if question := self._game.question:
            yield from question.options or ("?",)
        commands = [c for c in self._manual.commands if verb in _verbs_of(c.usage)]
        for offer in self._game.offers() if commands else ():
            if offer.command not in [command.cls for command in commands]:
                continue
            for example in offer.examples:
                yield from re.findall(r'"[^"]*"|\S+', self._game.words(example))[1:]
            for domain in offer.parameters.values():
                if isinstance(domain, Choices | Route):
                    values = domain.values if isinstance(domain, Choices) else domain.ends
                    yield from (f'"{value}"' if " " in value else value for value in values)
        for usage in (usage for command in commands for usage in command.usage):
            yield from re.findall(r"\b[a-z][a-z-]*", usage.partition(" ")[2])


def _verbs_of(usages: Iterable[str]) -> list[str]:
    return [verb for usage in usages for verb in usage.split()[0].split("|") if verb.islower()]
