"""Declaring weapon fire."""

from collections.abc import Mapping

from turnlog import Refusal, Step, View, evolve, frozen, total
from turnlog.geometry.hexes import Hex
from turnlog_battletech.model.attack import Attack, Option
from turnlog_battletech.model.commands import FindClub, Fire, Hold
from turnlog_battletech.model.design import (
    ARMS,
    LOCATION_NAMES,
    LOCATIONS,
    QUAD_CODES,
    Bin,
    Location,
    Weapon,
)
from turnlog_battletech.model.events import (
    AttackDeclared,
    ChoiceFixed,
    ClubFound,
    ShotSpent,
    TorsoTurned,
)
from turnlog_battletech.model.hooks import firing_modes
from turnlog_battletech.model.mech import Mech, Torso, weapons_named
from turnlog_battletech.model.names import squeezed
from turnlog_battletech.model.sight import Sight, arc_of
from turnlog_battletech.model.state import Battle
from turnlog_battletech.model.tables import BURNING
from turnlog_battletech.plugin import battletech
from turnlog_battletech.rules.targeting import feeds, find_target, line_of_sight, shot
from turnlog_battletech.rules.turns import activate, finish

_AIMS = {squeezed(name): at for at in LOCATIONS for name in (at, LOCATION_NAMES[at])}
_AIMS |= {squeezed(QUAD_CODES[at]): at for at in LOCATIONS if at in QUAD_CODES}
_SYNONYMS = {"slug": "standard"}


@frozen
class _Request:
    """One word of a `Fire`."""

    weapon: str
    hex: Hex
    target: Mech | None
    heats: bool = False
    aim: Location | None = None
    words: tuple[str, ...] = ()
    """A firing mode, a kind of ammunition, or a bin."""

    @property
    def name(self) -> str:
        return self.target.id if self.target else self.hex


@battletech.command(
    "fire {unit} [at] {target} [with {weapons}] [twist {twist}] [{flip}]",
    "fire {unit} [at] {target} [twist {twist}] [{flip}] [with] {weapons} [twist {twist}] [{flip}]",
)
@battletech.rule("fire")
def fire(game: Step, command: Fire) -> None:
    """Each unit in turn declares its targets, weapons and ammunition. Its target numbers are fixed
    and its ammunition is spent then, and no shot is made until all have declared."""
    mech = activate(game, command.unit, "weapon")
    if command.twist and command.flip:
        raise Refusal("a 'Mech either twists its torso or flips its arms")
    mech = turn_torso(game, mech, "flipped" if command.flip else command.twist or mech.torso)
    primary = _Request("", *find_target(game, mech, command.target))
    requests = [_request(game, mech, word, primary) for word in command.weapons]
    check_primary(game, mech, primary.hex, [request.hex for request in requests])
    targets = {request.name: request for request in (primary, *requests)}
    lines = {name: line_of_sight(game, mech, r.hex, r.target) for name, r in targets.items()}
    views = {name: list(chains.values())[-1] for name, chains in lines.items()}
    options = _plan(game, mech, primary, requests, views)
    if any(len(chains) > 1 for chains in lines.values()):
        views = {name: _pick_line(game, mech, name, chains) for name, chains in lines.items()}
        try:
            options = _plan(game, mech, primary, requests, views)
        except Refusal:
            return  # The line that was picked spoils the order, so the unit declares afresh.
    for option in game.each(options):
        order = _declaration(game[Battle], option)
        game.emit(order)
        for bin in option.more_bins:
            game.emit(ShotSpent(mech.id, order.means, bin))
    finish(game, mech.id)


@battletech.rule("torso")
def turn_torso(game: Step, mech: Mech, torso: Torso) -> Mech:
    """A standing 'Mech may twist its torso one hexside. If it was built with no lower arms or
    hands, it may instead flip both arms to the rear. A quad can do neither."""
    if torso == mech.torso:
        return mech
    if mech.prone or mech.design.quad:
        state = "prone" if mech.prone else "a quad"
        raise Refusal(f"{mech.id} is {state}, and cannot twist or flip")
    if torso == "flipped" and not mech.design.can_flip_arms:
        raise Refusal(f"{mech.id} has lower arm or hand actuators, and cannot flip its arms")
    game.emit(TorsoTurned(mech.id, torso))
    return game[Battle].units[mech.id]


