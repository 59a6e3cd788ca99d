"""A tab carries on after a lost request or a restart, and shows no raw JSON."""

import threading

import pytest
from playwright.sync_api import expect

import turnlog
from tests.kernel.frontends.web.player import Player
from tests.kernel.frontends.web.positions import battle, foe, lines, mech
from tests.kernel.frontends.web.test_server import fetch
from turnlog.frontends.web import server, site
from turnlog.frontends.web.table import Table
from turnlog.frontends.web.table_routes import one_table


@pytest.fixture
def game():
    return battle("weapon", mech("A", "0505"), foe("B", "0504"))


@pytest.fixture
def tab(browser):
    """One of its own, because these tests fail requests on purpose."""
    with browser.new_page() as made:
        made.set_default_timeout(120_000)
        yield made


def seated(tab, url, game):
    tab.goto(url)
    tab.wait_for_selector("body.ready")
    return Player(tab, game)


def test_an_order_whose_answer_is_lost_is_recorded_once(serve, tab, game):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    player = seated(tab, serve(game), game)
    tab.route("**/do?*", lose_the_answer, times=1)
    player.give()
    assert lines(game) == ["fire A at B"]
    assert (player.line, player.text("#refusal")) == ("fire B at A", "")


def test_an_order_that_lacks_a_lost_click_cannot_be_given(serve, tab, game):
    player = seated(tab, serve(game), game)
    tab.route("**/plan?*", lambda route: route.abort(), times=2)
    player.pick("weapons", "ML1")
    expect(tab.locator("#confirm")).to_be_disabled()
    player.pick("weapons", "ML1")
    assert player.line == "fire A at B with ML1"


def test_a_tab_carries_on_after_a_restart(tab, game, tmp_path):
    game.save(log := tmp_path / "game.replay")

    def start():
        listener, token = site.address_for(log, 0)
        port = listener.getsockname()[1]
        running = server.server(one_table(Table(turnlog.resume(log))), token, port)
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()

        def stop():
            running.should_exit = True
            thread.join()
            listener.close()

        return f"http://127.0.0.1:{port}/?token={token}", stop

    url, stop = start()
    try:
        seated(tab, url, game)
        stop()
        expect(tab.locator("#connection")).to_contain_text("does not answer")
        turnlog.resume(log).do("hold A")
        _, stop = start()
        expect(tab.locator("#line")).to_have_value("fire B at A")
        expect(tab.locator("#connection")).to_be_empty()
    finally:
        stop()


def test_another_port_gets_another_token(tmp_path):
    first, token = site.address_for(tmp_path / "game.replay", 0)
    second, other = site.address_for(tmp_path / "game.replay", 0)  # the first is still taken
    with first, second:
        assert token != other


def test_a_page_that_cannot_be_made_says_so_in_words(serve, game, tmp_path):
    game.save(log := tmp_path / "game.replay")
    url = serve(turnlog.resume(log))
    log.unlink()
    assert fetch(url)[1].startswith("The game cannot be shown: ")
