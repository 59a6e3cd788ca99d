import pytest

import turnlog
from tests.plugins.bolt_action.table import game_file
from turnlog import Modifier, Plugin, Refusal
from turnlog.geometry.hexes import distance
from turnlog.testing import given
from turnlog_battletech import (
    Battle,
    Charge,
    DeathFromAbove,
    Fire,
    Strike,
    Tactic,
    battletech,
    bot_tactic,
    step_cost,
)


def unit(design, hex, facing, **keys):
    return {"design": design, "hex": hex, "facing": facing, **keys}


def duel(ours, theirs, phase="movement", tactic=None, turn=2, tolls=None, **keys):
    """The enemy, Z, has stood still or held its fire, and it is for A to act."""
    steering = Plugin("steering", "Steers the bot.", requires=[battletech])
    steering.on(bot_tactic)(lambda game: tactic)
    steering.on(step_cost)(lambda game, hex: (tolls or {}).get(hex))
    units = [{"id": "A", "side": "attacker", **ours}, {"id": "Z", "side": "defender", **theirs}]
    position = {"turn": turn, "phase": phase, "initiative": "attacker"}
    keys = {"with": ["steering"], "size": [16, 17], **keys}
    trial = given(
        game_file(scenario="battletech", position=position, units=units, **keys), plugins=[steering]
    )
    if trial.game.awaited == ("defender",):
        trial.when("stay Z" if phase == "movement" else "hold Z")
    return trial


def order(trial):
    return turnlog.bot_move(trial.game, "attacker")


def moved(trial):
    return trial.when(order(trial), dice={"piloting": 12})[Battle].units["A"]


def test_a_brawler_closes_in():
    trial = duel(unit("Hunchback", "0816", "N"), unit("Commando", "0802", "S"))
    assert distance(moved(trial).hex, "0802") <= 10


def test_it_turns_to_face_an_enemy_behind_it():
    trial = duel(unit("Awesome", "0810", "N"), unit("Hunchback", "0816", "N"))
    assert moved(trial).facing in ("SE", "S", "SW")


@pytest.mark.parametrize("woods", ["0713", "0913"])
def test_of_two_hexes_as_good_it_takes_the_one_with_woods(woods):
    units = (unit("Griffin", "0816", "N"), unit("Awesome", "0807", "S"))
    either = Tactic(ground={"0713": 5000, "0913": 5000})
    assert moved(duel(*units, tactic=either, hexes={woods: "light-woods"})).hex == woods


def test_a_fallen_mech_stands_up():
    trial = duel(unit("Hunchback", "0810", "N", prone=True), unit("Commando", "0804", "S"))
    assert not moved(trial).prone


def test_a_mech_that_cannot_stand_turns_toward_the_enemy():
    ours = unit("Hunchback", "0810", "N", prone=True, criticals=["CT gyro", "CT gyro"])
    assert moved(duel(ours, unit("Commando", "1211", "N"))).facing == "NE"


@pytest.mark.parametrize(("heat", "shots"), [(0, 3), (13, 2)])
def test_a_hot_awesome_rests_a_ppc(heat, shots):
    trial = duel(unit("Awesome", "0810", "N", heat=heat), unit("Atlas", "0805", "S"), "weapon")
    assert len(order(trial).weapons) == shots


def test_it_twists_to_bring_its_big_gun_to_bear():
    fire = order(duel(unit("Hunchback", "0810", "N"), unit("Atlas", "1011", "N"), "weapon"))
    assert fire.twist == "right"
    assert "AC20" in fire.weapons


@pytest.mark.parametrize(
    ("design", "keys", "hexes", "kind"),
    [
        ("Atlas", {}, {}, "kick"),
        ("Atlas", {}, {"0809": 1}, "punch"),
        ("Hatchetman", {"criticals": ["LL hip"], "lost": ["LA"]}, {}, "hatchet"),
    ],
)
def test_it_strikes_with_what_it_has(design, keys, hexes, kind):
    ours = unit(design, "0810", "N", **keys)
    assert order(duel(ours, unit("Awesome", "0809", "S"), "physical", hexes=hexes)).kind == kind


def test_it_pushes_an_enemy_off_the_map():
    trial = duel(unit("Hunchback", "0802", "N"), unit("Atlas", "0801", "S"), "physical")
    assert order(trial) == Strike("push", "A", "Z")


def test_a_mech_with_no_guns_and_a_run_up_charges():
    ours = unit("Marauder", "0812", "N", lost=["LA", "RA"], shots={"AC5": 0})
    assert order(duel(ours, unit("Commando", "0806", "S"))) == Charge("A", "Z")


