"""A game in hand: starting it, playing on, signing and storing it."""

from turnlog.session import copies, seen  # noqa: F401  # each teaches a game something
