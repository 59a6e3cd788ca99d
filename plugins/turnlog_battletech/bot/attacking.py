"""What to fire, and what to strike."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Literal

from turnlog import View, evolve, total
from turnlog.geometry.hexes import Hex, distance, neighbour
from turnlog_battletech.bot.odds import (
    average_damage,
    chance,
    expected_damage,
    fall_cost,
    footing,
    heat_cost,
)
from turnlog_battletech.bot.prospects import BEARS, Fighter, cover, evasion
from turnlog_battletech.model.attack import Option
from turnlog_battletech.model.commands import Fire, Hold, Strike
from turnlog_battletech.model.design import ARMS, TORSOS, Weapon
from turnlog_battletech.model.hooks import heat_changes
from turnlog_battletech.model.mech import Mech, Torso
from turnlog_battletech.model.sight import arc_of, sides_struck
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tactics import Tactic
from turnlog_battletech.rules.blows import possible_blows
from turnlog_battletech.rules.targeting import shots

Aims = dict[Torso, list[Option]]

_TWISTS: dict[Torso, Literal["left", "right"]] = {"left": "left", "right": "right"}
_TARGETS_TRIED = 2
_NEARLY_AS_GOOD = 70  # percent
_WORTH_OF_A_KILL = 6000
_WORTH_OF_HEAT = 90


def fire(game: View, mech: Mech, tactic: Tactic) -> Fire | Hold:
    """The volley at one target that is worth most, less what its heat and ammunition cost."""
    heat = mech.heat + total(heat_changes(game, mech))
    order: Fire | Hold = Hold(mech.id)
    most = 0
    for by_torso in (*_at_enemies(game, mech), *(_aims(game, mech, hex) for hex in tactic.targets)):
        for torso, options in by_torso.items():
            attack = options[0].attack
            name = attack.target.id if attack.target else attack.hex
            for idle in _idle_arms(mech, swings=bool(attack.target) and attack.range == 1):
                free = [o for o in options if idle not in _weapon(o).locations] if idle else options
                worth, volley = _volley(mech, free, heat, tactic)
                if worth > most:
                    words = tuple(option.word for option in volley)
                    order = Fire(mech.id, name, words, _TWISTS.get(torso), torso == "flipped")
                    most = worth
    return order


def _at_enemies(game: View, mech: Mech) -> Iterator[Aims]:
    """The likeliest enemy that can be hit, and the next if there is little between them."""
    battle = game[Battle]
    own = Fighter(battle, mech)
    guesses = [(_guess(battle, own, enemy), enemy) for enemy in battle.enemies(mech.side)]
    found: list[int] = []
    for guess, enemy in sorted(guesses, key=itemgetter(0), reverse=True):
        if found and (len(found) == _TARGETS_TRIED or 100 * guess < _NEARLY_AS_GOOD * found[0]):
            return
        if aims := _aims(game, mech, enemy):
            found.append(guess)
            yield aims


def _guess(battle: Battle, own: Fighter, enemy: Mech) -> int:
    """In proportion to what a volley would be worth, if nothing lay between."""
    mech = own.mech
    hexes = distance(mech.hex, enemy.hex)
    if hexes > own.reach:
        return 0
    dodge = evasion(enemy.move.mode, enemy.move.hexes) + cover(battle, enemy.hex)
    dodge += (1 if hexes > 1 else -2) * enemy.prone - 4 * enemy.immobile
    dealt = own.attack(hexes, own.aim + dodge, own.aim, kicks=False)
    return dealt * BEARS[arc_of(mech.hex, mech.facing, enemy.hex)] * _softness(mech, enemy)


def _aims(game: View, mech: Mech, target: Mech | Hex) -> Aims:
    """The shots at a target, for each way of turning the torso that gives any."""
    torsos = _torsos(mech, target if isinstance(target, str) else target.hex)
    found = {torso: shots(game, evolve(mech, torso=torso), target) for torso in torsos}
    return {torso: options for torso, options in found.items() if options}


def _torsos(mech: Mech, hex: Hex) -> list[Torso]:
    arc = arc_of(mech.hex, mech.facing, hex)
    if mech.prone or mech.design.quad or arc == "forward":
        return [mech.torso]
    if arc != "rear":
        return [arc]
    torsos: list[Torso] = ["front", "left", "right"]
    return [*torsos, "flipped"] if mech.design.can_flip_arms else torsos


def _idle_arms(mech: Mech, swings: bool) -> tuple[str, ...]:
    """The choice of arm not to fire: one props a prone 'Mech up, and a hatchet is kept free."""
    if mech.needs_a_prop:
        return ARMS
    return (tuple(mech.design.hatchets) if swings else ()) or ("",)