@battletech.rule("primary-target")
def check_primary(game: View, mech: Mech, primary: Hex, hexes: list[Hex]) -> None:
    """One target is primary. It must be in the forward arc if any of the targets is."""
    ahead = [h for h in (primary, *hexes) if arc_of(mech.hex, mech.torso_facing, h) == "forward"]
    if hexes and primary not in hexes:
        raise Refusal("at least one weapon must fire at the primary target")
    if ahead and primary not in ahead:
        why = f"the target in {ahead[0]} is in the forward arc, so it must be the primary"
        if refusal := game.foul(why):
            raise refusal


@battletech.rule("divided-line")
def _pick_line(game: Step, mech: Mech, name: str, chains: Mapping[str, Sight]) -> Sight:
    """Where the two chains of hexes along a line differ, the target's player picks one, and it
    stands for the phase."""
    if len(chains) == 1:
        return next(iter(chains.values()))
    told = "; ".join(f"{chain}: {_in_words(sight)}" for chain, sight in chains.items())
    prompt = f"{mech.id}'s line to {name} runs along hexsides. Which side counts? ({told})"
    battle = game[Battle]
    by = battle.units[name].side if name in battle.units else battle.opponent(mech.side)
    chain = game.choose("line", list(chains), by=by, prompt=prompt, about=name)
    game.emit(ChoiceFixed(mech.id, name, "line", chain))
    return chains[chain]


def _in_words(sight: Sight) -> str:
    if sight.blocked:
        return "blocked"
    facts = {f"woods +{sight.woods}": sight.woods, "partial cover": sight.cover}
    return " and ".join(fact for fact, holds in facts.items() if holds) or "open"


def _request(game: View, mech: Mech, word: str, primary: _Request) -> _Request:
    if word.startswith('"'):
        raise Refusal('quotes go round a weapon and all that follows it, as in "SRM 6:inferno"')
    spec, _, other = word.partition("@")
    weapon, *options = spec.split(":")
    hex, target = find_target(game, mech, other) if other else (primary.hex, primary.target)
    words = [squeezed(option) for option in options]
    aim = next((_AIMS[option] for option in words if option in _AIMS), None)
    rest = tuple(_SYNONYMS.get(w, w) for w in words if w != "heat" and w not in _AIMS)
    return _Request(weapon, hex, target, "heat" in words, aim, rest)


def _plan(
    game: View, mech: Mech, primary: _Request, requests: list[_Request], views: Mapping[str, Sight]
) -> list[Option]:
    if not requests:
        return _everything(game, mech, primary, views[primary.name])
    options = []
    for request in requests:
        named = weapons_named(mech.design, request.weapon)
        if not named:
            known = ", ".join(weapon.id for weapon in mech.design.weapons)
            raise Refusal(f"{mech.id} has no {request.weapon[:40]!r}; it has {known}")
        unfired = [weapon for weapon in named if weapon.id not in mech.fired] or named
        view, secondary = views[request.name], request.name != primary.name
        tries = [_try(game, mech, weapon, request, view, secondary) for weapon in unfired]
        option = next((found for found in tries if isinstance(found, Option)), tries[0])
        if isinstance(option, Refusal):
            raise option
        options.append(option)
        mech = _after(mech, option)
    return options


def _everything(game: View, mech: Mech, request: _Request, sight: Sight) -> list[Option]:
    """All the weapons that can hit. A prone 'Mech props itself on the arm that does less."""
    volleys: list[list[Option]] = []
    refusals: list[Refusal] = []
    for prop in ARMS if mech.needs_a_prop else (None,):
        shooter, volley = mech, []
        for weapon in (w for w in mech.systems.weapons if prop not in w.locations):
            found = _try(game, shooter, weapon, request, sight, False)
            if isinstance(found, Refusal):
                refusals.append(found)
            elif found.target_number > 12:
                refusals.append(Refusal(f"{weapon.id} needs {found.target_number}"))
            else:
                volley.append(found)
                shooter = _after(shooter, found)
        volleys.append(volley)
    if not any(volleys):
        reasons = "; ".join(dict.fromkeys(refusal.reason for refusal in refusals))
        rule = refusals[0].rule if refusals else ""
        raise Refusal(f"no weapon can hit {request.name}: {reasons or 'none works'}", rule)
    return max(volleys, key=lambda volley: sum(option.damage for option in volley))


