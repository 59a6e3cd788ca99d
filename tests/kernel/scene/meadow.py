"""A scene for the toy duel, and an add-on that draws over it."""

from tests.kernel.duel import Duel, Fired, Setup, duel
from turnlog import GameFile, Plugin, hooks
from turnlog.scene import Gauge, Hexes, HexMap, Label, Look, Row, Section, Sheet, Token, once

meadow = Plugin("meadow", "Somewhere to duel.", requires=[duel])
puddles = Plugin("puddles", "It has rained.", requires=[meadow])
STANDS = {"red": "0102", "blue": "0502"}
MISS = ("shoot at 12", "duck", "roll 2")
# The last token in the bag needs no draw.
QUIET_TURN = ("draw red", *MISS, "draw blue", *MISS, "draw red", *MISS, *MISS)
ponds_drawn = []


def pond(hex):
    ponds_drawn.append(hex)
    yield Hexes([hex], Look("pond", "#0000aa", "waves"))


@meadow.on(hooks.scene)
def scene(game, shown):
    parts = [HexMap(5, 3), once(pond, "0301")]
    for seat, hex in STANDS.items():
        lives = Gauge("Lives", game[Setup].lives - game[Duel].wounds[seat], game[Setup].lives)
        parts += [
            Token(seat, seat, hex),
            Sheet(seat, [Section("Health", [lives])], seat, "duellist"),
        ]
    return parts + [Label("0303", f"{fired.paces} paces") for fired in shown.all(Fired)]


@puddles.on(hooks.scene)
def wet_feet(game):
    return [
        Hexes(["0301", "0302"], Look("puddle", "#00aaaa", "dots")),
        Sheet("red", [Section("Boots", [Row("Left", "wet")])], status="soaked"),
    ]


def played(*moves, add_ons=(meadow,)):
    """Unless told otherwise, red shoots at 12 paces (event 4), and hits (event 7)."""
    moves = moves or ("draw red", "shoot at 12", "duck", "roll 4 5")
    setup = f'scenario = "duel"\ndice = "table"\nwith = {[plugin.name for plugin in add_ons]}'
    return GameFile.parse("\n".join([setup, "---", *moves])).start(plugins=[duel, *add_ons])