def _weapon(option: Option) -> Weapon:
    assert option.attack.weapon
    return option.attack.weapon


def _volley(
    mech: Mech, options: list[Option], heat: int, tactic: Tactic
) -> tuple[int, list[Option]]:
    """The coolest shots for their worth come first, and each is added if it pays."""
    target = options[0].attack.target if options else None
    softness = _softness(mech, target) if target else 100
    priced = [(_shot_worth(mech, option, softness, tactic), option) for option in options]
    priced.sort(key=lambda pair: -pair[0] // (_heat(pair[1]) + 1))
    volley: dict[str, tuple[int, Option]] = {}
    gained = 0
    for worth, option in priced:
        weapon = _weapon(option)
        # A way to fire a weapon that is already in the volley must beat the way that it is in.
        before, dropped = volley.get(weapon.id, (0, None))
        if dropped and not (dropped.attack.mode or option.attack.mode):
            continue
        hotter = heat + _heat(option) - (_heat(dropped) if dropped else 0)
        gain = worth - before - heat_cost(mech, hotter) + heat_cost(mech, heat)
        if gain <= 0:
            continue
        trial = {**volley, weapon.id: (worth, option)}
        spent = [bin for _, o in trial.values() if o.bin for bin in (o.bin, *o.more_bins)]
        if all(spent.count(bin) <= mech.shots[bin] for bin in spent):
            volley, gained, heat = trial, gained + gain, hotter
    return gained, [option for _, option in volley.values()]


def _heat(option: Option) -> int:
    return _weapon(option).type.heat * option.attack.shots


def _shot_worth(mech: Mech, option: Option, softness: int, tactic: Tactic) -> int:
    attack, weapon = option.attack, _weapon(option).type
    if attack.target is None:
        hit = tactic.targets[attack.hex](option)
    elif attack.ammo == "inferno":
        hit = average_damage(weapon) * _WORTH_OF_HEAT // 100
    else:
        hit = expected_damage(option) * softness // 100
    hit += sum(worth(option) for worth in tactic.shots)
    scarcity = average_damage(weapon) // (mech.shots[option.bin] + 4) if option.bin else 0
    return hit * chance(option.target_number) // 100 - scarcity * attack.shots


def _softness(mech: Mech, target: Mech) -> int:
    """A percentage, which is higher where a torso's armour is thin."""
    behind = sides_struck(target.hex, target.facing, mech.hex) == ("rear",)
    armour = target.rear_armour if behind else target.armour
    return 100 + 4 * max(0, 12 - min(armour[torso] for torso in TORSOS))


def strike(game: View, mech: Mech, tactic: Tactic) -> Strike | Hold:
    """The best blow, or pair of punches, if it is worth the risk of a miss."""
    worths: dict[Strike | Hold, int] = {Hold(mech.id): 0}
    for order, worth in _strikes(game, mech, tactic):
        worths[order] = worths.get(order, 0) + worth
    return max(worths, key=worths.__getitem__)


def _strikes(game: View, mech: Mech, tactic: Tactic) -> Iterator[tuple[Strike, int]]:
    stumble = (100 - footing(game, mech)) * fall_cost(mech) // 100
    for option in possible_blows(game, mech, tactic.targets):
        attack, order = option.attack, option.command
        assert isinstance(order, Strike)
        if attack.target:
            hit = _blow_worth(game, option, attack.target)
        else:
            hit = tactic.targets[attack.hex](option)
        odds = chance(option.target_number)
        worth = (odds * hit - (100 - odds) * stumble * (attack.kind == "kick")) // 100
        yield evolve(order, limb=None) if attack.kind == "punch" else order, worth


def _blow_worth(game: View, option: Option, target: Mech) -> int:
    battle, attack = game[Battle], option.attack
    worth = option.damage * (130 if option.table == "punch" else 100)
    if attack.kind in ("kick", "push") and not target.prone:
        worth += (100 - footing(game, target)) * fall_cost(target) // 100
    if attack.kind == "push":
        beyond = neighbour(target.hex, attack.attacker.facing)
        if beyond not in battle.board:
            return _WORTH_OF_A_KILL
        drop = battle.floor(target) - battle.terrain(beyond).floor
        worth += fall_cost(target) + 10 * target.tons * drop if drop >= 2 else 0
    return worth
