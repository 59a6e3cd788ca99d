"""What a weapon can fire at."""

from collections.abc import Iterator

from turnlog import Modifier, Refusal, View, evolve
from turnlog.geometry.hexes import Hex, distance, line, read_hex
from turnlog_battletech.model.attack import Attack, Option, Salvo
from turnlog_battletech.model.design import ARMS, LEGS, Bin, Weapon
from turnlog_battletech.model.hooks import (
    cluster_modifiers,
    firing_modes,
    in_mode,
    may_aim,
    may_attack_hex,
    salvo,
    skips_to_hit,
    to_hit,
)
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.sight import Arc, Chains, Sight, arc_of, line_is_submerged, sights
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import BURNING
from turnlog_battletech.plugin import battletech

_ARM_ARCS: dict[str, Arc] = {"LA": "left", "RA": "right"}


@battletech.rule("target")
def find_target(game: View, mech: Mech, typed: str) -> tuple[Hex, Mech | None]:
    """An attack is made on an enemy 'Mech on the map, or on another hex of the map."""
    battle = game[Battle]
    if typed not in battle.units and typed.isdigit() and len(typed) > 2:
        hex = read_hex(typed)
        if hex not in battle.board or hex == mech.hex:
            raise Refusal(f"{hex} is not another hex of the map")
        return hex, None
    target = battle.unit(typed)
    if target.hidden or not (target.on_map and battle.hostile(mech.side, target.side)):
        raise Refusal(f"{target.id} is not an enemy on the map")
    return target.hex, target


@battletech.rule("hexes-between")
def hexes_between(game: View, origin: Hex, target: Hex) -> Chains:
    """A line from centre to centre crosses every hex that it touches, even at just one corner."""
    return line(origin, target, corners=True)


@battletech.rule("line-of-sight")
def line_of_sight(game: View, mech: Mech, hex: Hex, target: Mech | None) -> dict[str, Sight]:
    """Ground or woods intervene if they are as high as both units, or as high as the unit they are
    next to. Ground blocks the line, and so do three points of woods. If the line runs along
    hexsides, the target's player picks the left or the right chain of hexes.

    The answer has one entry if there is nothing to pick, and else the attacker's worse one first.
    """
    battle = game[Battle]
    found = sights(battle, mech, hex, target, hexes_between(game, mech.hex, hex))
    views = dict(zip(("left", "right"), found, strict=False))
    if chosen := battle.chosen(mech.id, target.id if target else hex, "line"):
        return {chosen: views.get(chosen, views["left"])}
    if len(views) == 1:
        return views
    legs = any(weapon.location in mech.design.legs for weapon in mech.systems.weapons)
    worth = {
        n: (bool(s.blocked), s.woods + s.cover, s.cover, legs and s.masked)
        for n, s in views.items()
    }
    if worth["left"] == worth["right"]:
        return {"left": views["left"]}
    return {name: views[name] for name in sorted(views, key=worth.__getitem__, reverse=True)}


@battletech.rule("weapon-ready")
def weapon_forbids(game: View, mech: Mech, weapon: Weapon) -> Refusal | None:
    """A working weapon fires once a turn, unless both sensors are hit."""
    if mech.systems.broken("sensors") >= 2:
        return Refusal(f"{mech.id} has lost both sensors, and cannot fire")
    if mech.systems.broken(weapon.id):
        return Refusal(f"{weapon.id} is destroyed")
    if weapon.id in mech.jammed:
        return Refusal(f"{weapon.id} is jammed")
    return Refusal(f"{weapon.id} can fire only once") if weapon.id in mech.fired else None


@battletech.rule("prone-fire")
def prone_forbids(game: View, mech: Mech, weapon: Weapon) -> Refusal | None:
    """A prone 'Mech needs both arms to fire. One of them props it up and cannot fire, and nor can
    its legs. A quad with four legs and no hip hit fires freely. Any other quad uses its front legs
    as arms, and needs one of them and one other leg."""
    systems = mech.systems
    if not mech.needs_a_prop:
        return None
    if mech.design.quad and (len(systems.legs) < 2 or all(map(systems.dead, ARMS))):
        return Refusal(f"{mech.id} is prone, and needs two legs to fire, one of them in front")
    if any(map(systems.dead, mech.design.arms)):
        return Refusal(f"{mech.id} is prone, and needs both arms to fire")
    if weapon.location in LEGS:
        return Refusal(f"{weapon.id} is in the leg of a prone 'Mech")
    if all(arm in weapon.locations or mech.fired_from(arm) for arm in ARMS):
        return Refusal(f"{weapon.id} is in the limb that props {mech.id} up")
    return None