def _try(
    game: View, mech: Mech, weapon: Weapon, request: _Request, sight: Sight, secondary: bool
) -> Option | Refusal:
    """With no mode typed, a weapon that cannot fire as usual fires in any mode that it can."""
    modes = firing_modes(game, weapon)
    typed = [word for word in request.words if word in modes]
    ammo = [word for word in request.words if word not in modes]
    bins = [b for b in feeds(mech, weapon) if all(w in (b.kind, squeezed(b.id)) for w in ammo)]
    if not weapon.type.ranges:
        return Refusal(f"{weapon.id} fires by itself, and attacks nothing", "battletech.fire")
    if not bins and (weapon.type.shots or ammo):
        kind = "".join(f"{word[:20]} " for word in ammo)
        choices = dict.fromkeys([*modes, *(bin.kind for bin in feeds(mech, weapon))])
        hint = f"; it takes {' or '.join(choices)}" if ammo and choices else ""
        return Refusal(f"{weapon.id} has no {kind}ammunition{hint}", "battletech.fire")
    if request.heats and not weapon.type.is_flamer:
        return Refusal(f"{weapon.id} is not a flamer, and cannot be set to heat")
    hex, target, aim = request.hex, request.target, request.aim
    attack = Attack(mech, "weapon", hex, target, sight=sight, secondary=secondary, aim=aim)
    tries = [_load(game, evolve(attack, mode=m), weapon, bins) for m in typed or ["", *modes]]
    found = next((option for option in tries if isinstance(option, Option)), tries[0])
    return evolve(found, heats=True) if request.heats and isinstance(found, Option) else found


def _load(game: View, attack: Attack, weapon: Weapon, bins: list[Bin]) -> Option | Refusal:
    """From the first bin, unless another has guided rounds that would do better."""
    first = shot(game, attack, weapon, bins[0] if bins else None)
    others = [
        shot(game, attack, weapon, bin) for bin in bins if bin.kind not in (bins[0].kind, *BURNING)
    ]
    if not others:
        return first
    options = [option for option in (first, *others) if isinstance(option, Option)]
    return max(options, key=lambda option: total(option.cluster), default=first)


def _after(mech: Mech, option: Option) -> Mech:
    """The unit once it has declared this shot."""
    weapon, shots = option.attack.weapon, dict(mech.shots)
    for bin in filter(None, (option.bin, *option.more_bins)):
        shots[bin] -= 1
    return evolve(mech, fired=(*mech.fired, weapon.id) if weapon else mech.fired, shots=shots)


def _declaration(battle: Battle, option: Option) -> AttackDeclared:
    attack, weapon, target = option.attack, option.attack.weapon, option.attack.target
    assert weapon
    wading = target is not None and battle.wading(target) and not attack.underwater
    return AttackDeclared(
        *(attack.attacker.id, "weapon", weapon.id, target.id if target else "", attack.hex),
        *(
            option.needs,
            (option.salvo or weapon.type).damage,
            option.table,
            option.bin,
            attack.ammo,
        ),
        heats=option.heats,
        aim=attack.aim,
        cover=attack.sight.cover or wading,
        mode=attack.mode,
        cluster=option.cluster,
    )


@battletech.command("hold|pass {unit} [twist {twist}]")
@battletech.rule("hold")
def hold(game: Step, command: Hold) -> None:
    """A unit that makes no attack takes its slot like any other."""
    mech = activate(game, command.unit, "weapon", "physical", idle=True)
    if command.twist:
        if game[Battle].phase != "weapon":
            raise Refusal("a twist is declared in the weapon phase")
        turn_torso(game, mech, command.twist)
    finish(game, mech.id, idle=True)


@battletech.rule("club-source")
def club_forbids(game: View, mech: Mech) -> Refusal | None:
    """A standing 'Mech with both shoulders and hands can find a club in woods, or a severed
    limb."""
    battle, working = game[Battle], mech.systems.working
    if mech.club:
        return Refusal(f"{mech.id} already has a club")
    if mech.prone or working("shoulder") < 2 or working("hand") < 2:
        return Refusal(f"{mech.id} must be standing, with both shoulders and both hands")
    if not (battle.terrain(mech.hex).woods or mech.hex in battle.limbs):
        girder = ", and turnlog leaves out girders" if battle.terrain(mech.hex).rubble else ""
        return Refusal(f"{mech.hex} has no trees and no severed limb{girder}")
    return None


@battletech.command("find-club {unit}")
@battletech.rule("find-club")
def find_club(game: Step, command: FindClub) -> None:
    """Picking up a club takes the place of the turn's weapon fire."""
    mech = activate(game, command.unit, "weapon")
    if refusal := club_forbids(game, mech):
        raise refusal
    game.emit(ClubFound(mech.id, limb=not game[Battle].terrain(mech.hex).woods))
    finish(game, mech.id)
