import pytest

import turnlog_battletech as bt
from tests.plugins.battletech.table import (
    FAR_FOE,
    battle,
    foe,
    footing,
    mech,
    number,
    play,
    spent,
    volley,
    wounds,
)
from turnlog import GameEnded, Modifier, Plugin


@pytest.fixture
def house():
    return Plugin("house", requires=[bt.battletech])


def test_adding_to_a_cost(house):
    @house.on(bt.step_cost)
    @house.rule("brambles")
    def brambles(game, terrain):
        """Woods cost 1 more."""
        return Modifier(1, "brambles") if terrain.woods else None

    trial = battle("movement", mech(), FAR_FOE, hexes={"0509": "light-woods"}, plugins=[house])
    (step,) = play(trial, "walk A F").then(bt.UnitMoved).steps
    assert (step.mp, step.cost[-1].rule) == (3, "house.brambles")


def test_replacing_a_cost(house):
    @house.replace("battletech.level-cost")
    @house.rule("downhill")
    def downhill(game, hex, climb):
        """Going down is free."""
        return game.original(hex, climb) if climb > 0 else None

    trial = battle("movement", mech(), FAR_FOE, hexes={"0509": -1}, plugins=[house])
    assert spent(play(trial, "walk A F F")) == 1 + 2


def test_adding_to_and_replacing_to_hit(house):
    @house.on(bt.to_hit)
    @house.rule("dusk")
    def dusk(game):
        """Every attack is at +1."""
        return Modifier(1, "dusk")

    @house.replace("battletech.attacker-movement")
    @house.rule("steady")
    def steady(game, attack):
        """Moving does not spoil the aim."""
        return []

    assert number(volley("ML1", mech(moved="run"), setup={"plugins": [house]})) == 5


def test_adding_to_and_replacing_piloting(house):
    @house.on(bt.piloting_modifiers)
    @house.rule("careful")
    def careful(game, kind):
        """Standing is at -1."""
        return Modifier(-1, "careful") if kind == "stand" else None

    @house.replace("battletech.piloting-gyro")
    @house.rule("gyro")
    def gyro(game, mech):
        """A gyro hit adds only 2."""
        return Modifier(2, "gyro") if mech.systems.broken("gyro") else None

    trial = battle("movement", mech(prone=True, criticals=["CT gyro"]), FAR_FOE, plugins=[house])
    assert footing(play(trial, "walk A stand")) == [("stand", 6)]


def test_replacing_hit_location(house):
    @house.replace("battletech.hit-location")
    @house.rule("floating-criticals")
    def floating(game, unit, side, table):
        """After a 2, roll again for where the critical check is made."""
        hit = game.original(unit, side, table)
        if not hit.critical:
            return hit
        return bt.Hit(game.original(unit, side, table).location, hit.rear, critical=True)

    trial = volley("ML1", setup={"plugins": [house]}, location=[2, 9], critical=[7])
    assert wounds(trial) == [("LL", 5)]


def test_replacing_damage(house):
    @house.replace("battletech.damage")
    @house.rule("double")
    def double(game, unit, amount, hit, *, inside=False, staggers=True):
        """All damage is doubled."""
        game.original(unit, 2 * amount, hit, inside=inside, staggers=staggers)

    assert wounds(volley("ML1", setup={"plugins": [house]})) == [("CT", 10)]


def test_adding_damage_which_then_calls_for_its_roll(house):
    @house.on(bt.phase_ending)
    @house.rule("hail")
    def hail(game, phase):
        """B takes 20 damage in the End Phase."""
        if phase == "end":
            bt.damage_in_groups(game, "B", 20)

    trial = battle("end", mech(), foe(), plugins=[house])
    assert (wounds(trial), footing(trial, "B")) == ([("CT", 5)] * 4, [("damage", 6)])


def test_replacing_criticals(house):
    @house.replace("battletech.critical-check")
    @house.rule("always")
    def always(game, unit, location):
        """Every check is one critical hit."""
        return 1

    trial = volley("SL", b=foe(armour={"LL": 0}), setup={"plugins": [house]}, location=9, slot=4)
    assert [hit.item for hit in trial.events(bt.SlotHit)] == ["foot"]


def test_adding_a_way_to_win(house):
    @house.on(bt.victory)
    @house.rule("flag")
    def flag(game):
        """Whoever reaches 0509 wins."""
        holder = game[bt.Battle].unit_at("0509")
        return bt.Outcome(holder.side, {holder.side: 1}) if holder else None

    trial = play(battle("movement", mech(), FAR_FOE, plugins=[house]), "walk A F")
    trial.then(GameEnded, winner="attacker", scores={"attacker": 1})


def test_replacing_a_way_to_win(house):
    @house.replace("battletech.turn-limit")
    @house.rule("holding-out")
    def holding_out(game, moment):
        """The defender wins by lasting."""
        return game.original(moment) and bt.Outcome("defender")

    battle("end", mech(), foe(), last_turn=1, plugins=[house]).then(GameEnded, winner="defender")


def test_replacing_an_explosions_damage(house):
    @house.replace("battletech.explosion-damage")
    @house.rule("vents")
    def vents(game, mech: bt.Mech, bin: bt.Bin):
        """Explosions do half damage."""
        return game.original(mech, bin) // 2

    trial = battle("heat", mech(heat=32), FAR_FOE, dice={"ammunition": 2}, plugins=[house])
    trial.then(bt.AmmoExploded, damage=5 * 20 // 2)
