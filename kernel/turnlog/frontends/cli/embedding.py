"""For frontends in other languages: `rpc` and `schema`."""

import sys
from contextlib import redirect_stdout
from json import dumps
from typing import Annotated

from cyclopts import Parameter

import turnlog
from turnlog.frontends.cli.arguments import AddOns, GameName, game_file


def rpc() -> None:
    """Serve JSON-RPC 2.0 on stdin and stdout, one message a line, until stdin ends."""
    from turnlog.frontends.rpc import serve

    replies = sys.stdout
    with redirect_stdout(sys.stderr):  # a plugin that prints must not break the protocol
        serve(sys.stdin.buffer, replies)


def schema(
    scenario: GameName,
    /,
    *,
    add_ons: AddOns = None,
    json: Annotated[bool, Parameter(show=False)] = False,
) -> None:
    """Print JSON Schema for a scenario's setup, commands, events and state."""
    file = game_file(scenario, add_ons=add_ons)
    print(dumps(turnlog.schema(file.scenario, file.add_ons), indent=None if json else 2))