@battletech.rule("firing-arc")
def arc_forbids(game: View, mech: Mech, weapon: Weapon, hex: Hex) -> Refusal | None:
    """Weapons fire into the torso's forward arc, and an arm's into its side arc too. Rear-mounted
    weapons and flipped arms fire only into the rear arc. Leg weapons follow the legs."""
    arc = arc_of(mech.hex, mech.facing if weapon.location in LEGS else mech.torso_facing, hex)
    if weapon.rear or (mech.torso == "flipped" and weapon.location in ARMS):
        bears = arc == "rear"
    else:
        side = None if mech.design.quad else _ARM_ARCS.get(weapon.location)
        bears = arc in ("forward", side)
    return None if bears else game.foul(f"{weapon.id} cannot fire into {mech.id}'s {arc} arc")


@battletech.rule("weapon-reach")
def reach_forbids(game: View, attack: Attack, weapon: Weapon) -> Refusal | None:
    """A weapon needs line of sight and range, and cannot fire across the surface of water. Under
    water only lasers and PPCs work, at shorter ranges. Leg weapons cannot fire across cover."""
    battle, target = game[Battle], attack.target
    if attack.sight.blocked:
        why = f"{attack.attacker.id} cannot see {attack.hex} past {attack.sight.blocked}"
        if refusal := game.foul(why, "battletech.line-of-sight"):
            return refusal
    if attack.underwater:
        between = hexes_between(game, attack.attacker.hex, attack.hex)
        wet = any(all(h in battle.board and battle.terrain(h).depth for h in c) for c in between)
        if not (weapon.type.underwater and target and battle.depth(target) and wet):
            return Refusal(f"{weapon.id} is under water, and cannot reach {attack.hex} from there")
    elif target and battle.submerged(target):
        why = f"{target.id} is under water, out of sight"
        if refusal := game.foul(why, "battletech.line-of-sight"):
            return refusal
    masked = attack.sight.masked and weapon.location in attack.attacker.design.legs
    if masked and (refusal := game.foul(f"{weapon.id} is in a leg, behind cover")):
        return refusal
    if attack.range > attack.bands[-1]:
        return game.foul(f"{weapon.id} reaches {attack.bands[-1]} hexes, not {attack.range}")
    return None


@battletech.rule("aimed-shot")
def aim_forbids(game: View, attack: Attack, weapon: Weapon) -> Refusal | None:
    """A single shot, but no missile or salvo, may be aimed at a location of an immobile 'Mech. From
    under water, that location must be under water too."""
    answers = may_aim(game, attack) if attack.target and not attack.target.immobile else [True]
    if not attack.target or True not in answers:
        refusal = next((answer for answer in answers if isinstance(answer, Refusal)), None)
        return refusal or Refusal("only a shot at an immobile 'Mech can be aimed")
    if attack.underwater and not game[Battle].under_water(attack.target, attack.aim or ""):
        return Refusal(f"{weapon.id} is under water, and can reach only {attack.target.id}'s legs")
    if weapon.type.family == "missile":
        return Refusal("missiles cannot be aimed")
    pieces = salvo.first(game, attack, weapon)
    return Refusal(f"{pieces.count} {pieces.of} cannot be aimed") if pieces else None


@battletech.rule("hex-target")
def hex_forbids(game: View, attack: Attack) -> Refusal | None:
    """A hex can be attacked only where that can do something: by weapons if it has woods, and as
    a scenario allows."""
    if any(may_attack_hex(game, attack)):
        return None
    means = attack.weapon.id if attack.weapon else f"a {attack.kind}"
    return Refusal(f"{means} can do nothing to {attack.hex}")


def target_number(game: View, attack: Attack) -> tuple[Modifier, ...]:
    taken_over = attack.target is None and any(skips_to_hit(game, attack))
    return () if taken_over else tuple(to_hit(game, attack))


