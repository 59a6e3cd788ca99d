"""Saying so when a game meets a printed rule that turnlog leaves out. None of it changes play."""

from collections.abc import Iterable

from turnlog import Step
from turnlog.geometry.hexes import Hex
from turnlog_battletech.model.design import ARMS, LEGS, Location
from turnlog_battletech.model.events import AttackDeclared
from turnlog_battletech.model.mech import Mech
from turnlog_battletech.model.state import Battle
from turnlog_battletech.rules.targeting import hexes_between

_LIMBS = frozenset(ARMS + LEGS)


def in_hexes(game: Step, hexes: Iterable[Hex]) -> None:
    """A unit is in these hexes, or an attack crosses them."""
    terrain = game[Battle].board.hexes
    for hex in hexes:
        if hex in terrain and terrain[hex].left_out:
            game.left_out(f"the rules for {', '.join(terrain[hex].left_out)} in {hex}")


def in_attack(game: Step, order: AttackDeclared, hit: bool) -> None:
    battle = game[Battle]
    mech, target = battle.units[order.unit], battle.units.get(order.target)
    chains = hexes_between(game, mech.hex, order.hex)
    in_hexes(game, [mech.hex, *(hex for chain in chains for hex in chain), order.hex])
    if target and not target.immobile and _LIMBS.issubset(target.systems.lost):
        game.left_out(f"{target.id} has lost all four limbs, and would count as immobile")
    if not hit:
        return
    if order.kind == "club":
        game.left_out(f"if {mech.id}'s club is a tree, it would break now")
    if not target and battle.terrain(order.hex).woods and _burns(mech, order):
        game.left_out(f"the woods in {order.hex} might catch fire")
    nearest = (chain[-1] for chain in chains if chain and chain[-1] in battle.board)
    if order.cover and any(battle.terrain(hex).building for hex in nearest):
        game.left_out(f"damage to a building that gives {order.target} partial cover")


def _burns(mech: Mech, order: AttackDeclared) -> bool:
    if order.kind != "weapon":
        return False
    weapon = mech.design.weapons_by_id[order.means]
    return weapon.type.is_flamer or order.ammo in ("inferno", "incendiary")


def in_fall(game: Step, mech: Mech) -> None:
    """`mech` is as it was before it fell."""
    terrain = game[Battle].terrain(mech.hex)
    paved = terrain.pavement or (terrain.roads and not terrain.unpaved)
    if mech.ram and paved and game[Battle].phase == "weapon":
        game.left_out(f"{mech.id} falls on pavement while charging, and would skid on")


def collision(game: Step, unit: str, hex: Hex) -> None:
    game.left_out(f"{unit}'s skid would end in a collision in {hex}")


def actuator_after_hip(game: Step, unit: str, leg: Location) -> None:
    name = game[Battle].units[unit].design.location_name(leg)
    game.left_out(
        f"a hit on an actuator of {unit}'s {name}, coming after the hit on its hip, "
        "would also cost 1 Walk MP and add 1 to piloting rolls"
    )
