"""Declaring a punch, a kick, a push, or a blow with a club or hatchet."""

from collections.abc import Container, Iterator

from turnlog import Modifier, Refusal, Step, View, evolve, total
from turnlog.geometry.hexes import Hex, neighbour
from turnlog_battletech.model.attack import Attack, Option
from turnlog_battletech.model.commands import Strike
from turnlog_battletech.model.design import ARMS, LEGS, Location
from turnlog_battletech.model.events import AttackDeclared, AttackKind
from turnlog_battletech.model.hooks import extra_damage, to_hit
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.sight import arc_of
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.systems import ARM_ACTUATORS
from turnlog_battletech.model.tables import REACH, Table, divide_up
from turnlog_battletech.plugin import HATCHET_DAMAGE, battletech
from turnlog_battletech.rules.targeting import find_target, hex_forbids, target_number
from turnlog_battletech.rules.turns import activate, finish

_LIMBS: dict[AttackKind, tuple[Location | None, ...]] = {
    "punch": ARMS, "kick": LEGS, "hatchet": ARMS, "club": (None,), "push": (None,),
}  # fmt: skip
# What each limb that an attack uses must have in working order.
_NEEDS = {
    "punch": ("shoulder",), "kick": (), "push": (),
    "club": ("shoulder", "hand"), "hatchet": ("shoulder", "hand"),
}  # fmt: skip
_BASE = {"punch": 0, "kick": -2, "push": -1, "club": -1, "hatchet": -1}


def _limbs(attack: Attack) -> tuple[Location | None, ...]:
    """Left and right. A quad kicks with its front legs, unless the target is behind it."""
    mech = attack.attacker
    ahead = attack.kind == "kick" and mech.design.quad and not _behind(attack)
    return ARMS if ahead else _LIMBS[attack.kind]


def _behind(attack: Attack) -> bool:
    return arc_of(attack.attacker.hex, attack.attacker.facing, attack.hex) == "rear"


def _mule_kick(attack: Attack) -> bool:
    return attack.kind == "kick" and attack.attacker.design.quad and _behind(attack)


def _used(attack: Attack) -> tuple[Location, ...]:
    return (attack.limb,) if attack.limb else ARMS


def _weak_joints(attack: Attack) -> int:
    """The upper and lower actuators that the attack has to do without."""
    parts = ("upper-leg", "lower-leg") if attack.kind == "kick" else ARM_ACTUATORS
    working = attack.attacker.systems.working
    return sum(not working(part, limb) for limb in _used(attack) for part in parts)


@battletech.on(to_hit)
@battletech.rule("physical-base")
def base(game: View, attack: Attack) -> list[Modifier] | None:
    """A kick is at −2, and a push, club or hatchet at −1. Calling a hatchet's table adds 4. A
    charge or death from above adds the attacker's Piloting less the target's."""
    if attack.kind in _BASE:
        called = [Modifier(4, f"called for the {attack.called} table")] if attack.called else []
        return [Modifier(_BASE[attack.kind], attack.kind), *called]
    if attack.weapon or not attack.target:
        return None
    return [Modifier(attack.attacker.piloting - attack.target.piloting, "difference in piloting")]


@battletech.on(to_hit)
@battletech.rule("mule-kick")
def mule_kick(game: View, attack: Attack) -> Modifier | None:
    """A quad may kick into its rear arc with a rear leg, at +1."""
    return Modifier(1, "kicking backward") if _mule_kick(attack) else None


