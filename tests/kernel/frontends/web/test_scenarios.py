"""Each scenario in a browser: a whole game scrubbed, and a turn played by clicking."""

import pytest
from playwright.sync_api import expect

import turnlog
from turnlog import Route, Spot
from turnlog.frontends.web.reel import Reel
from turnlog.geometry.tabletop import Point
from turnlog.scene.surfaces import located

SCENARIOS = ["anti-nick", "fog-of-war", "hells-highway", "sea-weather"]
HOSTILE = "</script><img src=x onerror=alert(1)>"

# Drags the scrubber from end to end, with each pane open in turn, and counts the boards seen.
SCRUB = """() => {
  const [scrubber, boards] = [document.querySelector("#scrubber"), new Set()];
  const tabs = document.querySelectorAll("[role=tab]:not([hidden])");
  for (let stop = 0; stop <= 80; stop++) {
    if (stop % 20 === 1) tabs[(stop - 1) / 20].click();
    scrubber.value = Math.round(scrubber.max * stop / 80);
    scrubber.dispatchEvent(new Event("input"));
    const units = [...document.querySelectorAll("[data-unit]")];
    boards.add(units.map((unit) => unit.getAttribute("transform")).join());
  }
  return boards.size;
}"""
FAULTS = """async () => {
  const { game } = await import("turnlog/game.js");
  return game.moments.map(({ fault }) => fault).filter(Boolean).slice(0, 3);
}"""
ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.querySelector("#board").getScreenCTM());
  return [point.x, point.y];
}"""


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_whole_game_can_be_scrubbed(view, tmp_path, scenario):
    game = turnlog.start(scenario, seed=1)
    turnlog.play_bots(game)
    tab = view(game)
    assert (tmp_path / "game.html").stat().st_size < 3_000_000
    assert tab.evaluate(FAULTS) == []
    assert tab.evaluate(SCRUB) > 10
    expect(tab.locator("#caption")).to_contain_text("Game over")
    expect(tab.locator("#verdict")).to_have_text("✓ clean")
    tab.get_by_role("tab", name="Units").click()
    tab.locator(".unit").first.click()
    expect(tab.locator("#units h3").first).to_be_visible()


class Player:
    """Uses nothing but the mouse. It looks at the game only to decide where to point."""

    def __init__(self, tab, game):
        self.tab, self.game = tab, game
        self.surface = Reel(game).frame.surface
        self.pointed = []
        self.click("#zoom-fit")

    def settle(self):
        self.tab.wait_for_selector("#orders:not([aria-busy=true])", state="attached")

    def click(self, selector):
        self.tab.locator(selector).first.click()
        self.settle()

    def point(self, place):
        self.tab.mouse.click(*self.tab.evaluate(ON_SCREEN, located(self.surface, place)))
        self.settle()

    def act(self):
        head, offers = self.game.head, [o for o in self.game.offers() if o.examples]
        if self.game.question:
            self.click(".answers button")
        elif general := [offer for offer in offers if not offer.about]:
            verb = self.game.words(general[0].examples[0]).split()[0]
            self.click(f"#menu button:text-is('{verb}')")
            self.click("#confirm")
        else:
            self.order([offer for offer in offers if offer.about == offers[0].about])
        assert self.game.head != head, self.tab.locator("#refusal").text_content()

    def order(self, offers):
        self.click(f"#menu button[value='{offers[0].about}']")
        for place in self.places(offers):
            self.point(place)
            if not self.tab.locator("#orders").is_visible():  # another unit stands there
                self.click("[aria-controls=orders]")
                continue
            line = self.tab.locator("#line").input_value()
            if line and not self.tab.locator("#refusal").text_content():
                self.pointed.append((place, line))
                break
        else:
            self.click("#menu fieldset:last-child button")
        self.click("#confirm")

    def places(self, offers):
        for offer in offers:
            for name, domain in offer.parameters.items():
                if isinstance(domain, Route):
                    yield from list(filter(self.surface.holds, domain.ends))[2:4]
                elif isinstance(domain, Spot):
                    ends = (getattr(example, name) for example in offer.examples)
                    yield from (e if isinstance(e, Point) else e[-1] for e in ends if e)


@pytest.mark.parametrize(
    ("scenario", "setup"),
    [("anti-nick", {}), ("fog-of-war", {}), ("hells-highway", {"players": 3}), ("sea-weather", {})],
)
def test_a_turn_can_be_played_by_clicking(serve, visit, tmp_path, scenario, setup):
    turnlog.start(scenario, setup, seed=1).save(log := tmp_path / "game.replay")
    game = turnlog.resume(log)
    *bots, seat = game.view.seats
    player = Player(visit(serve(game, bots)), game)
    while game.view.turn < 2:
        player.act()

    saved = turnlog.load(log)
    assert saved.head == game.head
    lines = [saved.words(move.given) for move in saved.moves() if move.by == seat]
    assert len(player.pointed) >= 2
    assert all(line in lines for _, line in player.pointed)
    assert any(str(place) in line for place, line in player.pointed) or scenario in SCENARIOS[2:]


def test_a_units_name_is_shown_as_typed(serve, visit, view):
    units = [
        {"id": HOSTILE, "side": "allies", "profile": "sherman", "at": [10, 10]},
        {"id": "<b>&amp;", "side": "germans", "profile": "sherman", "at": [20, 10]},
    ]
    setup = {"units": units, "position": {"drawn": "allies"}}
    live = visit(serve(game := turnlog.start("bolt-action", setup, seed=1)))
    live.locator("#world > :not(#overlay) [data-unit]").first.click()
    expect(live.locator("#menu")).to_contain_text(HOSTILE)
    expect(live.locator("#form")).to_contain_text("<b>&amp;")
    expect(live.locator("#foreseen")).to_contain_text(HOSTILE)
    live.get_by_role("button", name="Do it").click()
    expect(live.locator("#news")).to_contain_text(f"{HOSTILE} takes aim")
    expect(live.locator("img")).to_have_count(0)

    tab = view(game)
    tab.locator("#report").get_by_text(f"{HOSTILE} takes aim").dblclick()
    expect(tab.locator("#why")).to_contain_text(f"{HOSTILE} takes aim")
    tab.locator("[data-unit]").first.click()
    expect(tab.locator("#units .badge")).to_have_text(HOSTILE)
    expect(tab.locator("[data-unit] title").first).to_have_text(HOSTILE)
    expect(tab.locator("img")).to_have_count(0)


DUEL_OF_MECHS = """
scenario = "battletech"
dice = "table"
size = [8, 8]
position = { phase = "movement", initiative = "defender" }
units = [
  { id = "A", side = "attacker", design = "Jenner", hex = "0408", facing = "N" },
  { id = "B", side = "defender", design = "Hunchback", hex = "0401", facing = "S" },
]
"""


def test_a_mech_moves_and_fires_by_clicks_and_table_dice(serve, visit):
    game = turnlog.GameFile.parse(DUEL_OF_MECHS).start()
    player = Player(tab := visit(serve(game)), game)
    player.point("0408")
    expect(tab.locator("#line")).to_have_value("")
    player.point("0405")
    expect(tab.locator("#foreseen")).to_contain_text("3 MP")
    player.click("#confirm")
    player.click("#menu button:text-is('stay')")
    player.click("#confirm")

    # Gunnery 4, +1 for walking, and 4 hexes: medium range for both, +2.
    expect(tab.locator("#prices")).to_contain_text("needs 7")
    tab.get_by_role("button", name="ML1 needs 7 · 3 heat").click()
    expect(tab.locator("#line")).to_have_value("fire A at B with ML1")
    player.click("#confirm")
    player.click("#menu button:text-is('hold')")
    player.click("#confirm")
    for _ in ("to hit", "the centre torso"):
        player.click(".answers button:text-is('7')")
    tab.get_by_role("tab", name="Units").click()
    tab.locator("#units .back").click()
    tab.locator(".unit", has_text="Hunchback").click()
    expect(tab.locator(".chart .worn")).to_have_text("CT21/26")
