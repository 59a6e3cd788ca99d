"""The page's controls, on the toy duel."""

import re

import pytest
from playwright.sync_api import expect

import turnlog
from tests.kernel.duel import duel
from tests.kernel.scene.meadow import QUIET_TURN, meadow, played, puddles


def at(tab, seq):
    expect(tab.locator("#when")).to_contain_text(f"event {seq} of")


def test_the_report_and_the_board_keep_step_with_the_timeline(view):
    tab = view(played())
    at(tab, 7)
    expect(tab.locator("#world")).to_contain_text("12 paces")
    tab.locator("#scrubber").fill("3")
    expect(tab.locator("#report [aria-current] .seq")).to_have_text("3")
    expect(tab.locator("#world")).not_to_contain_text("12 paces")
    tab.locator("#report").get_by_text("blue is hit").click()
    at(tab, 7)
    expect(tab.locator("#caption")).to_have_text("blue is hit, and has 1 wounds.")


def test_keys_and_buttons_step_by_event_and_by_turn(view):
    # A shot that misses is 5 events, so the second turn starts at 1 + 4 × 5 + 1.
    tab = view(played(*QUIET_TURN, "draw red"))
    keys = [("Home", 0), ("PageDown", 1), ("ArrowRight", 2), ("ArrowDown", 22), ("ArrowLeft", 21)]
    for key, seq in [*keys, ("PageUp", 1), ("End", 24)]:
        tab.keyboard.press(key)
        at(tab, seq)
    for button, seq in [("Previous turn", 22), ("Previous phase", 1), ("Next event", 2)]:
        tab.get_by_label(button).click()
        at(tab, seq)
    tab.get_by_role("button", name="Play").click()
    expect(tab.locator("#when")).not_to_contain_text("event 2 of")


def test_a_warning_may_name_a_file_whose_name_is_not_unicode(view):
    game = played()
    game.warnings += ("the torn end of the log was moved to caf\udce9.torn-1",)
    tab = view(game)
    tab.get_by_role("tab", name="Audit").click()
    expect(tab.get_by_text("moved to caf?.torn-1")).to_be_visible()


def test_a_link_opens_one_moment_and_the_address_follows(view):
    tab = view(played(), "#event=4")
    at(tab, 4)
    tab.keyboard.press("ArrowRight")
    expect(tab).to_have_url(re.compile("#event=5$"))


def test_why_gives_the_sum_the_rule_the_ruling_and_the_causes(view):
    tab = view(played(), "#event=6")
    tab.get_by_role("tab", name="Why").click()
    expect(tab.locator(".sum tr")).to_contain_text(["7pistol", "+1ducking", "8needs"])
    for words in ("hits on 7", "ducking = one", "red: shoot at 12", "blue chooses duck"):
        expect(tab.locator("#why")).to_contain_text(words)


@pytest.mark.parametrize("phone", [False, True])
def test_a_token_opens_its_record_sheet_with_every_plugins_sections(view, phone):
    tab = view(played(add_ons=[meadow, puddles]), phone=phone)
    press = "tap" if phone else "click"
    getattr(tab.locator("[data-unit=blue]"), press)()
    expect(tab.locator("#units .gauge")).to_have_text("Lives1/2")
    getattr(tab.locator("[data-unit=red]"), press)()
    expect(tab.locator("#units h3")).to_have_text(["Health", "Boots"])
    expect(tab.locator("#units")).to_contain_text("soaked")
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_board_zooms_and_drags(view):
    tab = view(played())

    def sight():
        return [float(n) for n in tab.locator("#board").get_attribute("viewBox").split()]

    whole = sight()
    for _ in range(2):
        tab.get_by_label("Zoom in").click()
    close = sight()
    tab.locator("#board").drag_to(tab.locator("#panels, h1").first)
    assert close[2] < whole[2]
    assert sight()[1] > close[1]
    tab.get_by_role("button", name="Fit").click()
    assert sight() == pytest.approx(whole)


def test_findings_and_unproved_rolls_are_marked_on_the_timeline(view):
    honest = played("draw ?", "shoot at 12", "duck", "roll 4 5")
    lines = [line.replace('"value": 7', '"value": 5') for line in turnlog.export_log(bytes(honest))]
    tab = view(turnlog.load(turnlog.import_log(lines), plugins=[duel, meadow]))
    expect(tab.locator("#verdict")).to_contain_text("rules-broken")
    tab.locator(".flag.unproved").click()
    at(tab, 2)
    tab.locator(".flag.finding").first.click()
    at(tab, 6)
    expect(tab.locator("#why p.finding").first).to_be_visible()
    tab.locator("#verdict").click()
    expect(tab.locator("#audit")).to_contain_text("nobody remembered the shooter")
    expect(tab.locator("#audit")).to_contain_text("the add-on meadow is in play")


def test_a_game_with_no_scene_can_be_played_with_table_dice(serve, visit, tmp_path):
    played("draw red", add_ons=[]).save(log := tmp_path / "duel.replay")
    tab = visit(serve(turnlog.resume(log, plugins=[duel])))
    tab.get_by_role("button", name="shoot", exact=True).click()
    tab.get_by_label("paces").fill("14")
    expect(tab.locator("#line")).to_have_value("shoot at 14")
    tab.get_by_role("button", name="Do it").click()
    tab.get_by_role("button", name="duck").click()
    expect(tab.locator("#awaited")).to_contain_text("needs 8")
    tab.locator("#line").fill("roll 13")
    tab.keyboard.press("Enter")
    expect(tab.locator("#refusal")).not_to_be_empty()
    tab.get_by_role("button", name="9", exact=True).click()
    expect(tab.locator("#world")).to_contain_text("blue: 1")
    saved = turnlog.load(log, plugins=[duel])
    assert [saved.words(m.given) for m in saved.moves()][1:] == [
        "shoot at 14",
        "choose duck",
        "roll 9",
    ]

    turnlog.resume(log, plugins=[duel]).do("draw blue")
    expect(tab.locator("#awaited")).to_have_text("blue to act")