@battletech.on(to_hit)
@battletech.rule("physical-actuators")
def actuators(game: View, attack: Attack) -> list[Modifier] | None:
    """Each upper or lower actuator that a blow lacks adds 2, and a punch's hand or a kick's foot 1.
    It is all one whether they were destroyed or never built. A push adds 2 a shoulder."""
    if attack.kind not in _BASE:
        return None
    systems, limbs = attack.attacker.systems, _used(attack)
    if attack.kind == "push":
        items = {"shoulder destroyed": 2 * systems.broken("shoulder")}
    else:
        handless = attack.kind == "punch" and not systems.working("hand", *limbs)
        items = {
            "upper or lower actuator missing": 2 * _weak_joints(attack),
            "no hand": int(handless),
            "foot destroyed": systems.broken("foot", *limbs),
        }
    return [Modifier(value, reason) for reason, value in items.items() if value]


@battletech.rule("physical-damage", rulings=[HATCHET_DAMAGE])
def blow_damage(game: View, attack: Attack) -> int:
    """A punch does a tenth of the tonnage, rounded up, and a kick, club or hatchet a fifth. Each
    missing upper or lower actuator halves a punch, a kick or a hatchet, rounding down."""
    tons, kind = attack.attacker.tons, attack.kind
    full = {"punch": divide_up(tons, 10), "push": 0}.get(kind, tons // 5)
    full += total(extra_damage(game, attack, full))
    unweakened = kind == "club" or (kind == "hatchet" and game.ruling(HATCHET_DAMAGE) == "full")
    return full if unweakened else full >> _weak_joints(attack)


@battletech.rule("blow-under-water")
def through_water(game: View, attack: Attack, damage: int) -> int:
    """A blow with a limb that is under water does half damage, and so does a charge by a submerged
    'Mech, to both. A club or hatchet rounds down, and the others round up."""
    part = "CT" if attack.kind == "charge" else _used(attack)[0]
    if attack.kind == "dfa" or not game[Battle].under_water(attack.attacker, part):
        return damage
    return damage // 2 if attack.kind in ("club", "hatchet") else divide_up(damage, 2)


def _rise(battle: Battle, attack: Attack) -> int:
    """How many levels the target is above the attacker."""
    floor = battle.floor(attack.target) if attack.target else battle.terrain(attack.hex).level
    return floor - battle.floor(attack.attacker)


@battletech.rule("physical-reach")
def reach(game: View, attack: Attack) -> Table | None:
    """A standing 'Mech strikes at the next hex. The target's stance and level decide which attacks
    reach it, and on which table. A prone 'Mech can be kicked on the same level, and struck with a
    fist, club or hatchet one level up. A 'Mech in a death from above is out of reach."""
    battle, mech, target = game[Battle], attack.attacker, attack.target
    if mech.prone or mech.immobile or attack.range != 1 or (target and target.airborne):
        return None
    return REACH.get((_stance(target), _rise(battle, attack)), {}).get(attack.kind)


def _stance(target: Mech | None) -> str:
    if target is None:
        return "hex"
    return "prone" if target.prone else "standing"


@battletech.rule("physical-limbs")
def limbs_forbid(game: View, attack: Attack) -> Refusal | None:
    """A limb that fired a weapon cannot strike. A punch needs its shoulder, a hatchet that and the
    hand, a club both of each, a push both arms, and a kick every leg and hip. A quad only kicks."""
    mech, kind = attack.attacker, attack.kind
    systems = mech.systems
    if mech.design.quad and kind != "kick":
        return Refusal(f"{mech.id} is a quad, and has no arms")
    if kind == "club" and not mech.club:
        return Refusal(f"{mech.id} has no club")
    if kind == "kick" and systems.broken("hip"):
        return Refusal("a kick needs every leg and every hip")
    for limb in _used(attack):
        name = f"{mech.id}'s {mech.design.location_name(limb)}"
        if systems.dead(limb):
            return Refusal(f"{name} is gone")
        if kind == "hatchet" and (limb not in mech.design.hatchets or systems.broken(kind, limb)):
            return Refusal(f"{name} has no working hatchet")
        if mech.fired_from(limb):
            return Refusal(f"{name} fired a weapon in this turn")
        if lacking := [part for part in _NEEDS[kind] if not systems.working(part, limb)]:
            return Refusal(f"{name} has no working {lacking[0]}")
    return None


@battletech.rule("bogged-kick")
def bog_forbids(game: View, attack: Attack) -> Refusal | None:
    """A 'Mech that is bogged down cannot kick."""
    if attack.kind == "kick" and attack.attacker.stuck:
        return Refusal(f"{attack.attacker.id} is bogged down, and cannot kick")
    return None


@battletech.rule("physical-arc")
def direction_forbids(game: View, attack: Attack) -> Refusal | None:
    """A push goes straight ahead of the legs, and a kick into their forward arc. A club swings into
    the torso's forward arc, and a punch or hatchet also into its arm's side arc."""
    mech, kind = attack.attacker, attack.kind
    if mech.torso == "flipped" and kind != "kick":
        return Refusal(f"{mech.id}'s arms are flipped")
    if kind == "push":
        ahead = neighbour(mech.hex, mech.facing) == attack.hex
        return None if ahead else Refusal("a push needs its target straight ahead")
    arc = arc_of(mech.hex, mech.facing if kind == "kick" else mech.torso_facing, attack.hex)
    beside = kind != "kick" and (attack.limb, arc) in (("LA", "left"), ("RA", "right"))
    if arc == "forward" or beside or _mule_kick(attack):
        return None
    return game.foul(f"that {kind} cannot reach into {mech.id}'s {arc} arc")


@battletech.rule("one-displacement")
def shove_forbids(game: View, target: Mech) -> Refusal | None:
    """A unit can be the target of only one charge, death from above or push in a turn, and of none
    while it makes a charge or a death from above itself."""
    if target.ram:
        return Refusal(f"{target.id} is making a charge or a death from above itself")
    if target.id in _shoves(game[Battle]).values():
        return Refusal(f"{target.id} is already the target of a charge, death from above or push")
    return None


@battletech.rule("counter-push")
def push_forbids(game: View, mech: Mech, target: Mech) -> Refusal | None:
    """A 'Mech that is the target of a charge, death from above or push may push only a 'Mech that
    is pushing it. One that is pushing can be pushed only by its target."""
    for unit, other in _shoves(game[Battle]).items():
        if other == mech.id and unit != target.id:
            return Refusal(f"{unit} is coming at {mech.id}, which can push nobody else")
        if unit == target.id and other != mech.id:
            return Refusal(f"{target.id} is pushing {other}, and only {other} can push it")
    return None


def _shoves(battle: Battle) -> dict[str, str]:
    """The target of each unit that has declared a charge, a death from above or a push."""
    rams = {mech.id: mech.ram.target for mech in battle.on_map() if mech.ram}
    return rams | {a.unit: a.target for a in battle.attacks if a.kind == "push"}


def _out_of_reach(battle: Battle, attack: Attack) -> str:
    target = attack.target
    if attack.range != 1:
        return f"it is {attack.range} hexes away"
    if target and target.airborne:
        return f"{target.id} is in the air"
    rise = _rise(battle, attack)
    level = f"{abs(rise)} {'up' if rise > 0 else 'down'}" if rise else "on the same level"
    return f"{target.id} is {_stance(target)}, {level}" if target else f"it is {level}"


def _reach_forbids(game: View, attack: Attack) -> Refusal | None:
    """A table may misjudge a distance or a level, but not whether the attacker is on its feet."""
    mech, rule = attack.attacker, "battletech.physical-reach"
    why = f"a {attack.kind} by {mech.id} cannot reach {attack.hex}"
    if mech.prone or mech.immobile:
        return Refusal(f"{why}: {mech.id} is {'prone' if mech.prone else 'immobile'}", rule)
    why = f"{why}: {_out_of_reach(game[Battle], attack)}"
    return game.foul(why, rule) if attack.range else Refusal(why, rule)


def blow(game: View, attack: Attack) -> Option | Refusal:
    table, target = reach(game, attack), attack.target
    if table is None:
        if refusal := _reach_forbids(game, attack):
            return refusal
        table = REACH["standing", 0][attack.kind]
    if attack.called and (
        attack.kind != "hatchet" or table != "full" or not target or target.prone
    ):
        return Refusal("only a hatchet can call its table, at a standing 'Mech on the same level")
    refusal = None if target else hex_forbids(game, attack)
    refusal = refusal or limbs_forbid(game, attack) or direction_forbids(game, attack)
    refusal = refusal or bog_forbids(game, attack)
    if not refusal and target and attack.kind == "push":
        refusal = shove_forbids(game, target) or push_forbids(game, attack.attacker, target)
    if refusal:
        return refusal
    damage = through_water(game, attack, blow_damage(game, attack))
    return Option(attack, target_number(game, attack), damage, attack.called or table)


def blows(game: View, mech: Mech) -> list[Option]:
    """Every physical attack that a unit, which may be hypothetical, could hit with."""
    return list(possible_blows(game, mech))


def possible_blows(game: View, mech: Mech, hexes: Container[Hex] | None = None) -> Iterator[Option]:
    """At any enemy, and at any hex or else only at one of `hexes`."""
    battle = game[Battle]
    around = battle.board.neighbours(mech.hex)
    enemies = [m for m in battle.enemies(mech.side) if m.hex in around]
    targets: list[tuple[Hex, Mech | None]] = [(enemy.hex, enemy) for enemy in enemies]
    for hex in around:
        if (hexes is None or hex in hexes) and arc_of(mech.hex, mech.torso_facing, hex) != "rear":
            targets.append((hex, None))
    carries = {"club": mech.club, "hatchet": bool(mech.design.hatchets)}
    for hex, target in targets:
        for kind in (kind for kind in _LIMBS if carries.get(kind, True)):
            if kind == "push" and not target:
                continue
            attack = Attack(mech, kind, hex, target)
            if target or not hex_forbids(game, attack):
                found = (blow(game, evolve(attack, limb=limb)) for limb in _limbs(attack))
                yield from (o for o in found if isinstance(o, Option) and o.target_number < 13)


@battletech.command(
    "{kind} {unit} [at] {target} [with {limb}] [{table} table] [and {second}]",
    "{kind} {unit} [at] {target} {limb} [{table} table]",
)
@battletech.rule("strike")
def strike(game: Step, command: Strike) -> None:
    """A 'Mech makes one kind of physical attack in a turn, though it may punch with both arms."""
    mech = activate(game, command.unit, "physical")
    attack = Attack(mech, command.kind, *find_target(game, mech, command.target))
    limbs = _limbs(attack)
    if command.limb and len(limbs) == 2:
        limbs = (limbs[command.limb == "right"],)
    attacks = [evolve(attack, limb=limb, called=command.table) for limb in limbs]
    if command.second:
        if command.kind != "punch" or command.limb:
            raise Refusal("only a punch with both arms can have a second target")
        hex, target = find_target(game, mech, command.second)
        attacks[1] = evolve(attacks[1], hex=hex, target=target)
    found = [blow(game, each) for each in attacks]
    options = [option for option in found if isinstance(option, Option)]
    refusals = [refusal for refusal in found if isinstance(refusal, Refusal)]
    if refusals and (command.second or not options):
        raise Refusal("; ".join(dict.fromkeys(r.reason for r in refusals)), refusals[-1].rule)
    if command.kind != "punch":
        options = [min(options[::-1], key=lambda option: (option.target_number, -option.damage))]
    for option in game.each(options):
        declare(game, option)
    finish(game, mech.id)


def declare(game: Step, option: Option) -> None:
    attack = option.attack
    who = (attack.attacker.id, attack.kind, attack.limb or "")
    at = (attack.target.id if attack.target else "", attack.hex)
    game.emit(AttackDeclared(*who, *at, option.needs, option.damage, option.table))
