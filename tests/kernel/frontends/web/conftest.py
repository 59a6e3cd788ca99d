import os
import shutil
import threading
from contextlib import ExitStack, contextmanager

import pytest

from turnlog.frontends.web import page, server

TOKEN = "sesame"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None and os.environ.get("CI"):
        pytest.fail("CI must have chromium on PATH")
    if chromium is None:
        pytest.skip("there is no chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def visit(browser):
    """Opens an address. The test fails on any console error, or any request to another place."""
    errors, tabs = [], []

    def opened(url, phone=False):
        tabs.append(tab := browser.new_page(**(PHONE if phone else DESKTOP)))
        own = ("data:", url.split("#")[0].split("?")[0])
        tab.on("console", lambda message: message.type == "error" and errors.append(message.text))
        tab.on("pageerror", lambda error: errors.append(str(error)))
        tab.on("request", lambda request: request.url.startswith(own) or errors.append(request.url))
        tab.goto(url)
        tab.wait_for_selector("body.ready")
        return tab

    yield opened
    for tab in tabs:
        tab.close()
    assert errors == []


@pytest.fixture
def view(visit, tmp_path):
    """Writes a game's page to a file, and opens that."""

    def opened(game, link="", phone=False):
        path = tmp_path / "game.html"
        path.write_text(page(game), encoding="utf-8")
        return visit(path.as_uri() + link, phone)

    return opened


@contextmanager
def _running(game, bots):
    with server.listen(0) as listener:
        port = listener.getsockname()[1]
        running = server.server(server.Table(game, bots), TOKEN, port)
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{port}/?token={TOKEN}"
        finally:
            running.should_exit = True
            thread.join()


@pytest.fixture
def serve():
    """Serves a game until the test ends, and gives its address."""
    with ExitStack() as stack:
        yield lambda game, bots=(): stack.enter_context(_running(game, bots))
