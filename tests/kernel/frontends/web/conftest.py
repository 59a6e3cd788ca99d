import os
import shutil
import threading
from contextlib import ExitStack, contextmanager
from functools import cache

import pytest

from tests.kernel.frontends.web.clubhouse import Organiser
from tests.kernel.frontends.web.player import Player
from turnlog.frontends.web import page, server, site
from turnlog.frontends.web.home.routes import Home
from turnlog.frontends.web.table import Table
from turnlog.frontends.web.table_routes import one_table

TOKEN = "sesame"
PATIENCE = 60_000  # milliseconds, and spent only on a failure
DESKTOP = {"viewport": {"width": 1120, "height": 700}}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None and os.environ.get("CI"):
        pytest.fail("CI must have chromium on PATH")
    if chromium is None:
        pytest.skip("there is no chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-smooth-scrolling"]  # a scroll ends with its key press
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="module")
def tab_for(browser):
    """One desktop tab and one phone serve a whole module, as a new one takes seconds to start."""

    @cache
    def tab(phone):
        made = browser.new_page(**(PHONE if phone else DESKTOP))
        made.set_default_timeout(PATIENCE)
        return made

    return tab


@pytest.fixture
def visit(tab_for, serve):
    """Opens an address. The test fails on any console error, or any request to another place.

    It asks for `serve` so as to leave each page before its table stops.
    """
    errors, own = [], ["data:"]
    listeners = {
        "console": lambda message: message.type == "error" and errors.append(message.text),
        "pageerror": lambda error: errors.append(str(error)),
        "request": lambda r: r.url.startswith(tuple(own)) or errors.append(r.url),
    }
    with ExitStack() as stack:

        def opened(url, phone=False):
            stack.close()
            tab = tab_for(phone)
            own.append(url.split("#")[0].split("?")[0])
            stack.callback(tab.unroute_all, behavior="ignoreErrors")  # the next test has this tab
            stack.callback(tab.goto, "about:blank")
            for event, listener in listeners.items():
                tab.on(event, listener)
                stack.callback(tab.remove_listener, event, listener)
            tab.goto(url)
            tab.wait_for_selector("body.ready")
            return tab

        yield opened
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
def running(routes):
    with site.listen(0) as listener:
        port = listener.getsockname()[1]
        served = server.server(routes, TOKEN, port)
        thread = threading.Thread(target=served.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{port}/?token={TOKEN}"
        finally:
            served.should_exit = True
            thread.join()


@pytest.fixture
def sit(serve, visit):
    """Serves a game, and gives a player who has it open."""
    return lambda game, bots=(), phone=False: Player(visit(serve(game, bots), phone), game, phone)


@pytest.fixture
def serve():
    """Serves a game until the test ends, and gives its address."""
    with ExitStack() as stack:
        yield lambda game, bots=(): stack.enter_context(running(one_table(Table(game, bots))))


@pytest.fixture
def club(tmp_path):
    """The organiser of an empty folder."""
    (folder := tmp_path / "club").mkdir()
    with running(Home(folder).routes) as url:
        yield Organiser(url, folder)
