"""What a side can do now."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice

from turnlog import Choices, Offer, Route, View, evolve, hooks, preview, total
from turnlog.geometry.hexes import FACINGS, Hex, direction, distance, label
from turnlog_battletech.model import commands as c
from turnlog_battletech.model.attack import Attack, Option
from turnlog_battletech.model.design import Weapon
from turnlog_battletech.model.equipment import AmmoKind
from turnlog_battletech.model.hiding import unseen
from turnlog_battletech.model.hooks import may_attack_hex, may_be_reckless
from turnlog_battletech.model.mech import Action, Mech
from turnlog_battletech.model.sight import arc_of
from turnlog_battletech.model.state import Battle
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules.blows import blows
from turnlog_battletech.rules.declaring import club_forbids
from turnlog_battletech.rules.entry import edge_of_entry, open_zone
from turnlog_battletech.rules.plotting import action_cost
from turnlog_battletech.rules.ramming import rams
from turnlog_battletech.rules.targeting import feeds, shots
from turnlog_battletech.rules.ways import Way, jumps, routes
from turnlog_battletech.rules.withdrawal import barred_hexes

EXAMPLES = 6
_SIDES = Choices(("left", "right"))
_NO_BINS: tuple[AmmoKind, ...] = ("standard",)
_NAMING = "Name the unit that enters next. Its edge is decided only then."
_RECKLESS = "Fog costs a reckless move nothing, but it calls for piloting rolls."


@battletech.on(hooks.offers)
def offers(game: View, seat: str) -> list[Offer]:
    """Conceding and the reactor are always possible, so they come with no example to pick."""
    battle = game[Battle]
    by_phase = {"deployment": _deploying, "movement": _moving, "weapon": _firing}
    offering = by_phase.get(battle.phase, _striking)
    found = [
        offer
        for mech in battle.ready(seat)
        for offer in (_lying_low if unseen(battle, mech) else offering)(game, mech)
    ]
    own = Choices(tuple(mech.id for mech in battle.on_map(seat)))
    return [*found, Offer(c.Power, seat, (), {"unit": own}), Offer(c.Concede, seat, ())]


@battletech.on(hooks.stand_by)
def stand_by(game: View, seat: str) -> object | None:
    """No attack is made until every unit has had its slot."""
    battle = game[Battle]
    if not (battle.attacks or any(mech.ram for mech in battle.on_map())):
        return None
    mech = battle.ready(seat)[0]
    if battle.phase != "movement":
        return c.Hold(mech.id)
    if mech.hidden or (mech.on_map and not barred_hexes(game, mech)):
        return c.Stay(mech.id)
    return next(_moving(game, mech)).examples[0]


def _offer(mech: Mech, *examples: object, **domains: Choices | Route) -> Offer:
    parameters = {"unit": Choices((mech.id,)), **domains}
    return Offer(type(examples[0]), mech.side, examples, parameters, mech.id)


def _lying_low(game: View, mech: Mech) -> Iterator[Offer]:
    yield _offer(mech, (c.Stay if game[Battle].phase == "movement" else c.Hold)(mech.id))


def _deploying(game: View, mech: Mech) -> Iterator[Offer]:
    board, zone = game[Battle].board, open_zone(game, mech)
    centre = label((board.width + 1) // 2, (board.height + 1) // 2)
    picked = zone[:: max(1, len(zone) // EXAMPLES)]
    examples = [c.Deploy(mech.id, hex, direction(hex, centre)) for hex in picked]
    yield _offer(mech, *examples, hex=Choices(tuple(zone)), facing=Choices(FACINGS))


def _moving(game: View, mech: Mech) -> Iterator[Offer]:
    if not mech.on_map and edge_of_entry(game, mech) == "undecided":
        yield evolve(_offer(mech, c.Name(mech.id)), note=_NAMING)
        return
    careful = routes(game, mech)
    if not barred_hexes(game, mech) and (mech.on_map or not careful):
        yield _offer(mech, c.Stay(mech.id))
    hasty = mech.move.mode == "still" and any(may_be_reckless(game, mech))
    for ways in (careful, routes(game, mech, reckless=True) if hasty else []):
        for mode in ("walk", "run"):
            if gait := [way for way in ways if way.mode == mode]:
                path = Route({**_ends(gait).ends, **_postures(game, mech)})
                offer = _offer(mech, *_spread(gait), gait=Choices((mode,)), path=path)
                offer = evolve(offer, every=partial(_every_move, game, mech, gait))
                named = evolve(offer, label=f"{mode} recklessly", note=_RECKLESS)
                yield offer if ways is careful else named
    if leaps := jumps(game, mech):
        offer = _offer(mech, *_spread(leaps), hex=_ends(leaps), facing=Choices(FACINGS))
        yield evolve(offer, every=partial(_every_jump, leaps))
    possible = rams(game, mech)
    for kind in (c.Charge, c.DeathFromAbove):
        if alike := [ram for ram in possible if isinstance(ram, kind)]:
            yield _offer(mech, *alike, target=Choices(tuple(ram.target for ram in alike)))


def _every_move(game: View, mech: Mech, ways: list[Way]) -> Iterator[object]:
    """The cheapest way to each hex and facing, and then standing up or dropping prone."""
    yield from (way.command for way in ways)
    for action in _postures(game, mech):
        order = c.Go(mech.id, (action,), "run" if ways[0].mode == "run" else "walk")
        if not preview(game, order, mech.side).refusal:
            yield order


def _every_jump(leaps: list[Way]) -> Iterator[object]:
    return (c.Jump(leap.unit, leap.hex, facing) for leap in leaps for facing in FACINGS)


def _postures(game: View, mech: Mech) -> dict[str, int]:
    """Standing up or dropping prone as a whole move, with its MP."""
    action: Action = "stand" if mech.prone else "drop"
    free = mech.on_map and not barred_hexes(game, mech)
    return {action: total(action_cost(game, mech, action))} if free else {}


def _ends(ways: list[Way]) -> Route:
    """Each hex, or `off` and an edge, with the least MP that reaches it."""
    ends: dict[str, int] = {}
    for way in sorted(ways, key=lambda way: way.mp):
        ends.setdefault(f"off {way.exit}" if way.exit else way.hex, way.mp)
    return Route(ends)


def _spread(ways: list[Way]) -> list[object]:
    """A few of them, from the longest down, and a way off each open edge."""
    exits = {way.exit: way for way in reversed(ways) if way.exit}
    staying = [way for way in ways if not way.exit]
    picked = staying[:: -max(1, len(staying) // EXAMPLES)][:EXAMPLES]
    return [way.command for way in (*picked, *exits.values())]


def _stances(mech: Mech) -> Iterator[tuple[c.Fire, Mech]]:
    """Each way that a unit can turn its guns, as a blank order and the unit so turned."""
    yield c.Fire(mech.id, ""), mech
    if not mech.prone:
        yield c.Fire(mech.id, "", twist="left"), evolve(mech, torso="left")
        yield c.Fire(mech.id, "", twist="right"), evolve(mech, torso="right")
        if mech.design.can_flip_arms:
            yield c.Fire(mech.id, "", flip=True), evolve(mech, torso="flipped")


def _volleys(game: View, mech: Mech, target: Mech | Hex) -> Iterator[tuple[c.Fire, list[str]]]:
    """The weapons that bear with no twist, and with each twist that brings any to bear."""
    name, hex = (target, target) if isinstance(target, str) else (target.id, target.hex)
    ahead = arc_of(mech.hex, mech.torso_facing, hex) == "forward"
    for order, stance in islice(_stances(mech), 1 if ahead else None):
        if options := shots(game, stance, target):
            yield evolve(order, target=name), [option.word for option in options]


def _hex_targets(game: View, mech: Mech) -> dict[Hex, list[str]]:
    """The hexes in range that a shot could do anything to, nearest first, with the weapons.

    Sight and arc are left to a preview, as they cost too much to work out for every hex.
    """
    loads: dict[tuple[str, AmmoKind], list[Weapon]] = defaultdict(list)
    for weapon in mech.systems.weapons:
        for ammo in dict.fromkeys(bin.kind for bin in feeds(mech, weapon)) or _NO_BINS:
            loads[weapon.code, ammo].append(weapon)
    ranges = {hex: distance(mech.hex, hex) for hex in game[Battle].board.hexes if hex != mech.hex}
    found: dict[Hex, list[str]] = defaultdict(list)
    for (_, ammo), weapons in loads.items():
        blank = Attack(mech, "weapon", mech.hex, None, weapon=weapons[0], ammo=ammo)
        words = [Option(evolve(blank, weapon=weapon), (), 0).word for weapon in weapons]
        for hex, apart in ranges.items():
            if apart <= blank.bands[-1] and any(may_attack_hex(game, evolve(blank, hex=hex))):
                found[hex] += words
    return {hex: found[hex] for hex in sorted(found, key=ranges.__getitem__)}


def _firing(game: View, mech: Mech) -> Iterator[Offer]:
    battle = game[Battle]
    yield _offer(mech, c.Hold(mech.id), **({} if mech.prone else {"twist": _SIDES}))
    examples: list[c.Fire] = []
    words: list[str] = []
    for enemy in battle.enemies(mech.side):
        if volleys := list(_volleys(game, mech, enemy)):
            order, bearing = volleys[0]
            examples += [order, evolve(order, weapons=(bearing[0],))]
            words += (word for _, volley in volleys for word in volley)
    examples.sort(key=lambda order: bool(order.twist or order.flip))
    enemies = dict.fromkeys(order.target for order in examples)
    hexes = _hex_targets(game, mech)
    for order, bearing in islice((v for hex in hexes for v in _volleys(game, mech, hex)), 1):
        # With no weapons named, only standard ammunition is fired.
        examples.append(order if ":" not in bearing[0] else evolve(order, weapons=(bearing[0],)))
    if examples:
        words += (word for some in hexes.values() for word in some)
        targets = Choices((*enemies, *hexes))
        yield _offer(mech, *examples, target=targets, weapons=_weapons(words), twist=_SIDES)
    if not club_forbids(game, mech):
        yield _offer(mech, c.FindClub(mech.id))


def _weapons(words: list[str]) -> Choices:
    """A weapon fires one kind of ammunition at a time."""
    loads: dict[str, list[str]] = defaultdict(list)
    for word in dict.fromkeys(words):
        loads[word.partition(":")[0]].append(word)
    rivals = tuple(tuple(alike) for alike in loads.values() if len(alike) > 1)
    return Choices(tuple(word for alike in loads.values() for word in alike), True, rivals)


def _striking(game: View, mech: Mech) -> Iterator[Offer]:
    yield _offer(mech, c.Hold(mech.id))
    orders = [option.command for option in blows(game, mech)]
    named = [order for order in orders if isinstance(order, c.Strike)]
    # With no limb named, both arms punch, and any other blow takes the better limb.
    strikes = dict.fromkeys([*(evolve(strike, limb=None) for strike in named), *named])
    if strikes:
        targets = Choices(tuple(dict.fromkeys(strike.target for strike in strikes)))
        yield _offer(mech, *strikes, target=targets, limb=_SIDES)
