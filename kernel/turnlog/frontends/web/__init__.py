"""The viewer as one file, and the same page as a live table. docs/viewer.md is the guide."""

from turnlog.frontends.web.pages import page

__all__ = ["page"]
