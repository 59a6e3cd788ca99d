"""The command line: a thin client of the embedding API."""

from turnlog.frontends.cli.app import main

__all__ = ["main"]