def test_a_mech_with_no_guns_jumps_on_a_helpless_enemy():
    ours = unit("Griffin", "0810", "N", lost=["RA"], shots={"LRM10": 0})
    trial = duel(ours, unit("Atlas", "0808", "S", shut_down=True), hexes={"0808": 2})
    assert order(trial) == DeathFromAbove("A", "Z")


def test_it_turns_its_front_to_a_shot_on_the_line_between_two_sides():
    trial = duel(unit("Hunchback", "1010", "SW"), unit("Atlas", "0810", "N"), "weapon")
    trial.when("fire A Z with AC20", dice={"to-hit": 12})
    assert turnlog.bot_move(trial.game, "defender") == turnlog.Choose("front")


FAR_APART = (unit("Hunchback", "0814", "S"), unit("Commando", "0802", "S"))


def test_a_tactic_gives_it_a_goal():
    assert moved(duel(*FAR_APART, tactic=Tactic(goal=("0817",)))).hex == "0817"


NORTHWARD = (unit("Hunchback", "0814", "N"), unit("Commando", "0101", "S"))


@pytest.mark.parametrize("toll", [Modifier(9, "a mire"), Refusal("a pit")], ids=["dear", "closed"])
@pytest.mark.parametrize("hex", ["0813", "0812"])
def test_it_goes_round_a_hex_that_only_looks_like_the_rest(hex, toll):
    trial = duel(*NORTHWARD, tactic=Tactic(goal="0804", pull=1000), tolls={hex: toll})
    assert distance(moved(trial).hex, "0804") <= 7


def test_it_stops_short_of_a_roll_that_is_not_worth_the_risk():
    either = Tactic(ground={"0813": 5000, "0812": 5100})
    trial = duel(*NORTHWARD, tactic=either, hexes={"0812": "rubble"})
    assert moved(trial).hex == "0813"


def test_a_tactic_gives_a_hex_a_worth():
    assert moved(duel(*FAR_APART, tactic=Tactic(ground={"0915": 5000}))).hex == "0915"


@pytest.mark.parametrize(("tactic", "status"), [(Tactic(exit="south"), "left"), (None, "active")])
def test_it_leaves_the_map_only_if_a_tactic_says_so(tactic, status):
    assert moved(duel(*FAR_APART, tactic=tactic, exits=["south"])).status == status


def test_with_one_mp_on_the_edge_it_turns_to_leave():
    lame = unit("Hunchback", "0717", "NE", lost=["LL"])
    trial = duel(lame, unit("Commando", "0802", "S"), tactic=Tactic(exit="south"), exits=["south"])
    assert moved(trial).facing == "SE"


def test_a_tactic_gives_it_a_hex_to_shoot():
    tactic = Tactic(targets={"0816": lambda option: 5000 * (option.damage == 20)})
    trial = duel(*FAR_APART, "weapon", tactic, hexes={"0816": "light-woods"})
    assert order(trial) == Fire("A", "0816", ("AC20",))


def test_where_neither_can_reach_the_other_the_weaker_concedes_in_the_end():
    pits = {"0303": -5, "1414": -5}
    game = duel(unit("Atlas", "0303", "S"), unit("Locust", "1414", "N"), hexes=pits, turn=38).game
    turnlog.play_bots(game)
    assert (game.view.turn, game[Battle].conceded) == (42, ("defender",))


def test_it_beats_a_player_who_picks_offers_blindly():
    pair = [{"side": side, "design": "Hunchback"} for side in ("attacker", "defender")]
    for seed in range(3):
        game = turnlog.start("battletech", {"units": pair, "size": [12, 12]}, seed=seed)
        while not game.result:
            turnlog.play_bots(game, ["attacker"])
            if game.question:
                game.submit(turnlog.bot_move(game, "defender"))
            elif not game.result:
                examples = [e for offer in game.offers("defender") for e in offer.examples]
                game.submit(examples[game.seq % len(examples)])
        assert game.result.winner == "attacker"


def test_a_whole_game_is_fought_out_the_same_way_twice_and_audits_clean():
    games = [turnlog.start("battletech", {"size": [12, 12]}, seed=3) for _ in range(2)]
    for game in games:
        turnlog.play_bots(game)
    assert bytes(games[0]) == bytes(games[1])
    assert games[0].result and not games[0][Battle].conceded
    assert turnlog.audit(bytes(games[0])).verdict == "clean"
