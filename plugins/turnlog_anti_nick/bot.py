"""Steering BattleTech's bot through the snow. A worth is in hundredths of a point of damage."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from itertools import islice

from turnlog import Question, View, hooks
from turnlog.geometry.hexes import Hex, distance, neighbour
from turnlog_anti_nick.plugin import anti_nick, snow
from turnlog_anti_nick.rules.avalanche import BASE_MODIFIER, course, impact
from turnlog_anti_nick.rules.melting import can_melt
from turnlog_anti_nick.rules.trigger import DAMAGE_PER_ROLL, why_stable
from turnlog_anti_nick.slope import SUMMIT, Slide
from turnlog_anti_nick.state import Snow, ground
from turnlog_battletech import (
    Battle,
    Board,
    Concede,
    Mech,
    Option,
    Tactic,
    blows,
    bot_tactic,
    shots,
)

Targets = Mapping[Hex, Callable[[Option], int]]

# Of the 36 throws of 2D6, those that fall short of 2, 3, ... 13.
_FAILING = (0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36)
_EIGHT_OR_MORE = 15
_FARTHEST_SLOPE = 8
_SLOPES_PER_UNIT = 5
_TARGETS = 3
_WORTH_OF_MUD = 600
# The enemy may not shoot at a slope, and the snow may hold.
_ONE_SLIDE_IN = 25


@snow.on(bot_tactic)
def tactic(game: View, mech: Mech) -> Tactic | None:
    attacking = game[Battle].phase in ("weapon", "physical")
    if not game[Snow].deep:
        return Tactic(targets=_to_melt(game, mech)) if attacking else None
    if attacking:
        return Tactic(targets=_to_shake(game, mech))
    return Tactic(ground=_danger(game, mech)) if mech.on_map else None


@anti_nick.on(hooks.bot)
def cry_uncle(game: View, seat: str, question: Question | None) -> Concede | None:
    """Give up once every unit is crippled, unless the enemy's are too."""
    battle = game[Battle]
    own, other = (all(m.crippled for m in battle.in_play(s)) for s in (seat, battle.opponent(seat)))
    return Concede() if own and not other and not question and battle.phase == "movement" else None


@lru_cache(maxsize=1024)
def _high_ground(board: Board, hex: Hex) -> tuple[Hex, ...]:
    """The hexes about this one that are high enough to slide, the nearest first."""
    high = (h for h, terrain in board.hexes.items() if terrain.level >= SUMMIT)
    near = sorted((apart, h) for h in high if (apart := distance(hex, h)) <= _FARTHEST_SLOPE)
    return tuple(h for _, h in near)


def _summits_near(game: View, hex: Hex) -> list[Hex]:
    """The nearest hexes that could slide, now or once the snow is deep."""
    near = _high_ground(game[Battle].board, hex)
    if game[Snow].deep:
        loaded = (h for h in near if not why_stable(game, h))
    else:
        loaded = (h for h in near if ground(game, h) == "thin snow")
    return list(islice(loaded, _SLOPES_PER_UNIT))


def _to_melt(game: View, mech: Mech) -> Targets:
    """Mud in an enemy's way, or on a slope above this unit, which then cannot slide."""
    burns = any(weapon.type.is_flamer for weapon in mech.systems.weapons)
    if not (burns or any(bin.kind != "standard" for bin in mech.bins)):
        return {}
    battle = game[Battle]
    enemies = battle.on_map(battle.opponent(mech.side))
    paths = [neighbour(enemy.hex, enemy.facing) for enemy in enemies]
    hexes = [h for h in (*paths, *_summits_near(game, mech.hex)) if ground(game, h) == "thin snow"]
    hexes.sort(key=lambda hex: distance(mech.hex, hex))

    def worth(option: Option) -> int:
        return _WORTH_OF_MUD * _EIGHT_OR_MORE // 36 if can_melt(game, option.attack) else 0

    return dict.fromkeys([hex for hex in hexes if hex != mech.hex][:_TARGETS], worth)


def _to_shake(game: View, mech: Mech) -> Targets:
    """The slopes that would bury more of the enemy than of its own side."""
    battle = game[Battle]
    enemies = battle.on_map(battle.opponent(mech.side))
    reach = max((w.type.ranges[-1] for w in mech.systems.weapons), default=0)
    reach = reach if battle.phase == "weapon" else 1
    near = (e for e in enemies if distance(mech.hex, e.hex) <= reach + _FARTHEST_SLOPE)
    summits = (hex for enemy in near for hex in _summits_near(game, enemy.hex))
    slopes = dict.fromkeys(hex for hex in summits if distance(mech.hex, hex) <= reach)
    gains = {hex: _gain(game, course(game, hex), mech.side) for hex in slopes}
    targets: dict[Hex, Callable[[Option], int]] = {}
    for hex in sorted(gains, key=lambda hex: -gains[hex]):
        if gains[hex] > 0 and len(targets) < _TARGETS and _earns_a_roll(game, mech, hex):
            targets[hex] = _per_point(gains[hex] * _EIGHT_OR_MORE // (36 * DAMAGE_PER_ROLL))
    return targets


def _per_point(worth: int) -> Callable[[Option], int]:
    return lambda option: worth * option.damage


def _earns_a_roll(game: View, mech: Mech, hex: Hex) -> bool:
    """Whether its damage, on top of what is already aimed there, could make a full 20."""
    battle = game[Battle]
    aimed = 0
    for attack in (a for a in battle.attacks if a.hex == hex and not a.target):
        weapon = battle.units[attack.unit].design.weapons_by_id.get(attack.means)
        aimed += weapon.type.full_damage if weapon else attack.damage
    wanted, hexes = DAMAGE_PER_ROLL - aimed % DAMAGE_PER_ROLL, distance(mech.hex, hex)
    if battle.phase != "weapon":
        near = blows(game, mech) if hexes == 1 else ()
        return any(o.damage >= wanted for o in near if o.attack.hex == hex)
    reaching = (w.type for w in mech.usable_weapons if hexes <= w.type.ranges[-1])
    if sum(kind.full_damage for kind in reaching) < wanted:
        return False
    return sum(option.damage for option in shots(game, mech, hex)) >= wanted


def _gain(game: View, run: Slide, side: str) -> int:
    caught = (mech for mech in game[Battle].on_map() if mech.hex in run.flats)
    harms = ((mech, _harm(game, mech, run.multiplier(mech.hex))) for mech in caught)
    return sum(harm * (-1 if m.side == side else 1) for m, harm in harms)


def _harm(game: View, mech: Mech, multiplier: int) -> int:
    """A strike and, if the 'Mech is swept away, about a fall and as much again."""
    damage, tumble = impact(game, mech.tons, multiplier), impact(game, mech.tons, 2)
    needs = mech.piloting + BASE_MODIFIER + multiplier
    return 100 * damage + 100 * (damage + tumble) * _FAILING[min(needs, 13) - 2] // 36


def _danger(game: View, mech: Mech) -> dict[Hex, int]:
    danger: dict[Hex, int] = {}
    harm = cache(partial(_harm, game, mech))
    for top in _summits_near(game, mech.hex):
        for hex, multiplier in course(game, top).multipliers.items():
            if (cost := harm(multiplier) // _ONE_SLIDE_IN) > -danger.get(hex, 0):
                danger[hex] = -cost
    return danger