def shot(game: View, attack: Attack, weapon: Weapon, bin: Bin | None) -> Option | Refusal:
    """`attack`, made with this weapon and ammunition."""
    mech, target = attack.attacker, attack.target
    refusal = weapon_forbids(game, mech, weapon) or arc_forbids(game, mech, weapon, attack.hex)
    if refusal := refusal or (prone_forbids(game, mech, weapon) if mech.prone else None):
        return refusal
    underwater = game[Battle].under_water(mech, weapon.location)
    ammo = bin.kind if bin else "standard"
    sight = attack.sight
    if underwater and not line_is_submerged(game[Battle], mech, target):
        sight = evolve(sight, cover=False, masked=False)  # the surface hides legs only from above
    attack = evolve(attack, weapon=weapon, ammo=ammo, underwater=underwater, sight=sight)
    changed = in_mode.first(game, attack) if attack.mode else None
    if isinstance(changed, Refusal):
        return changed
    attack = changed or attack
    rounds = _rounds(mech, weapon, bin, attack.shots)
    if len(rounds) < attack.shots:
        return Refusal(
            f"{weapon.id} has too few rounds for {attack.shots} shots", "battletech.fire"
        )
    refusal = reach_forbids(game, attack, weapon)
    refusal = refusal or (aim_forbids(game, attack, weapon) if attack.aim else None)
    if refusal := refusal or (None if target else hex_forbids(game, attack)):
        return refusal
    pieces = salvo.first(game, attack, weapon)
    damage = pieces.count * pieces.damage if pieces else weapon.type.damage
    legs_only = underwater and target and game[Battle].wading(target)
    return Option(
        *(attack, target_number(game, attack), 0 if ammo == "inferno" else damage),
        table="kick" if legs_only else "full",
        bin=rounds[0],
        more_bins=rounds[1:],
        salvo=pieces,
        cluster=tuple(cluster_modifiers(game, attack, weapon)) if pieces and target else (),
    )


def _rounds(mech: Mech, weapon: Weapon, bin: Bin | None, count: int) -> tuple[str, ...]:
    """The bin for each of so many shots, as far as they go: this one, and then others like it."""
    if bin is None or count == 1:
        return (bin.id if bin else "",) * count
    bins = [bin, *(b for b in feeds(mech, weapon) if b.kind == bin.kind and b != bin)]
    return tuple(b.id for b in bins for _ in range(min(count, mech.shots[b.id])))[:count]


@battletech.on(salvo)
@battletech.rule("missile-salvo")
def missiles(game: View, attack: Attack, weapon: Weapon) -> Salvo | None:
    """Each SRM lands by itself, and LRMs land in groups of 5. An incendiary LRM rack counts as four
    fifths of its size."""
    kind = weapon.type
    count = kind.missiles * 4 // 5 if attack.ammo == "incendiary" else kind.missiles
    return Salvo(count, kind.damage, group=kind.group) if count else None


def feeds(mech: Mech, weapon: Weapon) -> list[Bin]:
    """The bins that a weapon can draw on: standard ammunition first, and what burns last."""
    bins = [bin for bin in mech.bins if bin.feeds(weapon)]
    return sorted(bins, key=lambda bin: (bin.kind != "standard", bin.kind in BURNING))


def _one_of_each_kind(mech: Mech, weapon: Weapon) -> Iterator[Bin]:
    return reversed({bin.kind: bin for bin in reversed(feeds(mech, weapon))}.values())


def shots(game: View, mech: Mech, target: Mech | Hex) -> list[Option]:
    """Each weapon, in each mode and with each kind of ammunition, that can hit a unit or a hex.

    Either unit may be hypothetical. A choice that the target's player has is taken to go against
    the attacker. Weapons may be competing for a last shot or, when prone, for the one free arm.
    """
    hex, unit = (target, None) if isinstance(target, str) else (target.hex, target)
    hexes = distance(mech.hex, hex)
    weapons = [weapon for weapon in mech.systems.weapons if hexes <= weapon.type.ranges[-1]]
    if not (hexes and weapons) or mech.immobile:
        return []
    sight = next(iter(line_of_sight(game, mech, hex, unit).values()))
    attack = Attack(mech, "weapon", hex, unit, sight=sight)
    found: list[Option | Refusal] = []
    for weapon in weapons:
        modes = firing_modes(game, weapon) if sight.blocked else ["", *firing_modes(game, weapon)]
        if not modes:
            continue
        for bin in _one_of_each_kind(mech, weapon) if weapon.type.shots else (None,):
            for mode in modes:
                found.append(shot(game, evolve(attack, mode=mode) if mode else attack, weapon, bin))
    return [option for option in found if isinstance(option, Option) and option.target_number < 13]
